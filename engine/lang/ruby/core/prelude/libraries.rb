# require, and the parts of the standard library that tutorials lean on.
module Kernel
  def __load_forwardable
    Object.const_set(:Forwardable, Module.new do
      def def_delegator(target, method, name = method)
        define_method(name) do |*args, **options, &block|
          holder = target.to_s.split(".").inject(self) do |owner, part|
            next owner.instance_variable_get(part) if part.start_with?("@")
            part[0].between?("A", "Z") ? owner.class.const_get(part) : owner.__send__(part)
          end
          holder.__send__(method, *args, **options, &block)
        end
      end

      def def_delegators(target, *methods) = methods.each { |method| def_delegator(target, method) }
      def delegate(table) = table.each { |methods, target| def_delegators(target, *methods) }
      alias def_instance_delegator def_delegator
      alias def_instance_delegators def_delegators
      alias instance_delegate delegate
    end)
  end

  def __load_singleton
    Object.const_set(:Singleton, Module.new do
      def self.included(single)
        single.define_singleton_method(:instance) { @__instance ||= new }
        single.private_class_method(:new, :allocate)
      end

      def clone = raise(TypeError, "can't clone instance of singleton #{self.class}")
      def dup = raise(TypeError, "can't dup instance of singleton #{self.class}")
    end)
  end

  def __load_open_struct
    Object.const_set(:OpenStruct, Class.new do
      def initialize(fields = nil)
        @__fields = {}
        fields&.each_pair { |name, value| __store(name.to_sym, value) }
      end

      def initialize_copy(original)
        @__fields = {}
        original.each_pair { |name, value| __store(name, value) }
      end

      def []=(name, value)
        __modify.__store(name.to_sym, value)
      end

      # A field hides a method of every object, such as display or method.
      def __store(name, value)
        if !@__fields.key?(name) && Object.method_defined?(name) && :class != name
          singleton_class.define_method(name) { @__fields[name] }
        end
        @__fields[name] = value
      end

      def delete_field(name)
        __modify
        @__fields.delete(name.to_sym) { block_given? ? yield : raise(NameError.new("no field '#{name}' in #{self}", name.to_sym)) }
      end

      def method_missing(name, *args)
        return self[name[0...-1]] = args[0] if name.end_with?("=") && args.size == 1
        args.empty? ? @__fields[name] : super
      end

      def [](name) = @__fields[name.to_sym]
      def dig(name, *rest) = __dig(self[name], rest)
      def to_h(&block) = @__fields.dup.to_h(&block)
      def each_pair(&block) = block ? @__fields.each(&block) && self : to_enum(:each_pair)
      def respond_to_missing?(name, _all = false) = @__fields.key?(name.to_s.chomp("=").to_sym)
      def ==(other) = OpenStruct === other && to_h == other.to_h
      def eql?(other) = OpenStruct === other && to_h.eql?(other.to_h)
      def hash = @__fields.hash
      def to_s = inspect

      def inspect
        __once(:inspect, nil, "#<#{self.class} ...>") do
          "#<#{self.class}#{@__fields.map { |name, value| " #{name}=#{value.inspect}" }.join(",")}>"
        end
      end
    end)
  end

  def __load_json
    Object.define_method(:to_json) { |*| __json(nil) }
    Object.const_set(:JSON, Module.new do
      def self.generate(value, **options) = __plain(options) && value.to_json
      def self.dump(value) = value.to_json
      def self.pretty_generate(value, **options) = __plain(options) && value.__json("\n")
      def self.__plain(options) = options.empty? || __unsupported("JSON with options")
      def self.const_missing(name) = __unsupported("JSON::#{name}")
      def self.method_missing(name, *) = __unsupported("JSON.#{name}")
    end)
  end

  # A margin is the line break and indentation that a pretty layout has reached.
  def __json(margin)
    case self
    when nil then "null"
    when true, false, Integer then to_s
    when Float then finite? ? to_s : __unsupported("#{self} in JSON")
    when Array then __json_list("[", "]", margin) { |item, inner| item.__json_item(inner) }
    when Hash then __json_list("{", "}", margin) { |(key, item), inner| "#{key.to_s.__json(nil)}:#{" " if inner}#{item.__json_item(inner)}" }
    else %("#{to_s.chars.map { |letter| letter.__json_letter }.join}")
    end
  end

  def __json_letter
    return self if self >= " " && self != '"' && self != "\\"
    "\"\\\b\f\n\r\t".include?(self) ? inspect[1...-1] : __format("\\u%04x", ord)
  end

  def __json_item(margin)
    return __json(margin) if __owner(:to_json) == Object
    margin ? __unsupported("JSON.pretty_generate of an object with its own to_json") : to_json
  end

  def __json_list(opening, closing, margin)
    return opening + closing if empty?
    inner = margin && margin + "  "
    "#{opening}#{inner}#{to_a.map { |item| yield item, inner }.join(",#{inner}")}#{margin}#{closing}"
  end

  def __load_prime
    Integer.class_eval do
      alias prime? __prime?
      alias prime_division __prime_division
      def self.from_prime_division(powers) = Prime.int_from_prime_division(powers)
      def self.each_prime(last, &block) = Prime.each(last, &block)
    end
    Object.const_set(:Prime, Class.new do
      extend Enumerable

      def self.prime?(number, _generator = nil)
        Integer === number ? number.__prime? : raise(ArgumentError, "Expected an integer, got #{number}")
      end

      def self.include?(value) = Module === value ? super : Integer === value && value.__prime?
      def self.prime_division(number, _generator = nil) = number.__prime_division
      def self.const_missing(name) = __unsupported("Prime::#{name}")
      def self.int_from_prime_division(powers) = powers.inject(1) { |product, (prime, power)| product * prime**power }
      def self.instance = self
      def self.method_missing(name, *) = __unsupported("Prime.#{name}")

      def self.each(last = nil, generator = nil)
        __unsupported("Prime.each with a generator") if generator
        return to_enum(:each, last) { Float::INFINITY } unless block_given?
        low = 2
        until last && low > last
          width = low < 50_000 ? low : 50_000
          low.__sieve(width).each { |prime| last && prime > last ? break : yield(prime) }
          low += width
        end
      end
    end)
    %i[EratosthenesGenerator TrialDivisionGenerator].each { |name| Prime.const_set(name, __prime_generator) }
  end

  def __prime_generator
    Class.new do
      include Enumerable

      def succ
        @__last = (@__last || 1) + 1
        @__last += 1 until @__last.__prime?
        @__last
      end
      alias next succ

      def rewind = @__last = nil
      def size = Float::INFINITY
      def method_missing(name, *) = __unsupported("#{self.class}##{name}")

      def each
        return dup unless block_given?
        yield succ while true
      end
    end
  end

  module_function

  def require(name)
    return false if ($__loaded ||= []).include?(name)
    made = { "ostruct" => :OpenStruct, "json" => :JSON, "prime" => :Prime, "forwardable" => :Forwardable, "singleton" => :Singleton,
             "benchmark" => :Benchmark, "bigdecimal" => :BigDecimal, "date" => :Date, "matrix" => :Matrix, "stringio" => :StringIO,
             "timeout" => :Timeout }[name]
    __unsupported("Requiring #{name.inspect} after defining #{made}") if Object.__constants.include?(made)
    case name
    when "continuation", "set", "pp", "rational", "fiber", "enumerator", "thread", "rubygems" then nil
    # Often required and then not used. Their constants are refused by name.
    when "benchmark", "bigdecimal", "date", "matrix", "stringio", "time", "timeout" then nil
    when "forwardable" then __load_forwardable
    when "singleton" then __load_singleton
    when "ostruct" then __load_open_struct
    when "json" then __load_json
    when "prime" then __load_prime
    else __unsupported("The library #{name.inspect}")
    end
    $__loaded << name
    true
  end
