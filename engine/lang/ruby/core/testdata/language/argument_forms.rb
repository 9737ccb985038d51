# Blocks and arguments that change what a method does.
(1..).lazy.map { |number| number * number }.each_with_index do |square, index|
  break if index == 3
  puts "#{index}: #{square}"
end
p (1..).lazy.each_with_index.map { |number, index| number * index }.first(3)
p (1..).lazy.drop(1.5).take(2.5).to_a
p 0b10110[2..], 0b10110[1..2], -7[1..]
p 7.256.round(1.5), 7.256.floor(2.0), 7.256.ceil(1.9)
p("hi".codepoints { |code| p code })
p Struct.new(:x).new(1).send(:[]=, :x, 2)
