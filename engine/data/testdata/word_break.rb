def brk(s, dict, memo = {})
  return true if s.empty?
  return memo[s] if memo.key?(s)
  memo[s] = dict.any? { |w| s.start_with?(w) && brk(s[w.size..], dict, memo) }
end
brk("catsandog", %w[cats dog sand and cat])
