def qs(a)
  return a if a.size < 2
  pivot, *rest = a
  less, more = rest.partition { _1 < pivot }
  qs(less) + [pivot] + qs(more)
end
qs([5, 1, 8, 4, 2, 9, 7])
