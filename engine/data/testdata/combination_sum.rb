def combination_sum(candidates, target)
  @results = []
  helper(candidates.sort, target, [], 0)
  @results
end

def helper(candidates, remaining, combo, index)
  return @results << combo if remaining == 0
  index.upto(candidates.size - 1) do |i|
    break if candidates[i] > remaining
    helper(candidates, remaining - candidates[i], combo + [candidates[i]], i)
  end
end

p combination_sum([2, 3, 6, 7], 7)