end

class Integer
  # These bases make the Miller-Rabin test exact below 3 * 10**24.
  def __prime?
    return self > 1 && __least_factor(2) == self if self < 1_000_000
    bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41]
    return false if bases.any? { |base| self % base == 0 }
    twos = ((self - 1) & (1 - self)).bit_length - 1
    bases.all? do |base|
      power = base.pow((self - 1) >> twos, self)
      power == 1 || twos.times.any? { power == self - 1 || (power = power * power % self; false) }
    end
  end

  # The primes among width numbers, starting from self.
  def __sieve(width)
    numbers = (self...self + width).to_a
    factor = 2
    while factor * factor < self + width
      place = (factor * factor >= self ? factor * factor - self : -self % factor) - factor
      numbers[place] = nil while (place += factor) < width
      factor += factor == 2 ? 1 : 2
    end
    numbers.compact
  end

  def __least_factor(factor)
    while factor * factor <= self
      return factor if self % factor == 0
      factor += factor == 2 ? 1 : 2
    end
    self
  end

  def __prime_division
    raise ZeroDivisionError if self == 0
    factors = self < 0 ? [-1] : []
    rest = abs
    factor = 2
    while rest > 1
      factors << (factor = rest.__least_factor(factor))
      rest /= factor
    end
    factors.tally.to_a
  end
