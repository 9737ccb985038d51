def sieve(max)
  s = [nil, nil, *2..max]
  (2..Math.sqrt(max)).each { |i| (i * i).step(max, i) { |m| s[m] = nil } if s[i] }
  s.compact
end
p sieve(60)
primes = (2..Float::INFINITY).lazy.select { |n| (2..Integer.sqrt(n)).none? { |d| (n % d).zero? } }
p primes.first(10)
