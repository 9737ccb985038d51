def partition(a, low, high)
  pivot = a[high]
  i = low - 1
  (low...high).each do |j|
    if a[j] <= pivot
      i += 1
      a[i], a[j] = a[j], a[i]
    end
  end
  a[i + 1], a[high] = a[high], a[i + 1]
  i + 1
end

def quicksort(a, low = 0, high = a.size - 1)
  return if low >= high
  pi = partition(a, low, high)
  quicksort(a, low, pi - 1)
  quicksort(a, pi + 1, high)
end

numbers = [10, 80, 30, 90, 40, 50, 70]
quicksort(numbers)
p numbers
