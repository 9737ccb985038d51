class NQueens
  attr_reader :solutions

  def initialize(n = 8)
    @n = n
    @solutions = []
    @cols, @diag1, @diag2 = Set.new, Set.new, Set.new
  end

  def solve(row = 0, placed = [])
    return @solutions << placed.dup if row == @n
    (0...@n).each do |col|
      next if @cols.include?(col) || @diag1.include?(row - col) || @diag2.include?(row + col)
      @cols.add(col); @diag1.add(row - col); @diag2.add(row + col)
      solve(row + 1, placed.push(col))
      placed.pop
      @cols.delete(col); @diag1.delete(row - col); @diag2.delete(row + col)
    end
    self
  end

  def to_s
    solutions.first.map { |c| ('.' * @n).tap { |s| s[c] = 'Q' }.chars.join(' ') }.join("\n")
  end
end
q = NQueens.new(6).solve
puts "#{q.solutions.length} solutions", q
