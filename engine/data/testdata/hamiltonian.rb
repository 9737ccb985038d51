ADJ = [
  [0, 1, 0, 1, 0],
  [1, 0, 1, 1, 1],
  [0, 1, 0, 0, 1],
  [1, 1, 0, 0, 1],
  [0, 1, 1, 1, 0]
]

def cycle(path)
  return ADJ[path.last][path.first] == 1 if path.size == ADJ.size
  (1...ADJ.size).each do |v|
    next if ADJ[path.last][v] == 0 || path.include?(v)
    path.push(v)
    return true if cycle(path)
    path.pop
  end
  false
end

route = [0]
p route if cycle(route)
