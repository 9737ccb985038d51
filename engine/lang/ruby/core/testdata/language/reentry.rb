require "continuation"

# Runs the block, and jumps back once to where it passed its second item to mark.
def twice(name)
  again = nil
  seen = []
  laps = 0
  mark = lambda do |item|
    seen << item
    callcc { |k| again = k } if seen.size == 2
    item
  end
  result = yield mark
  again.call if (laps += 1) == 1
  puts "#{name}: #{seen} #{result.inspect}"
end

list = [1, 2, 3]
twice(:each) { |mark| list.each(&mark) }
twice(:times) { |mark| 3.times(&mark) }
twice(:upto) { |mark| 1.upto(3, &mark) }
twice(:range) { |mark| (1..3).each(&mark) }
twice(:step) { |mark| 1.step(5, 2, &mark) }
twice(:each_char) { |mark| "abc".each_char(&mark) }
twice(:hash) { |mark| { a: 1, b: 2, c: 3 }.each { |key, _| mark[key] } }
twice(:map) { |mark| list.map(&mark) }
twice(:range_map) { |mark| (1..3).map(&mark) }
twice(:select) { |mark| list.select(&mark) }
twice(:flat_map) { |mark| list.flat_map(&mark) }
twice(:map!) { |mark| list.dup.map! { |x| mark[x] * 2 } }
twice(:new) { |mark| Array.new(3, &mark) }
twice(:inject) { |mark| list.inject(0) { |sum, x| sum + mark[x] } }
twice(:sum) { |mark| list.sum(&mark) }
twice(:count) { |mark| list.count(&mark) }
twice(:range_count) { |mark| (1..3).count(&mark) }
twice(:each_with_index) { |mark| list.each_with_index { |x, i| mark[[x, i]] } }
twice(:with_index) { |mark| list.each.with_index { |x, i| mark[[x, i]] } }
twice(:each_cons) { |mark| [1, 2, 3, 4].each_cons(2) { |pair| mark[pair] } }

table = { a: 1 }
callcc { |out| table.each { out.call } }
table[:b] = 2
p table

[[1, 2, 3], 1..3].product([1, 1.5]).each do |items, factor|
  again = nil
  laps = 0
  p(items.sum { |item| factor * callcc { |k| again = k if item == 2; item } })
  again.call(10) if (laps += 1) < 2
end
