# Array's methods that take a block. Each has its own while loop, for speed and because a
# continuation must rewind the position, as it does in CRuby.
class Array
  __include Enumerable

  def __yields = __own_each? ? 1 : nil
  # Passing a hash by position takes away its mark as keywords.
  def __unmarked(*) = self
  def __packed = size > 1 ? self : self[0]
  def __append_flat(value) = Array === value ? concat(value) : (list = __as_array(value)) ? concat(list) : self << value

  def each
    return __enum(:each) unless block_given?
    index = -1
    yield self[index] while (index += 1) < size
    self
  end
  alias __each_item each

  def each_index
    return __enum(:each_index) unless block_given?
    index = -1
    yield index while (index += 1) < size
    self
  end

  # The count is boxed since CRuby does not rewind it.
  def each_with_index
    return __enum(:each_with_index) unless block_given?
    return super unless __own_each?
    count = [-1]
    index = -1
    yield self[index], (count[0] += 1) while (index += 1) < size
    self
  end

  def reverse_each
    return __enum(:reverse_each) unless block_given?
    index = size
    while (index -= 1) >= 0
      yield self[index]
      index = size if index > size
    end
    self
  end

  def cycle(times = nil, &block)
    return __enum(:cycle, [times]).__shown(:cycle, [times].compact) unless block
    times = __integer(times) unless times.nil?
    __each_item(&block) while size > 0 && (times.nil? || (times -= 1) >= 0)
  end

  def map
    return __enum(:map) unless block_given?
    result = []
    index = -1
    result << yield(self[index]) while (index += 1) < size
    result
  end
  alias collect map

  def map!
    return __enum(:map!) unless block_given?
    __modify
    index = -1
    self[index] = yield(self[index]) while (index += 1) < size
    self
  end
  alias collect! map!

  def flat_map
    return __enum(:flat_map) unless block_given?
    return super unless __own_each?
    result = []
    index = -1
    result.__append_flat(yield(self[index])) while (index += 1) < size
    result
  end

  def select
    return __enum(:select) unless block_given?
    result = []
    index = -1
    while (index += 1) < size
      item = self[index]
      result << item if yield item
    end
    result
  end
  alias filter select

  def reject
    return __enum(:reject) unless block_given?
    result = []
    index = -1
    while (index += 1) < size
      item = self[index]
      result << item unless yield item
    end
    result
  end

  def keep_if
    return __enum(:keep_if) unless block_given?
    __modify
    kept = index = 0
    begin
      while index < size
        item = self[index]
        if yield item
          self[kept] = item if kept < index
          kept += 1
        end
        index += 1
      end
      self
    ensure
      self[kept, index - kept] = [] if kept < index && kept < size
    end
  end

  def delete_if = block_given? ? keep_if { |item| !yield(item) } : __enum(:delete_if)
  def select!(&test) = test ? (self if size != keep_if(&test).size) : __enum(:select!)
  def reject!(&test) = test ? (self if size != delete_if(&test).size) : __enum(:reject!)
  def __shrink_to(kept) = kept.size == size ? nil : replace(kept)
  alias filter! select!

  def find(if_none = nil)
    return super unless block_given? && __own_each?
    index = -1
    while (index += 1) < size
      item = self[index]
      return item if yield item
    end
    if_none&.call
  end
  alias detect find

  def index(wanted = :__unset)
    return __enum(:index) if :__unset == wanted && !block_given?
    index = -1
    while (index += 1) < size
      return index if :__unset == wanted ? yield(self[index]) : __same?(self[index], wanted)
    end
  end
  alias find_index index

  def rindex(wanted = :__unset)
    return __enum(:rindex) if :__unset == wanted && !block_given?
    index = size
    while (index -= 1) >= 0
      return index if :__unset == wanted ? yield(self[index]) : __same?(self[index], wanted)
    end
  end

  def all?(pattern = :__unset)
    return all? { |item| pattern === item } unless :__unset == pattern
    index = -1
    while (index += 1) < size
      return false unless block_given? ? yield(self[index]) : self[index]
    end
    true
  end

  def any?(pattern = :__unset)
    return any? { |item| pattern === item } unless :__unset == pattern
    index = -1
    while (index += 1) < size
      return true if block_given? ? yield(self[index]) : self[index]
    end
    false
  end

  def none?(pattern = :__unset)
    return none? { |item| pattern === item } unless :__unset == pattern
    index = -1
    while (index += 1) < size
      return false if block_given? ? yield(self[index]) : self[index]
    end
    true
  end

  def one?(pattern = :__unset)
    return one? { |item| pattern === item } unless :__unset == pattern
    count = 0
    __each_item { |item| return false if (block_given? ? yield(item) : item) && (count += 1) > 1 }
    count == 1
  end

  def count(wanted = :__unset)
    return size if :__unset == wanted && !block_given?
    count = 0
    index = -1
    while (index += 1) < size
      count += 1 if :__unset == wanted ? yield(self[index]) : __same?(self[index], wanted)
    end
    count
  end

  def inject(total = :__unset, operator = :__unset)
    return inject { |sum, item| sum + item } if :+ == total && :__unset == operator && !block_given?
    return super unless block_given? && :__unset == operator && __own_each?
    index = -1
    total = self[index = 0] if :__unset == total
    total = yield(total, self[index]) while (index += 1) < size
    total
  end
  alias reduce inject

  # Given a Float to start from, CRuby adds an array up without compensation.
  def sum(total = 0)
    compensates = !(Float === total)
    index = -1
    while (index += 1) < size
      item = block_given? ? yield(self[index]) : self[index]
      if compensates && Float === item
        rest = [item]
        rest = [block_given? ? yield(self[index]) : self[index], rest] while (index += 1) < size
        return rest.__sum_from_float(total)
      end
      total += item
    end
    total
  end

  # Adds up a linked list of [item, earlier], whose earliest item is a Float. Unlike an array
  # that grows, such a list goes back to what it was when a continuation resumes.
  def __sum_from_float(total)
    items = [self[0]]
    link = self
    items << link[0] while (link = link[1])
    items.reverse!
    real = proc { |item| Float === item || Integer === item || Rational === item }
    numbers = real.call(total) ? items.take_while(&real) : []
    total = numbers.map { |item| Float === item ? item : item.to_f }.__float_sum(total.to_f) if numbers.size > 0
    items.drop(numbers.size).inject(total, :+)
  end

  def __float_sum(total) = inject(total, :+)

  def take_while
    return __enum(:take_while) unless block_given?
    index = 0
    index += 1 while index < size && yield(self[index])
    self[0, index]
  end

  def drop_while
    return __enum(:drop_while) unless block_given?
    index = 0
    index += 1 while index < size && yield(self[index])
    self[index, size] || []
  end

  def zip(*others, &block)
    others = others.map { |other| __as_array(other) || (size == 0 ? [] : __zippable(other).take(size)) }
    result = block ? nil : []
    spreads = block && block.arity > 1
    index = -1
    while (index += 1) < size
      row = others.size == 0 ? [self[index]] : [self[index], others[0][index]]
      column = 0
      row << others[column][index] while (column += 1) < others.size
      result ? result << row : spreads ? yield(*row) : yield(row)
    end
    result
  end

  def to_h
    result = {}
    index = -1
    while (index += 1) < size
      pair = block_given? ? yield(self[index]) : self[index]
      unless Array === pair
        pair = __as_array(pair) || raise(TypeError, "wrong element type #{pair.class} at #{index} (expected array)")
      end
      raise ArgumentError, "wrong array length at #{index} (expected 2, was #{pair.size})" if pair.size != 2
      result[pair[0]] = pair[1]
    end
    result
  end
end
