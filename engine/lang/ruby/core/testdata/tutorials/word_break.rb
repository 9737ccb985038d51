# frozen_string_literal: true
WORDS = %w[cat cats and sand dog].to_set.freeze
def splits(s)
  return [[]] if s.empty?
  (1..s.size).select { |i| WORDS.include? s[0, i] }.flat_map { |i| splits(s[i..]).map { |r| r.unshift s[0...i] } }
end
splits("catsanddog").each.with_index(1) { |w, i| puts "#{i}) #{w * ' '}" }
def parens(n, open = 0, close = 0, s = String.new, &blk)
  return yield s if s.length == 2 * n
  parens(n, open + 1, close, s + "(", &blk) if open < n
  parens(n, open, close + 1, s + ")", &blk) if close < open
end
parens(3) { |s| print s, " " }
