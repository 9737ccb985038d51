class Int; def to_int = 2; def inspect = "Int"; end
class Str; def to_str = "b"; def inspect = "Str"; def to_s = "Str"; end
class Ary; def to_ary = [2, 3]; def inspect = "Ary"; def to_s = "Ary"; end
class Hsh; def to_hash = { b: 5 }; def inspect = "Hsh"; def to_s = "Hsh"; end
class Odd; def inspect = "Odd"; def to_s = "Odd"; end
class Int; def to_s = "Int"; end
class Coe < Odd; def coerce(other) = [other, 2]; end
class Bad < Odd; def to_int = "x"; def to_str = 1; def to_ary = 1; def to_hash = 1; def coerce(_) = 1; end
class Each < Odd
  include Enumerable
  def each(*more) = (yield 1, 2; yield 3; yield; yield [4, 5]; yield(*more) if more.size > 0; self)
end
class Nums < Odd
  include Enumerable
  def each = (yield 3; yield 1; yield 2; self)
end
class Row < Array; end
class Table < Hash; end
class Twice < Array; def each = super { |item| yield item; yield item }; end
class Split < Hash; def each = super { |key, value| yield key, value }; end
class Evens < Range; def each = super { |item| yield item * 2 }; end
class Word < String; end
Pair = Struct.new(:a, :b)
Point = Data.define(:a, :b)

def shown(value)
  case value
  when Enumerator::Lazy then "lazy #{value.first(4).inspect}"
  when Enumerator then "#{value.size.inspect} of #{value.first(4).inspect}"
  when Proc, Method then value.class.to_s
  when Array, Hash, String then "#{value.class}#{value.inspect}"
  else value.inspect
  end
end

# Prints what a call gives or raises, what it yielded, and what became of its receiver.
def try(receiver)
  seen = []
  begin
    print shown(yield(receiver, seen))
  rescue => error
    print error.class
    seen.clear
  end
  print " yields #{seen.inspect}" if seen.size > 0
  print " leaves #{receiver.inspect}" unless Enumerator === receiver || receiver.frozen?
end
