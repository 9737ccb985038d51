MAZE = ["S.#.....", ".##.###.", "....#...", ".####.#.", "......#E"].map(&:dup)
DIRS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }
def walk(r, c, seen = Set.new)
  return false unless (0...MAZE.size).cover?(r) && (0...MAZE[0].size) === c
  return true if MAZE[r][c] == "E"
  return false if MAZE[r][c] == "#" || !seen.add?([r, c])
  DIRS.each_value do |dr, dc|
    if walk(r + dr, c + dc, seen)
      MAZE[r][c] = "*" unless MAZE[r][c] == "S"
      return true
    end
  end
  false
end
puts walk(0, 0) ? MAZE : "no way"
