def permute(str, l, r)
  if l == r
    puts str
  else
    (l..r).each do |i|
      str[l], str[i] = str[i], str[l]
      permute(str, l + 1, r)
      str[l], str[i] = str[i], str[l]
    end
  end
end
permute("ABC".dup, 0, 2)
