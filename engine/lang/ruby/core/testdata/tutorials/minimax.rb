LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]
def winner(b) = %i[x o].detect { |pl| LINES.any? { |l| b.values_at(*l).all?(pl) } }
def negamax(b, pl)
  return [-1] if winner(b)
  return [0] if b.all?
  b.each_index.reject { b[_1] }.map { |i| [-negamax(b.dup.tap { |c| c[i] = pl }, pl == :x ? :o : :x)[0], i] }.max
end
p negamax([:x, nil, nil, nil, :o, nil, nil, nil, :x], :o)
