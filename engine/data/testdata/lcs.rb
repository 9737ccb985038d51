def lcs(s, t, i, j, cache)
  return 0 if i == s.length || j == t.length
  key = [i, j]
  return cache[key] if cache.key?(key)
  cache[key] = if s[i] == t[j]
    1 + lcs(s, t, i + 1, j + 1, cache)
  else
    [lcs(s, t, i + 1, j, cache), lcs(s, t, i, j + 1, cache)].max
  end
end
puts lcs("ABCBD", "BDCB", 0, 0, {})
