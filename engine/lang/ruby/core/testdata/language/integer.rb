def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

p 7 / 2, -7 / 2, 7 / -2, -7 % 3, 7 % -3, 7.divmod(-2), -7.remainder(3), 7.fdiv(2), 7.div(2.0), 2**10, 2**-2, 0**0, 2**0.5, 10.pow(20, 7)
p 2**62, 2**62 - 1, -2**62 - 1, 2**64 / 2**32, 4611686018427387903 + 1, 3037000500 * 3037000500, -(2**70) / 3, -(2**70) % 3, (2**70).to_f, (-2**62).abs
p (1..25).inject(:*), 2**100 == 2.0**100, 2**100 + 1 > 2.0**100, (10**30).to_s(36), (2**100).bit_length, -256.bit_length, (10**40).fdiv(3 * 10**38)
p 5 & 3, 5 | 3, 5 ^ 3, ~5, 1 << 70, (1 << 70) >> 68, -5 >> 1, 1 << -1, 5[0], 5[1], 0b1101[1, 2], (1 << 70) & -1, -1 >> 100
p 12.gcd(18), 12.lcm(18), 0.gcd(-4), (2**70).gcd(6**20), 1234.digits, 255.digits(16), 0.digits, (10**90).digits.size, Integer.sqrt(10**40), Integer.sqrt(24)
p 255.to_s(2), -255.to_s(16), 65.chr, 3.succ, 3.pred, 0.zero?, 3.nonzero?, 0.nonzero?, -3.negative?, 3.even?, 3.odd?, -3.abs, 3.between?(1, 3)
p 1234.round(-2), 1250.round(-2), -1250.round(-2), 1250.round(-2, half: :even), 1234.floor(-1), 1234.ceil(-2), -1234.truncate(-2), 5.round(1)
p 1 == 1.0, 1.eql?(1.0), 1.equal?(1), 1 <=> 2, 1 <=> "a", 1 == "1", 1.coerce(2.5), 3.integer?, 3.class, (2**99).class, 3.is_a?(Comparable)
p Integer("42"), Integer("-0x1f"), Integer("101", 2), Integer(" 1_000 "), Integer(3.9), Integer("z", exception: false), "12ab".to_i, "ff".to_i(16), "x".to_i
attempt { 1 / 0 }
attempt { 1 % 0 }
attempt { 1 + nil }
attempt { 1 + "1" }
attempt { 1 * [1] }
attempt { 1 < nil }
attempt { 1 < "a" }
attempt { Integer("1.5") }
attempt { Integer(nil) }
attempt { -1.digits }
attempt { 300.chr }
class Metres
  attr_reader :n
  def initialize(n) = @n = n
  def coerce(other) = [Metres.new(other), self]
  def +(other) = Metres.new(n + other.n)
end
p (1 + Metres.new(2)).n, 3.times.to_a, 3.times.map { |i| i * i }, 0.times {}
p 1234.floor(-2.0), 1250.round(-2.5), 10.digits(1e1)
