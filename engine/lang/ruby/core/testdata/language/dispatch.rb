def attempt
  p yield
rescue => error
  puts error.class
end

# super from methods that one block defines under several names.
module Memo
  def memoize(*names)
    prepend(Module.new do
      names.each { |name| define_method(name) { |number| (@known ||= {})[[name, number]] ||= super(number) } }
    end)
  end
end

class Series
  extend Memo
  def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
  def factorial(n) = n < 2 ? 1 : n * factorial(n - 1)
  memoize :fib, :factorial
end
p Series.new.fib(60), Series.new.factorial(10)

class Sibling < Series
  [:fib, :factorial].each { |name| define_method(name) { |number| number < 3 ? 1 : super(number) } }
  define_method(:to_s) { super }
  define_method(:absent) { super() }
end
p Sibling.new.fib(6), Sibling.new.factorial(4)
attempt { Sibling.new.to_s }
attempt { Sibling.new.absent }

class Ghost
  def method_missing(name, *) = name == :boo ? 1 : super
  def haunt = unknown
end
attempt { Ghost.new.haunt }
p((Ghost.new.other rescue $!.message.start_with?("undefined method")))

attempt { begin; raise "a"; rescue 5; end }
attempt { begin; raise "a"; rescue RuntimeError, 5; :first; end }
attempt { begin; raise "a"; rescue *[TypeError, "a"]; end }
p((raise RuntimeError, "a", ["here"] rescue $!.backtrace))

class Point
  HIDDEN = 1
  SHOWN = 2
  private_constant :HIDDEN
  def to_ary = [HIDDEN, SHOWN]

  def deconstruct_keys(keys)
    p keys
    { x: 1, y: 2 }
  end
end
[Point.new].each { |x, y| p [x, y] }
attempt { Point::HIDDEN }
p Class.new(Point).constants
p((Point.new in { x: 1 }), (Point.new in { y:, **rest }), ([1, 2] in [1,]), ([] in [1,]))

def options(first: 1, second: first + 1, **others) = [first, second, others]
p options, options(second: nil), options(first: 3, third: 1)
def needs(key:) = key
attempt { needs }
attempt { needs(key: 1, other: 2) }

p [1 <=> 2, 2 <=> 2, -1 <=> -2, 1 <=> 1.5, 1 <=> "a"]

def gathers(*, key:) = key
p method(:gathers).arity, method(:needs).arity, method(:options).arity, proc { |_one, key: 1| key }.arity

class Series
  def double(n) = 2 * n
  define_method(:twice, instance_method(:double))
end
p Series.new.twice(4)

class Series
  private def hidden = 1
end
p [1, 2].map(&:zero?), [1, 2].inject(&:+), ["a", 1, [2]].map(&:to_s), :size.to_proc.arity, :+.to_proc.call(1, 2)
attempt { [Series.new].map(&:hidden) }
attempt { [1].map(&:+) }
attempt { [1].map(&:"") }
attempt { :size.to_proc.call }
class Integer
  def zero? = :redefined
end
p [1].map(&:zero?)

class Talker
  def to_s = puts("said, not given")
end
p "#{Talker.new}"[0, 11], format("%s", Talker.new)[0, 11]

Talker.instance_eval { def of_class = 1 }
Talker.class_eval { def exception(text = "none") = IndexError.new(text) }
p Talker.of_class, (raise Talker.new, "given" rescue $!), ({ "a b": 1 } in { "a b": Integer })
