class Time
  attr_reader :hour, :min
  def initialize(hour, min)
    @hour, @min = hour, min
  end
  def <=>(other) = [hour, min] <=> [other.hour, other.min]
  def to_s = format("%02d:%02d", hour, min)
  alias inspect to_s
end
late, early = Time.new(9, 5), Time.new(7, 30)
puts late
p [late, early].sort, late > early, late == Time.new(9, 5), Time.respond_to?(:now), late.respond_to?(:year)

class File
  attr_reader :size
  def initialize(size) = @size = size
end

class Dir
  def initialize(*entries) = @entries = entries
  def each(&block) = @entries.each(&block)
  def size = sum(&:size)
end
p Dir.new(File.new(1), Dir.new(File.new(2))).size, File.superclass

Monitor = Struct.new(:inches)
p Monitor.new(27).respond_to?(:enter)
