def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

puts "%d|%5d|%-5d|%05d|%+d|% d|%.3d" % [1, 2, 3, -4, 5, 6, 7]
puts "%x|%X|%#x|%o|%#o|%b|%08b|%#b|%x|%b|%+x|%08b" % [255, 255, 255, 8, 8, 5, 5, 5, -255, -5, -255, -5]
puts "%f|%.2f|%8.3f|%-8.1f|%08.2f|%+.0f|%e|%.2E|%g|%g|%g" % [1.5, 2.675, 3.14159, 2.5, -1.5, 2.5, 12345.678, 0.00012, 1e10, 0.5, 100000]
puts "%s|%10s|%-10s|%.2s|%p|%c%c|%%|%5s" % [:a, "right", "left", "cut", "q", 65, "b", "汉"]
puts format("%<a>d %<b>.1f %{a} %-4{b}|", a: 1, b: 2.25), format("%2$s %1$s", "a", "b"), format("%*d|%-*d|%.*f", 4, 1, 4, 2, 1, 0.25)
puts format("%d %d %d %.2f %.1f %f", 3.99, "12", 10**25, 10**25, Rational(1, 3), Float::INFINITY), sprintf("%s %s %s", nil, [1, "a"], { a: 1 })
class Named
  def to_s = "named"
  def inspect = "#<named>"
end
printf("%-7s|%p\n", Named.new, [Named.new])
attempt { format("%d") }
attempt { format("%d", "x") }
attempt { format("%d", nil) }
attempt { format("%y", 1) }
attempt { format("%<a>d", b: 1) }
puts 1, [2, [3, nil]], [], nil, "line\n", :sym, 1.0, Named.new, [Named.new], 1..2
puts
print 1, "a", nil, [1], Named.new, "\n"
p(p, p(1), p(1, 2))
$stdout.puts "to stdout"
STDOUT.print "a"
$stdout << "b" << 1 << "\n"
$stdout.sync = true
p $stdout.write("ab", "\n")
$stdout.flush
putc "xy"
putc 10
warn "not on stdout"
$stderr.puts "nor this"
pp [1, 2], "a"
pp (1..40).to_a
pp Array.new(4) { |row| Array.new(12) { |column| row * column * 11 } }
