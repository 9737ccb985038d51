class Array
  def *(other) = zip(other).map { |a, b| a * b }.sum
end

class Integer
  def **(power) = power == 0 ? 2 : self * self**(power - 1)
  def ^(other) = self + other
end

p [1, 2] * [3, 4], [1, 2, 3].inject(:+), (1..4).reduce(:*), 7.divmod(2), 1.step(5, 2).to_a
p [[1, 2], [3, 4]].inject(:*), [2, 3].inject(:**), [1, 1].inject(:^), (1..3).sum { _1**2 }
