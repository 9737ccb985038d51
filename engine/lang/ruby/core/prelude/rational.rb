class Rational < Numeric
  def self.__new(numerator, denominator)
    raise ZeroDivisionError, "divided by 0" if denominator == 0
    common = numerator.gcd(denominator) * (denominator <=> 0)
    allocate.__setup(numerator / common, denominator / common)
  end

  def self.__from(value)
    text = __as_string(value)
    return text.__strict_rational if text
    raise TypeError, "can't convert #{__noun(value)} into Rational" if value.nil?
    __try_convert(value, :to_r, Rational) || __whole(value).to_r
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
    return self if Rational === other && other > 0 && (self == 0 || self == 1)
    return __inexact(:**, __exact?(other) ? other.to_f : other) unless __exact?(other) && other.denominator == 1
    power = other.numerator
    power < 0 ? Rational.__new(denominator**-power, numerator**-power) : Rational.__new(numerator**power, denominator**power)
  end

  def <=>(other)
    return numerator * other.denominator <=> other.numerator * denominator if __exact?(other)
    Float === other ? to_f <=> other : __coerced_order(:<=>, other)
  end

  def -(other) = __exact?(other) ? self + -other : __inexact(:-, other)
  def %(other) = self - other * div(other)
  def -@ = Rational.__new(-numerator, denominator)
  def ==(other) = Float === other || __exact?(other) ? (self <=> other) == 0 : other == self ? true : false
  def eql?(other) = Rational === other && self == other
  def hash = [numerator, denominator].hash
  def coerce(other) = Float === other ? [other, to_f] : __exact?(other) ? [other.to_r, self] : __uncoerced(other)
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

  def rationalize(tolerance = 0) = (self - tolerance.abs.to_r).__simplest_between(self + tolerance.abs.to_r)

  def __simplest_between(high)
    return self if self == high
    self + high < 0 ? -(-high).__simplest_below(-self) : __simplest_below(high)
  end

  # The fraction with the smallest denominator from self up to high, by continued fractions.
  def __simplest_below(high)
    return ceil.to_r if ceil < high
    whole = ceil - 1
    whole + 1 / (1 / (high - whole)).__simplest_below(1 / (self - whole))
  end
end
