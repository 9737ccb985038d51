TreeNode = Struct.new(:val, :left, :right)

def from_array(values, i = 0)
  return nil if i >= values.size || values[i].nil?
  TreeNode.new(values[i], from_array(values, 2 * i + 1), from_array(values, 2 * i + 2))
end

def invert(root)
  return unless root
  root.left, root.right = invert(root.right), invert(root.left)
  root
end

root = from_array([4, 2, 7, 1, 3, 6, 9])
invert(root)
puts root.left.val
