def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

module Greeting
  NAME = "greeting"
  def greet = "hello from #{self.class.name}"
end
class Animal
  include Comparable
  include Greeting
  attr_accessor :weight
  def initialize(weight) = @weight = weight
  def <=>(other) = weight <=> other.weight
  def to_s = "animal of #{weight}"
  def inspect = "#<Animal #{weight}>"
  protected def secret = 1
  private def hidden = 2
end
class Dog < Animal; end
small, large = Dog.new(1), Dog.new(9)
p small < large, small == Dog.new(1), small.clamp(large, large), [large, small].min, [large, small].sort, small.between?(small, large), small.greet, "#{small}"
p small.class, Dog.superclass, Dog.ancestors.first(4), Dog < Animal, Animal <= Dog, Dog.include?(Greeting), Animal === small, small.instance_of?(Animal), Greeting.class
p small.respond_to?(:greet), small.respond_to?(:hidden), small.send(:hidden), small.public_send(:weight), Animal.instance_methods(false).sort, Dog.method_defined?(:greet)
p small.instance_variables, small.instance_variable_get(:@weight), small.instance_variable_set("@age", 3), small.instance_variable_defined?(:@age), Greeting.const_get(:NAME), Greeting.constants
p small.dup.weight, small.dup.equal?(small), small.freeze.frozen?, small.dup.frozen?, small.clone.frozen?, small.nil?, nil.to_a, nil.to_s, nil.to_i, nil & true, true ^ true, false | 1
p ((small.weight = 2) rescue $!.class)
p 5.then { _1 + 1 }, 5.tap { |x| p x }, 5.itself, small.object_id == small.object_id, small.object_id == large.object_id, 1.frozen?, self, self.class
class Copyable
  attr_reader :items
  def initialize = @items = [1]
  def initialize_copy(other) = @items = other.items.dup
end
original = Copyable.new
original.dup.items << 2
p original.items, original.inspect.end_with?(" @items=[1]>"), original.to_s.start_with?("#<Copyable:0x")
class Ghost
  def method_missing(name, *args) = name.start_with?("say_") ? [name, args] : super
  def respond_to_missing?(name, all = false) = name.start_with?("say_")
  %i[a b].each { |name| define_method("get_#{name}") { |extra = 0| [name, extra] } }
end
p Ghost.new.say_hi(1), Ghost.new.respond_to?(:say_x), Ghost.new.get_b(2), (Ghost.new.other rescue $!.class)
single = Object.new
def single.only = :mine
single.extend(Greeting)
single.define_singleton_method(:twice) { |x| x * 2 }
p single.only, single.greet, single.twice(2), single.singleton_methods.include?(:only), single.instance_eval { only }, single.instance_exec(3) { |x| twice(x) }
add = ->(a, b, c) { a + b + c }
double = proc { |x| x * 2 }
p add.curry[1][2][3], add.arity, add.lambda?, double.lambda?, (double >> double).call(1), (double << :succ.to_proc).call(1), double.(2), double === 4, proc { |*a| }.arity
root = Math.method(:sqrt)
p root.call(9), [1, 4].map(&root), 2.method(:+).call(3), small.method(:weight).name, small.method(:weight).owner, small.method(:<=>).arity, [1].each(&method(:p)), (root >> root).call(16)
p Marshal.load(Marshal.dump([1, { a: ["x"] }, Set[2]])), catch(:done) { 10.times { |i| throw :done, i if i == 3 } }
