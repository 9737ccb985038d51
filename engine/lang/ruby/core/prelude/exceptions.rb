class Exception
  def self.exception(*args) = new(*args)

  def initialize(text = nil, *)
    @__message = text
  end

  def to_s = @__message.nil? ? self.class.to_s : "#{@__message}"
  def message = to_s.to_s
  def backtrace = @__backtrace || (__backtrace if @__where)
  def set_backtrace(lines) = @__backtrace = Array(lines)
  def cause = @__cause
  def ==(other) = self.class == other.class && message == other.message
  def exception(text = :__unset) = :__unset == text || equal?(text) ? self : dup.__reworded(text)

  def detailed_message(highlight: false, **)
    __unsupported("Highlighting a message") if highlight
    first, newline, rest = message.partition("\n")
    return instance_of?(RuntimeError) ? "unhandled exception" : self.class.to_s if message.empty?
    "#{first}#{" (#{self.class})" if self.class.name}#{newline}#{rest}"
  end

  def __reworded(text)
    @__message = text
    self
  end

  def inspect
    text = to_s
    return self.class.to_s if text.empty?
    text.include?("\n") ? "#<#{self.class}:#{text.inspect}>" : "#<#{self.class}: #{text}>"
  end
end

class ScriptError < Exception; end
class LoadError < ScriptError; end
class NotImplementedError < ScriptError; end
class SyntaxError < ScriptError; end
class NoMemoryError < Exception; end
class SecurityError < Exception; end
class SignalException < Exception; end
class Interrupt < SignalException; end
class SystemStackError < Exception; end
class StandardError < Exception; end
class ArgumentError < StandardError; end
class UncaughtThrowError < ArgumentError; end
class FiberError < StandardError; end
class IOError < StandardError; end
class EOFError < IOError; end
class IndexError < StandardError; end
class LocalJumpError < StandardError; end
class NoMatchingPatternError < StandardError; end
class RangeError < StandardError; end
class FloatDomainError < RangeError; end
class RuntimeError < StandardError; end
class FrozenError < RuntimeError; end
class ThreadError < StandardError; end
class TypeError < StandardError; end
class ZeroDivisionError < StandardError; end

class SystemExit < Exception
  def initialize(status = 0, text = nil)
    status, text = 0, status if String === status
    @__status = true == status ? 0 : false == status ? 1 : status
    super(text)
  end

  def status = @__status
  def success? = @__status == 0
end

class KeyError < IndexError
  def initialize(text = nil, receiver: :__unset, key: :__unset)
    @__receiver = receiver
    @__key = key
    super(text)
  end

  def receiver = :__unset == @__receiver ? raise(ArgumentError, "no receiver is available") : @__receiver
  def key = :__unset == @__key ? raise(ArgumentError, "no key is available") : @__key
end

class NoMatchingPatternKeyError < NoMatchingPatternError
  def initialize(text = nil, key: nil, matchee: nil)
    @__key = key
    @__matchee = matchee
    super(text)
  end

  def key = @__key
  def matchee = @__matchee
end

class StopIteration < IndexError
  def result = @__result

  def __with_result(result)
    @__result = result
    self
  end
end

class NameError < StandardError
  def initialize(text = nil, name = nil, receiver: nil)
    @__name = name
    @__receiver = receiver
    super(text)
  end

  def name = @__name
  def receiver = @__receiver
end

class NoMethodError < NameError; end
