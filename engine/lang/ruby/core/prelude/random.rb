# The Mersenne Twister, drawn on as CRuby does, so that a given seed gives CRuby's numbers.
class Random
  def self.__default = $__random ||= new(__run_seed)
  def self.new_seed = __default.__below(1 << 62)
  def self.seed = __default.seed
  def self.rand(limit = :__unset) = __default.rand(limit)
  def self.random_number(limit = 0) = __default.random_number(limit)

  def self.srand(seed = new_seed)
    previous = __default.seed
    $__random = new(seed)
    previous
  end

  def initialize(seed = Random.new_seed)
    @__seed = __whole(seed)
    __start(@__seed.abs.digits(1 << 32))
  end

  def initialize_copy(_original)
    @__state = @__state.dup
  end

  def seed = @__seed
  def ==(other) = Random === other && seed == other.seed && @__state == other.instance_variable_get(:@__state)
  def random_number(limit = 0) = Numeric === limit && limit <= 0 ? __real : rand(limit)

  def rand(limit = :__unset)
    return __real if :__unset == limit
    drawn = case limit
            when Integer then __below(limit) if limit > 0
            when Float then limit == 0 ? __real : (__real * limit if limit > 0)
            when Range then __within(limit)
            else rand(__whole(limit)) if limit
            end
    drawn or raise ArgumentError, "invalid argument - #{limit.nil? ? "nil" : limit}"
  end

  def __within(range)
    __unsupported("A random number from an endless range") if range.begin.nil? || range.end.nil?
    return range.size > 0 ? range.begin + __below(range.size) : nil if range.__integers?
    raise ArgumentError, "invalid argument - #{range}" unless Numeric === range.begin && Numeric === range.end
    span = range.end - range.begin
    return span > 0 ? range.begin + __real * span : nil if range.exclude_end?
    range.begin + __real_up_to_one * span if span >= 0
  end

  def __word = __below(1 << 32)
  def __real_up_to_one = ((__word << 32 | __word) * (2**53 + 1) >> 64) / 2.0**53

  def __shuffle(_array) = false

  # Fills the 32-bit words from the top, and starts again as soon as the number is too large.
  def __below(bound)
    limit = bound - 1
    mask = (1 << limit.bit_length) - 1
    number = bound
    while number > limit
      number = 0
      shift = (limit.bit_length + 31) / 32 * 32
      number = (number | __word << shift) & mask while number <= limit && (shift -= 32) >= 0
    end
    number
  end
end

class Array
  def shuffle(random: nil) = self[0, size].shuffle!(random: random)

  def shuffle!(random: nil)
    __modify
    return self if !random && Random.__default.__shuffle(self)
    left = size
    while left > 1
      __swap(left - 1, __draw(random, left))
      left -= 1
    end
    self
  end

  def sample(count = :__unset, random: nil)
    return self[size < 2 ? 0 : __draw(random, size)] if :__unset == count
    raise ArgumentError, "negative sample number" if (count = __integer(count)) < 0
    count = size if count > size
    count <= 10 ? __sample_few(count, random) : __sample_many(count, random)
  end

  def __sample_few(count, random)
    taken = []
    Array.new(count) do |drawn|
      index = __draw(random, size - drawn)
      taken.sort.each { |earlier| index += 1 if index >= earlier }
      taken << index
      self[index]
    end
  end

  def __sample_many(count, random)
    moved = {}
    Array.new(count) do |drawn|
      index = drawn + __draw(random, size - drawn)
      item = self[moved.fetch(index, index)]
      moved[index] = moved.fetch(drawn, drawn)
      item
    end
  end

  def __draw(random, bound)
    return Random.__default.__below(bound) unless random
    drawn = __integer(random.rand(bound))
    drawn >= 0 && drawn < bound ? drawn : raise(RangeError, "random number too #{drawn < 0 ? "small" : "big"} #{drawn}")
  end
end
