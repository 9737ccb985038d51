def line(kind) = kind.ancestors.take_while { |ancestor| ancestor != Object }

module Log
  def trace = [:log, *super]
end

module Blocky
  def trace = [1].flat_map { [:blocky, *super()] }
end

class Parent
  prepend Log, Blocky
  def trace = [:parent]
end

class Child < Parent
  prepend Log, Blocky
  def trace = [:child, *super]
  private :trace
end

3.times { p Child.new.trace, Parent.new.trace }
p line(Child)

class Both
  include Comparable
  prepend Comparable
end
p line(Both)

module Early; end
module Late; end
module Pair
  include Early
  include Late
end

class HasLate
  include Late
  include Pair
end

class HasEarly
  include Early
  include Pair
end
p line(HasLate), line(HasEarly)

class Top; end
class Bottom < Top
  include Early
end
Top.include(Early)
class Lowest < Bottom
  include Early
end
p line(Lowest)

module Added; end
module Front; end
Late.include(Added)
Late.prepend(Front)
p line(Pair), line(HasLate), line(HasEarly)

one = Parent.new.extend(Early)
one.singleton_class.prepend(Log)
p one.clone.trace, one.clone.is_a?(Early), one.dup.is_a?(Early)

begin
  Object.new.freeze.extend(Early)
rescue FrozenError => error
  p error.class
end

class Tried; end
mixin = choose(Early, Late, Pair)
choose(true, false) ? Tried.include(mixin) : Tried.prepend(mixin)
p line(Tried), Tried.new.is_a?(Early)
must(Tried.ancestors.first == Pair)
