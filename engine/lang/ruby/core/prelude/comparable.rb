module Comparable
  def <(other) = __compare(self, other) < 0
  def <=(other) = __compare(self, other) <= 0
  def >(other) = __compare(self, other) > 0
  def >=(other) = __compare(self, other) >= 0
  def between?(low, high) = __compare(self, low) >= 0 && __compare(self, high) <= 0

  def ==(other)
    return true if equal?(other)
    return false if __reentered?(other)
    order = self <=> other
    !order.nil? && __order(order, self, other) == 0
  end

  def clamp(low, high = :__unset)
    if :__unset == high
      raise TypeError, "wrong argument type #{low.class} (expected Range)" unless Range === low
      raise ArgumentError, "cannot clamp with an exclusive range" if low.exclude_end? && !low.end.nil?
      high = low.end
      low = low.begin
    end
    if !low.nil? && !high.nil? && __compare(low, high) > 0
      raise ArgumentError, "min argument must be less than or equal to max argument"
    end
    return low if !low.nil? && __compare(self, low) < 0
    return high if !high.nil? && __compare(self, high) > 0
    self
  end
end
