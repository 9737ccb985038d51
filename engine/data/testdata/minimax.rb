LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]

def winner(board)
  line = LINES.find { |a, b, c| board[a] != " " && board[a] == board[b] && board[b] == board[c] }
  line && board[line[0]]
end

def minimax(board, player)
  return (winner(board) == "X" ? 1 : -1) if winner(board)
  free = (0..8).select { |i| board[i] == " " }
  return 0 if free.empty?
  scores = free.map do |i|
    board[i] = player
    score = minimax(board, player == "X" ? "O" : "X")
    board[i] = " "
    score
  end
  player == "X" ? scores.max : scores.min
end

p minimax(["X", "O", "X", " ", "O", " ", " ", "X", " "], "O")
