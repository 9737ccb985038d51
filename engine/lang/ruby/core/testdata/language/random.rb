def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

random = Random.new(42)
p random.rand, random.rand(100), random.rand(1..6), random.rand(2.5), random.rand(1.0...2.0), random.rand(10**30), random.seed, Random.new(2**40).rand(1000)
p (1..10).to_a.shuffle(random: random), %w[a b c d].sample(random: random), (1..9).to_a.sample(2, random: random), (1..9).to_a.sample(3, random: random)
p (1..20).to_a.sample(7, random: random), (1..20).to_a.sample(15, random: random), [].sample, Array.new(700) { random.rand(10) }.sum
srand(7)
p rand, rand(10), rand(5..9), rand(0).class, rand(1...1), [1, 2, 3, 4].shuffle, [1, 2, 3].sample, Random.rand(10), srand(1)
attempt { random.rand(0) }
p Random.new(1) == Random.new(1), Random.new(1) == Random.new(1).tap(&:rand)
