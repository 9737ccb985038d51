begin
  require "prime"
rescue LoadError # the oracle starts with no gems, and this is one
  require "rubygems"
  require "prime"
end

p Prime.first(10), Prime.each(2).to_a, Prime.each(1).to_a, Prime.each(49).to_a.last, Prime.each(10.5).to_a
p Prime.each(140_000).inject([0, 0]) { |(count, sum), prime| [count + 1, sum + prime] }
p (999_950..1_000_100).select(&:prime?), [-7, 0, 1, 2].map(&:prime?)
p [2**31 - 1, 2**61 - 1, 2**67 - 1, 10**18 + 9, 3_215_031_751, 1_009 * 1_013, 3_825_123_056_546_413_051].map(&:prime?)
p Integer.from_prime_division(360.prime_division), Integer.each_prime(12).to_a
