# Array's other methods. Those that are also natives run here only when the native declines:
# an item has its own ==, hash or to_s, or the job is too long to do without pausing.
class Array
  def self.[](*items) = allocate.replace(items)
  def self.try_convert(value) = __as_array(value)

  def initialize(length = 0, item = :__unset)
    if :__unset == item
      list = __as_array(length) unless Integer === length
      return replace(list) if list
      item = nil
    end
    length = __integer(length)
    raise ArgumentError, "negative array size" if length < 0
    return __fill_new(length, item) unless block_given?
    __reserve(length)
    index = -1
    self[index] = yield(index) while (index += 1) < length
    self
  end

  def __fill_new(length, item)
    block = Array.new(65_536, item)
    replace(block[0, length % block.size])
    concat(block) while size < length
    self
  end

  def to_a = instance_of?(Array) ? self : self[0, size]
  def __to_a = self
  def to_ary = self
  def deconstruct = self
  def at(index) = self[__integer(index)]
  def dig(index, *rest) = __dig(at(index), rest)
  def assoc(key) = __pair_with(0, key)
  def rassoc(value) = __pair_with(1, value)
  def replace(other) = replace(__array(other))
  def initialize_copy(other) = replace(other)
  def fetch_values(*indexes, &block) = indexes.map { |index| fetch(index, &block) }

  def __pair_with(place, wanted)
    __each_item { |item| return item if (item = __as_array(item)) && item.size > place && __same?(item[place], wanted) }
    nil
  end

  def []=(*place, value)
    items = (__as_array(value) || [value]) if place.size == 2 || Range === place[0]
    self[*place.map { |part| Range === part ? part : __integer(part) }] = items || value
    value
  end

  # Indexing by an arithmetic sequence, such as (0..).step(2).
  def [](sequence, length = :__unset)
    return self[__integer(sequence), __integer(length)] unless :__unset == length
    return self[__integer(sequence)] unless Enumerator::ArithmeticSequence === sequence
    __unsupported("Array#[] with a negative step") if sequence.step < 0
    span = Range.new(sequence.begin, sequence.end, sequence.exclude_end?)
    return self[span] if sequence.step == 1
    from, length = span.__span(size, true)
    raise RangeError, "#{sequence.inspect} out of range" if from > size || length > size
    self[from, length].each_slice(sequence.step).map(&:first)
  end
  alias slice []

  def fetch(index, default = :__unset)
    place = __integer(index)
    return self[place] if place >= -size && place < size
    return yield index if block_given?
    return default unless :__unset == default
    raise IndexError, "index #{place} outside of array bounds: #{-size}...#{size}"
  end

  def values_at(*places)
    places.flat_map do |place|
      next [at(place)] unless Range === place
      from, length = place.__span(size, true)
      Array.new(length) { |offset| self[from + offset] }
    end
  end

  def take(count)
    raise ArgumentError, "attempt to take negative size" if __integer(count) < 0
    self[0, count]
  end

  def drop(count)
    raise ArgumentError, "attempt to drop negative size" if __integer(count) < 0
    self[count, size] || []
  end

  def insert(index, *items)
    index = __integer(index)
    return __modify if items.size == 0
    raise IndexError, "index #{index} too small for array; minimum: -#{size + 1}" if index < -size - 1
    self[index < 0 ? index + size + 1 : index, 0] = items
    self
  end

  def fill(*args)
    least = block_given? ? 0 : 1
    unless args.size.between?(least, least + 2)
      raise ArgumentError, "wrong number of arguments (given #{args.size}, expected #{least}..#{least + 2})"
    end
    item = args.shift unless block_given?
    from, length = Range === args[0] && args.size == 1 ? args[0].__span(size, true) : args
    from = from ? __integer(from) : 0
    from = from < -size ? 0 : from + size if from < 0
    to = length ? from + __integer(length) : size
    __modify.__reserve(to)
    self[to - 1] = nil if to > size && to >= from
    from -= 1
    while (from += 1) < to
      item = yield from if block_given?
      break if from >= size # the block has shortened the array
      self[from] = item
    end
    self
  end

  def slice!(from, length = :__unset)
    __modify
    return delete_at(from) if :__unset == length && !(Range === from)
    from, length = from.__span(size, false) if :__unset == length
    removed = from && self[from, length]
    self[from, removed.size] = [] if removed
    removed
  end

  def delete(wanted)
    found = :__unset
    kept = reject { |item| __same?(item, wanted) && (found = item; true) }
    return block_given? ? yield(wanted) : nil if :__unset == found
    replace(kept)
    found
  end

  def rotate(count = 1)
    count = __integer(count)
    return [] if size == 0
    count %= size
    self[count, size] + self[0, count]
  end

  def rotate!(count = 1) = replace(rotate(count))
  def reverse! = replace(reverse)
  def compact = reject { |item| item.nil? }
  def compact! = __modify.__shrink_to(compact)
  def uniq!(&key) = __modify.__shrink_to(uniq(&key))

  def uniq
    seen = {}
    select do |item|
      key = block_given? ? yield(item) : item
      seen[key] = true unless seen.key?(key)
    end
  end

  def __lookup
    lookup = {}
    __each_item { |item| lookup[item] = true }
    lookup
  end

  # Short lists are searched with eql? alone, so a class that lacks hash still works, as in CRuby.
  def __membership(other)
    other = __array(other)
    return proc { |item| other.any? { |known| item.equal?(known) || item.eql?(known) } } if other.size <= 16
    lookup = other.__lookup
    proc { |item| lookup.key?(item) }
  end

  def -(other) = reject(&__membership(other))
  def __among(other) = select(&__membership(other))
  def &(other) = __among(other = __array(other)).__distinct(size <= 16 && other.size <= 16)
  def |(other) = (joined = self + other).__distinct(joined.size <= 16)

  # CRuby compares the items of short arrays by eql? alone, which shows for objects that define no hash.
  def __distinct(short)
    return uniq unless short && __program_defines?(:eql?)
    each_with_object([]) { |item, kept| kept << item unless __membership(kept).call(item) }
  end

  def difference(*others) = others.inject(self[0, size]) { |result, other| result - other }
  def intersection(*others) = others.inject(self[0, size]) { |result, other| result & other }
  def union(*others) = self | others.inject([], :+)
  def intersect?(other) = any?(&__membership(other))
  def +(other) = self + __array(other)
  def *(times) = (separator = __as_string(times)) ? join(separator) : self * __integer(times)

  def concat(*others)
    others.map { |other| __array(other)[0..] }.each { |other| concat(other) }
    __modify
  end

  def include?(wanted)
    index = -1
    while (index += 1) < size
      return true if __same?(self[index], wanted)
    end
    false
  end

  def ==(other)
    return other.respond_to?(:to_ary) && other == self ? true : false unless Array === other
    __pairwise?(other, :==) { |mine, theirs| __same?(mine, theirs) }
  end

  def eql?(other) = Array === other && __pairwise?(other, :eql?) { |mine, theirs| mine.equal?(theirs) || mine.eql?(theirs) }

  def __pairwise?(other, purpose)
    return true if equal?(other)
    return false if size != other.size
    __once(purpose, other, true) do
      index = 0
      index += 1 while index < size && yield(self[index], other[index])
      index >= size
    end
  end

  def <=>(other)
    return unless (other = __as_array(other))
    __once(:<=>, other, 0) do
      index = -1
      while (index += 1) < size && index < other.size
        order = self[index] <=> other[index]
        return order unless 0 == order
      end
      size <=> other.size
    end
  end

  def hash = __once(:hash, nil, 0) { self[0, size].inject(size) { |code, item| __mix_codes(code, item.__send__(:hash)) } }

  def inspect = __inspect_onto(+"")
  alias to_s inspect

  def __inspect_onto(text)
    __once(:inspect, nil, nil) do
      text << "["
      index = -1
      __append_inspected(index > 0 ? text << ", " : text, self[index]) while (index += 1) < size
      text << "]"
    end || text << "[...]"
  end

  def join(separator = nil)
    separator = separator.nil? || size == 0 ? "" : __string(separator)
    joined = __once(:join, nil, nil) do
      text = +""
      index = -1
      while (index += 1) < size
        item = self[index]
        text << separator if index > 0
        text << (__as_string(item) || __as_array(item)&.join(separator) || "#{item}")
      end
      text
    end
    joined or raise ArgumentError, "recursive array join"
  end

  def flatten(depth = nil) = __flatten_into([], depth ? __integer(depth) : -1)

  def flatten!(depth = nil)
    __modify
    depth &&= __integer(depth)
    replace(flatten(depth)) if depth != 0 && any? { |item| __as_array(item) }
  end

  def __flatten_into(result, depth)
    return result.concat(self) if depth == 0
    filled = __once(:flatten, depth < 0 ? nil : depth, nil) do
      __each_item { |item| (inner = __as_array(item)) ? inner.__flatten_into(result, depth - 1) : result << item }
    end
    filled ? result : raise(ArgumentError, "tried to flatten recursive array")
  end

  def pack(template)
    __unsupported("Array#pack with #{template.inspect}") unless %w[c C U c* C* U*].include?(template = __string(template))
    raise ArgumentError, "too few arguments" if template.size == 1 && empty?
    codes = first(template.size == 1 ? 1 : size).map { |code| __whole(code) }
    template[0] == "U" ? codes.map { |code| code.chr("UTF-8") }.join.__as_unicode : codes.inject("".__not_unicode) { |text, code| text << (code % 256).chr }
  end

  def transpose
    columns = nil
    __each_item do |row|
      row = __array(row)
      columns ||= Array.new(row.size) { [] }
      raise IndexError, "element size differs (#{row.size} should be #{columns.size})" if row.size != columns.size
      index = -1
      columns[index] << row[index] while (index += 1) < row.size
    end
    columns || []
  end
end
