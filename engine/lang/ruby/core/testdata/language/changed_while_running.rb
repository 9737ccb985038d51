list = [1, 2, 3]
p list.fill { |index| list.clear; index }
p [1].fill(2, 2) { |index| index }, [1].fill(7, 3, 0)
counts = { a: 1, b: 2 }
p counts.merge!({ a: 5 }) { |key| counts.delete(key); 9 }.to_a

class Irregular
  include Enumerable
  def each
    yield
    yield 1, 2
    yield [3, 4]
  end
end
Irregular.new.cycle(2) { |*values| p values }
Irregular.new.cycle(2) { |first, second| p [first, second] }

class Disguised < Array
  def each
    yield 9
    yield 7
  end
end
p Disguised[1, 2].minmax { |a, b| a <=> b }, Disguised[1, 2].minmax

Unhashed = Class.new do
  attr_reader :value
  def initialize(value) = @value = value
  def eql?(other) = value == other.value
end
few, many = [1, 1, 2].map { |n| Unhashed.new(n) }, Array.new(17) { Unhashed.new(1) }
p (few | few).size, (few & few).size, few.union(few, few).size, few.union.size, (many | few).size
