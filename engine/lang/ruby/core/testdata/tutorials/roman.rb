ROMAN = { M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 }
class Integer
  def roman
    return "" if zero?
    letter, value = ROMAN.find { |_, v| v <= self }
    "#{letter}#{(self - value).roman}"
  end
end
[4, 1990, 2024].each { |n| puts "%4d: %s" % [n, n.roman] }
