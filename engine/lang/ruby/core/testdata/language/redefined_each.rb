# Enumerable hears a core class's new each, and the class's own methods do not.
class Array
  def each = (yield 9; self)
  def hash = 1
  def eql?(_other) = true
end
list = [1, 2]
p list.map { _1 }, list.inject(:+), list.each_with_index.to_a, list.each_slice(1).to_a, list.sum, list.flatten, "ab".bytes
p [[1], [2]].uniq

class Hash
  def each = (yield [:z, 9]; self)
end
p({ a: 1 }.map { |_, value| value }, Struct.new(:a).new(1))

class String
  def ==(_other) = true
end
p %w[a].include?("b"), "a b".split
