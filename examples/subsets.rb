# Subsets
# Add a number, recurse, and remove it again.
def extend_path(nums, start, path, found)
  found << path.dup
  (start...nums.size).each do |i|
    path.push(nums[i])
    extend_path(nums, i + 1, path, found)
    path.pop
  end
end

found = []
extend_path([1, 2, 3], 0, [], found)
p found
