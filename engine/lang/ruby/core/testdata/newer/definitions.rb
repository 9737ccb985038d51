class Quiet
  def self.macro = (define_method(:by_macro) {}; attr_reader :read_by_macro)

  private

  define_method(:hidden) {}
  macro
end
Quiet.define_method(:later) {}
p Quiet.private_instance_methods(false), Quiet.instance_methods(false).sort

class Job
  def self.step(name, &body) = define_method(name, &body)
  step(:first) { |items| items.each { return _1 }; :none }
  step(:stop) { break :stopped }
  step(:to_s) { super()[0, 5] }
end
p Job.new.first([7]), Job.new.stop, Job.new.to_s, (Job.new.first rescue $!.class)
block = proc {}
p((lambda(&block) rescue $!.message))

module Logged
  def run = [:logged, *super]
end
class Task
  def run = [:task]
  prepend Logged
  alias start run
end
p Task.new.start

made = Class.new do
  def self.setup = (def one = 1)
  def prepare = 1.times { def two = 2 }
end
made.setup
made.new.prepare
p made.instance_methods(false).sort

module Early; end
module Late; end
class Host
  include Early
  include Late
end
Early.include(Late)
p Host.ancestors.first(4)

class Sealed
  def inspect = "sealed"
  def change = @changed = true
end
p((Sealed.new.freeze.change rescue $!.message))
Sealed.freeze
p((Sealed.define_method(:more) {} rescue $!.message), (Sealed.const_set(:MORE, 1) rescue $!.class))

module Box
  KEY = 1
  private_constant :KEY
end
class Crate
  include Box
end
p((Crate::KEY rescue $!.message), defined?(Crate::KEY), Object.const_defined?("Box::LID"), (Box.const_set(:lid, 1) rescue $!.class))

p "".respond_to?(:unicode_normalize), 1.respond_to?(:binding), 1.respond_to?(:binding, true), defined?(binding), defined?(Matrix)
class Matrix
  def rows = 0
end
p Matrix.new.rows

class Symbol
  def to_proc = proc { |item| "#{self} #{item}" }
end
p [1].map(&:item)
