# What a block is asked, and in which order.
[[1, 2]].zip { |*given| p given }
[[1, 2]].each.zip { |*given| p given }
[1].zip([2], &->(one, other) { p [one, other] })
p [3, 1, 2, 1, 5].minmax { |one, other| print one, other, " "; 1 }
p (1..4).minmax { |one, other| print one, other, " "; other <=> one }
p [1, 2, 3, 4, 5].minmax_by { |number| number % 2 }, [].minmax, [1, 1.0].minmax

Pair = Struct.new(:left, :right)
[nil, [:right], [0, -1], [:left, :absent], [:left, :left, :left]].each { |keys| p Pair.new(1, 2).deconstruct_keys(keys) }
p Struct.new(:a, keyword_init: true).inspect.end_with?("(keyword_init: true)")

[[0.1] * 10, [1, 2, 0.5, 3], [1e100, 1.0, -1e100], [3, Float::INFINITY, 1], [0.1, 1r], [2**70, 0.5]].each do |list|
  p [list.sum, list.sum { |number| number }, list.each.sum(0.0), list.inject(:+)]
end

p [1, 2, 2, "a", 1.0] & [2, "a", 1], [*1..70] & [*68..140], [*1..50] - [*3..60]
p [1, 2, 3].permutation.map(&:join), [1, 2, 3].permutation(2).map(&:join), [1, 2].permutation(1).to_a
p 2.5.round, -2.5.ceil, -2.5.floor, 7.divmod(-2), 5[0..1], 3.pow(200, 1000)
p ["-0x1f".oct, "789".oct, "0x1f".to_i(0), "abc".sum(8), "é".getbyte(-1), "\xff".valid_encoding?, "héé".index("é", 2)]
p "%05d|%+d|%-4d|%s" % [-12, 3, 5, :a], Hash[[[1, 2], [3]]]

class Counted
  attr_reader :copies

  def initialize_copy(original) = @copies = (original.copies || 0) + 1
end
p Counted.new.dup.dup.copies, Pair.new(1, 2).freeze.dup.tap { |pair| pair.left = 3 }, Hash.new(7).dup[0]

[-> { 1 + :a }, -> { 1.0 < :a }, -> { {}.fetch("k" * 80) }, -> { sleep(-1) }, -> { 1.5r.round(0.5) }].each do |attempt|
  attempt.call
rescue => error
  puts "#{error.class}: #{error.message}"
end
