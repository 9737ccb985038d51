# A maze
# Try each way, and back out of dead ends.
def walk(maze, row, col, path, seen)
  return false unless row.between?(0, 5) && col.between?(0, 6)
  return false if maze[row][col] == "#"
  return false if seen.include?([row, col])
  seen << [row, col]
  path << [row, col]
  return true if maze[row][col] == "E"
  [[1, 0], [0, 1], [-1, 0], [0, -1]].each do |down, right|
    return true if walk(maze, row + down, col + right, path, seen)
  end
  path.pop
  false
end

maze = [
  "S..#...",
  ".#.#.#.",
  ".#...#.",
  ".####..",
  "...#..#",
  ".#.#..E",
]
path = []
walk(maze, 0, 0, path, [])
puts "#{path.size} cells from S to E"
