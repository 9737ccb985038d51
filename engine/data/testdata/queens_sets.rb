def solve(n)
  cols, d1, d2 = Set.new, Set.new, Set.new
  board = Array.new(n) { "." * n }
  out = []
  bt = ->(r) {
    if r == n then out << board.map(&:dup); return end
    (0...n).each { |c|
      next if cols.include?(c) || d1.include?(r - c) || d2.include?(r + c)
      cols << c; d1 << r - c; d2 << r + c; board[r][c] = "Q"
      bt.(r + 1)
      cols.delete(c); d1.delete(r - c); d2.delete(r + c); board[r][c] = "."
    }
  }
  bt.(0)
  out
end
res = solve(4)
