def partitions(n, max = n)
  return enum_for(__method__, n, max) unless block_given?
  return yield [] if n == 0
  [n, max].min.downto(1) { |k| partitions(n - k, k) { |rest| yield [k, *rest] } }
end
e = partitions(5)
loop { puts e.next.join(" + ") }
puts partitions(20).count
catalan = Hash.new { |h, n| h[n] = (0...n).sum { |i| h[i] * h[n - 1 - i] } }.update(0 => 1)
p catalan.values_at(*0..9)
