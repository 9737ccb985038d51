class Towers
  def initialize(n)
    @pegs = { left: n.downto(1).to_a, middle: [], right: [] }
    @moves = 0
  end
  def move(n = @pegs[:left].size, from: :left, to: :right)
    return if n.zero?
    via = (@pegs.keys - [from, to]).first
    move(n - 1, from: from, to: via)
    @pegs[to].push @pegs[from].pop
    puts "#{(@moves += 1).to_s.rjust(2)}. #{from.to_s.ljust 6} -> #{to.to_s.ljust 6} #{@pegs}"
    move(n - 1, from: via, to: to)
  end
end
Towers.new(3).move
