class AVL
  Node = Struct.new(:key, :left, :right, :height)
  include Enumerable
  def initialize(*keys) keys.each(&method(:<<)) end
  def <<(k) tap { @root = insert(@root, k) } end
  def each(n = @root, &b)
    return unless n
    each(n.left, &b); yield n.key; each(n.right, &b)
  end
  def height(n = @root) n&.height || 0 end
  protected
  def fix(n) n.tap { n.height = 1 + [height(n.left), height(n.right)].max } end
  def rotate(n, up, down)
    c = n[up]; n[up] = c[down]; c[down] = fix(n); fix(c)
  end
  def insert(n, k)
    return Node.new(k, nil, nil, 1) if n.nil?
    side, other = k < n.key ? %i[left right] : %i[right left]
    n[side] = insert(n[side], k)
    return fix(n) if height(n[side]) - height(n[other]) < 2
    n[side] = rotate(n[side], other, side) if height(n[side][other]) > height(n[side][side])
    rotate(n, side, other)
  end
end
t = AVL.new(*1..20)
p t.height, t.first(5), t.minmax, t.each_slice(7).map(&:sum)
