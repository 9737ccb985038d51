def generate(n, open = 0, close = 0, current = "", results = [])
  if current.length == 2 * n
    results << current
    return results
  end
  generate(n, open + 1, close, current + "(", results) if open < n
  generate(n, open, close + 1, current + ")", results) if close < open
  results
end
puts generate(3)
