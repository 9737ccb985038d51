class Node
  attr_accessor :key, :left, :right
  def initialize(key)
    @key = key
  end
end

class BST
  def insert(key)
    @root = insert_at(@root, key)
  end

  def inorder(node = @root, out = [])
    return out if node.nil?
    inorder(node.left, out)
    out << node.key
    inorder(node.right, out)
  end

  private

  def insert_at(node, key)
    return Node.new(key) if node.nil?
    if key < node.key
      node.left = insert_at(node.left, key)
    else
      node.right = insert_at(node.right, key)
    end
    node
  end
end

tree = BST.new
[8, 3, 10, 1, 6, 14, 4, 7].each { |k| tree.insert(k) }
p tree.inorder
