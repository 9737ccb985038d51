def min_coins(coins, amount, memo = Array.new(amount + 1))
  return 0 if amount == 0
  return memo[amount] if memo[amount]
  best = Float::INFINITY
  coins.each do |coin|
    best = [best, min_coins(coins, amount - coin, memo) + 1].min if coin <= amount
  end
  memo[amount] = best
end
puts min_coins([1, 4, 5], 8)
