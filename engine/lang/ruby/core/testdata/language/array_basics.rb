def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

a = [3, 1, 4, 1, 5, 9, 2, 6]
p a[0], a[-1], a[8], a[-9], a[1, 3], a[8, 1], a[9, 1], a[2..], a[..2], a[1...-1], a[5..2], a[-20..1], a[1.9]
p a.first, a.first(3), a.last, a.last(2), a.first(20), [].first, [].last(2), a.take(2), a.drop(6), a.drop(20)
p a.at(2), a.dig(0), [[1, [2]]].dig(0, 1, 0), a.values_at(0, -1, 20, 6..9), a.fetch(1), a.fetch(99, :none), a.fetch(99) { |i| i }
attempt { a.fetch(99) }
attempt { a["x"] }
attempt { a[nil] }
attempt { a.first(-1) }
attempt { a.take(-1) }
b = [1, 2, 3]
b[5] = 6
p b
b[1, 2] = [7, 8, 9]
p b
b[0..1] = 0
p b
b[8..] = [1]
p b
b[1, 0] = b
p b
attempt { b[-40] = 1 }
attempt { b[-40..1] = 1 }
p [1, 2].push(3, 4), [1].unshift(-1, 0), [1, 2, 3].pop(2), [1, 2, 3].shift(2), [].pop, [].shift
p [1, 2].insert(1, :a, :b), [1, 2].insert(-2, :a), [1].insert(3, 0), [1].concat([2], [3])
c = [1, 2, 3, 2, nil]
p c.delete(2), c.delete(7), c.delete(7) { :gone }, c.delete_at(0), c.delete_at(9), c, c.compact, c.compact!, c.compact!
d = (1..8).to_a
p d.slice!(1), d.slice!(1, 2), d.slice!(-2..), d.slice!(9), d.slice!(7..8), d
p [1, 2] + [3], [1, 2, 2, 3] - [2], [1, 2] * 2, [1, 2] * ",", [1, 2, 2] & [2, 3], [1, 2] | [2, 3]
p [1, 2].union([3], [1, 4]), [1, 2, 3].difference([1], [2]), [1, 2].intersection([2]), [1].intersect?([1])
p (1..40).to_a - (3..39).to_a, [1, 1.0] - [1], [1, 1.0, 1].uniq, %w[a b a].uniq, [1, 2, 3].uniq(&:odd?)
attempt { [1] + 1 }
attempt { [1] - nil }
p [1, 2] <=> [1, 3], [1] <=> [1, 0], [1] <=> ["a"], [1] <=> 1, [1, [2]] == [1.0, [2]], [1].eql?([1.0])
p [1, [2, [3, [4]]]].flatten, [1, [2, [3]]].flatten(1), [1].flatten!, [[1]].flatten!, [[1, 2], [3, 4]].transpose
attempt { [[1], [2, 3]].transpose }
p [1, 2, 3].rotate, [1, 2, 3].rotate(-1), [1, 2, 3].reverse, [1, [2, nil], :a, 1.5].join("-"), [].join
p Array.new(2), Array.new(2, 0), Array.new(3) { |i| i * i }, Array.new([1]), Array[1, 2], Array(nil), Array(1..3), Array({ a: 1 }), Array("a")
attempt { Array.new(-1) }
p [1, 2, 3].fill(0), [1, 2, 3].fill(0, 1), [1, 2, 3].fill(9, 2, 3), [1, 2, 3].fill { |i| i }, [1, 2, 3].fill(7, 0..1)
p [[1, :a], [2, :b]].assoc(2), [[1, :a]].rassoc(:a), a.index(1), a.rindex(1), a.index { |x| x > 4 }, a.count(1), a.include?(9.0)
attempt { [1].freeze << 2 }
attempt { [1].freeze.sort! }
shared = Array.new(2, [])
shared[0] << 1
p shared, a.dup.clear, a.dup.replace([1]), a.frozen?, a.dup.equal?(a)
loopy = [1]
loopy << loopy
p loopy, loopy == loopy, loopy.hash == loopy.hash
attempt { loopy.flatten }
attempt { loopy.join }
puts loopy
queue = []
1000.times { |i| queue.push(i).unshift(-i) && queue.shift }
p queue.size, queue.sum
