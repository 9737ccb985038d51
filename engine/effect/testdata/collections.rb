# A line that ends in a number takes something back that many times. No other line ever does.
require "set"

def subsets(from, path, all)
  all << path.dup
  (from...3).each do |i|
    path.push(i)
    subsets(i + 1, path, all)
    path.pop # 7
  end
end
subsets(0, [], [])

def walk(seen, r)
  return if r == 3
  seen.add([r, 0])
  walk(seen, r + 1)
  seen.delete([r, 0]) # 3
end
walk(Set.new, 0)

def assign(table, names)
  return if names.empty?
  table[names[0]] = names.size
  assign(table, names.drop(1))
  table.delete(names[0]) # 12
end
assign({}, ("a".."l").to_a)

def spell(text)
  return if text.size == 2
  "aé".each_char do |c|
    text << c
    spell(text)
    text.chop! # 6
  end
end
spell(+"")

def pick(rest)
  rest.size.times do |i|
    item = rest.delete_at(i)
    pick(rest)
    rest.insert(i, item) # 15
  end
end
pick([1, 1, 2])

def front(queue)
  return if queue.empty?
  first = queue.shift
  front(queue)
  queue.unshift(first) # 3
end
front([1, 2, 3])

def pairs(path, n)
  return if n == 0
  path.concat([n, n])
  pairs(path, n - 1)
  path.pop(2) # 2
end
pairs([], 2)

def guarded(path, n)
  raise "deep" if n == 0
  path << n
  begin
    guarded(path, n - 1)
  ensure
    path.pop # 2
  end
end
guarded([], 2) rescue nil
