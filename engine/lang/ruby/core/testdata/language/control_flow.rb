# Operands keep their order, and every way out runs its ensure.
x = 1
p [x, (x = 2), x]
list, i = [1, 2], 0
list[i], i = 5, 1
p list

def loops
  [1, 2].each do |item|
    next
  ensure
    puts "after #{item}"
  end
  while true
    begin
      break 5
    ensure
      puts "leaving"
    end
  end
end
p loops

def overruled
  return 1
ensure
  return 2
end
p overruled

tries = 0
begin
  raise "again" if (tries += 1) < 3
rescue
  retry
ensure
  p tries
end

found = [1, 2].each do |item|
  raise "forgotten"
rescue
  break item
end
p found, $!

def orphan = proc { return 1 }
def kept(&block) = block
[orphan, kept { break }].each do |stranded|
  stranded.call
rescue LocalJumpError => error
  puts error.message
end

p(catch(:outer) { 10.times { |n| catch(:inner) { throw :outer, n if n == 3 } } })
p(for a, b in [[1, 2], [3, 4]] do next if a == 1; break a + b end, a)
first, (second, *middle), *others, last = 1, [2, 3, 4], 5, 6
p [first, second, middle, others, last]

def thrice
  yield 1, 2
  yield [3, 4]
  yield
end
thrice { |one| p one }
thrice { |one,| p one }
thrice { |*all| p all }
thrice { |one = 9| p one }

edge = 2**62
p [edge - 1 + 1, -edge - 1, -(-edge), (-edge).abs, 2**31 * 2**31, 1 << 62, -7 / 2, -7 % 3, 1 >> 70]
