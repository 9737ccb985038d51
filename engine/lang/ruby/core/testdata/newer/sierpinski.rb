def sierpinski(n)
  return ["*"] if n == 0
  prev = sierpinski(n - 1)
  pad = " " * 2**(n - 1)
  prev.map { |l| pad + l + pad } + prev.map { |l| "#{l} #{l}" }
end
puts sierpinski(3)
def gray(n) = n.zero? ? [""] : gray(n - 1).then { |g| g.map { "0" + it } + g.reverse.map { "1" + it } }
p gray(3)
