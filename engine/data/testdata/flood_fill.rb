Point = Struct.new(:x, :y)
canvas = <<~PIC.lines.map(&:chomp)
  +-----+
  |  |  |
  |  +--|
  |     |
  +-----+
PIC

def fill(canvas, point, ink)
  return if canvas[point.y][point.x] != " "
  canvas[point.y][point.x] = ink
  [[1, 0], [-1, 0], [0, 1], [0, -1]].each { |dx, dy| fill(canvas, Point.new(point.x + dx, point.y + dy), ink) }
end

fill(canvas, Point.new(1, 1), "o")
puts canvas
