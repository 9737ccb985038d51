Point = Struct.new(:x, :y)

def kind(value, pinned = 7)
  case value
  in nil | false then "nothing"
  in ^pinned then "pinned"
  in Integer => n if n.negative? then "negative #{n}"
  in ..9 then "digit"
  in Integer | Float unless value > 100 then "number"
  in "a".."m" | :a then "early"
  in Point(x: 0, y:) then "on the axis at #{y}"
  in Point[x, y] then "point #{x} #{y}"
  in [] then "empty"
  in [[a, b], [c, *]] then "nested #{a} #{b} #{c}"
  in [a, ^a] then "twins"
  in [*before, :mark, String => after, *] then "found #{before} #{after}"
  in [first, *middle, last] then "list #{first} #{middle} #{last}"
  in {} then "no keys"
  in { name: String => name, **nil } then "only #{name}"
  in { name:, age: 18.., **rest } then "adult #{name} #{rest.keys}"
  in ->(other) { other == true } then "true"
  else "other"
  end
end

[nil, 7, -1, 3, 50.5, 500, "b", Point.new(0, 2), Point.new(1, 2), [], [[1, 2], [3]], [4, 4], [1, :mark, 2, :mark, "s"],
 [1, 2], [1, 2, 3, 4], [1], {}, { name: "A" }, { name: "B", age: 30, pet: 1 }, { name: "C", age: 3 }, true].each do |value|
  puts kind(value)
end

p((5 in String), ([1, [2]] in [_, [Integer]]))
{ width: 3, height: 4 } => { width:, height: }
p width * height

case [1, 2, 3]
in head, *tail then p head, tail
end

begin
  case [1, "two"]
  in [Integer] then puts "one"
  in [] then puts "none"
  end
rescue NoMatchingPatternError => e
  puts e.message
end
