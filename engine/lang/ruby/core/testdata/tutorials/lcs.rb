def lcs(a, b, memo = {})
  return "" if a.empty? || b.empty?
  memo[[a, b]] ||= if a[0] == b[0]
    a[0] + lcs(a[1..-1], b[1..-1], memo)
  else
    [lcs(a, b[1..], memo), lcs(a[1..], b, memo)].max_by(&:length)
  end
end
puts lcs("thisisatest", "testing123testing")
def levenshtein(a, b)
  costs = Array(0..b.length)
  a.each_char.with_index(1) do |x, i|
    costs[0], nw = i, i - 1
    b.each_char.with_index(1) do |y, j|
      costs[j], nw = [costs[j] + 1, costs[j - 1] + 1, x == y ? nw : nw + 1].min, costs[j]
    end
  end
  costs.last
end
puts levenshtein("kitten", "sitting")
