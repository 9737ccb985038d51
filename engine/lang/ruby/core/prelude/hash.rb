# Hash. The table is native; here are the loops, and the paths for keys with their own hash or eql?.
#
# __entries is a flat array of code, key, value; a deleted entry's code is nil.
# A place is the index of an entry's code.
class Hash
  __include Enumerable

  def self.[](*items)
    only = items[0] if items.size == 1
    return new.update(only) if Hash === only
    return new.update(only.to_h { |pair| Array === pair && pair.size == 1 ? pair + [nil] : pair }) if Array === only
    raise ArgumentError, "odd number of arguments for Hash" if items.size.odd?
    new.update(items.each_slice(2).to_h)
  end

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
    __set_default(nil, maker&.to_proc)
  end

  def __place(key) = __place_by_code(key, __code(key.hash))

  def __place_by_code(key, code)
    __candidates(code).find do |place|
      known = __entries[place + 1]
      key.equal?(known) || key.eql?(known)
    end
  end

  def [](key)
    place = __place(key)
    place ? __entries[place + 2] : default(key)
  end

  def []=(key, value)
    __modify
    code = __code(key.hash)
    place = __place_by_code(key, code)
    place ? __entries[place + 2] = value : __append(code, key, value)
    value
  end
  alias store []=
  alias __put []=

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

  def __yields = 1
  def each_key = block_given? ? __each_pair { |key, _| yield key } : __enum(:each_key)
  def each_value = block_given? ? __each_pair { |_, value| yield value } : __enum(:each_value)

  def map(&block)
    return __enum(:map) unless block
    result = []
    if block.lambda? && block.arity > 1
      __each_pair { |key, value| result << yield(key, value) }
    else
      each { |pair| result << yield(pair) }
    end
    result
  end
  alias collect map

  def to_a = super
  def to_hash = self
  def deconstruct_keys(_keys) = self
  def to_proc = self.then { |table| ->(key) { table[key] } }
  def dig(key, *rest) = __dig(self[key], rest)
  def values_at(*keys) = keys.map { |key| self[key] }
  def fetch_values(*keys, &block) = keys.map { |key| fetch(key, &block) }
  def assoc(key) = key?(key) ? [key, self[key]] : nil
  def rassoc(value) = find { |pair| pair[1] == value }
  def key(value) = rassoc(value)&.first
  def value?(value) = size < 64 ? values.include?(value) : any? { |pair| __same?(pair[1], value) }
  def flatten(depth = 1) = to_a.flatten(depth)
  alias has_value? value?

  def to_h
    return instance_of?(Hash) ? self : {}.replace(self) unless block_given?
    result = {}
    __each_pair do |key, value|
      pair = yield key, value
      raise TypeError, "wrong element type #{pair.class} (expected array)" unless Array === pair
      raise ArgumentError, "element has wrong array length (expected 2, was #{pair.size})" if pair.size != 2
      result[pair[0]] = pair[1]
    end
    result
  end

  # An empty plain hash that compares keys as this one does.
  def __blank = compare_by_identity? ? {}.compare_by_identity : {}

  def compare_by_identity = __modify.__use_identity.rehash

  def rehash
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
  def compact = {}.replace(self).delete_if { |_, value| value.nil? }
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

  def transform_keys(names = nil)
    return __enum(:transform_keys) unless names || block_given?
    to_h { |key, value| [names&.key?(key) ? names[key] : block_given? ? yield(key) : key, value] }
  end

  def transform_keys!(names = nil, &block)
    return __enum(:transform_keys!) unless names || block
    renamed = transform_keys(names, &block)
    clear.update(renamed)
  end

  def update(*others)
    __modify
    others.each do |other|
      __to_hash(other).__each_pair do |key, value|
        __put(key, block_given? && key?(key) ? yield(key, __get(key, nil), value) : value)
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

  def __matches?(other, purpose, &test)
    equal?(other) || (Hash === other && size == other.size && __once(purpose, other, true) { __within?(other, &test) })
  end

  def ==(other) = __matches?(other, :==) { |mine, theirs| __same?(mine, theirs) }
  def eql?(other) = __matches?(other, :eql?) { |mine, theirs| mine.equal?(theirs) || mine.eql?(theirs) }
  def <=(other) = __within?(__to_hash(other)) { |mine, theirs| __same?(mine, theirs) }
  def >=(other) = __to_hash(other) <= self
  def <(other) = size < __to_hash(other).size && self <= other
  def >(other) = __to_hash(other) < self
  def hash = __once(:hash, nil, 0) { to_a.inject(size) { |code, pair| code ^ pair.hash } }

  def inspect
    __once(:inspect, nil, "{...}") do
      pairs = to_a.map { |key, value| "#{Symbol === key ? key.__label : "#{__inspect(key)} =>"} #{__inspect(value)}" }
      "{#{pairs.join(", ")}}"
    end
  end
  alias to_s inspect
end
