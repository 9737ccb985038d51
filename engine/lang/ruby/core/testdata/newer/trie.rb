class Trie
  def initialize = @root = Hash.new { |h, k| h[k] = Hash.new(&h.default_proc) }
  def add(word) = word.chars.inject(@root, :[])[:end] = true
  def words(node = @root, prefix = "")
    node.flat_map { |k, child| k == :end ? prefix : words(child, prefix + k) }
  end
end
t = Trie.new
%w[car cart care dog].each { |w| t.add w }
p t.words
pp t.instance_variable_get(:@root)
