class Range
  __include Enumerable

  def initialize(first, last, exclusive = false)
    raise FrozenError, "can't modify frozen Range: #{inspect}" if frozen? && (self.begin || self.end)
    raise ArgumentError, "bad value for range" unless first.nil? || last.nil? || (first <=> last)
    __setup(first, last, exclusive)
  end

  def initialize_copy(original) = __setup(original.begin, original.end, original.exclude_end?)
  def initialize_dup(original) = initialize_copy(original).__thawed(true)
  def freeze = frozen? ? self : __thawed(false) && super
  def frozen? = !@__thawed && super
  def __unique? = false
  private :initialize_dup

  # A range counts as frozen from the start, unless dup made it.
  def __thawed(thawed)
    @__thawed = thawed
    self
  end

  def __yields = __own_each? ? 1 : nil

  # One past the last member of a range of integers.
  def __stop = exclude_end? ? self.end : self.end + 1

  def each(&block)
    return __enum(:each) unless block
    return __each_other(&block) unless __integers?
    number = self.begin - 1
    stop = __stop
    yield number while (number += 1) < stop
    self
  end

  def __each_other(&block)
    item = self.begin
    last = self.end
    raise TypeError, "can't iterate from #{item.class}" unless item.respond_to?(:succ)
    if last.nil?
      item = item.succ while (yield item; true)
    elsif String === item
      item.upto(last, exclude_end?, &block)
    elsif Symbol === item
      item.to_s.upto(last.to_s, exclude_end?) { |name| yield name.to_sym }
    else
      while (order = item <=> last) && order < 0
        yield item
        item = item.succ
      end
      yield item if order == 0 && !exclude_end?
    end
    self
  end

  def reverse_each(&block)
    return __enum(:reverse_each) unless block
    raise TypeError, "can't iterate from #{self.end.class}" if self.end.nil?
    return super(&block) unless Integer === self.end && (self.begin.nil? || Integer === self.begin)
    (__stop - 1).step(self.begin, -1, &block)
    self
  end

  def map
    return __enum(:map) unless block_given?
    return super unless __own_each?
    result = []
    if __integers?
      number = self.begin - 1
      stop = __stop
      result << yield(number) while (number += 1) < stop
    else
      each { |item| result << yield(item) }
    end
    result
  end
  alias collect map

  def flat_map
    return __enum(:flat_map) unless block_given?
    result = []
    each { |item| result.__append_flat(yield(item)) }
    result
  end

  def all?(pattern = :__unset)
    return super unless block_given? && :__unset == pattern
    each { |item| return false unless yield item }
    true
  end

  def any?(pattern = :__unset)
    return super unless block_given? && :__unset == pattern
    each { |item| return true if yield item }
    false
  end

  def none?(pattern = :__unset)
    return super unless block_given? && :__unset == pattern
    each { |item| return false if yield item }
    true
  end

  def to_a
    raise RangeError, "cannot convert endless range to an array" if self.end.nil?
    super
  end
  alias entries to_a
  alias __to_a to_a

  def step(stride = :__unset, &block) = __step(:step, stride, &block)
  def %(stride, &block) = __step(:%, stride, &block)

  def __step(name, stride, &block)
    shown = :__unset == stride ? [] : [stride]
    stride = 1 if :__unset == stride
    __unsupported("Range#step by 0 over a #{self.begin.class}") if 0 == stride && !(Numeric === (self.begin || self.end))
    raise ArgumentError, "step can't be 0" if 0 == stride
    if Numeric === (self.begin || self.end) && Numeric === stride
      sequence = Enumerator::ArithmeticSequence.__new(self.begin, self.end, stride, exclude_end?)
      return sequence.__described(self, "((#{inspect}).#{name}#{"(#{stride.inspect})" if shown.size > 0})") unless block
      raise ArgumentError, "#step iteration for beginless ranges is meaningless" if self.begin.nil?
      sequence.each(&block)
    else
      __unsupported("Range#step by a #{stride.class}") unless Integer === stride
      return __enum(name, shown) unless block
      raise ArgumentError, "step can't be negative" if stride < 0
      each_with_index { |item, index| yield item if index % stride == 0 }
    end
    self
  end

  def size
    first = self.begin
    raise TypeError, "can't iterate from #{first.class}" unless first.respond_to?(:succ)
    return unless Integer === first && (self.end.nil? || Numeric === self.end)
    return Float::INFINITY if self.end.nil? || self.end == Float::INFINITY
    last = self.end.floor
    last -= 1 if exclude_end? && last == self.end
    last < first ? 0 : last - first + 1
  end

  def count(wanted = :__unset)
    return super if block_given? || :__unset != wanted
    return Float::INFINITY if self.begin.nil? || self.end.nil?
    __integers? ? size : super
  end

  def sum(total = 0)
    return super if block_given? || !__integers? || !(Integer === total)
    total + size * (self.begin + __stop - 1) / 2
  end

  def first(count = :__unset)
    raise RangeError, "cannot get the first element of beginless range" if self.begin.nil?
    return self.begin if :__unset == count
    raise ArgumentError, "negative array size (or size too big)" if __integer(count) < 0
    __take(count)
  end

  def last(count = :__unset)
    raise RangeError, "cannot get the last element of endless range" if self.end.nil?
    return self.end if :__unset == count
    return to_a.last(count) unless __integers? && __integer(count) >= 0
    ([self.begin, __stop - __integer(count)].max...__stop).to_a
  end

  def __empty? = !self.begin.nil? && !self.end.nil? && __compare(self.begin, self.end) > (exclude_end? ? -1 : 0)

  def min(count = nil)
    raise RangeError, "cannot get the minimum of beginless range" if self.begin.nil?
    raise RangeError, "cannot get the minimum of endless range with custom comparison method" if block_given? && self.end.nil?
    return super if block_given?
    return first(count) if count
    self.begin unless __empty?
  end

  def max(count = nil)
    raise RangeError, "cannot get the maximum of endless range" if self.end.nil?
    if block_given? || count || (exclude_end? && !(Numeric === self.end))
      raise RangeError, "cannot get the maximum of beginless range with custom comparison method" if self.begin.nil?
      return super
    end
    return if __empty?
    return self.end unless exclude_end?
    raise TypeError, "cannot exclude non Integer end value" unless Integer === self.end
    raise TypeError, "cannot exclude end value with non Integer begin value" unless Integer === self.begin
    self.end - 1
  end

  def minmax = block_given? ? super : [min, max]

  def ===(item)
    unless self.begin.nil?
      order = self.begin <=> item
      return false if order.nil? || order > 0
    end
    return true if self.end.nil?
    order = item <=> self.end
    !order.nil? && (exclude_end? ? order < 0 : order <= 0)
  end

  def cover?(other)
    return self === other unless Range === other
    return false if other.__empty? || (other.begin.nil? ? !self.begin.nil? : !(self === other.begin))
    order = self.end.nil? ? (other.end.nil? ? 0 : 1) : other.end.nil? ? nil : self.end <=> other.end
    return false if order.nil?
    return true if order > 0 || order == 0 && (other.exclude_end? || !exclude_end?)
    other.exclude_end? && !exclude_end? && (other.__integers? || !(Numeric === other.end)) && self === other.max
  end

  def include?(item)
    return self === item if Numeric === self.begin || Numeric === self.end
    raise TypeError, "cannot determine inclusion in beginless/endless ranges" if self.begin.nil? || self.end.nil?
    super
  end
  alias member? include?

  def overlap?(other)
    raise TypeError, "wrong argument type #{other.class} (expected Range)" unless Range === other
    [[self, other], [other, self], [self, self], [other, other]].all? do |from, to|
      from.begin.nil? || to.end.nil? || (from.begin <=> to.end || 1) < (to.exclude_end? ? 0 : 1)
    end
  end

  def bsearch(&test)
    return __enum(:bsearch) unless test
    __unsupported("Range#bsearch over floats") if Float === self.begin || Float === self.end
    __unsupported("Range#bsearch with no beginning") if self.begin.nil?
    raise TypeError, "can't do binary search for #{self.begin.class}" unless Integer === self.begin
    return __bisect(self.begin - 1, __stop, &test) if self.end
    reach = 1
    reach *= 2 while __search_side(yield(self.begin + reach)) > 0
    __bisect(self.begin - 1, self.begin + reach + 1, &test)
  end

  def __bisect(below, above)
    found = nil
    while below + 1 < above
      middle = (below + above) / 2
      middle += (below + above) & 1 if middle < 0 && above >= 0 # towards zero, as in CRuby
      side = __search_side(verdict = yield(middle))
      return middle if side == 0
      found = middle if true == verdict
      side < 0 ? above = middle : below = middle
    end
    found
  end

  def __parts = [self.begin, self.end, exclude_end?]
  def ==(other) = Range === other && __parts == other.__parts
  def eql?(other) = Range === other && __parts.eql?(other.__parts)
  def hash = __parts.hash
  def to_s = "#{self.begin}#{exclude_end? ? "..." : ".."}#{self.end}"

  def inspect
    both = self.begin.nil? && self.end.nil?
    [self.begin, self.end].map { |side| side.nil? && !both ? "" : side.inspect }.join(exclude_end? ? "..." : "..")
  end
end
