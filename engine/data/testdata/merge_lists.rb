ListNode = Struct.new(:val, :next)

def build(values)
  values.empty? ? nil : ListNode.new(values.first, build(values.drop(1)))
end

def merge_two_lists(l1, l2)
  return l2 if l1.nil?
  return l1 if l2.nil?
  if l1.val < l2.val
    l1.next = merge_two_lists(l1.next, l2)
    l1
  else
    l2.next = merge_two_lists(l1, l2.next)
    l2
  end
end

a = build([1, 4, 5])
b = build([2, 3, 6])
node = merge_two_lists(a, b)
while node
  print node.val, " "
  node = node.next
end
