module Trace
  def trace(name)
    alias_method "untraced_#{name}", name
    depth = 0
    define_method(name) do |*args|
      puts "#{'| ' * depth}#{name}(#{args.map(&:inspect).join(', ')})"
      depth += 1
      send("untraced_#{name}", *args).tap { |r| depth -= 1; puts "#{'| ' * depth}=> #{r}" }
    end
  end
end
class Maths
  extend Trace
  def gcd(a, b) b.zero? ? a : gcd(b, a.modulo(b)) end
  trace :gcd
end
Maths.new.gcd(1071, 462)
