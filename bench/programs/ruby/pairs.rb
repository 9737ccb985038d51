# Pairs that make two primes, by a test that the solver cannot read.
def prime?(n) = n > 1 && (2..Integer.sqrt(n)).none? { |d| n % d == 0 }
a = choose(1..400)
b = choose(a..400)
must prime?(a + b)
must prime?(a * b + 1)
[a, b]
