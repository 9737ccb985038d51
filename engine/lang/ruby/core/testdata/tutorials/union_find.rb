class UnionFind
  @@count = 0
  def self.count; @@count; end
  class << self
    def of(n) = new(n)
  end
  def initialize(n)
    @@count += 1
    @parent = [*0...n]
  end
  def find(x) = @parent[x] == x ? x : (@parent[x] = find(@parent[x]))
  def union(a, b) = @parent[find(a)] = find(b)
  def groups = @parent.each_index.group_by(&method(:find)).values
end
u = UnionFind.of(6)
[[0, 1], [1, 2], [4, 5]].each { |e| u.union(*e) }
p u.groups, UnionFind.count
