# What every object can do, and the helpers that the rest of the prelude leans on.
#
# Names that start with __ are the library's own. An argument that may be missing, where nil
# means something, defaults to :__unset.
module Kernel
  def ===(other) = __same?(self, other)
  def <=>(other) = __same?(self, other) ? 0 : nil
  def !~(other) = !(self =~ other)
  def itself = self
  def then = block_given? ? yield(self) : __enum(:then)
  def display = print(self)
  def to_s = __address
  alias yield_self then

  def tap
    yield self
    self
  end

  def inspect = instance_variables.size == 0 ? __address : __inspect_ivars(+"")
  def __inspect_onto(text) = instance_variables.size == 0 ? text << inspect : __inspect_ivars(text)

  def __inspect_ivars(text)
    text << __address.chop
    __once(:inspect, nil, nil) do
      separator = " "
      instance_variables.each do |name|
        __append_inspected(text << separator << "#{name}=", instance_variable_get(name))
        separator = ", "
      end
      text << ">"
    end || text << " ...>"
  end

  def dup
    copy = __blank_copy
    copy.__send__(:initialize_dup, self) unless __unique?
    copy
  end

  def clone(freeze: nil)
    raise ArgumentError, "unexpected value for freeze: #{freeze.class}" unless freeze.nil? || true == freeze || false == freeze
    return dup if __unique?
    copy = __blank_copy
    copy.__copy_singleton(self)
    copy.__send__(:initialize_clone, self)
    (freeze.nil? ? frozen? : freeze) ? copy.freeze : copy
  end

  def __blank_copy
    __unsupported("Copying a class or module") if Module === self
    __unique? ? self : self.class.allocate.__take_ivars(self)
  end

  def to_enum(method = :each, *args, **named, &size) = Enumerator.allocate.__setup(self, method, args, size).__with_keywords(named)
  def __enum(method, args = []) = Enumerator.allocate.__setup(self, method, args, :__by_method)
  alias enum_for to_enum

  def __same?(one, other) = one.equal?(other) || one == other ? true : false
  def __compare(one, other) = __order(one <=> other, one, other)

  # Reads the result of <=> as -1, 0 or 1.
  def __order(order, one, other)
    raise ArgumentError, "comparison of #{one.class} with #{__operand(other)} failed" if order.nil?
    order > 0 ? 1 : order < 0 ? -1 : 0
  end

  def __operand(value) = Symbol === value || Numeric === value && !(Rational === value) ? value.inspect : __noun(value)
  def __inspect(value) = "#{value.inspect}"
  def __integer(value) = __integer(__converted(value, :to_int, Integer))
  def __whole(value) = Integer === value ? value : __converted(value, :to_int, Integer)
  def __string(value) = String === value ? value : __converted(value, :to_str, String)
  def __array(value) = Array === value ? value : __converted(value, :to_ary, Array)
  def __to_hash(value) = Hash === value ? value : __converted(value, :to_hash, Hash)

  def __as_string(value) = String === value ? value : Integer === value ? nil : __try_convert(value, :to_str, String)
  def __as_array(value) = Array === value ? value : Integer === value ? nil : __try_convert(value, :to_ary, Array)

  def __converted(value, method, type)
    __try_convert(value, method, type) or raise TypeError, "no implicit conversion of #{__noun(value)} into #{type}"
  end

  # Gives nil if the value has no such method, or that gives nil.
  def __try_convert(value, method, type)
    result = __convert(value, method)
    return result if nil == result || type === result
    raise TypeError, "can't convert #{value.class} to #{type} (#{value.class}##{method} gives #{result.class})"
  end

  def __dig(value, rest)
    return value if value.nil? || rest.size == 0
    raise TypeError, "#{value.class} does not have #dig method" unless value.respond_to?(:dig)
    value.dig(*rest)
  end

  # Runs the block, unless self is already in it for the same purpose and partner, as happens
  # in a structure that contains itself. Then it gives again.
  def __once(purpose, partner, again)
    open = $__open ||= {}.compare_by_identity
    raise SystemStackError, "stack level too deep" if open.size >= 190_000 # a Struct counts twice
    earlier = open[self]
    return again if earlier&.any? { |mark| mark[0] == purpose && mark[1].equal?(partner) }
    begin
      open[self] = [*earlier, [purpose, partner]]
      yield
    ensure
      earlier ? open[self] = earlier : open.delete(self)
    end
  end

  # Deep in a structure, all levels write to one text. Copying each into the next would take the square of the depth.
  def __append_inspected(text, value)
    owner = $__open.size > 16 && value.__owner(:inspect, true)
    owner && owner.equal?(value.__owner(:__inspect_onto)) ? value.__inspect_onto(text) : text << __inspect(value)
  end

  def __format(template, *args)
    result = __fill_format(nil, template, *args)
    return result if String === result
    supplied = result.map { |value, method| :to_s == method ? "#{value}" : :inspect == method ? __inspect(value) : value.__send__(method) }
    result = __fill_format(supplied, template, *args)
    String === result ? result : __unsupported("Changing the arguments of a format while it is filled")
  end

  def __strict_integer = __parse_integer(self)
  def __strict_float = __parse_float(self)
  def __missing_field = raise(KeyError.new("key#{self[2]} not found", receiver: self[0], key: self[1]))

  def __parse_integer(value, base = nil, exception: true)
    value = __as_string(value) || value if base || !value.respond_to?(:to_int)
    if String === value
      __unsupported("A negative radix") if base && (base = __integer(base)) < 0
      number = value.__whole_integer(base || 0)
      raise ArgumentError, "invalid value for Integer(): #{value.inspect}" if number.nil? && exception
      number
    elsif base
      raise ArgumentError, "base specified for non string value" if exception
    elsif !exception && Float === value && !value.finite?
      nil
    elsif value.respond_to?(:to_int) && Integer === (number = value.to_int)
      number
    elsif !value.nil? && value.respond_to?(:to_i)
      exception ? __converted(value, :to_i, Integer) : (number if Integer === (number = value.to_i))
    elsif exception
      raise TypeError, "can't convert #{__noun(value)} into Integer"
    end
  end

  def __parse_float(value, exception: true)
    value = __as_string(value) || value unless Numeric === value
    if String === value
      number = value.__whole_float
      __unsupported("Float() of a hexadecimal number") if number.nil? && value.strip.downcase.start_with?("0x", "-0x", "+0x")
      raise ArgumentError, "invalid value for Float(): #{value.inspect}" if number.nil? && exception
      number
    elsif !value.nil? && value.respond_to?(:to_f)
      exception ? __converted(value, :to_f, Float) : (number if Float === (number = value.to_f))
    elsif exception
      raise TypeError, "can't convert #{__noun(value)} into Float"
    end
  end

  def initialize_copy(_original) = self
  def initialize_dup(original) = initialize_copy(original)
  def initialize_clone(original, freeze: nil) = initialize_copy(original)
  private :initialize_dup, :initialize_clone

  module_function

  def format(template, *args) = __format(template, *args)
  def sprintf(template, *args) = __format(template, *args)
  def Integer(value, base = nil, exception: true) = __parse_integer(value, base, exception: exception)
  def Float(value, exception: true) = __parse_float(value, exception: exception)
  def String(value) = __as_string(value) || __converted(value, :to_s, String)
  def Hash(value) = value.nil? || [] == value ? {} : __to_hash(value)
  def distinct?(list) = list.uniq.size == list.size
  def caller(start = 1, length = nil) = length ? __caller[start, length] : __caller[Range === start ? start : (start..)]
  def srand(seed = Random.new_seed) = Random.srand(seed)
  def exit(status = true) = raise(SystemExit.new(status, "exit"))

  def sleep(seconds = nil)
    __unsupported("Sleeping for ever") if seconds.nil?
    raise TypeError, "can't convert #{seconds.class} into time interval" unless Numeric === seconds
    raise ArgumentError, "time interval must not be negative" if seconds < 0
    seconds.round
  end

  def Array(value) = __as_array(value) || __try_convert(value, :to_a, Array) || [value]

  def Rational(top, bottom = 1, exception: true)
    return Rational.__new(top, bottom) if Integer === top && Integer === bottom
    Rational.__from(top) / Rational.__from(bottom)
  rescue ArgumentError, TypeError
    raise if exception
  end

  def rand(limit = nil)
    random = Random.__default
    return random.__within(limit) if Range === limit
    limit = limit ? __whole(limit).abs : 0
    limit == 0 ? random.__real : random.__below(limit)
  end

  def loop
    return __enum(:loop) unless block_given?
    begin
      yield while true
    rescue StopIteration => stop
      stop.result
    end
  end
end

class BasicObject
  def !=(other) = !__send__(:==, other) # by name, or a redefined Integer#== would be missed

  def __hash(*parts)
    result = {}
    parts.each_slice(2) { |key, value| result[key] = value }
    result
  end
end

class NilClass
  def __raise_missing(kind, text, name, receiver) = __raise(kind.new(text, name, receiver: receiver))

  def to_s = "".freeze
  def to_a = []
  def to_h = {}
  def to_i = 0
  def to_f = 0.0
  def to_r = 0.to_r
  def inspect = "nil"
  def &(_other) = false
  def |(other) = other ? true : false
  alias ^ |
end

class TrueClass
  def to_s = "true"
  def &(other) = other ? true : false
  def |(_other) = true
  def ^(other) = other ? false : true
  alias inspect to_s
end

class FalseClass
  def to_s = "false"
  def &(_other) = false
  def |(other) = other ? true : false
  alias ^ |
  alias inspect to_s
end

RUBY_VERSION = "3.4.0".freeze
RUBY_ENGINE = "ruby".freeze
ARGV = $* = []
$0 = "main.rb"
$: = []
$DEBUG = $VERBOSE = false
$/ = "\n".freeze
