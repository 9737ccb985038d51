def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

s = Set.new([1, 2, 3])
p s, Set[], s.include?(2), s.add?(2), s.dup << 4, s.size, s | [9], s & Set[2, 3, 7], s - [1], s ^ Set[3, 4], s.map { _1 * 2 }, s.select(&:odd?), s.sum, s.sort.last
p s <= Set[1, 2, 3], s < s, s.superset?(Set[1]), s.disjoint?(Set[5]), s == Set[3, 2, 1], { s => 1 }[Set[3, 2, 1]], Set[[1, 2]].include?([1, 2]), Set[Set[1], Set[1]].size
p s.dup.delete(1), s.dup.delete_if(&:even?), s.dup.merge(4..5), Set.new(1..3) { _1 * 2 }, s.to_a, s.first, [1, 1].to_set, s.group_by(&:odd?), s.empty?, "#{s}"
attempt { s.subset?([1]) }
Point = Struct.new(:x, :y) do
  def length = Math.sqrt(x * x + y * y)
end
a = Point.new(3, 4)
p a, a.x, a.length, a.to_a, a.to_h, a[0], a[:y], a["x"], a == Point.new(3, 4.0), a.eql?(Point.new(3, 4.0)), Point.members, Point.new(1), Point[1, 2], a.sum, a.dig(:x)
b = a.dup
b.x += 1
b[:y] = 0
p a, b, { a => 1 }[Point.new(3, 4)], [a, a.dup].uniq.size, Set[a].include?(a.dup), [a].include?(a.dup), a.instance_variables, "#{a}", a.each_pair.to_a
x, y = *a
p x, y
attempt { Point.new(1, 2, 3) }
attempt { a[2] }
attempt { a[:z] }
attempt { a.dup.freeze.x = 1 }
Options = Struct.new(:size, :colour, keyword_init: true)
p Options.new(size: 1), Options.new(size: 2).size
attempt { Options.new(weight: 1) }
class Node < Struct.new(:value, :rest)
  def initialize(value, rest = nil) = super
end
node = Node.new(1, Node.new(2))
p node, node == Node.new(1, Node.new(2))
node.rest = node
p node, Struct.new(:a).new(1)
case a
in { x:, y: } then p [x, y]
end
