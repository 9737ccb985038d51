def four(a, b, c, d) = a + b + c + d
def scaled(value, by = 10) = value * by
def named(a:, b: 2) = [a, b]
def mixed(first, (x, y), second = 1, *rest, last, optional: 2, needed:, **others, &block) = nil
def twice = [yield, yield]

2.times do
  p method(:four).curry[1][2][3][4], method(:four).to_proc.curry[1, 2][3, 4], method(:scaled).curry[3]
  p %i[four scaled named twice].map { |name| method(name).to_proc.arity }
  p method(:named).to_proc.call(a: 1), (method(:named) >> :sum.to_proc).call(a: 1, b: 5)
  p (method(:twice) >> :sum.to_proc).call { 4 }
end

p method(:mixed).parameters, method(:scaled).to_proc.parameters, 1.method(:+).parameters
p proc { |a, b = 1| }.parameters, lambda { |a, *b| }.parameters, proc { _2 }.parameters

class Counter
  @@made = 0
  attr_accessor :count

  def add(step) = count + step
  def method_missing(name, *args) = name.start_with?("plus") ? count + args.sum : super
  def respond_to_missing?(name, _all = false) = name.start_with?("plus")
end

class Tally < Counter
  @@marks = []
end

one, ten = [1, 10].map { |count| Counter.new.tap { |counter| counter.count = count } }
double = ->(x) { x * 2 }
Counter.define_method(:rebound, one.method(:add))
Counter.define_method(:bound, &one.method(:add))
Counter.define_method(:composed, double >> double)
Counter.define_method(:curried, ->(a, b) { a - b }.curry[9])
Counter.define_method(:looked_up, &{key: :value})
p ten.rebound(1), ten.bound(1), ten.composed(1), ten.curried(1), ten.looked_up(:key), ten.instance_exec(1, &one.method(:add))

plus = ten.method(:plus)
p plus.call(1, 2), plus.name, plus.owner, plus.arity, [1, 2].map(&plus)
p Tally.class_variables, Tally.class_variables(false), Counter.class_variable_defined?(:@@marks)

begin
  Tally.remove_method(:add)
rescue NameError => error
  p error.class
end
