def permute(nums)
  res = []
  used = Array.new(nums.length, false)
  dfs = lambda do |cur|
    if cur.length == nums.length
      res << cur.clone
      return
    end
    nums.each_with_index do |x, i|
      next if used[i]
      used[i] = true
      cur << x
      dfs.call(cur)
      cur.pop
      used[i] = false
    end
  end
  dfs.call([])
  res
end
p permute([1, 2, 3])
