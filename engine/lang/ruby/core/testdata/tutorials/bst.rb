class Node
  attr_accessor :key, :left, :right
  def initialize(key) @key = key end
  def insert(k)
    case k <=> key
    when -1 then left ? left.insert(k) : self.left = Node.new(k)
    when 1 then right ? right.insert(k) : self.right = Node.new(k)
    end
  end
  def in_order(&block)
    left&.in_order(&block)
    block.call(key)
    right&.in_order(&block)
  end
  def height = 1 + [left, right].compact.map(&:height).max.to_i
  def pretty(prefix = '', is_left = true)
    right.pretty("#{prefix}#{is_left ? '│   ' : '    '}", false) if right
    puts "#{prefix}#{is_left ? '└── ' : '┌── '}#{key}"
    left.pretty("#{prefix}#{is_left ? '    ' : '│   '}", true) if left
  end
end
root = Node.new(8)
[3, 10, 1, 6, 14, 4].each(&root.method(:insert))
p root.enum_for(:in_order).to_a, root.height
root.pretty
