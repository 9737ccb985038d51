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
    else each { |*values| yield values.size == 1 ? block.call(values[0]) : block.call(*(Hash === values[-1] ? values.__unmarked(values[-1]) : values)) }
    end
  end

  # A lambda of several parameters gets the values apart after all, and |*values| can tell none from nil.
  def __spreads?(block) = block && ((arity = block.arity) == -1 || arity > 1 && block.lambda?) && !(Array === self)

  def __spread(block, method, *args)
    latest = nil
    source = Enumerator.new { |out| each { |*values| out.yield(*(latest = values)) } }
    apart = block.lambda? && block.arity > 1
    source.__send__(method, *args) do |item|
      latest.size == 0 ? block.call : apart && (latest.size > 1 || Hash === self && method == :find) ? block.call(*item) : block.call(item)
    end
  end

  def to_a(*args)
    result = []
    __each(args) { |item| result << item }
    result
  end
  alias entries to_a
  alias __to_a to_a

  def to_set(kind = Set, *args, &block) = kind.new(self, *args, &block)
  def lazy = Enumerator::Lazy.__from(self)
  def chain(*others) = Enumerator::Chain.new(self, *others)

  def to_h(*args)
    result = {}
    each(*args) { |*values| result.__put_pair(block_given? ? yield(*values) : values.__packed) }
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

  def select(&block)
    return __enum(:select) unless block_given?
    return __spread(block, :select) if __spreads?(block)
    result = []
    __each { |item| result << item if yield item }
    result
  end
  alias filter select
  alias __select select
  def find_all(&block) = block ? __select(&block) : __enum(:find_all)

  def reject(&block)
    return __enum(:reject) unless block_given?
    return __spread(block, :reject) if __spreads?(block)
    result = []
    __each { |item| result << item unless yield item }
    result
  end

  def grep(pattern, &block)
    return __spread(block, :grep, pattern) if __spreads?(block)
    result = []
    __each { |item| result << (block_given? ? yield(item) : item) if pattern === item }
    result
  end

  def grep_v(pattern, &block)
    return __spread(block, :grep_v, pattern) if __spreads?(block)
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

  def find(if_none = nil, &block)
    return __enum(:find, [if_none].compact) unless block_given?
    return __spread(block, :find, if_none) if __spreads?(block)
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
    operator = __string(operator).to_sym unless Symbol === operator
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

  def drop(count)
    count = __integer(count)
    (count < 0 ? [] : __to_a).drop(count)
  end

  def drop_while(&block)
    return __enum(:drop_while) unless block_given?
    return __spread(block, :drop_while) if __spreads?(block)
    result = []
    __each { |item| result << item unless result.size == 0 && yield(item) }
    result
  end

  def each_entry(*args, &block)
    return __enum(:each_entry, args) unless block
    block.arity == -1 ? each(*args) { |*values| values.size > 1 ? yield(values) : yield(*values) } : __each(args, &block)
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

  def reverse_each(*args, &block)
    return __enum(:reverse_each, args) unless block
    __to_a(*args).reverse_each(&block)
    self
  end

  def cycle(times = nil, &block)
    return __enum(:cycle, [times]).__shown(:cycle, [times].compact) unless block
    return if times && (times = __integer(times)) <= 0
    seen = []
    each do |*values|
      seen << (values.size > 1 ? [values] : values)
      yield(*seen.last)
    end
    seen.cycle(times && times - 1) { |values| yield(*values) }
  end

  def zip(*others, &block)
    others = __zippables(others)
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

  def __zippables(lists)
    arrays = lists.map { |list| __as_array(list) || break }
    arrays || lists.map { |list| Array === list ? list : __zippable(list) }
  end

  def __zippable(list)
    raise TypeError, "wrong argument type #{list.class} (must respond to :each)" unless list.respond_to?(:each)
    list.__enum(:each)
  end
end
