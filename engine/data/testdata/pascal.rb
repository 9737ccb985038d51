def pascal(n)
  return [[1]] if n == 1
  triangle = pascal(n - 1)
  last = triangle.last
  row = [1] + last.each_cons(2).map { |a, b| a + b } + [1]
  triangle << row
end
pascal(5).each { |row| p row }
