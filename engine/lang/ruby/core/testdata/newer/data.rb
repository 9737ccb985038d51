def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

Point = Data.define(:x, :y) do
  def sum = x + y
end
a = Point.new(1, 2)
p a, Point.new(x: 1, y: 2) == a, a.with(y: 5), a.to_h, a.sum, a.frozen?, Point.members, { a => 1 }[Point[1, 2]], "#{a}", Data.define.new
attempt { Point.new(1) }
attempt { Point.new(1, 2, 3) }
attempt { Point.new(x: 1, y: 2, z: 3) }
Money = Data.define(:amount, :currency) do
  def initialize(amount:, currency: "EUR") = super(amount: amount.round, currency:)
end
p Money.new(1.6)
case a
in Point[x, y] then p [x, y]
end
p Struct.new(:a, :b).new(a: 1, b: 2).to_a, 7.ceildiv(2), (1..3).overlap?(3..4), [1, 2].fetch_values(1), Enumerator.product([1, 2], [3]).to_a
