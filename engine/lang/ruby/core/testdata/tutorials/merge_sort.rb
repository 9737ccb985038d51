def merge_sort(array)
  return array if array.length <= 1
  left, right = array.each_slice((array.size / 2.0).round).to_a
  merge(merge_sort(left), merge_sort(right))
end

def merge(left, right)
  sorted = []
  until left.empty? or right.empty?
    sorted << (left.first <= right.first ? left.shift : right.shift)
  end
  sorted.concat(left).concat(right)
end
p merge_sort([38, 27, 43, 3, 9, 82, 10])
puts merge_sort(%w(pear apple fig)).inspect
