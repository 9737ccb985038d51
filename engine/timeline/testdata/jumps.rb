# Calls that are left without returning: for a continuation, a catch, and an enumerator's caller.
def take = callcc { |back| $back = back; $paused ? $paused.call : count }
def count = 1.step { |n| give(n) }
def give(n) = callcc { |paused| $paused = paused; $back.call(n) }
def deep(n) = n == 0 ? throw(:out) : deep(n - 1)
def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)
def pull(numbers) = numbers.next

numbers = Enumerator.new { |out| 4.times { |n| out << fib(n) } }
3.times do
  take
  catch(:out) { deep(2) }
  [1].each { [2].each { pull(numbers) } }
end
