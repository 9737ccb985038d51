# Eight pourings that leave four litres.
a = b = 0
8.times do
  m = choose(:fa, :fb, :ea, :eb, :ab, :ba)
  case m
  when :fa then a = 3
  when :fb then b = 5
  when :ea then a = 0
  when :eb then b = 0
  when :ab then t = [a, 5 - b].min; a -= t; b += t
  when :ba then t = [b, 3 - a].min; a += t; b -= t
  end
end
must b == 4
[a, b]
