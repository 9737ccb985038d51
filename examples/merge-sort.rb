# Merge sort
# Sort each half, then merge the two.
def merge_sort(nums, lo, hi)
  return if lo == hi
  mid = (lo + hi) / 2
  merge_sort(nums, lo, mid)
  merge_sort(nums, mid + 1, hi)

  merged = []
  i, j = lo, mid + 1
  while i <= mid || j <= hi
    if j > hi || (i <= mid && nums[i] <= nums[j])
      merged << nums[i]
      i += 1
    else
      merged << nums[j]
      j += 1
    end
  end
  nums[lo..hi] = merged
end

nums = [5, 2, 7, 1, 8, 3, 6, 4]
merge_sort(nums, 0, nums.size - 1)
p nums
