module Memoize
  def memoize(name)
    original = instance_method(name)
    cache = {}
    define_method(name) { |*args| cache.fetch(args) { cache[args] = original.bind(self).call(*args) } }
  end
end
class Calc
  extend Memoize
  memoize def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
end
puts Calc.new.fib(150)
puts Calc.new.fib(40).to_s.reverse.chars.each_slice(3).map(&:join).join(",").reverse
