# No line here takes anything back, though some put an old value back by chance.
def bits(a, i)
  return if i == a.size
  a[i] = 0
  bits(a, i + 1)
  a[i] = 1
  bits(a, i + 1)
end
bits([nil] * 3, 0)
bits([0] * 3, 0)

def columns(a, row)
  return if row == 3
  3.times do |column|
    a[row] = column
    columns(a, row + 1)
  end
end
columns([], 0)

def fib(n, memo) = memo[n] ||= n < 2 ? n : fib(n - 1, memo) + fib(n - 2, memo)
fib(6, {})

def visit(state, node)
  state[node] = :open
  visit(state, node + 1) if node < 2
  state[node] = :done
end
visit({}, 0)

def hanoi(n, from, to, via)
  return if n == 0
  hanoi(n - 1, from, via, to)
  to.push(from.pop)
  hanoi(n - 1, via, to, from)
end
hanoi(3, [3, 2, 1], [], [])

stack = []
2.times do |i|
  stack << i
  stack.pop
end

rows = [[3, 1, 2], [2, 1]]
rows.each(&:sort!)
rows[0].rotate!
rows[0].map! { |n| n * 2 }
rows[1].clear
