# A line that ends in a number takes something back that many times. No other line ever does.
require "set"

def flags(used, depth)
  return if depth == 2
  2.times do |i|
    next if used[i]
    used[i] = true
    flags(used, depth + 1)
    used[i] = false # 4
  end
end
flags([false, false], 0)

def unset(used, depth)
  return if depth == 2
  used[depth + 3] = true
  unset(used, depth + 1)
  used[depth + 3] = false # 2
end
unset([], 0)
unset({}, 2)

def colour(colours, node)
  return false if node == 2
  [1, 2].each do |c|
    colours[node] = c
    return true if colour(colours, node + 1)
  end
  colours[node] = 0 # 3
  false
end
colour([0, 0], 0)

def permute(a, k)
  (k...a.size).each do |i|
    a[k], a[i] = a[i], a[k]
    permute(a, k + 1)
    a[k], a[i] = a[i], a[k] # 5
  end
end
permute([1, 2, 3], 0)

def letters(word, i)
  return if i == word.size
  old = word[i]
  word[i] = "*"
  letters(word, i + 1)
  word[i] = old # 3
end
letters(+"añb", 0)

def counts(left, depth)
  return if depth == 2
  left["a"] -= 1
  counts(left, depth + 1)
  left["a"] += 1 # 2
end
counts(Hash.new(0), 0)

def tentative(cells, i)
  return if i == 2
  cells[i] = 9
  tentative(cells, i + 1) if i == 0
  cells[i] = 0 # 2
end
tentative([0, 0], 0)

def peek(cells, i)
  return if i == 2
  cells[i] = 9
  cells[i] = 0
  peek(cells, i + 1)
end
peek([0, 0], 0)
