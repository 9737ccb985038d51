# Core methods go on working when a program redefines the ones that they are built from.
class Array
  def size = 99
  def push(_item) = :pushed
  def first(_count = nil) = :first
  def dup = :copy
end

class Hash
  def key?(_key) = false
end

def loop = :mine

class Doubling < Array
  def <<(item) = super(item * 2)
  def [](_index) = :hidden
end

list = Doubling.new << 1 << 2
p list.map { |item| item + 1 }, list.inject(:+), list[0]
p [1, 2].size, [1, 2].first, [1, 2, 3].permutation.to_a.length, [1, 2].cycle.first(3), loop

def greet(name: "nobody") = name
p greet(name: "Ada")

# The program's own code sees its operators, even where they had run before.
def add(a, b) = a + b
p add(1, 2)
class Integer
  def +(_other) = 42
end
p add(1, 2)

class Watched
  def self.method_added(name) = puts("added #{name}")
  def one = 1
  define_method(:two) { 2 }

  class << self
    def registry = (@@registry ||= [])
  end
end
Watched.registry << 1
p Watched.registry

Team = Struct.new(:class, :members)
team = Team.new("5b", %w[Ann Bo])
p team, team.to_h, team == team.dup, team[:members], (team in {members: [_, _]})

class Gambler
  include Comparable
  include Enumerable
  attr_accessor :class

  def each = yield(1)
  def <=>(_other) = nil
  def raise(_chips) = puts("raised")
  def freeze = puts("account frozen")
  def loop = puts("looped")
  def proc = puts("processed")
end
gambler = Gambler.new
p gambler.dup.instance_of?(Gambler), gambler.clone(freeze: true).frozen?, gambler.cycle.first(2), gambler.max(1)
p((gambler < 1 rescue $!.class))
