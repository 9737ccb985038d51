def tsp(d, cur, mask, n)
  return d[cur][0] if mask == (1 << n) - 1
  (0...n).reject { |c| mask[c] == 1 }.map { |c| d[cur][c] + tsp(d, c, mask | 1 << c, n) }.min
end
tsp([[0,10,15,20],[10,0,35,25],[15,35,0,30],[20,25,30,0]], 0, 1, 4)
