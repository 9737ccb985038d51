# One generator inside another, each paused in the middle of a recursion, and a failure from inside both.
def twice(n) = 2 * n
def walk(n, out)
  return if n == 0
  walk(n - 1, out)
  must n != $unlucky
  out << twice(n)
end
def relay(times, numbers, out) = times.times { out << twice(numbers.next) }
def pull(n, numbers) = numbers.next

inner = Enumerator.new { |out| walk(3, out) }
outer = Enumerator.new { |out| relay(3, inner, out) }
pull(0, outer)
$unlucky = choose(3, 0, 3)
pull(1, outer)
outer.next
