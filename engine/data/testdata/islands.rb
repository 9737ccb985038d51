def num_islands(grid)
  count = 0
  grid.each_with_index do |row, y|
    row.each_with_index do |cell, x|
      if grid[y][x] == "1"
        count += 1
        sink(grid, x, y)
      end
    end
  end
  count
end

def sink(grid, x, y)
  return unless y.between?(0, grid.size - 1) && x.between?(0, grid[0].size - 1)
  return unless grid[y][x] == "1"
  grid[y][x] = "0"
  sink(grid, x + 1, y)
  sink(grid, x - 1, y)
  sink(grid, x, y + 1)
  sink(grid, x, y - 1)
end

puts num_islands(["11000".chars, "11000".chars, "00100".chars, "00011".chars])
