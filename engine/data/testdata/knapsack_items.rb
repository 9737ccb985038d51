Item = Struct.new(:name, :weight, :value)
ITEMS = [Item.new("map", 1, 15), Item.new("water", 3, 20), Item.new("tent", 4, 30), Item.new("stove", 2, 14)]
$memo = {}

def best(index, room)
  return 0 if index == ITEMS.size
  $memo["#{index}-#{room}"] ||= begin
    item = ITEMS[index]
    skip = best(index + 1, room)
    item.weight > room ? skip : [skip, item.value + best(index + 1, room - item.weight)].max
  end
end

puts best(0, 6)
