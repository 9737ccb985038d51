# Hash. The table is native; here are the loops, and the paths for keys with their own hash or eql?.
#
# __entries is a flat array of code, key, value; a deleted entry's code is nil.
# A place is the index of an entry's code.
class Hash
  __include Enumerable

  def self.[](*items)
    only = items[0] if items.size == 1
    pairs = try_convert(only)&.to_a || __as_array(only)
    raise ArgumentError, "odd number of arguments for Hash" if !pairs && items.size.odd?
    (pairs || items.each_slice(2)).each_with_object(allocate) do |item, result|
      pair = __as_array(item) or raise ArgumentError, "wrong element type #{__noun(item)} (expected array)"
      raise ArgumentError, "invalid number of elements (#{pair.size} for 1..2)" unless pair.size == 1 || pair.size == 2
      result.__put(pair[0], pair[1])
    end
  end

  def self.try_convert(value) = Hash === value ? value : __try_convert(value, :to_hash, Hash)

  def initialize(default = :__unset, capacity: nil, **unknown, &maker)
    nil.__keyword_error("unknown", unknown.keys)
    raise ArgumentError, "wrong number of arguments (given 1, expected 0)" if maker && :__unset != default
    __set_default(:__unset == default ? nil : default, maker)
  end

  def default(key = :__unset) = default_proc && :__unset != key ? default_proc.call(self, key) : __default

  def default=(value)
    __set_default(value, nil)
  end

  def default_proc=(maker)
    maker &&= Proc === maker ? maker : __converted(maker, :to_proc, Proc)
    raise TypeError, "default_proc takes two arguments (2 for #{maker.arity})" if maker&.lambda? && ![2, -1, -2, -3].include?(maker.arity)
    __set_default(nil, maker)
  end

  def __place(key) = __place_by_code(key, __code(key.__send__(:hash)))

  def __place_by_code(key, code)
    __candidates(code).find do |place|
      known = __entries[place + 1]
      key.equal?(known) || key.eql?(known) && known.equal?(__entries[place + 1]) # eql? may have changed the hash
    end
  end

  def [](key)
    place = __place(key)
    place ? __entries[place + 2] : default(key)
  end

  def []=(key, value)
    __modify
    code = __code(key.__send__(:hash))
    place = __place_by_code(key, code)
    place ? __entries[place + 2] = value : __append(code, key, value)
    value
  end
  alias store []=
  alias __put []=

  def __put_pair(item)
    pair = __as_array(item) or raise TypeError, "wrong element type #{item.class} (expected array)"
    raise ArgumentError, "element has wrong array length (expected 2, was #{pair.size})" if pair.size != 2
    self[pair[0]] = pair[1]
  end

  def __get(key, otherwise)
    place = __place(key)
    place ? __entries[place + 2] : otherwise
  end

  def key?(key) = !__place(key).nil?
  alias has_key? key?
  alias include? key?
  alias member? key?

  def fetch(key, default = :__unset)
    place = __place(key)
    return __entries[place + 2] if place
    return yield key if block_given?
    return default unless :__unset == default
    shown = key.inspect
    raise KeyError.new("key not found: #{shown.size > 65 ? "#{shown[0, 62]}..." : shown}", receiver: self, key: key)
  end

  def delete(key)
    __modify
    place = __place(key)
    return __remove(place) if place
    yield key if block_given?
  end

  def __each_pair
    index = __enter - 3
    entries = __entries
    while (index += 3) < entries.size
      yield entries[index + 1], entries[index + 2] if entries[index]
    end
    self
  ensure
    __leave
  end

  def each
    return __enum(:each) unless block_given?
    begin
      index = __enter - 3
      entries = __entries
      while (index += 3) < entries.size
        yield [entries[index + 1], entries[index + 2]] if entries[index]
      end
      self
    ensure
      __leave
    end
  end
  alias each_pair each

  def __yields = __own_each? ? 1 : nil
  def replace(other) = replace(__to_hash(other))
  def initialize_copy(other) = replace(other)
  def each_key = block_given? ? __each_pair { |key, _| yield key } : __enum(:each_key)
  def each_value = block_given? ? __each_pair { |_, value| yield value } : __enum(:each_value)

  def map(&block)
    return __enum(:map) unless block
    return super unless __own_each?
    result = []
    if block.lambda? && block.arity > 1
      __each_pair { |key, value| result << yield(key, value) }
    else
      each { |pair| result << yield(pair) }
    end
    result
  end
  alias collect map

  def to_a = [].tap { |pairs| __each_pair { |key, value| pairs << [key, value] } }
  def to_hash = self
  def deconstruct_keys(_keys) = self
  def to_proc = self.then { |table| ->(key) { table[key] } }
  def dig(key, *rest) = __dig(self[key], rest)
  def values_at(*keys) = keys.map { |key| self[key] }
  def fetch_values(*keys, &block) = keys.map { |key| fetch(key, &block) }
  def rassoc(wanted) = __each_pair { |key, value| return [key, value] if __same?(value, wanted) } && nil
  def key(value) = rassoc(value)&.first
  def value?(value) = size < 64 ? values.include?(value) : !rassoc(value).nil?
  def flatten(depth = 1) = to_a.flatten(__integer(depth))
  alias has_value? value?

  def assoc(wanted)
    place = __place(wanted)
    return __entries[place + 1, 2] if place
    __each_pair { |key, value| return [key, value] if __same?(wanted, key) } unless compare_by_identity?
    nil
  end

  def to_h
    return instance_of?(Hash) ? self : {}.replace(self) unless block_given?
    result = {}
    __each_pair { |key, value| result.__put_pair(yield(key, value)) }
    result
  end

  # An empty plain hash that compares keys as this one does.
  def __blank = compare_by_identity? ? {}.compare_by_identity : {}

  def compare_by_identity = compare_by_identity? ? self : __modify.__use_identity.rehash

  def rehash
    raise "rehash during iteration" if __looping?
    pairs = to_a
    clear
    pairs.each { |key, value| __put(key, value) }
    self
  end

  def select
    return __enum(:select) unless block_given?
    result = __blank
    __each_pair { |key, value| result[key] = value if yield key, value }
    result
  end
  alias filter select

  def reject
    return __enum(:reject) unless block_given?
    result = __blank
    __each_pair { |key, value| result[key] = value unless yield key, value }
    result
  end

  def delete_if
    return __enum(:delete_if) unless block_given?
    __modify.__each_pair { |key, value| delete(key) if yield key, value }
  end

  def keep_if = block_given? ? delete_if { |key, value| !yield(key, value) } : __enum(:keep_if)
  def reject!(&test) = test ? (self if size != delete_if(&test).size) : __enum(:reject!)
  def select!(&test) = test ? (self if size != keep_if(&test).size) : __enum(:select!)
  def compact = self.class.allocate.replace(self).delete_if { |_, value| value.nil? }
  def compact! = reject! { |_, value| value.nil? }
  alias filter! select!

  def slice(*keys) = keys.each_with_object(__blank) { |key, result| result[key] = __get(key, nil) if key?(key) }
  def except(*keys) = keys.each_with_object(__blank.update(self)) { |key, result| result.delete(key) }

  def invert
    result = {}
    __each_pair { |key, value| result[value] = key }
    result
  end

  def transform_values
    return __enum(:transform_values) unless block_given?
    result = __blank
    __each_pair { |key, value| result[key] = yield value }
    result
  end

  def transform_values!
    return __enum(:transform_values!) unless block_given?
    __modify.__each_pair { |key, value| __put(key, yield(value)) }
  end

  def transform_keys(names = :__unset)
    return __enum(:transform_keys) if :__unset == names && !block_given?
    names = :__unset == names ? nil : __to_hash(names)
    to_h { |key, value| [names&.key?(key) ? names[key] : block_given? ? yield(key) : key, value] }
  end

  def transform_keys!(names = :__unset)
    return __enum(:transform_keys!) if :__unset == names && !block_given?
    names = :__unset == names ? nil : __to_hash(names)
    made = __modify.__blank
    to_a.each do |key, value|
      renamed = names&.key?(key) ? names[key] : block_given? ? yield(key) : key
      delete(key) unless made.key?(key)
      __put(renamed, made[renamed] = value)
    end
    self
  end

  def update(*others)
    __modify
    others.each do |other|
      __to_hash(other).__each_pair do |key, value|
        next __put(key, value) unless block_given? && key?(key)
        value = yield key, __get(key, nil), value
        __put(key, value) if key?(key) # unless the block has deleted it
      end
    end
    self
  end
  alias merge! update

  def merge(*others, &block) = dup.update(*others, &block)

  def __within?(other)
    __each_pair do |key, value|
      theirs = other.__get(key, :__unset)
      return false if :__unset == theirs || !yield(value, theirs)
    end
    true
  end

  def __alike?(other) = size == 0 || compare_by_identity? == other.compare_by_identity?

  def __matches?(other, purpose, &test)
    equal?(other) || (Hash === other && size == other.size && __alike?(other) && __once(purpose, other, true) { __within?(other, &test) })
  end

  def ==(other)
    return other.respond_to?(:to_hash) && other == self ? true : false unless Hash === other
    __matches?(other, :==) { |mine, theirs| __same?(mine, theirs) }
  end

  def eql?(other) = __matches?(other, :eql?) { |mine, theirs| mine.equal?(theirs) || mine.eql?(theirs) }
  def <=(other) = __within?(__to_hash(other)) { |mine, theirs| __same?(mine, theirs) }
  def >=(other) = __to_hash(other) <= self
  def <(other) = size < __to_hash(other).size && self <= other
  def >(other) = __to_hash(other) < self
  def hash = __once(:hash, nil, 0) { to_a.inject(size) { |code, pair| code ^ pair.hash } }

  def __inspect_onto(text)
    __once(:inspect, nil, nil) do
      text << "{"
      separator = ""
      to_a.each do |key, value|
        Symbol === key ? text << separator << key.__label : __append_inspected(text << separator, key) << " =>"
        __append_inspected(text << " ", value)
        separator = ", "
      end
      text << "}"
    end || text << "{...}"
  end

  def inspect = __inspect_onto(+"")
  alias to_s inspect
end
