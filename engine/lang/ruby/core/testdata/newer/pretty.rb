people = Array.new(3) { |i| { name: "person number #{i}", languages: %w[ruby go scheme prolog], address: { city: "a long city name", zip: 10_000 + i } } }
pp people
pp({ "numbers" => (1..30).to_a, [1, 2] => { deep: { deeper: ["x" * 40, "y" * 40] } } })
Record = Struct.new(:title, :tags)
pp Record.new("t" * 50, %w[alpha beta gamma delta epsilon]), Record.new(1, 2)
pp Set.new(1000..1020)
pp ["a" * 36, "b" * 35], ["a" * 36, "b" * 36]
