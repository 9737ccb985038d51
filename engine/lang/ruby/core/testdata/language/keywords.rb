# Each call is made three times, since only a repeated call takes the short cut.
def thrice
  p Array.new(3) { yield }
rescue ArgumentError => e
  puts e.message
end

def named(a: 1, b:, c: a + b, d:) = [a, b, c, d]
def gap(x, y = :y, k: :k) = [x, y, k]
def crowded(x, y = 2, z = 3, k: 4, &block) = [x, y, z, k, block&.call]
def blocked(x = 0, k: 1, &block) = [x, k, block&.call]
def wide(a, b, c, d, e = 5, k: 6) = [a, b, c, d, e, k]
def open(a: 0, **rest) = [a, rest.to_a]
def last(x, options = nil) = [x, options&.to_a]

thrice { named(b: 2, d: 4) }
thrice { named(d: nil, c: false, b: 0, a: nil) }
thrice { named(a: 1) }
thrice { named(b: 1, d: 2, e: 3, "f" => 4) }
thrice { named }
thrice { gap(1) }
thrice { gap(1, k: 2) }
thrice { gap(1, 2, k: 3) }
thrice { gap(1, **{}) }
thrice { gap(1, { k: 2 })[1].to_a }
thrice { gap(1, 2, 3, k: 4) }
thrice { crowded(1, k: 0) { :given } }
thrice { crowded(1, 5, 6, k: 0) }
thrice { blocked(k: 2) { :given } }
thrice { blocked(3) { :given } }
thrice { wide(1, 2, 3, 4, k: 0) }
thrice { wide(1, 2, 3, 4, 0, k: 0) }
thrice { wide(1, 2, 3, 4) }
thrice { open }
thrice { open(b: 1, a: 2, "c" => 3) }
thrice { last(1, k: 2) }
thrice { last(1, **{}) }
thrice { ->(x, k: 1) { [x, k] }.call(0, k: 2) }

class Box
  attr_reader :parts

  def initialize(size = 1, label: "none") = @parts = [size, label]
end

thrice { Box.new.parts }
thrice { Box.new(label: "a").parts }
thrice { Box.new(2, label: "b").parts }
thrice { Box.new(2, **{}).parts }
thrice { Box.new(colour: 1) }

options = { a: 1, b: 2 }
thrice { open(**options).tap { options[:a] += 1 } }
p({ a: 1, b: 2 }.merge({ [1] => 2, Box => 3, a: 4 }).to_a, { b: 1, c: 2, **options }.to_a)

def needs_one(value, name:, greeting: "hi") = nil
def needs_two(a:, b:) = nil
[-> { needs_one(1, "Ann") }, -> { needs_two({a: 1, b: 2}) }].each do |call|
  call.call
rescue ArgumentError => error
  puts error.message
end

class Stairs
  def climb(top, by: 1, **rest)
    return enum_for(:climb, top, by: by, **rest) { |height, by:, **| height / by } unless block_given?
    by.step(top, by) { |stair| yield [stair, rest.delete(:note)].compact }
  end
end
stairs = Stairs.new.climb(6, by: 2, note: "first")
p stairs.to_a, stairs.to_a, stairs.next, stairs.size, stairs.lazy.map(&:first).first(2)

def describe(row, prefix: "") = "#{prefix}#{row.keys}"
rows = [].push(a: 1).unshift(b: 2)
2.times { p rows.map(&method(:describe)) }

Pupil = Struct.new(:name, :year, keyword_init: true)
p [{name: "Ann", year: 1}, {"name" => "Bo"}].map { |row| Pupil.new(row).to_a }
