N = 5
$solutions = []

def attacked?(queens, col)
  row = queens.length
  queens.each_with_index.any? { |c, r| c == col || (c - col).abs == row - r }
end

def place(queens)
  if queens.length == N
    $solutions << queens.dup
    return
  end
  N.times do |col|
    next if attacked?(queens, col)
    queens << col
    place(queens)
    queens.pop
  end
end

place([])
puts $solutions.length
