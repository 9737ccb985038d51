graph = { a: { b: 7, c: 9, f: 14 }, b: { c: 10, d: 15 }, c: { d: 11, f: 2 }, d: { e: 6 }, e: {}, f: { e: 9 } }
dist = Hash.new(Float::INFINITY).merge(a: 0)
prev = {}
queue = graph.keys
until queue.empty?
  u = queue.min_by { |v| dist[v] }
  queue.delete u
  graph[u].each_pair do |v, w|
    dist[v], prev[v] = dist[u] + w, u if dist[u] + w < dist[v]
  end
end
path = Enumerator.produce(:e) { prev[_1] }.take_while(&:itself).reverse
puts dist, path.join(" → ")
