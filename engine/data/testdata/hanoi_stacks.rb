def hanoi(n, from, to, via, pegs)
  return if n == 0
  hanoi(n - 1, from, via, to, pegs)
  pegs[to].push(pegs[from].pop)
  hanoi(n - 1, via, to, from, pegs)
end

pegs = { left: [3, 2, 1], middle: [], right: [] }
hanoi(3, :left, :right, :middle, pegs)
p pegs
