class TrieNode
  attr_accessor :children, :terminal
  def initialize
    @children = {}
    @terminal = false
  end
end

def insert(node, word, i = 0)
  return node.terminal = true if i == word.size
  node.children[word[i]] ||= TrieNode.new
  insert(node.children[word[i]], word, i + 1)
end

def words(node, prefix = "", found = [])
  found << prefix if node.terminal
  node.children.each { |ch, child| words(child, prefix + ch, found) }
  found
end

root = TrieNode.new
%w[car cat do dog].each { |w| insert(root, w) }
p words(root)
