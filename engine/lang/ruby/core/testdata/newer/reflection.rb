def attempt
  yield
rescue StandardError => error
  error.class
end

class Base
  def pair(*given) = given
  def secret = :old
  define_method(:named) { [1].map { __method__ } }
end

class Child < Base
  private :secret
  def pair((_first, _second)) = super
end

class Base
  def secret = :new
end
p Child.new.send(:secret), Child.new.pair([1, 2, 3]), Child.new.named, Child <=> Base, Child <=> String
p attempt { Base.class_variable_set(:x, 1) }, attempt { Base.instance_variable_get("@1") }, attempt { Base.attr_reader("a?") }
p attempt { Class.new(Class) }, attempt { Base.singleton_class.new }, attempt { Base.include?(Object) }, attempt { Base >= 1 }
p attempt { String.define_method(:count_of, [].method(:size)) }, attempt { raise "why", cause: 1 }

class Watched
  def self.method_added(name) = p(name)
  attr_accessor :size
  alias length size
  alias_method :count, :size
end

class Answering < Module
  def initialize(name) = define_method(name) { 42 }
end
p Object.new.extend(Answering.new(:answer)).answer

space = Module.new
space.const_set(:Tool, Class.new)
Space = space
p Space::Tool

class Bare < BasicObject
  def text = String
end
p attempt { Bare.new.text }

public

def shared(first:,
           second:
             0d10) = second
p 1.shared(first: 1)
[[3, 4]].each { |first = 5, *rest| p [first, rest] }
