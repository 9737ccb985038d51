Item = Struct.new(:name) { def inspect = name }
Pair = Data.define(:item) { def inspect = "pair" }
item = Item.new("a")
p item
pp item, {key: item}, Pair.new(item), Set[item], Struct.new(:a).new(1), Data.define(:a).new(1), Data.define.new
item.name = item
pp item

class Box
  def initialize = (@z, @a = 1, 2)
end
puts Box.new.pretty_inspect.split[1..]
pp "a\nb", ["a\nb"]
