# Struct and Data keep each member in a hidden instance variable, and __values reads them all.
class Class
  def __record(names, kind, by_name)
    names = names.map { |name| Symbol === name ? name : __string(name).to_sym }
    twice = names.find { |name| names.count(name) > 1 }
    raise ArgumentError, "duplicate member: #{twice}" if twice
    record = Class.new(self).__describe_record(names, kind, by_name)
    record.define_singleton_method(:members) { names.dup }
    record.singleton_class.alias_method(:new, :__instantiate)
    record
  end

  def __describe_record(names, kind, by_name)
    @__members = names
    @__fields = names.map { |name| :"@__member_#{name}" }
    @__kind = kind
    @__by_name = by_name
    names.zip(@__fields) { |name, field| __attr(name, field, kind == :struct) }
    alias_method(:__record?, :itself) # the natives find this class as its owner
    self
  end

  alias __instantiate new
end

class Struct; end
class Data; end

[Struct, Data].each do |base|
  base.class_eval do
    def members = self.class.members
    def to_h(&block) = self.class.members.zip(__values).to_h.to_h(&block)
    def deconstruct = __values
    def ==(other) = self.class == other.class && __once(:==, other, true) { __values == other.__values }
    def eql?(other) = self.class == other.class && __once(:eql?, other, true) { __values.eql?(other.__values) }
    def hash = __once(:hash, nil, 0) { __values.hash }
    def __opening = "#<#{Data === self ? "data" : "struct"} #{self.class.name}"

    def __member_name(key) = Symbol === key || String === key ? key.to_sym : self.class.members[__integer(key)]

    def deconstruct_keys(keys)
      table = __to_h
      return table if keys.nil?
      raise TypeError, "wrong argument type #{keys.class} (expected Array or nil)" unless Array === keys
      return {} if keys.size > table.size
      keys.each_with_object({}) do |key, found|
        name = __member_name(key)
        return found unless table.key?(name)
        found[key] = table[name]
      end
    end

    def __inspect_onto(text)
      text << __opening
      __once(:inspect, nil, nil) do
        separator = self.class.name ? " " : ""
        __to_h.each do |name, value|
          __append_inspected(text << separator << "#{name.inspect.start_with?(':"') || name.end_with?("?") ? name.inspect : name}=", value)
          separator = ", "
        end
        text << ">"
      end || text << ":...>"
    end

    def inspect = __inspect_onto(+"")
    alias to_s inspect
    alias __to_h to_h
  end
end

class Struct
  __include Enumerable

  def self.new(*names, keyword_init: nil, &body)
    __unsupported("Struct.new with a class name") unless names[0].nil? || Symbol === names[0]
    names.shift if names[0].nil?
    record = __record(names, :struct, keyword_init ? true : false)
    record.define_singleton_method(:keyword_init?) { keyword_init && true }
    record.define_singleton_method(:inspect) { "#{self}(keyword_init: true)" } if keyword_init
    record.singleton_class.alias_method(:[], :new)
    record.class_eval(&body) if body
    record
  end

  def initialize(*values, **named)
    setting = self.class.keyword_init?
    named = values.pop if setting && named.empty? && values.size == 1 && Hash === values[0]
    raise ArgumentError, "wrong number of arguments (given #{values.size}, expected 0)" if setting && values.size > 0
    if named.size > 0 && (values.size > 0 || setting == false)
      values << named
    elsif named.size > 0
      named = named.transform_keys { |name| String === name ? name.to_sym : name }
      unknown = named.keys - members
      raise ArgumentError, "unknown keywords: #{unknown.join(", ")}" if unknown.size > 0
      values = named.values_at(*members)
    end
    __assign(values)
  end

  def size = __values.size
  def to_a = __values
  def values_at(*indexes) = indexes.flat_map { |index| Range === index ? __values.values_at(index) : [self[__integer(index)]] }
  def dig(name, *rest) = __dig(__to_h[__member_name(name)], rest)
  def each(&block) = block ? __values.each_index { |index| yield __values[index] } && self : __enum(:each)
  def each_pair(&block) = block ? self.class.members.each_with_index { |name, index| yield [name, __values[index]] } && self : __enum(:each_pair)
  def [](name) = __values[__member_index(name)]
  alias length size
  alias values to_a

  def []=(name, value)
    values = __values
    values[__member_index(name)] = value
    __modify.__assign(values)
    value
  end

  def __member_index(name)
    names = self.class.members
    return names.index(name.to_sym) || raise(NameError.new("no member '#{name}' in struct", name)) if Symbol === name || String === name
    index = __integer(name)
    return index if index >= -names.size && index < names.size
    raise IndexError, "offset #{index} too #{index < 0 ? "small" : "large"} for struct(size:#{names.size})"
  end
end

class Data
  def self.define(*names, &body)
    record = __record(names, :data, true)
    setter = record.members.find { |name| name.end_with?("=") }
    raise ArgumentError, "invalid data member: #{setter}" if setter
    record.singleton_class.alias_method(:new, :__new_by_name)
    record.singleton_class.alias_method(:[], :new)
    record.class_eval(&body) if body
    record
  end

  def self.__new_by_name(*values, **named, &block)
    if values.size > members.size
      expected = members.size == 0 ? "0" : members.size == 1 ? "0..1" : "0..#{members.size}"
      raise ArgumentError, "wrong number of arguments (given #{values.size}, expected #{expected})"
    end
    named = members.first(values.size).zip(values).to_h if values.size > 0
    __instantiate(**named, &block)
  end

  def initialize(**named)
    names = self.class.members
    if named.keys != names
      named = named.transform_keys(&:to_sym)
      nil.__keyword_error("missing", names - named.keys) if named.size < names.size
      nil.__keyword_error("unknown", named.keys - names)
      named = named.slice(*names)
    end
    __assign(named.values)
    freeze
  end

  def initialize_copy(_original) = freeze
  def with(**changes) = changes.empty? ? self : self.class.new(**__to_h.merge(changes))
end
