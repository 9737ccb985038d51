y = ->(f) { ->(x) { x.(x) }.(->(x) { f.(->(v) { x.(x).(v) }) }) }
fact = y.(->(r) { ->(n) { n.zero? ? 1 : n * r.(n - 1) } })
p (0..10).map(&fact)
ZERO = ->f { ->x { x } }
SUCC = ->n { ->f { ->x { f[n[f][x]] } } }
p SUCC[SUCC[ZERO]][:succ.to_proc][0]
def trampoline(f)
  f = f.call while f.is_a?(Proc)
  f
end
count = lambda { |n, acc = 0| n == 0 ? acc : -> { count.(n - 1, acc + n) } }
p trampoline(count.(20_000))
