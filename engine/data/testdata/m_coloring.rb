def safe(v, graph, color, c)
  graph.size.times { |i| return false if graph[v][i] == 1 && color[i] == c }
  true
end

def color_graph(graph, m, color, v)
  return true if v == graph.size
  for c in 1..m
    if safe(v, graph, color, c)
      color[v] = c
      return true if color_graph(graph, m, color, v + 1)
      color[v] = 0
    end
  end
  false
end

graph = [[0, 1, 1, 1], [1, 0, 1, 0], [1, 1, 0, 1], [1, 0, 1, 0]]
color = [0] * 4
color_graph(graph, 3, color, 0)
p color
