# A long part of an array shares its items, which no change to either side may show.
changes = [
  ->(a) { a[3] = :x }, ->(a) { a << :x }, ->(a) { a.push(1, 2, 3) }, ->(a) { a.unshift(:x) }, ->(a) { a.pop; a << :x },
  ->(a) { a.shift; a.unshift(:x) }, ->(a) { a.reverse! }, ->(a) { a.sort! { |x, y| y <=> x } }, ->(a) { a.map! { -_1 } },
  ->(a) { a.fill(0) }, ->(a) { a.clear << :x }, ->(a) { a.insert(5, :x) }, ->(a) { a.delete_at(5) }, ->(a) { a[2, 3] = [:x] },
  ->(a) { a.concat(a) }, ->(a) { a.select!(&:even?) }, ->(a) { a.rotate!(7) }, ->(a) { a.replace([1]) << 2 },
  ->(a) { a.shuffle!(random: Random.new(1)) }, ->(a) { a[100] = :x }, ->(a) { a.slice!(1, 70) << :x }, ->(a) { a.sort_by! { -_1 } }
]
parts = [->(a) { a[1..] }, ->(a) { a[0...-1] }, ->(a) { a.drop(2)[1, 70] }, ->(a) { _, *middle, _ = a; middle }]
digest = ->(a) { a.each_with_index.sum { |item, i| (Integer === item ? item : 977) * (i + 1) } }
changes.each do |change|
  sums = parts.product([0, 1]).sum do |part, side|
    whole = (1..80).to_a
    both = [whole, part.(whole)]
    change.(both[side])
    digest.(both[0]) + 7 * digest.(both[1])
  end
  print sums, " "
end
puts

frozen = (1..80).to_a.freeze
p frozen[1..].push(0).last(2), frozen.last, frozen.frozen?
seen = []
list = (1..80).to_a
list.map! { |item| seen << list[1..] if item == 40; 0 }
p seen[0][37, 3]

def total(list) = list.empty? ? 0 : list[0] + total(list[1..])
p total((1..9000).to_a)
