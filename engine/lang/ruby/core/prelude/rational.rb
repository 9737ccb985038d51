class Rational < Numeric
  def self.__new(numerator, denominator)
    raise ZeroDivisionError, "divided by 0" if denominator == 0
    common = numerator.gcd(denominator) * (denominator <=> 0)
    allocate.__setup(numerator / common, denominator / common)
  end

  def __setup(numerator, denominator)
    @__numerator = numerator
    @__denominator = denominator
    freeze
  end

  def numerator = @__numerator
  def denominator = @__denominator
  def __exact?(other) = Integer === other || Rational === other
  def __inexact(operator, other) = Float === other ? to_f.__send__(operator, other) : __coerced(operator, other)

  def +(other)
    return __inexact(:+, other) unless __exact?(other)
    Rational.__new(numerator * other.denominator + other.numerator * denominator, denominator * other.denominator)
  end

  def *(other)
    return __inexact(:*, other) unless __exact?(other)
    Rational.__new(numerator * other.numerator, denominator * other.denominator)
  end

  def /(other)
    return __inexact(:/, other) unless __exact?(other)
    Rational.__new(numerator * other.denominator, denominator * other.numerator)
  end

  def **(other)
    return __inexact(:**, __exact?(other) ? other.to_f : other) unless __exact?(other) && other.denominator == 1
    power = other.numerator
    power < 0 ? Rational.__new(denominator**-power, numerator**-power) : Rational.__new(numerator**power, denominator**power)
  end

  def <=>(other)
    return numerator * other.denominator <=> other.numerator * denominator if __exact?(other)
    __inexact(:<=>, other) if other.respond_to?(:coerce)
  end

  def -(other) = __exact?(other) ? self + -other : __inexact(:-, other)
  def %(other) = self - other * div(other)
  def -@ = Rational.__new(-numerator, denominator)
  def ==(other) = Numeric === other ? (self <=> other) == 0 : other == self
  def eql?(other) = Rational === other && self == other
  def hash = [numerator, denominator].hash
  def coerce(other) = Float === other ? [other, to_f] : [other.to_r, self]
  def to_r = self
  def to_f = numerator.fdiv(denominator)
  def to_i = truncate
  def to_s = "#{numerator}/#{denominator}"
  def inspect = "(#{self})"

  def floor(places = 0) = __to_places(places) { |top, bottom| top / bottom }
  def ceil(places = 0) = -(-self).floor(places)
  def truncate(places = 0) = self < 0 ? ceil(places) : floor(places)
  def round(places = 0, half: nil) = __to_places(places) { |top, bottom| __round_ratio(top, bottom, half) }

  def __to_places(places)
    raise TypeError, "not an integer" unless Integer === places
    scale = 10.to_r**places
    scaled = self * scale
    result = yield(scaled.numerator, scaled.denominator) / scale
    places < 1 ? result.numerator : result
  end

  def rationalize(tolerance = 0)
    return -(-self).rationalize(tolerance) if self < 0
    reach = tolerance.to_r.abs
    reach == 0 ? self : (self - reach).__simplest_below(self + reach)
  end

  # The fraction with the smallest denominator from self up to high, by continued fractions.
  def __simplest_below(high)
    return ceil.to_r if ceil < high
    whole = ceil - 1
    whole + 1 / (1 / (high - whole)).__simplest_below(1 / (self - whole))
  end
end
