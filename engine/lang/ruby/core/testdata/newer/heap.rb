class MinHeap
  def initialize(&cmp)
    @a = []
    @cmp = cmp || proc { |x, y| x <=> y }
  end
  def push(x)
    @a << x
    up(@a.size - 1)
  end
  def pop
    raise IndexError, "heap is empty" if @a.empty?
    @a[0], @a[-1] = @a[-1], @a[0]
    @a.pop.tap { down(0) }
  end

  private

  def up(i)
    parent = (i - 1) >> 1
    return if i.zero? || @cmp.(@a[parent], @a[i]) <= 0
    @a[parent], @a[i] = @a[i], @a[parent]
    up(parent)
  end
  def down(i)
    child = [2 * i + 1, 2 * i + 2].select { |c| c < @a.size }.min { |x, y| @cmp.(@a[x], @a[y]) }
    return unless child && @cmp.(@a[child], @a[i]).negative?
    @a[child], @a[i] = @a[i], @a[child]
    down(child)
  end
end
h = MinHeap.new
[5, 3, 9, 1].each { h.push(_1) }
begin
  loop { print h.pop, " " }
rescue IndexError => e
  puts "(#{e})"
end
h.up(0) rescue puts $!.message
