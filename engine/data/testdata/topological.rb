class Graph
  def initialize
    @adj = Hash.new { |h, k| h[k] = [] }
  end

  def add_edge(u, v)
    @adj[u] << v
  end

  def topological_sort
    visited = {}
    order = []
    @adj.keys.each { |v| visit(v, visited, order) }
    order
  end

  def visit(v, visited, order)
    return if visited[v]
    visited[v] = true
    @adj[v].each { |w| visit(w, visited, order) }
    order.unshift(v)
  end
end

g = Graph.new
[[5, 2], [5, 0], [4, 0], [4, 1], [2, 3], [3, 1]].each { |u, v| g.add_edge(u, v) }
p g.topological_sort
