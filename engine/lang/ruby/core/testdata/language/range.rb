def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

p (1..5).to_a, (1...5).to_a, ("a".."e").to_a, ("ay".."bb").to_a, ("9".."11").to_a, (:a..:c).to_a, (5..1).to_a, (1..).first(2), Range.new(1, 3, true)
p (1..10).step(3).to_a, (1.0..2.0).step(0.25).to_a, (0...1).step(0.3).to_a, ("a".."e").step(2).to_a, (1..10) % 4, (1..10).step(3), 1.step(10, 4).to_a
p 10.step(1, -3).to_a, 1.step(by: 2).first(3), 1.step(by: 2, to: 5).to_a, 1.0.step(2.0, 0.5).to_a, 1.step(3).size, 10.downto(8).to_a, 1.upto(3).size
p (1..10).sum, (1..10).sum { |x| x * x }, (1...1).sum, (1..10**20).size, (1..10**20).sum, (1..4).inject(:*), (1..10).count(&:even?)
p (1..10).min, (1..10).max, (1...10).max, (3..1).max, (1..10).minmax, (1..10).max(2), (1..10).min_by { |x| (x - 4).abs }, (1.0..2.5).max
p (1..10).first, (1..10).last, (1...10).last, (1...10).last(2), (1..10).begin, (1..).end, (1...2).exclude_end?, (1..3).reverse_each.to_a
p (1..10).include?(5.5), (1...10).cover?(10), (1..10).cover?(2..3), ("a".."z").include?("bb"), ("a".."z").cover?("bb"), (..5) === 3, (1..) === "a"
p (1..3) == (1..3), (1..3) == (1...3), (1..3).to_s, ("a".."b").to_s, ("a"..).inspect, (nil..1), (1..3).frozen?
p (1..6).each_slice(2).map(&:sum), (1..4).each_cons(2).to_a, (1..3).zip(4..6), (1..3).flat_map { |x| [x, x] }, (1..3).each_with_index.to_a
p (1..100).bsearch { |x| x * x >= 50 }, (1..).bsearch { |x| x >= 1000 }, (1..Float::INFINITY).lazy.map { _1 * 2 }.first(2), 7.clamp(..5), 7.clamp(8, 9)
attempt { (1.0..2.0).each {} }
attempt { (1..).to_a }
attempt { (1..).last }
attempt { Range.new(1, "a") }
attempt { (1..3).step(0) {} }
case 85 when 90.. then p :a when 80...90 then p :b end
