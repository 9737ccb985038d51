def seen(value) = p(value)

list = [0, 0]
seen(list)[seen(0)], (seen(list)[seen(1)], *seen(list)[seen(2)]), last = seen(5), seen([6, 7])
p list, last

module Store; end
seen(Store)::A = seen(1)
seen(Store)::B, seen(Store)::C = seen(2), seen(3)
seen(Store)::A += seen(1)

def all(*values) = values
p all(*list, &(list.clear; nil))
p defined?(seen(1).abs.abs), defined?(seen(2).nothing.abs), defined?(seen(3)::A), defined?({ a: nothing }), defined?(super), $!

def several = (yield; yield 1; yield 1, 2; yield [3, 4])
for one in to_enum(:several) do p one end
for one, two in to_enum(:several) do p [one, two] end

class Pair
  def deconstruct = seen([1, [2]])
end
2.times do
  case Pair.new
  in [] then p :empty
  in [3] | [4] then p :single
  in 5, 6 then p :other
  in [_, [inner]] then p inner
  end
end
case { size: 1 }
in "size": size then p size
end

class Anything
  def method_missing(name, *) = (p name; super)
end
one, two = Anything.new
p [*Anything.new].size

begin
  raise "outer"
rescue
  fiber = Fiber.new { raise "inner" rescue (Fiber.yield; p $!) }
  fiber.resume
  p $!
  fiber.resume
  p((Fiber.new { raise "escapes" }.resume rescue $!), $!)
end
