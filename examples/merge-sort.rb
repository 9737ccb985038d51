# Merge sort
# Sort each half, then take the smaller head until one runs out.
def merge(left, right)
  merged = []
  i = j = 0
  while i < left.size && j < right.size
    if left[i] <= right[j]
      merged << left[i]
      i += 1
    else
      merged << right[j]
      j += 1
    end
  end
  merged + left.drop(i) + right.drop(j)
end

def merge_sort(list)
  return list if list.size < 2
  half = list.size / 2
  left = merge_sort(list.take(half))
  right = merge_sort(list.drop(half))
  merge(left, right)
end

p merge_sort([5, 2, 7, 1, 8, 3, 6, 4])
