# The Ruby half of the object model: control flow, reflection, and the helpers that compiled code calls.

class Module
  def include(*modules) = __mix(modules, :__include, :included)
  def prepend(*modules) = __mix(modules, :__prepend, :prepended)

  def __mix(modules, how, hook)
    modules.reverse_each do |mixin|
      __send__(how, mixin)
      mixin.__send__(hook, self)
    end
    self
  end

  def included(_base) = nil
  def prepended(_base) = nil
  def extended(_base) = nil
  private :included, :prepended, :extended, :module_function, :public, :protected, :private

  def self.new(*args, &body)
    made = __make
    made.__send__(:initialize, *args, &body)
    made
  end

  def initialize(&body) = body && instance_exec(self, &body)

  alias inspect to_s
  alias attr attr_reader
  alias class_eval instance_eval
  alias module_eval instance_eval
  alias class_exec instance_exec
  alias module_exec instance_exec

  def name = __name&.to_s
  def included_modules = ancestors.reject { |ancestor| Class === ancestor || ancestor == self }

  def include?(mixin)
    raise TypeError, "wrong argument type #{mixin.class} (expected module)" if Class === mixin || !(Module === mixin)
    mixin != self && ancestors.include?(mixin)
  end

  def __comparand(other) = Module === other ? other : raise(TypeError, "compared with non class/module")

  def <=(other)
    ancestors.include?(__comparand(other)) || (false if other.ancestors.include?(self))
  end

  def <(other) = self != other && self <= other
  def >=(other) = __comparand(other) <= self
  def >(other) = __comparand(other) < self
  def <=>(other) = equal?(other) ? 0 : !(Module === other) ? nil : self < other ? -1 : (1 if other < self)

  def define_method(name, body = nil, &block)
    body = body.unbind if Method === body
    if UnboundMethod === body && Class === body.owner && !(self <= body.owner)
      raise TypeError, "can't bind singleton method to a different class" if body.owner.singleton_class?
      raise TypeError, "bind argument must be a subclass of #{body.owner}"
    end
    return __define(name, ->(*args, &given) { body.bind_call(self, *args, &given) }) if UnboundMethod === body
    raise ArgumentError, "tried to create Proc object without a block" unless body || block
    __define(name, body || block)
  end

  def private_class_method(*names) = (singleton_class.__send__(:private, *names); self)
  def public_class_method(*names) = (singleton_class.__send__(:public, *names); self)
  def __public_constants = __constants - (@__private_constants || [])

  def private_constant(*names)
    names.each do |name|
      raise NameError.new("constant #{self}::#{name} not defined", name) unless __constant(name, false)
      @__private_constants = [*@__private_constants, name.to_sym]
    end
    __outdate_caches
  end

  def constants(inherited = true)
    owners = inherited ? [self] | ancestors - Object.ancestors : [self]
    owners.flat_map(&:__public_constants).uniq
  end

  # The second argument has a bit each for public, protected and private.
  def instance_methods(inherited = true) = __method_names(inherited, 3)
  def public_instance_methods(inherited = true) = __method_names(inherited, 1)
  def protected_instance_methods(inherited = true) = __method_names(inherited, 2)
  def private_instance_methods(inherited = true) = __method_names(inherited, 4)
  def method_defined?(name, inherited = true) = __defines?(name, inherited, 3)
  def public_method_defined?(name, inherited = true) = __defines?(name, inherited, 1)
  def protected_method_defined?(name, inherited = true) = __defines?(name, inherited, 2)
  def private_method_defined?(name, inherited = true) = __defines?(name, inherited, 4)

  def __defines?(name, inherited, wanted)
    lacked = __lacked_visibility(name) if inherited && !__method_facts(name)
    lacked ? wanted[lacked] == 1 : __method_names(inherited, wanted).include?(name.to_sym)
  end

  def class_variables(inherited = true) = (inherited ? ancestors : [self]).flat_map(&:__class_variables).uniq
  def class_variable_defined?(name) = class_variables.include?(name.to_sym)

  def const_set(name, value) = __set_constant(__constant_name(name), value)

  def const_defined?(path, inherited = true)
    __along(path) do |owner, name, nested|
      found = owner.__constant(name, inherited) unless nested && owner.__only_top_level?(name)
      next found[0] if found
      return owner.__lacks_constant?(name, inherited && !nested)
    end
    true
  end

  def const_get(path, inherited = true)
    __along(path) do |owner, name, nested|
      found = owner.__constant(name, inherited) unless nested && owner.__only_top_level?(name)
      found ? found[0] : owner.const_missing(name)
    end
  end

  # Follows a path such as "A::B", by asking the block for the value of each name.
  def __along(path)
    return yield self, __constant_name(path) unless String === path && path.include?("::")
    names = path.delete_prefix("::").split("::", -1)
    names.each_with_index.inject(path.start_with?("::") ? Object : self) do |owner, (name, index)|
      raise TypeError, "#{owner.inspect} does not refer to class/module" unless Module === owner
      yield owner, __constant_name(name), index > 0
    end
  end

  def __only_top_level?(name) = self != Object && (ancestors - [Object]).none? { |owner| owner.__constant(name, false) }

  def __constant_name(name)
    text = Symbol === name ? name.to_s : __string(name)
    first = text[0, 1]
    return text.to_sym if first != first.downcase && text.delete("a-zA-Z0-9_").bytes.all? { |byte| byte > 127 }
    raise NameError.new("wrong constant name #{text}", name)
  end
