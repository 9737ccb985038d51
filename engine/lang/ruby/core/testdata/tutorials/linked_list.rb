class LinkedList
  include Enumerable
  Node = Struct.new(:value, :next)

  def append(value)
    node = Node.new(value)
    @tail ? @tail.next = node : @head = node
    @tail = node
    self
  end
  alias_method :<<, :append

  def each
    return to_enum(:each) unless block_given?
    node = @head
    while node
      yield node.value
      node = node.next
    end
  end

  def reverse!(node = @head, prev = nil)
    return @head = prev unless node
    following = node.next
    node.next = prev
    reverse!(following, node)
  end
end
list = LinkedList.new << 1 << 2 << 3
list.reverse!
puts list.to_a.join(" -> "), list.each_cons(2).map { |a, b| a * b }.inspect, list.each.next
