def palindrome?(s, left, right)
  return true if left >= right
  s[left] == s[right] && palindrome?(s, left + 1, right - 1)
end

def partition(s, start = 0, parts = [], answer = [])
  answer << parts.dup if start == s.length
  (start...s.length).each do |finish|
    next unless palindrome?(s, start, finish)
    parts.push(s[start..finish])
    partition(s, finish + 1, parts, answer)
    parts.pop
  end
  answer
end

p partition("aabaa")
