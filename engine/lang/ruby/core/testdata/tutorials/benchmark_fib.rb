def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
def trace(n, depth = 0)
  puts "#{'  ' * depth}#{__method__}(#{n})"
  n < 2 ? n : trace(n - 1, depth + 1) + trace(n - 2, depth + 1)
end
if __FILE__ == $PROGRAM_NAME
  n = (ARGV[0] || 4).to_i
  trace(n)
  puts "ratio #{(fib(20).to_f / fib(19)).round(6)}"
end