end

class Class
  def self.new(parent = Object, &body)
    raise TypeError, "can't create instance of singleton class" if singleton_class?
    made = __make(parent)
    parent.__send__(:inherited, made)
    made.instance_exec(made, &body) if body
    made
  end

  def inherited(_subclass) = nil
  private :inherited
end

module Kernel
  alias kind_of? is_a?

  def instance_of?(kind) = is_a?(kind) && __real_class == kind
  def respond_to_missing?(_name, _all = false) = false
  def methods = __lookup_class.instance_methods
  def public_methods(inherited = true) = __lookup_class.public_instance_methods(inherited)
  def protected_methods(inherited = true) = __lookup_class.protected_instance_methods(inherited)
  def private_methods(inherited = true) = __lookup_class.private_instance_methods(inherited)
  def define_singleton_method(name, body = nil, &block) = singleton_class.define_method(name, body, &block)

  def singleton_methods(all = true)
    own = __lookup_class.ancestors - self.class.ancestors
    own.first(all ? own.size : 1).flat_map { |owner| owner.instance_methods(false) }.uniq
  end

  def extend(*modules)
    modules.reverse_each do |mixin|
      singleton_class.__include(mixin)
      mixin.__send__(:extended, self)
    end
    self
  end

  module_function

  def raise(*args, **options)
    has_cause = options.key?(:cause)
    cause = options.delete(:cause)
    __raise(TypeError.new("exception object expected")) unless cause.nil? || Exception === cause
    exception = __exception(args, options)
    exception.instance_variable_set(:@__cause, cause) if has_cause
    exception.set_backtrace(args[2]) if args[2]
    __raise(exception)
  end

  alias fail raise
  module_function :fail

  def catch(tag = Object.new) = __catching(tag, proc { |value| return value }) { yield tag }

  def throw(tag, value = nil)
    catcher = __catcher(tag)
    raise UncaughtThrowError, "uncaught throw #{tag.inspect}" unless catcher
    catcher.call(value)
  end
end

class BasicObject
  # __catcher looks for this frame.
  def __catching(_tag, _catcher) = yield

  # An implicit conversion, which a private method or a method_missing may answer. With no answer,
  # it gives the block's value or nil.
  def __convert(value, name)
    unless value.__overrides?(:respond_to?) && !value.__admits?(name)
      return value.__send__(name) if value.__has?(name)
      promises = value.__overrides?(:respond_to_missing?)
      if value.__overrides?(:method_missing) && (!promises || value.__send__(:respond_to_missing?, name, true))
        begin
          return value.__send__(name)
        rescue ::NoMethodError
          ::Kernel.raise if promises
        end
      end
    end
    yield if defined?(yield)
  end

  def __admits?(name) = __lookup_class.__method_facts(:respond_to?)[1] == 1 ? respond_to?(name) : respond_to?(name, true)

  def __exception(args, options)
    kind = args[0]
    return $! || ::RuntimeError.new("unhandled exception") if args.empty?
    return ::RuntimeError.new(kind) if ::String === kind && args.size == 1
    return kind.new(*args[1, 1], **options) if ::Class === kind && kind <= ::Exception && !kind.__overrides?(:exception)
    made = kind.exception(*args[1, 1], **options) if kind.respond_to?(:exception)
    ::Exception === made ? made : ::TypeError.new("exception class/object expected")
  end
