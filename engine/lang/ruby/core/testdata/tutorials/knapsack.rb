Item = Struct.new(:name, :weight, :value)
items = [["map", 9, 150], ["compass", 13, 35], ["water", 153, 200], ["sandwich", 50, 160], ["glucose", 15, 60]].map { |a| Item.new(*a) }
best = (1..items.size).flat_map { |n| items.combination(n).to_a }
                      .select { |c| c.sum(&:weight) <= 100 }
                      .max_by { |c| c.sum(&:value) }
best.each { |i| printf "%-10s %4d %4d\n", *i }
puts "Total: #{best.map(&:value).reduce(:+)}"
