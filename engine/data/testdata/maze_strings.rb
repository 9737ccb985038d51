require "set"
MAZE = [
  "S..#...",
  ".#.#.#.",
  ".#...#.",
  ".####..",
  "...#..E"
]
DIRS = [[1, 0], [0, 1], [-1, 0], [0, -1]]

def explore(pos, trail, seen)
  r, c = pos
  return false if r < 0 || c < 0 || r >= MAZE.size || c >= MAZE[0].size
  return false if MAZE[r][c] == "#" || seen.include?(pos)
  seen << pos
  trail << pos
  return true if MAZE[r][c] == "E"
  DIRS.each { |dr, dc| return true if explore([r + dr, c + dc], trail, seen) }
  trail.pop
  false
end

trail = []
explore([0, 0], trail, Set.new)
p trail
