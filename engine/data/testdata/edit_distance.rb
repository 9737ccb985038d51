def distance(a, b)
  dp = Array.new(a.size + 1) { Array.new(b.size + 1) }
  go = ->(i, j) do
    return j if i == 0
    return i if j == 0
    dp[i][j] ||= [go.(i - 1, j) + 1, go.(i, j - 1) + 1, go.(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)].min
  end
  go.(a.size, b.size)
end
puts distance("horse", "ros")
