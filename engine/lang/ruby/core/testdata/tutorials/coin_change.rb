def change(amount, coins)
  return [[]] if amount == 0
  return [] if amount < 0 or coins.empty?
  change(amount - coins[0], coins).map { |c| [coins[0]] + c } + change(amount, coins.drop(1))
end
change(12, [10, 5, 1]).each { |c| puts c.tally.map { |k, n| "#{n}x#{k}" }.join(" + ") }
ways = Hash.new { |h, (n, i)| h[[n, i]] = n == 0 ? 1 : n < 0 || i < 0 ? 0 : h[[n - [1, 5, 10, 25][i], i]] + h[[n, i - 1]] }
puts ways[[100, 3]]
