Num = Struct.new(:value)
Add = Struct.new(:left, :right)
Mul = Struct.new(:left, :right)

def evaluate(node)
  case node
  when Num then node.value
  when Add then evaluate(node.left) + evaluate(node.right)
  when Mul then evaluate(node.left) * evaluate(node.right)
  end
end

expr = Mul.new(Add.new(Num.new(1), Num.new(2)), Add.new(Num.new(3), Mul.new(Num.new(4), Num.new(5))))
puts evaluate(expr)
