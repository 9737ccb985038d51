def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

a = [3, 1, 4, 1, 5, 9, 2, 6]
p a.map { _1 * 2 }, a.select(&:even?), a.reject(&:even?), a.find { |x| x > 4 }, a.find_all(&:odd?), a.filter_map { |x| x * 2 if x > 4 }
p a.dup.map! { |x| -x }, a.dup.select! { true }, a.dup.reject! { |x| x > 3 }, a.dup.keep_if(&:odd?), a.dup.delete_if(&:odd?)
p a.inject(:+), a.inject(1, :*), a.inject { |x, y| x - y }, a.reduce(10) { |x, y| x + y }, [].inject(:+), [].inject { 1 }
p a.sum, a.sum { |x| x * 0.1 }, [0.1] * 10 == 1, ([0.1] * 10).sum, %w[a b].sum(""), [[1], [2]].sum([]), [1, 2.5].sum(1), [2**62, 2**62].sum
attempt { %w[a].sum }
p a.min, a.max, a.minmax, a.min(3), a.max(2), a.min { |x, y| y <=> x }, a.max_by { |x| -x }, a.minmax_by { |x| x % 5 }, [].max
words = %w[pear fig apple kiwi plum date lime banana cherry nut yam oat rye]
p words.max_by(3, &:size), words.min_by(2, &:size), words.max_by(5, &:size), words.max(2) { |x, y| x.size <=> y.size }
p a.sort, a.sort { |x, y| y <=> x }, words.sort_by(&:size), words.sort_by { |w| [-w.size, w] }, a.dup.sort_by! { |x| -x }, [1.5, 1, 2**70].sort
[3, 1, 2, 0].sort { |x, y| puts "#{x} #{y}"; x <=> y }
attempt { [1, "a"].sort }
attempt { [1, nil].dup.max }
attempt { [1, 2].sort { nil } }
attempt { [[1, "a"], [1, 2]].sort }
big = Array.new(20_000) { |i| i * 7919 % 10_007 }
p big.sort.each_cons(2).all? { |x, y| x <= y }, big.sort_by { |x| -x }.first(3)
p a.all?(Integer), a.any? { |x| x > 8 }, a.none?(10), a.one?(9), [nil].any?, [].all?, a.count(&:odd?), a.count
p a.each_slice(3).to_a, a.each_cons(7).to_a, a.partition(&:odd?), a.group_by { |x| x % 3 }, a.tally, a.each_with_object([]) { |x, m| m << x }
p a.chunk(&:even?).to_a, a.chunk_while { |x, y| y > x }.to_a, a.slice_when { |x, y| y < x }.to_a, a.slice_before(1).to_a, a.slice_after(&:even?).to_a
p a.take_while { |x| x < 4 }, a.drop_while { |x| x < 4 }, a.flat_map { |x| [x, [x]] }.first(4), a.grep(2..4), a.grep_v(2..4) { |x| -x }
p [1, 2].zip([3, 4], [5]), [1, 2].zip(7..), [[1, 2]].to_h, [1].to_h { |x| [x, x] }, [1, 2].cycle.first(5), [1, 2].cycle(2).to_a
attempt { [1].to_h }
attempt { [[1]].to_h }
[[1, [2, 3]]].each_with_index { |(x, (y, z)), i| p [x, y, z, i] }
a.first(2).reverse_each { |x| p x }
a.first(2).each_index { |x| p x }
p [1, 2, 3].permutation.to_a, [1, 2, 3].permutation(2).to_a, [1, 2, 3, 4].combination(3).to_a, [1].combination(0).to_a, [1].combination(2).to_a
p [1, 2].repeated_permutation(2).to_a, [1, 2].repeated_combination(3).to_a, [1, 2].product([3, 4], [5]), [1].product([]), [1].product
p a.permutation(3).size, a.combination(4).size, a.repeated_combination(2).size, a.repeated_permutation(2).size
p [1, 3, 5].bsearch { |x| x >= 2 }, [1, 3, 5].bsearch { |x| 5 <=> x }, [1, 3].bsearch_index { |x| x > 9 }, a[(0..).step(3)]
growing = [1]
growing.each { |x| growing << x + 1 if x < 4 }
p growing, a.each { |x| break x * 10 }
