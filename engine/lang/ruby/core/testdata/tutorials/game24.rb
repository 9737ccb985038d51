def solve(nums)
  return (nums[0][0] == 24 ? nums[0][1] : nil) if nums.one?
  nums.each_index.to_a.permutation(2) do |i, j|
    rest = nums.reject.with_index { |_, k| k == i || k == j }
    (a, x), (b, y) = nums.values_at(i, j)
    %i[+ - * /].each do |op|
      next if op == :/ && b.zero?
      found = solve(rest + [[a.send(op, b), "(#{x} #{op} #{y})"]])
      return found if found
    end
  end
  nil
end
puts solve([3, 3, 8, 8].map { |n| [n.to_r, n.to_s] })
