class UnionFind
  def initialize(n)
    @parent = (0...n).to_a
    @count = n
  end

  def find(x)
    @parent[x] = find(@parent[x]) if @parent[x] != x
    @parent[x]
  end

  def union(a, b)
    ra, rb = find(a), find(b)
    return if ra == rb
    @parent[ra] = rb
    @count -= 1
  end
end

uf = UnionFind.new(6)
[[0, 1], [1, 2], [3, 4], [2, 4]].each { |a, b| uf.union(a, b) }
puts uf.find(0)
