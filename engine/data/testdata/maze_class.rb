class Maze
  attr_reader :cells
  def initialize
    @cells = [[0,1,0],[0,0,0],[1,1,0]]
    @seen = Array.new(3) { [false] * 3 }
    @path = []
  end
  def go(p)
    return false unless p.all? { _1.between?(0, 2) } && cells[p[0]][p[1]] == 0 && !@seen[p[0]][p[1]]
    @seen[p[0]][p[1]] = true
    @path.push(p)
    return true if p == [2, 2] || [[1,0],[0,1]].any? { |a, b| go([p[0] + a, p[1] + b]) }
    @path.pop
    false
  end
end
Maze.new.go([0, 0])
