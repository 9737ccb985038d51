def sqrt(x, guess = 1.0)
  (guess**2 - x).abs < 1e-12 ? guess : sqrt(x, (guess + x / guess) / 2)
end
[2, 10, 0.25].each { |x| puts "sqrt(#{x}) = #{sqrt(x)} (#{format('%.3e', sqrt(x) - Math.sqrt(x))})" }
puts (1..20).sum { |k| 1.0 / (1..k).reduce(1, :*) } + 1
puts 1000 * (1 + 0.05 / 12)**120