end

# With one thread, a queue is a list.
class Queue
  def initialize(items = [])
    @__items = items.to_a.dup
  end

  def push(item)
    @__items << item
    self
  end

  def pop(at_once = false, timeout: nil)
    return @__items.shift if @__items.size > 0 || timeout
    at_once ? raise(ThreadError, "queue empty") : __unsupported("Waiting on an empty Queue")
  end

  def size = @__items.size
  def empty? = @__items.empty?
  def clear = tap { @__items.clear }
  alias << push
  alias enq push
  alias shift pop
  alias deq pop
  alias length size
end

# Marshal.load(Marshal.dump(value)) is the usual way to make a deep copy, and the only use supported.
module Marshal
  @__dump = Class.new(BasicObject) do
    def initialize(value)
      @__value = value
    end

    def __value = @__value
    def method_missing(*) = ::Kernel.__unsupported("Reading what Marshal.dump wrote")
  end

  def self.dump(value) = @__dump.new(__deep_copy(value, {}.compare_by_identity))

  def self.load(dump)
    __unsupported("Marshal.load of a String") unless @__dump === dump
    __deep_copy(dump.__value, {}.compare_by_identity)
  end

  def self.__deep_copy(value, copies)
    raise TypeError, "no _dump_data is defined for class Proc" if Proc === value
    raise TypeError, "can't dump hash with default proc" if Hash === value && value.default_proc
    return value if value.__unique?
    return copies[value] if copies.key?(value)
    return copies[value] = value.dup if Range === value
    __unsupported("marshal_dump") if value.respond_to?(:marshal_dump, true) || value.respond_to?(:_dump, true)
    copy = copies[value] = value.class.allocate
    case value
    when String then copy.replace(value)
    when Array then value.each { |item| copy << __deep_copy(item, copies) }
    when Hash
      copy.default = __deep_copy(value.default, copies)
      value.each { |key, item| copy[__deep_copy(key, copies)] = __deep_copy(item, copies) }
    end
    copy.__take_ivars(value)
    value.instance_variables.each { |name| copy.instance_variable_set(name, __deep_copy(value.instance_variable_get(name), copies)) }
    copy.__assign(__deep_copy(value.__values, copies)) if Struct === value || Data === value
    copy.instance_variable_set(:@__table, __deep_copy(value.__table, copies)) if Set === value
    Data === value || Rational === value ? copy.freeze : copy
  end
end
