srand 1234
W, H = 6, 4
grid = Array.new(H) { Array.new(W, 0) }
N, S, E, WEST = 1, 2, 4, 8
DX = { E => 1, WEST => -1, N => 0, S => 0 }
DY = { E => 0, WEST => 0, N => -1, S => 1 }
OPP = { E => WEST, WEST => E, N => S, S => N }
def carve(cx, cy, grid)
  [N, S, E, WEST].sort_by { rand }.each do |d|
    nx, ny = cx + DX[d], cy + DY[d]
    if ny.between?(0, grid.length - 1) && nx.between?(0, grid[ny].length - 1) && grid[ny][nx] == 0
      grid[cy][cx] |= d
      grid[ny][nx] |= OPP[d]
      carve(nx, ny, grid)
    end
  end
end
carve(0, 0, grid)
puts " " + "_" * (W * 2 - 1)
H.times do |y|
  print "|"
  W.times { |x| print((grid[y][x] & S != 0) ? " " : "_"); print(grid[y][x] & E != 0 ? " " : "|") }
  puts
end
