cells = Set[[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]]
around = ->((x, y)) { [-1, 0, 1].product([-1, 0, 1]).map { |a, b| [x + a, y + b] } - [[x, y]] }
4.times do
  cells = cells.flat_map(&around).tally.filter_map { |c, n| c if n == 3 || (n == 2 && cells === c) }.to_set
end
for y in 0..4
  for x in 0..4 do print cells.member?([x, y]) ? ?# : ?. end
  puts
end
