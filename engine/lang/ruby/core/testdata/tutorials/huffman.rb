text = "this is an example for huffman encoding"
Leaf = Struct.new(:char, :weight)
Fork = Struct.new(:l, :r) { def weight; l.weight + r.weight; end }
nodes = text.each_char.inject(Hash.new(0)) { |h, c| h[c] += 1; h }.map { |c, w| Leaf.new(c, w) }
while nodes.size > 1
  nodes.sort_by!.with_index { |n, i| [n.weight, i] }
  nodes << Fork.new(*nodes.shift(2))
end
codes = {}
walk = lambda do |n, code = ''|
  next codes[n.char] = code if Leaf === n
  walk[n.l, code + '0']; walk[n.r, code + '1']
end
walk.(nodes.first)
codes.sort.first(6).each { |c, code| puts "#{c.inspect}\t#{code}" }
puts "%.1f%%" % (100.0 * text.chars.sum { codes[_1].size } / (8 * text.size))
