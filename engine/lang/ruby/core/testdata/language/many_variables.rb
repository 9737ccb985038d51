class Bag
  attr_accessor :first, :late

  def initialize(names)
    @first = 0
    names.each_with_index { |name, i| instance_variable_set("@#{name}", i) }
  end

  def bump = @first += 1
  def missing = @missing
end

names = (1..80).map { |i| "v#{i}" }
bags = [names, names.first(50), names.first(40) + names.last(40).reverse, names.first(60) + %w[late v80], names.first(3)].map { |list| Bag.new(list) }
2.times do
  bags.each do |bag|
    p [bag.bump, bag.first, bag.late, bag.missing, bag.instance_variables.size, %w[@v1 @v33 @v41 @v51 @v80].map { |name| bag.instance_variable_get(name) }]
    bag.late = bag.first
  end
end
p bags.map { |bag| bag.dup.instance_variables == bag.instance_variables }

name = choose("@one", "@two")
bags[0].instance_variable_set(name, 1)
p bags[0].instance_variable_defined?("@one"), bags[0].instance_variable_defined?("@two")
must(name == "@two")
