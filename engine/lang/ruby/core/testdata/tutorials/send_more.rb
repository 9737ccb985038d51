letters = "SENDMORY".chars
(0..9).to_a.permutation(5) do |s, e, n, d, y|
  next unless s == 9 && (d + e) % 10 == y
  ((0..9).to_a - [s, e, n, d, y]).permutation(3) do |m, o, r|
    a, b, c = %w[SEND MORE MONEY].map { |w| w.tr(letters.join, [s, e, n, d, m, o, r, y].join).to_i }
    (puts "#{a} + #{b} = #{c}"; exit) if m > 0 && a + b == c
  end
end
