SIZE = 5
MOVES = [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]]

def tour(board, x, y, step)
  board[x][y] = step
  return true if step == 17
  MOVES.each do |dx, dy|
    nx, ny = x + dx, y + dy
    next unless nx.between?(0, SIZE - 1) && ny.between?(0, SIZE - 1) && board[nx][ny] == -1
    return true if tour(board, nx, ny, step + 1)
  end
  board[x][y] = -1
  false
end

board = Array.new(SIZE) { Array.new(SIZE, -1) }
tour(board, 0, 0, 0)
board.each { |row| puts row.map { |v| v.to_s.rjust(3) }.join }
