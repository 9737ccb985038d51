KEYS = { "2" => "abc", "3" => "def", "4" => "ghi" }

def letter_combinations(digits)
  return [""] if digits.empty?
  first = KEYS[digits[0]].chars
  rest = letter_combinations(digits[1..-1])
  first.flat_map { |letter| rest.map { |tail| letter + tail } }
end

p letter_combinations("234")
