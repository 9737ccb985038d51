def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

e = [1, 2, 3].each
p e, e.size, e.next, e.peek, e.next, e.next
attempt { e.next }
attempt { e.peek }
p e.rewind.next, loop { e.next }
p %w[a b].each_with_index.map { |x, i| "#{i}#{x}" }, %w[a b].map.with_index(1) { |x, i| [i, x] }, %w[a b].each.with_index(1).to_a
p [4, 5, 6].select.with_index { |_, i| i.even? }, [1, 2].each.with_object([]).to_a, [5, 3].each_with_index.min, %w[a b].each_with_index.to_h, "ab".each_char.next
fib = Enumerator.new do |out|
  a, b = 0, 1
  loop do
    out << a
    a, b = b, a + b
  end
end
p fib.take(8), fib.first, fib.size, fib.take_while { |x| x < 20 }, fib.each_slice(2).first(2), fib.find { |x| x > 50 }, Array.new(5) { fib.next }
p fib.lazy.select(&:even?).map { |x| x * x }.first(4), fib.lazy.drop(5).reject(&:odd?).take(2).to_a, fib.lazy.zip(1..).first(2)
p (1..).lazy.flat_map { |x| [x, -x] }.take_while { |x| x < 3 }.force, (1..).lazy.filter_map { |x| x if x % 5 == 0 }.with_index.first(2)
p (1..6).lazy.drop_while { |x| x < 3 }.uniq { |x| x % 2 }.eager.class, (1..3).lazy.map { _1 }, (1..3).lazy.include?(2), (1..4).lazy.each_slice(2).map(&:sum).to_a
(1..3).lazy.map { |x| puts "map #{x}"; x }.select { |x| puts "select #{x}"; x.even? }.first
p Enumerator.produce(1) { |x| x * 2 }.take(5), Enumerator.produce(3) { |x| x == 0 ? raise(StopIteration) : x - 1 }.to_a, ([1].each + [2]).to_a, [1].chain([2], 3..4).to_a
pairs = Enumerator.new { |out| out.yield 1, 2; out.yield; :done }
p pairs.to_a, pairs.map { |x| x }, pairs.next, pairs.next, (pairs.next rescue $!.result), (1..7).each_slice(3).size, loop.size, [1, 2].cycle.lazy.map(&:succ).first(3)
class Tree
  include Enumerable
  def initialize(*items) = @items = items

  def each(&block)
    return enum_for(:each) { @items.size } unless block
    @items.each(&block)
    self
  end
end
tree = Tree.new(3, 1, 2)
p tree.sort, tree.min, tree.map(&:succ), tree.include?(2), tree.first(2), tree.sum, tree.reduce(:*), tree.each_slice(2).to_a, tree.to_set, tree.each.size, tree.each.next
p tree.sort_by { -_1 }, tree.count, tree.zip(tree), tree.each_with_index.to_a, tree.lazy.map { _1 * 2 }.to_a, tree.find_index(2), tree.minmax, tree.all?(1..3), tree.uniq, tree.drop(1)
failing = Enumerator.new { |out| out << 1; raise "inside" }
p failing.next
attempt { failing.next }
p (1..).lazy.chain([0]).map { |n| n * 2 }.first(2), ((1..).lazy + [0]).select(&:even?).first(1), (1..).lazy.to_enum(:each_slice, 2).map(&:sum).first(2)
p 1.step(10**15, 3).last, 10.step(1, -4).last(2), 1.step(3).last(9), 1.step(0).last, 1.step(3).last(0), 1.0.step(2, 0.5).last
