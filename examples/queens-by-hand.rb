# Six queens
# Place a queen, recurse, and take her back.
def safe?(board, row, col)
  (0...row).all? do |r|
    c = board[r].index("Q")
    c != col && (c - col).abs != row - r
  end
end

def solve(board, row)
  return true if row == board.size
  board.size.times do |col|
    next unless safe?(board, row, col)
    board[row][col] = "Q"
    return true if solve(board, row + 1)
    board[row][col] = "."
  end
  false
end

board = Array.new(6) { Array.new(6, ".") }
solve(board, 0)
board.each { |line| puts line.join(" ") }
