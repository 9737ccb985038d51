require "set"
graph = {
  "A" => ["B", "C"],
  "B" => ["D", "E"],
  "C" => ["F"],
  "D" => [],
  "E" => ["F"],
  "F" => []
}

def dfs(graph, node, visited = Set.new)
  return if visited.include?(node)
  visited.add(node)
  puts node
  graph[node].each { |neighbor| dfs(graph, neighbor, visited) }
end

dfs(graph, "A")
