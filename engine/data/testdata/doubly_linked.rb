class Node
  attr_accessor :prev, :data, :next
  def initialize(data)
    @data = data
    @prev = nil
    @next = nil
  end
end

class List
  def append(value)
    node = Node.new(value)
    if @tail
      @tail.next = node
      node.prev = @tail
    else
      @head = node
    end
    @tail = node
  end

  def delete(value, node = @head)
    return if node.nil?
    return delete(value, node.next) unless node.data == value
    node.prev.next = node.next
    node.next.prev = node.prev
  end
end

list = List.new
%w[a b c d].each { |v| list.append(v) }
list.delete("c")
