class Sudoku
  def initialize(rows)
    @grid = rows.map { |line| line.chars.map(&:to_i) }
  end

  def solve
    row, col = find_empty
    return true unless row
    (1..9).each do |num|
      next unless valid?(row, col, num)
      @grid[row][col] = num
      return true if solve
      @grid[row][col] = 0
    end
    false
  end

  def find_empty
    9.times { |r| 9.times { |c| return [r, c] if @grid[r][c].zero? } }
    nil
  end

  def valid?(row, col, num)
    return false if @grid[row].include?(num)
    return false if @grid.any? { |r| r[col] == num }
    br, bc = row / 3 * 3, col / 3 * 3
    3.times { |i| 3.times { |j| return false if @grid[br + i][bc + j] == num } }
    true
  end
end

game = Sudoku.new(%w[530070000 600195000 098000060 859761423 426853791 713924856 961537284 287419635 345286179])
puts game.solve
