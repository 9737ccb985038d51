# Enumerable's ways of cutting a collection into groups.
module Enumerable
  def partition(&block)
    return __enum(:partition) unless block_given?
    return __spread(block, :partition) if __spreads?(block)
    passed = []
    failed = []
    __each { |item| yield(item) ? passed << item : failed << item }
    [passed, failed]
  end

  def group_by(&block)
    return __enum(:group_by) unless block_given?
    return __spread(block, :group_by) if __spreads?(block)
    groups = {}
    __each { |item| (groups[yield item] ||= []) << item }
    groups
  end

  def tally(counts = :__unset)
    return __tally_into(__to_hash(counts).__modify) unless :__unset == counts
    counts = {}
    __each { |item| counts[item] = counts.__get(item, 0) + 1 }
    counts
  end

  def __tally_into(counts)
    __each do |item|
      count = counts.__get(item, 0)
      raise TypeError, "wrong argument type #{count.class} (expected Integer)" unless Integer === count
      counts.__put(item, count + 1)
    end
    counts
  end

  def each_slice(length)
    length = __integer(length)
    raise ArgumentError, "invalid slice size" if length <= 0
    return __enum(:each_slice, [length]) unless block_given?
    slice = []
    __each do |item|
      next if (slice << item).size < length
      full = slice
      slice = []
      yield full
    end
    yield slice if slice.size > 0
    self
  end

  def each_cons(length)
    length = __integer(length)
    raise ArgumentError, "invalid size" if length <= 0
    return __enum(:each_cons, [length]) unless block_given?
    window = []
    __each do |item|
      window.shift if window.size == length
      yield window[0, length] if (window << item).size == length
    end
    self
  end

  def chunk
    return __enum(:chunk) unless block_given?
    Enumerator.new do |out|
      key = group = nil
      __each do |item|
        next_key = yield item
        if Symbol === next_key && next_key.start_with?("_") && :_alone != next_key && :_separator != next_key
          raise "symbols beginning with an underscore are reserved"
        end
        if group && :_alone != next_key && __same?(key, next_key)
          group << item
        else
          out << [key, group] if group
          key = next_key
          group = key.nil? || :_separator == key ? nil : [item]
        end
      end
      out << [key, group] if group
    end
  end

  def slice_when
    raise ArgumentError, "tried to create Proc object without a block" unless block_given?
    Enumerator.new do |out|
      group = nil
      __each do |item|
        if group && yield(group[-1], item)
          out << group
          group = nil
        end
        (group ||= []) << item
      end
      out << group if group
    end
  end

  def chunk_while
    raise ArgumentError, "no block given" unless block_given?
    slice_when { |before, after| !yield(before, after) }
  end

  def slice_before(pattern = :__unset, &test)
    test = __slice_test(pattern, test)
    Enumerator.new do |out|
      group = nil
      __each do |item|
        if test === item && group
          out << group
          group = nil
        end
        (group ||= []) << item
      end
      out << group if group
    end
  end

  def slice_after(pattern = :__unset, &test)
    test = __slice_test(pattern, test)
    Enumerator.new do |out|
      group = nil
      __each do |item|
        (group ||= []) << item
        next unless test === item
        out << group
        group = nil
      end
      out << group if group
    end
  end

  def __slice_test(pattern, test)
    raise ArgumentError, "both pattern and block are given" if test && :__unset != pattern
    raise ArgumentError, "wrong number of arguments (given 0, expected 1)" if !test && :__unset == pattern
    test || pattern
  end
end
