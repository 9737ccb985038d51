def heapify(arr, n, i)
  largest = i
  l = 2 * i + 1
  r = 2 * i + 2
  largest = l if l < n && arr[l] > arr[largest]
  largest = r if r < n && arr[r] > arr[largest]
  if largest != i
    arr[i], arr[largest] = arr[largest], arr[i]
    heapify(arr, n, largest)
  end
end

arr = [12, 11, 13, 5, 6, 7]
(arr.length / 2 - 1).downto(0) { |i| heapify(arr, arr.length, i) }
(arr.length - 1).downto(1) do |last|
  arr[0], arr[last] = arr[last], arr[0]
  heapify(arr, last, 0)
end
p arr
