class InvalidMove < StandardError; end
class Peg
  include Comparable
  attr_reader :disks
  def initialize(name, disks = []) @name, @disks = name, disks end
  def <=>(o) (disks.last || Float::INFINITY) <=> (o.disks.last || Float::INFINITY) end
  def >>(o)
    raise InvalidMove, "can't move #{self} onto #{o}" unless self < o
    o.disks << disks.pop
  end
  def to_s; "#@name#{disks}"; end
end
a, b, c = Peg.new(:A, [3, 2, 1]), Peg.new(:B), Peg.new(:C)
[[a, c], [a, b], [b, c]].cycle do |x, y|
  break if c.disks.size == 3
  x < y ? x >> y : y >> x
  puts [a, b, c].join("  ")
end
begin
  a >> c
rescue InvalidMove => e
  warn "oops"
  puts "#{e.class.name}: #{e.message}"
else
  puts "fine"
ensure
  puts "done"
end
