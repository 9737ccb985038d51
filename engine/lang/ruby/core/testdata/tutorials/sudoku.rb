GRID = <<~TEXT
  530070000
  600195000
  098000060
  800060003
  400803001
  700020006
  060000280
  000419005
  000080079
TEXT
board = GRID.lines.map { |l| l.chomp.chars.map(&:to_i) }
def candidates(b, r, c)
  box = b[r / 3 * 3, 3].flat_map { |row| row[c / 3 * 3, 3] }
  (1..9).to_a - b[r] - b.transpose[c] - box
end
def solve(b)
  r = b.index { |row| row.include? 0 } or return true
  c = b[r].index(0)
  candidates(b, r, c).each do |v|
    b[r][c] = v
    return true if solve(b)
  end
  b[r][c] = 0
  false
end
solve board
board.each_with_index do |row, i|
  puts "-" * 21 if i % 3 == 0 && i > 0
  puts row.each_slice(3).map { |s| s.join(" ") }.join(" | ")
end
