class Array
  def quick_sort
    return self if length <= 1
    pivot, *rest = self
    less, more = rest.partition { |x| x < pivot }
    [*less.quick_sort, pivot, *more.quick_sort]
  end

  def swap!(a, b)
    self[a], self[b] = self[b], self[a]
    self
  end

  def bubble_sort!
    loop do
      swapped = false
      0.upto(size - 2) { |i| (swap!(i, i + 1); swapped = true) if self[i] > self[i + 1] }
      break self unless swapped
    end
  end
end
p [5, 2, 8, 1, 9].quick_sort, [4, 3, 2.5].bubble_sort!
