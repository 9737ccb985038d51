N = 5
MOVES = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]].freeze
$board = Array.new(N) { Array.new(N) }
def free(x, y)
  MOVES.map { |dx, dy| [x + dx, y + dy] }.select { |a, b| a.between?(0, N - 1) && b.between?(0, N - 1) && $board[a][b].nil? }
end
def tour(x, y, n = 1)
  $board[x][y] = n
  return true if n == N**2
  return true if free(x, y).sort_by { |m| free(*m).size }.any? { |a, b| tour(a, b, n + 1) }
  $board[x][y] = nil
end
tour(0, 0)
$board.each { |row| puts ("%3d" * N) % row }
