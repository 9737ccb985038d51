# A maze
# Try each way, and back out of dead ends.
def walk(maze, r, c, path, seen)
  return false unless r.between?(0, 5) && c.between?(0, 6)
  return false if maze[r][c] == "#"
  return false if seen.include?([r, c])
  seen << [r, c]
  path << [r, c]
  return true if maze[r][c] == "E"
  [[1, 0], [0, 1], [-1, 0], [0, -1]].each do |dr, dc|
    return true if walk(maze, r + dr, c + dc, path, seen)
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
