def pascal(n)
  return [[1]] if n == 1
  rows = pascal(n - 1)
  rows << [0, *rows.last, 0].each_cons(2).map(&:sum)
end
pascal(7).each { |r| puts r.join(" ").center(24).rstrip }
