def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

h = { a: 1, "b" => 2, 3 => [4], nil => nil, [1, 2] => 1.5, "two words": 0, :+ => 1, ok?: 2 }
p h, h[:a], h["b"], h[[1, 2]], h[:zzz], h.size, h.keys, h.values, h.key?(nil), h.value?(2), h.key(2), h.dig(3, 0), {}
p h.fetch(:a), h.fetch(:q, 0), h.fetch(:q) { |k| k }, h.values_at(:a, :q), h.fetch_values(:a), h.slice(:a, :q), h.first, h.first(2)
attempt { h.fetch(:q) }
attempt { h.fetch("q") }
attempt { h.dig(:a, :b) }
counts = Hash.new(0)
"hello".each_char { |c| counts[c] += 1 }
p counts, counts["z"], counts.default, counts.sort_by { |k, v| [-v, k] }, counts.max_by { |_, v| v }, counts.sum { |_, v| v }
fib = Hash.new { |memo, n| memo[n] = n < 2 ? n : memo[n - 1] + memo[n - 2] }
p fib[90], fib.size, fib.dup[91]
s = { x: 1, y: 2, z: 3 }
p s.map { |k, v| [v, k] }, s.select { |_, v| v > 1 }, s.reject { |k| k == :x }, s.find { |_, v| v == 2 }, s.count { |_, v| v.odd? }
p s.transform_values { _1 * 2 }, s.transform_keys(&:to_s), s.transform_keys({ x: :w }), s.to_h { |k, v| [v, k] }, s.invert, s.to_a, s.except(:y)
p s.merge({ x: 5, w: 0 }), s.merge({ x: 5 }) { |_, a, b| a + b }, s.any? { |_, v| v > 2 }, s.all? { |_, v| v > 2 }, s.min_by { |_, v| -v }
p s.group_by { |_, v| v.odd? }, s.partition { |_, v| v > 1 }, s.each_with_index.to_a, s.flat_map { |k, v| [k] * v }, s.sort.reverse.to_h
p s.inject(0) { |sum, (_, v)| sum + v }, s.each_with_object({}) { |(k, v), o| o[v] = k }, s.filter_map { |k, v| k if v > 1 }, s.flatten
p s == { z: 3, y: 2, x: 1.0 }, s.eql?({ z: 3, y: 2, x: 1 }), s.hash == { z: 3, y: 2, x: 1 }.hash, s >= { x: 1 }, s < s, [:x, :z].map(&s)
t = s.dup
p t.delete(:y), t.delete(:y), t.delete(:y) { 0 }, t.shift, t, t.update(a: nil), t.compact, t.delete_if { |_, v| v }, t.clear, s
p s.dup.transform_values!(&:to_s), s.dup.select! { true }, s.dup.reject! { |_, v| v == 1 }, Hash[[[1, 2]]], Hash[1, 2, 3, 4], Hash[s]
s.each { |k, v| s[k] = v + 1 }
s.each_pair { |pair| p pair }
attempt { s.each { s[:new] = 1 } }
s[:later] = 1
s.each_key { |k| s.delete(k) }
p s
key = +"k"
copied = { key => 1 }
key << "!"
p copied, copied.keys[0].frozen?, { 1 => :int, 1.0 => :float }, { 2**70 => 1 }[2**70], { (1..2) => 1 }[1..2], { { a: 1 } => 1 }[{ a: 1 }]
class Point
  attr_reader :x
  def initialize(x) = @x = x
  def hash = x.hash
  def eql?(other) = Point === other && x == other.x
  def inspect = "P#{x}"
end
points = {}
30.times { |i| points[Point.new(i % 12)] = i }
p points, points[Point.new(3)], points.delete(Point.new(4)), points.key?(Point.new(4)), { [Point.new(1)] => 1 }[[Point.new(1)]]
p [Point.new(1), Point.new(1)].uniq, [Point.new(1), Point.new(2)] - [Point.new(1)], [Point.new(1), Point.new(1)].tally
plain = Object.new
p({ plain => 1 }[plain], { plain => 1 }[Object.new])
by_identity = {}.compare_by_identity
by_identity[[1]] = 1
by_identity[[1]] = 2
p by_identity.size
churn = {}
5000.times { |i| churn[i] = i; churn.delete(i - 20) }
p churn.size, churn.first, churn[4990]
inner = {}
inner[:self] = inner
p inner
attempt { {}.freeze[1] = 2 }
