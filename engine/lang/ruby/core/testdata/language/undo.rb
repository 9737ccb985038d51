# Failing back into choose rewinds every kind of object.
Pair = Struct.new(:left, :right)
text = +"a"
table = { start: 0 }
set = Set[0]
pair = Pair.new(0, 0)
list = [3, 2, 1]
random = Random.new(3)
n = choose(1..20)
text << n.to_s
text[0] = "b" * n
n.times { |i| table[i] = i }
table.delete(:start) if n.even?
set << n
pair.left += n
list.sort!.unshift(n).pop
drawn = random.rand(1000)
must(n == 15)
p text, table, set, pair, list, drawn

p %w[a b].to_h { |key| [key, choose(1, 2)] }.tap { |picked| must(picked.values.sum == 4) }
p [1, 2, 3].sort_by { choose(0..2) }.tap { |order| must(order == [3, 1, 2]) }
p (1..3).each_with_object([]) { |x, all| all << x * choose(1, -1) }.tap { |all| must(all.sum == 0) }
p({ x: 1, y: 2 }.transform_values { |v| v + choose(0, 10) }.tap { |moved| must(moved[:x] > moved[:y]) })
p (1..3).lazy.map { |x| x * choose(1, 2) }.first(2).tap { |two| must(two == [2, 4]) }
p distinct?([1, 1.0]), distinct?(%w[a b a]), distinct?([[1], [2]]), distinct?((1..30).to_a << 7)

long = (1..100).to_a
round = choose(1..3)
tail = long[1..] unless round == 2
long[50] = -round
tail[60] += 1000 if tail
must(round == 3)
p long.sum, tail.sum
