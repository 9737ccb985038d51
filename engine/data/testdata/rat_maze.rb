def solve(maze, x, y, sol)
  n = maze.length
  return false unless x < n && y < n && maze[x][y] == 1
  sol[x][y] = 1
  return true if x == n - 1 && y == n - 1
  return true if solve(maze, x + 1, y, sol) || solve(maze, x, y + 1, sol)
  sol[x][y] = 0
  false
end

maze = [[1, 1, 0, 0], [1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 0, 1]]
sol = Array.new(4) { [0] * 4 }
solve(maze, 0, 0, sol)
sol.each { |r| puts r.join(" ") }
