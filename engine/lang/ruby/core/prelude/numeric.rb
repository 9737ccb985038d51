# Numbers. Arithmetic between Integers and Floats is native; with anything else it lands here.
class Numeric
  __include Comparable

  def coerce(other) = other.class == self.class ? [other, self] : [__parse_float(other), __parse_float(self)]
  def __uncoerced(other) = raise(TypeError, "#{__operand(other)} can't be coerced into #{self.class}")

  def __coerced(operator, other)
    __uncoerced(other) unless other.respond_to?(:coerce, true)
    left, right = __checked_pair(other.__send__(:coerce, self))
    left.__send__(operator, right)
  end

  def __checked_pair(pair) = Array === pair && pair.size == 2 ? pair : raise(TypeError, "coerce must return [x, y]")

  # Gives nil for what cannot be coerced.
  def __coerced_order(operator, other)
    pair = other.__send__(:coerce, self) if other.respond_to?(:coerce, true)
    __checked_pair(pair)[0].__send__(operator, pair[1]) unless pair.nil?
  end

  def __related(operator, other)
    verdict = __coerced_order(operator, other)
    verdict.nil? ? __order(nil, self, other) : verdict
  end

  def +@ = self
  def integer? = false
  def real? = true
  def finite? = true
  def infinite? = nil
  def zero? = self == 0
  def nonzero? = zero? ? nil : self
  def positive? = self > 0
  def negative? = self < 0
  def abs = self < 0 ? -self : self
  def magnitude = abs
  def abs2 = self * self
  def to_int = to_i
  def fdiv(other) = to_f / other
  def quo(other) = Float === self || Float === other ? fdiv(other) : to_r / other
  def modulo(other) = self % other
  def divmod(other) = [div(other), self % other]
  def dup = self
  def clone(freeze: true) = false == freeze ? raise(ArgumentError, "can't unfreeze #{self.class}") : self

  def div(other)
    raise ZeroDivisionError, "divided by 0" if 0 == other
    (self / other).floor
  end

  def remainder(other)
    return __coerced(:remainder, other) unless Numeric === other
    rest = self % other
    return rest unless rest != 0 && (self < 0 && other > 0 || self > 0 && other < 0)
    other.infinite? ? self : rest - other
  end

  def step(last = nil, stride = :__unset, by: :__unset, to: :__unset, &block)
    sequence_last = :__unset == to ? last : to
    sequence_step = :__unset != by ? by : :__unset != stride ? stride : 1
    raise ArgumentError, "to is given twice" if last && :__unset != to
    raise ArgumentError, "step is given twice" if :__unset != stride && :__unset != by
    raise ArgumentError, "step can't be 0" if 0 == sequence_step
    unless Numeric === sequence_step && (sequence_last.nil? || Numeric === sequence_last)
      __unsupported("Numeric#step with anything but numbers")
    end
    __unsupported("Rational#step with no limit or block") if Rational === self && !sequence_last && !block
    sequence = Enumerator::ArithmeticSequence.__new(self, sequence_last, sequence_step, false)
    if block
      sequence.each(&block)
      return self
    end
    shown = [last, stride].reject { |part| part.nil? || :__unset == part }.map(&:inspect)
    { by: by, to: to }.each { |name, part| shown << "#{name}: #{part.inspect}" unless :__unset == part }
    sequence.__described(self, "(#{inspect}.step#{"(#{shown.join(", ")})" if shown.size > 0})")
  end

  # Rounds numerator / denominator to an integer; half says which way a tie goes.
  def __round_ratio(numerator, denominator, half)
    whole, rest = numerator.abs.divmod(denominator)
    up = case half&.to_sym
         when nil, :up then rest * 2 >= denominator
         when :down then rest * 2 > denominator
         when :even then rest * 2 > denominator || (rest * 2 == denominator && whole.odd?)
         else raise ArgumentError, "invalid rounding mode: #{half}"
         end
    whole += 1 if up
    numerator < 0 ? -whole : whole
  end
end

[Integer, Float].each do |kind|
  kind.class_eval do
    def +(other) = __coerced(:+, other)
    def -(other) = __coerced(:-, other)
    def *(other) = __coerced(:*, other)
    def /(other) = __coerced(:/, other)
    def %(other) = __coerced(:%, other)
    def <(other) = __related(:<, other)
    def <=(other) = __related(:<=, other)
    def >(other) = __related(:>, other)
    def >=(other) = __related(:>=, other)
    def <=>(other) = __coerced_order(:<=>, other)
    def ==(other) = other == self ? true : false
    alias === ==
  end
end

class Integer
  def self.sqrt(number)
    number = __whole(number)
    raise Math::DomainError, 'Numerical argument is out of domain - "isqrt"' if number < 0
    number.__sqrt
  end

  def **(other) = Integer === other ? to_r**other : __coerced(:**, other)
  def divmod(other) = Integer === other ? [self / other, self % other] : Float === other ? to_f.divmod(other) : super
  def fdiv(other) = to_f / other
  def &(other) = __bitwise(:&, other)
  def |(other) = __bitwise(:|, other)
  def ^(other) = __bitwise(:^, other)
  def __bitwise(operator, other) = Float === other || Rational === other ? __uncoerced(other) : __coerced(operator, other)
  def integer? = true
  def to_i = self
  def to_int = self
  def ord = self
  def numerator = self
  def denominator = 1
  def to_r = Rational.__new(self, 1)
  def rationalize(_tolerance = nil) = to_r
  def even? = self & 1 == 0
  def odd? = self & 1 == 1
  def succ = self + 1
  def pred = self - 1
  def ~ = -1 - self
  def size = bit_length < 64 ? 8 : (abs.bit_length + 7) / 8
  def ceildiv(other) = -(-self).div(other)
  def lcm(other) = (common = gcd(other)) == 0 ? 0 : (self / common * other).abs
  def gcdlcm(other) = [gcd(other), lcm(other)]
  def allbits?(mask) = self & (mask = __whole(mask)) == mask
  def anybits?(mask) = self & __whole(mask) != 0
  def nobits?(mask) = self & __whole(mask) == 0
  alias next succ

  def [](index, length = :__unset)
    return __bits(index, length) unless :__unset == length
    return __bits_in(index) if Range === index
    (index = __whole(index)) < 0 ? 0 : self >> index & 1
  end

  def __bits(from, length) = (bits = self >> from) && length < 0 ? bits : bits & (1 << length) - 1

  def __bits_in(range)
    from, to = range.begin, range.end
    return self >> from if to.nil? || from && to < from
    return __bits(from, range.__stop - from) if from
    return 0 if to < 0 || __bits(0, range.__stop) == 0
    raise ArgumentError, "The beginless range for Integer#[] results in infinity"
  end

  def pow(exponent, modulus = :__unset)
    return self**exponent if :__unset == modulus
    unless Integer === exponent && Integer === modulus
      raise TypeError, "Integer#pow() 2nd argument not allowed unless all arguments are integers"
    end
    raise RangeError, "Integer#pow() 1st argument cannot be negative when 2nd argument specified" if exponent < 0
    result = 1 % modulus
    base = self % modulus
    place = exponent.bit_length
    while (place -= 1) >= 0
      result = result * result % modulus
      result = result * base % modulus if exponent >> place & 1 == 1
    end
    result
  end

  def digits(base = 10)
    base = __whole(base)
    raise ArgumentError, base < 0 ? "negative radix" : "invalid radix #{base}" if base < 2
    raise Math::DomainError, "out of domain" if self < 0
    return to_s(base).reverse.chars.map { |digit| digit.to_i(base) } if bit_length > 256 && base <= 36
    result = [self % base]
    rest = self
    result << rest % base while (rest /= base) > 0
    result
  end

  def floor(places = 0) = (places = __integer(places)) >= 0 ? self : self - self % 10**-places
  def ceil(places = 0) = -(-self).floor(places)
  def truncate(places = 0) = self < 0 ? ceil(places) : floor(places)
  def round(places = 0, half: nil) = (places = __integer(places)) >= 0 ? self : __round_ratio(self, 10**-places, half) * 10**-places

  def times
    return __enum(:times) unless block_given?
    index = -1
    yield index while (index += 1) < self
    self
  end

  def upto(last)
    return __enum(:upto, [last]) unless block_given?
    number = self - 1
    yield number until (number += 1) > last
    self
  end

  def downto(last)
    return __enum(:downto, [last]) unless block_given?
    number = self + 1
    yield number until (number -= 1) < last
    self
  end

  def step(last = nil, stride = :__unset, by: :__unset, to: :__unset)
    return super unless block_given? && Integer === last && Integer === stride && stride != 0
    number = self - stride
    if stride > 0
      yield number while (number += stride) <= last
    else
      yield number while (number += stride) >= last
    end
    self
  end
end

class Float
  INFINITY = 1.0 / 0
  NAN = 0.0 / 0
  EPSILON = 2.220446049250313e-16
  MAX = 1.7976931348623157e+308
  MIN = 2.2250738585072014e-308
  DIG = 15
  MANT_DIG = 53

  def **(other) = __coerced(:**, other)
  def to_f = self
  def nan? = !(self == self)
  def finite? = abs < INFINITY
  def infinite? = abs == INFINITY ? (self <=> 0) : nil
  def numerator = finite? ? to_r.numerator : self
  def denominator = finite? ? to_r.denominator : 1
  def truncate(places = 0) = self < 0 ? ceil(places) : floor(places)
  def ceil(places = 0) = -(-self).floor(places)

  def divmod(other)
    raise ZeroDivisionError, "divided by 0" if 0 == other
    rest = self % other
    [Float === other && other.infinite? && finite? ? (rest == self ? 0 : -1) : ((self - rest) / other).round, rest]
  end

  def to_r
    fraction, exponent = Math.frexp(self)
    Math.ldexp(fraction, MANT_DIG).to_i.to_r * 2.to_r**(exponent - MANT_DIG)
  end

  def rationalize(tolerance = nil)
    return to_r if !tolerance && abs >= 2**(MANT_DIG - 1)
    return (self - tolerance.abs).to_r.__simplest_between((self + tolerance.abs).to_r) if tolerance && finite?
    to_r.rationalize(tolerance || 2.to_r**(Math.frexp(self)[1] - MANT_DIG - 1))
  end

  # Whether rounding to so many places would leave the number as it is.
  def __exact_to?(places)
    exponent = Math.frexp(self)[1]
    !finite? || self == 0 || places >= 17 - (exponent > 0 ? exponent / 4 : -(-exponent / 3) - 1)
  end

  def floor(places = 0)
    return floor.floor(places) if (places = __integer(places)) <= 0
    return self if __exact_to?(places)
    return to_r.floor(places).to_f if places > 14
    scale = (10**places).to_f
    scaled = (self * scale).__floor
    (scaled + 1) / scale > self ? scaled / scale : (scaled + 1) / scale
  end

  def round(places = 0, half: nil)
    return to_i.round(places, half: half) if (places = __integer(places)) < 0
    return half ? to_r.round(half: half) : round if places == 0
    return self if __exact_to?(places)
    return to_r.round(places, half: half).to_f if places > 14
    scale = (10**places).to_f
    rounded = abs.__round_scaled(scale, half) / scale
    self < 0 ? -rounded : rounded
  end

  def __round_scaled(scale, half)
    whole = (self * scale).__round
    return (whole + 0.5) / scale <= self ? whole + 1 : whole if half.nil? || half.to_sym == :up
    tie = half.to_sym == :even ? whole - self * scale == 0.5 : (whole - 0.5) / scale >= self
    tie && __round_ratio(whole.to_i * 2 - 1, 2, half) < whole ? whole - 1 : whole
  end
end

module Math
  PI = 3.141592653589793
  E = 2.718281828459045

  class DomainError < ArgumentError; end

  module_function

  def gamma(number)
    raise TypeError, "can't convert #{__noun(number)} into Float" unless Numeric === number
    __unsupported("Math.gamma of anything but 1 to 23") unless number >= 1 && number <= 23 && number == number.to_i
    (1...number.to_i).inject(1, :*).to_f
  end
end
