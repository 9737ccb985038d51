# A line that ends in a number takes something back that many times. No other line ever does.
class Grid
  def initialize = @cells = [[0, 0], [0, 0]]

  def []=(r, c, value)
    @cells[r][c] = value # 6
  end
end

def fill(grid, r)
  return if r == 2
  2.times do |c|
    grid[r, c] = 1
    fill(grid, r + 1)
    grid[r, c] = 0
  end
end
fill(Grid.new, 0)

class Bag
  Total = Struct.new(:weight)

  def initialize
    @items, @value, @total = [], 0, Total.new(0)
  end

  def push(item)
    @items.push(item)
    @value += item
  end

  def pop
    item = @items.pop # 3
    @value -= item # 3
  end

  def search(item)
    return if item > 2
    push(item)
    @total.weight += 1
    search(item + 1)
    @total.weight -= 1 # 3
    pop
    search(item + 1)
  end
end
Bag.new.search(1)

def with(path, item)
  path << item
  yield
ensure
  path.pop # 2
end

def nest(path, n) = n > 0 && with(path, n) { nest(path, n - 1) }
nest([], 2)

depth = 0
$trail = ""
dive = lambda do |n|
  next if n == 0
  depth += 1
  $trail += "x"
  dive.call(n - 1)
  $trail = $trail.chop # 2
  depth -= 1 # 2
end
dive.call(2)

def ping(path, n)
  return if n == 0
  path << n
  pong(path, n)
  path.pop # 2
end

def pong(path, n) = ping(path, n - 1)
ping([], 2)
