# The collector runs all the time, and each object keeps its number.
def grow(rows, n)
  return if n == 0
  ("x" * 900_000).size
  rows << [n, n.to_s]
  grow(rows, n - 1)
  ("x" * 900_000).size
  rows.pop # 6
end
grow([], 6)
