# The procs made here hold what they call in a variable, since define_method and instance_exec change their self.
class Proc
  def >>(other)
    __callable(other)
    first = self
    lambda? ? ->(*args, &block) { other.call(first.call(*args, &block)) } : proc { |*args, &block| other.call(first.call(*args, &block)) }
  end

  def <<(other)
    __callable(other)
    last = self
    return proc { |*args, &block| last.call(other.call(*args, &block)) } if Proc === other && !other.lambda?
    ->(*args, &block) { last.call(other.call(*args, &block)) }
  end

  def __callable(other)
    raise TypeError, "callable object is expected" unless other.respond_to?(:call)
  end

  # A copy is another object, but equal to its original.
  def __unique? = false
  def __original = @__original || self
  def __blank_copy = __same_closure.__take_ivars(self).__copy_of(__original)
  def __copy_of(original) = (@__original = original; self)
  def ==(other) = Proc === other && __original.equal?(other.__original)
  def hash = __original.__id__.hash
  alias eql? ==

  def parameters = @__method ? @__method.parameters : __parameters(self) || [[:rest]]

  def __standing_for(method)
    @__method = method
    @__arity = method.arity
    self
  end

  def curry(count = nil)
    needed = arity < 0 ? -arity - 1 : arity
    if count && lambda? && (count < needed || (arity >= 0 && count > needed))
      raise ArgumentError, "wrong number of arguments (given #{count}, expected #{needed}#{"+" if arity < 0})"
    end
    __curried(count || needed, [])
  end

  def __curried(count, given)
    return call(*given) if given.size >= count
    whole = self
    lambda? ? ->(*more) { whole.__curried(count, given + more) } : proc { |*more| whole.__curried(count, given + more) }
  end
end

class UnboundMethod
  def __setup(home, name)
    facts = home.__method_facts(name)
    home.__refuse_lacked(name) unless facts
    raise NameError.new("undefined method '#{name}' for #{Class === home ? "class" : "module"} '#{home}'", name) unless facts
    @__name = name.to_sym
    @__owner, @__arity = facts
    @__handle = home.__handle(name)
    self
  end

  def __owned_by(owner)
    @__owner = owner
    self
  end

  def __handle = @__handle
  def ==(other) = UnboundMethod === other && owner == other.owner && __same_body?(@__handle, other.__handle)
  alias eql? ==
  def hash = owner.hash
  def name = @__name
  def owner = @__owner
  def arity = @__arity
  def parameters = __parameters(@__handle) || (arity < 0 ? [[:rest]] : Array.new(arity) { [:req] })
  def bind_call(receiver, *args, &block) = bind(receiver).call(*args, &block)
  def inspect = "#<#{self.class}: #{owner}##{name}>"
  alias to_s inspect

  def bind(receiver)
    raise TypeError, "bind argument must be an instance of #{owner}" unless owner === receiver || !(Class === owner)
    Method.allocate.__setup(self, receiver, @__handle)
  end
end

class Method
  def __setup(unbound, receiver, handle)
    @__unbound = unbound
    @__receiver = receiver
    @__handle = handle
    self
  end

  def receiver = @__receiver
  def unbind = @__unbound
  def name = @__unbound.name
  def owner = @__unbound.owner
  def arity = @__unbound.arity
  def parameters = @__unbound.parameters
  def curry(count = nil) = to_proc.curry(count)
  def >>(other) = to_proc >> other
  def <<(other) = to_proc << other
  def ==(other) = Method === other && receiver.equal?(other.receiver) && unbind == other.unbind
  alias eql? ==
  def hash = owner.hash
  def inspect = "#<Method: #{owner}##{name}>"
  alias to_s inspect

  # One argument is the usual case and quicker, but only *args passes keywords on.
  def to_proc
    bound = self
    single = arity == 1 && parameters[0][0] == :req
    (single ? ->(one, &block) { bound.call(one, &block) } : ->(*args, &block) { bound.call(*args, &block) }).__standing_for(self)
  end
end

class Module
  def instance_method(name) = UnboundMethod.allocate.__setup(self, name)
end

module Kernel
  def method(name)
    return __lookup_class.instance_method(name).bind(self) if __lookup_class.__method_facts(name) || !respond_to?(name, true)
    __lookup_class.__refuse_lacked(name)
    stand_in = Module.new { define_method(name) { |*args, &block| method_missing(name.to_sym, *args, &block) } }
    Method.allocate.__setup(stand_in.instance_method(name).__owned_by(self.class), self, stand_in.__handle(name))
  end

  def public_method(name)
    access = __lookup_class.__method_facts(name)&.last || 0
    return method(name) if access == 0
    raise NameError.new("method '#{name}' for class '#{self.class}' is #{access == 1 ? "protected" : "private"}", name)
  end
end

class Fiber
  def self.yield(*values)
    raise FiberError, "attempt to yield on a not resumed fiber" unless $__resumed
    $__resumed.__pause(values.__packed)
  end

  def initialize(&body)
    raise ArgumentError, "tried to create Proc object without a block" unless body
    @__stack = __fiber do
      body.call(*@__passed)
    ensure
      @__ended = true
    end
  end

  def alive? = !@__ended

  def resume(*values)
    raise FiberError, "attempt to resume a terminated fiber" if @__ended
    raise FiberError, "attempt to resume the current fiber" if @__running
    outer = $__resumed
    begin
      $__resumed = @__running = self
      @__passed = values
      __resume(@__stack)
    ensure
      $__resumed = outer
      @__running = nil
    end
  end

  def __pause(value)
    __suspend(value)
    @__passed.__packed
  end
end