end

class Object
  __include Kernel
end

class << self
  def to_s = "main"
  alias inspect to_s
  def include(*modules) = Object.include(*modules)
  def public(*names) = names.empty? ? (@__public_by_default = true; nil) : Object.__send__(:public, *names)
  def private(*names) = names.empty? ? @__public_by_default = nil : Object.__send__(:private, *names)
  def define_method(name, body = nil, &block) = Object.define_method(name, body, &block)
end

class Proc
  alias [] call
  alias yield call
  alias === call

  def to_proc = self
end

class Continuation
  alias [] call
end

# What compiled code calls.
class NilClass
  def __splat(value) = nil.equal?(value) ? [] : __spread_by(value, :to_a)
  def __to_ary(value) = __spread_by(value, :to_ary)

  def __spread_by(value, name)
    array = __convert(value, name)
    return array if Array === array
    return [value] if nil.equal?(array)
    kind = value.__real_class
    raise TypeError, "can't convert #{kind} to Array (#{kind}##{name} gives #{array.__real_class})"
  end

  def __to_text(value)
    text = value.__send__(:to_s)
    String === text ? text : value.__address
  end

  def __to_block(value)
    block = __convert(value, :to_proc)
    return block if Proc === block
    raise TypeError, "wrong argument type #{value.__real_class} (expected Proc)"
  end

  def __add_pair(hash, key, value) = (hash[key] = value)
  def __double_splat(hash, other) = other.nil? || hash.update(__to_hash(other))
  def __match_any?(patterns, subject) = patterns.any? { |pattern| pattern === subject }
  def __announce(calls, result) = calls.each { |receiver, hook, name| receiver.__send__(hook, name) } && result
  def __any_true?(conditions) = conditions.any?
  def __misshapen(text) = raise(TypeError, text)
  def __current_backtrace = $!&.backtrace
  def __choose_from_range(range) = choose(range.to_a)
  def __yield_spread(value) = yield __to_ary(value)

  def __rescues?(kinds, exception)
    kinds.any? { |kind| Module === kind ? kind === exception : raise(TypeError, "class or module required for rescue clause") }
  end

  # A program's own inspect makes steps, so it runs only if the message is read.
  def __raise_frozen(object, noun)
    kind = noun || object.__lookup_class
    wording = -> { "can't modify frozen #{kind}: #{object.__once(:frozen, nil, " ...") { object.__inspect(object) }}" }
    raise FrozenError, wording.call unless __program_defines?(:inspect)
    text = nil
    message = Object.new
    message.define_singleton_method(:to_s) { text ||= wording.call }
    raise FrozenError, message
  end

  # Gives what one of Ruby's own variables is to hold, when a program assigns it.
  def __checked_global(name, spelling, value)
    case name
    when :$!, :$:, :$*, :$? then raise NameError.new("#{spelling} is a read-only variable", spelling)
    when :$0 then __string(value).dup
    when :$VERBOSE then value && true
    when :$stdout, :$stderr
      value.respond_to?(:write) ? value : raise(TypeError, "#{name} must have write method, #{value.class} given")
    when :$@ then $! ? $!.set_backtrace(value) : raise(ArgumentError, "$! not set")
    else value == (name == :$/ ? $/ : nil) ? value : __unsupported("Changing #{spelling}")
    end
  end

  # why is a format and its values, given when there was only one pattern.
  def __no_match(subject, why = nil)
    raise NoMatchingPatternError, subject unless why
    text = "#{subject.inspect}: #{__format(*why)}"
    raise NoMatchingPatternError, text unless why[0].start_with?("key")
    raise NoMatchingPatternKeyError.new(text, key: why[1], matchee: why[2])
  end

  # The native declines only if something is wrong.
  def __keyword_values(given, names, required, _open)
    given ||= {}
    __keyword_error("missing", names.first(required) - given.keys)
    __keyword_error("unknown", given.keys - names)
  end

  def __keyword_error(problem, names)
    return if names.empty?
    raise ArgumentError, "#{problem} keyword#{"s" if names.size > 1}: #{names.map(&:inspect).join(", ")}"
  end

  def __other_keywords(given, known) = given.nil? ? {} : known.empty? ? given : given.except(*known)
end
