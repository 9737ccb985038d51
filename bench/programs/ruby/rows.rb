# Nine queens, tested row by row.
n = 9
qs = []
n.times do |r|
  c = choose(0...n)
  must qs.each_with_index.all? { |q, i| q != c && (q - c).abs != r - i }
  qs << c
end
qs
