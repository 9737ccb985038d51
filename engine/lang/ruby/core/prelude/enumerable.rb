# Searching, filtering and folding, for any class that has each.
#
# Where each yields several values, some methods hand them all to their block (__each_result,
# |*values|) and the rest hand it one array (__each). Which does which follows CRuby.
module Enumerable
  # How many values each yields at a time, where that is known, so that no array need be made for them.
  def __yields = nil

  def __each(args = nil, &block)
    return each(&block) if __yields == 1 && (args.nil? || args.size == 0)
    each(*args) { |*values| yield(values.size > 1 ? values : values[0]) }
  end

  def __each_result(block)
    case __yields
    when 1 then each { |item| yield block.call(item) }
    when 2 then each { |item, more| yield block.call(item, more) }
    else each { |*values| yield block.call(*values) }
    end
  end

  def to_a(*args)
    result = []
    __each(args) { |item| result << item }
    result
  end
  alias entries to_a
  alias __to_a to_a

  def to_set(&block) = Set.new(self, &block)
  def lazy = Enumerator::Lazy.__from(self)
  def chain(*others) = Enumerator::Chain.new(self, *others)

  def to_h
    result = {}
    each do |*values|
      pair = block_given? ? yield(*values) : values.__packed
      raise TypeError, "wrong element type #{pair.class} (expected array)" unless pair.respond_to?(:to_ary)
      pair = pair.to_ary
      raise ArgumentError, "element has wrong array length (expected 2, was #{pair.size})" if pair.size != 2
      result[pair[0]] = pair[1]
    end
    result
  end

  def map(&block)
    return __enum(:map) unless block
    result = []
    __each_result(block) { |value| result << value }
    result
  end
  alias collect map

  def flat_map(&block)
    return __enum(:flat_map) unless block
    result = []
    __each_result(block) { |value| result.__append_flat(value) }
    result
  end
  alias collect_concat flat_map

  def filter_map(&block)
    return __enum(:filter_map) unless block
    result = []
    __each_result(block) { |value| result << value if value }
    result
  end

  def select
    return __enum(:select) unless block_given?
    result = []
    __each { |item| result << item if yield item }
    result
  end
  alias filter select
  alias find_all select

  def reject
    return __enum(:reject) unless block_given?
    result = []
    __each { |item| result << item unless yield item }
    result
  end

  def grep(pattern)
    result = []
    __each { |item| result << (block_given? ? yield(item) : item) if pattern === item }
    result
  end

  def grep_v(pattern)
    result = []
    __each { |item| result << (block_given? ? yield(item) : item) unless pattern === item }
    result
  end

  def compact = __to_a.compact

  def uniq
    seen = {}
    each do |*values|
      key = block_given? ? yield(*values) : values.__packed
      seen[key] = values.__packed unless seen.key?(key)
    end
    seen.values
  end

  def find(if_none = nil)
    return __enum(:find) unless block_given?
    __each { |item| return item if yield item }
    if_none&.call
  end
  alias detect find

  def find_index(wanted = :__unset)
    return __enum(:find_index) if :__unset == wanted && !block_given?
    index = 0
    each do |*values|
      return index if :__unset == wanted ? yield(*values) : __same?(values.__packed, wanted)
      index += 1
    end
    nil
  end

  def include?(wanted)
    __each { |item| return true if __same?(item, wanted) }
    false
  end
  alias member? include?

  # Yields, for each item, whether it passes the pattern, or else the test, or else is truthy.
  def __each_verdict(pattern, test, &block)
    if :__unset != pattern
      __each { |item| yield pattern === item }
    elsif test
      __each_result(test, &block)
    else
      __each(&block)
    end
  end

  def all?(pattern = :__unset, &test)
    __each_verdict(pattern, test) { |passed| return false unless passed }
    true
  end

  def any?(pattern = :__unset, &test)
    __each_verdict(pattern, test) { |passed| return true if passed }
    false
  end

  def none?(pattern = :__unset, &test)
    __each_verdict(pattern, test) { |passed| return false if passed }
    true
  end

  def one?(pattern = :__unset, &test)
    count = 0
    __each_verdict(pattern, test) { |passed| return false if passed && (count += 1) > 1 }
    count == 1
  end

  def count(wanted = :__unset, &test)
    count = 0
    if :__unset != wanted
      __each { |item| count += 1 if __same?(item, wanted) }
    elsif test
      __each_result(test) { |passed| count += 1 if passed }
    else
      each { count += 1 }
    end
    count
  end

  def inject(total = :__unset, operator = :__unset)
    if :__unset == operator && !block_given?
      raise ArgumentError, "wrong number of arguments (given 0, expected 1..2)" if :__unset == total
      operator = total
      total = :__unset
    end
    case operator
    when :__unset then __each { |item| total = :__unset == total ? item : yield(total, item) }
    when :+ then __each { |item| total = :__unset == total ? item : total + item }
    when :* then __each { |item| total = :__unset == total ? item : total * item }
    else __each { |item| total = :__unset == total ? item : total.__send__(operator, item) }
    end
    :__unset == total ? nil : total
  end
  alias reduce inject

  # Floats are kept until the end, so that they can be added with compensation as CRuby does.
  def sum(total = 0)
    rest = nil
    __each do |item|
      so_far, earlier = total, rest # a continuation rewinds the block's own variables
      item = yield item if block_given?
      rest = earlier || Float === item ? [item, earlier] : nil
      total = rest ? so_far : so_far + item
    end
    rest ? rest.__sum_from_float(total) : total
  end

  def first(count = :__unset)
    return __take(count) unless :__unset == count
    __each { |item| return item }
    nil
  end

  def take(count)
    count = __integer(count)
    raise ArgumentError, "attempt to take negative size" if count < 0
    result = []
    __each { |item| break if (result << item).size >= count } if count > 0
    result
  end
  alias __take take

  def take_while
    return __enum(:take_while) unless block_given?
    result = []
    each do |*values|
      break unless yield(*values)
      result << values.__packed
    end
    result
  end

  def drop(count) = __to_a.drop(count)

  def drop_while
    return __enum(:drop_while) unless block_given?
    result = []
    __each { |item| result << item unless result.size == 0 && yield(item) }
    result
  end

  def each_entry(*args, &block)
    return __enum(:each_entry, args) unless block
    __each(args, &block)
    self
  end

  def each_with_index(*args)
    return __enum(:each_with_index, args) unless block_given?
    index = -1
    __each(args) { |item| yield item, (index += 1) }
    self
  end

  def each_with_object(memo)
    return __enum(:each_with_object, [memo]) unless block_given?
    __each { |item| yield item, memo }
    memo
  end

  def reverse_each(&block)
    return __enum(:reverse_each) unless block
    __to_a.reverse_each(&block)
    self
  end

  def cycle(times = nil, &block)
    return __enum(:cycle, [times]).__shown(:cycle, [times].compact) unless block
    return if times && (times = __integer(times)) <= 0
    seen = []
    __each do |item|
      seen << item
      yield item
    end
    seen.cycle(times && times - 1, &block)
  end

  def zip(*others, &block)
    others = others.map { |other| __zippable(other) }
    result = block_given? ? nil : []
    index = -1
    __each do |item|
      index += 1
      row = [item]
      others.each { |other| row << (Array === other ? other[index] : other.__next_or_nil) }
      result ? result << row : row.size == 1 ? yield(item) : block.arity > 1 ? yield(*row) : yield(row)
    end
    result
  end

  def __zippable(list)
    return list.to_ary if list.respond_to?(:to_ary)
    raise TypeError, "wrong argument type #{list.class} (must respond to :each)" unless list.respond_to?(:each)
    list.__enum(:each)
  end
end
