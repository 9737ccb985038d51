def exist(board, word)
  board.each_index do |i|
    board[0].each_index do |j|
      return true if dfs(board, word, i, j, 0)
    end
  end
  false
end

def dfs(board, word, i, j, k)
  return true if k == word.length
  return false if i < 0 || j < 0 || i >= board.length || j >= board[0].length
  return false if board[i][j] != word[k]
  tmp = board[i][j]
  board[i][j] = "#"
  found = [[0, 1], [1, 0], [0, -1], [-1, 0]].any? { |di, dj| dfs(board, word, i + di, j + dj, k + 1) }
  board[i][j] = tmp
  found
end

puts exist([%w[A B C E], %w[S F C S], %w[A D E E]], "ABCCED")
