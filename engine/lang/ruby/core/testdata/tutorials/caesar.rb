def caesar(text, shift)
  text.each_char.map do |c|
    case c
    when 'a'..'z' then ((c.ord - 97 + shift) % 26 + 97).chr
    when 'A'..'Z' then ((c.ord - 65 + shift) % 26 + 65).chr
    else c
    end
  end.join
end
puts s = caesar("Hello, World!", 3), caesar(s, -3), s.tr("A-Za-z", "N-ZA-Mn-za-m")
puts "aaabccdd".chars.chunk_while(&:==).map { |r| "#{r.size}#{r[0]}" }.join
