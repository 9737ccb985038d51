require 'continuation'
class Generator
  def initialize(&block)
    @block = block
    @inside = nil
  end
  def next
    callcc do |outside|
      @outside = outside
      if @inside then @inside.call
      else
        @block.call(self)
        @outside.call(:done)
      end
    end
  end
  def yield(v)
    callcc { |k| @inside = k; @outside.call(v) }
  end
end
def leaves(t, g) t.is_a?(Array) ? t.each { |s| leaves(s, g) } : g.yield(t) end
g = Generator.new { |x| leaves([[1, [2]], 3], x) }
until (v = g.next) == :done
  puts v
end
