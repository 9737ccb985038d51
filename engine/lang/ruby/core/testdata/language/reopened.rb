# A program's own version of a core method changes no other core method.
class Array
  def uniq = self | []
  def select = reject { |item| !yield(item) }
  def reject = each_with_object([]) { |item, kept| kept << item unless yield item }
  def partition = :mine

  def map
    puts "my map"
    collect { |item| yield item }
  end
end
p [1, 1, 2].uniq, [1, 2] & [2], [1, nil].compact, [2, 1].sort_by { |item| item }, [1].zip([2]), [1].map { |item| -item }, (1..2).partition(&:odd?)

# But core methods do ask for a program's own comparison and printing.
class String
  def <=>(other) = size - other.size
end
class Float
  def to_s = "float"
end
class Symbol
  def inspect = "symbol"
end
p %w[bb a ccc aaaa].sort, %w[z aa].max, [:a], [1.5].join
puts 1.5

class Integer
  def ==(other) = self > other
end
p 1 != 0
