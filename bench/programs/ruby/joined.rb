# A weak clue that the solver reads, and a strong one that it cannot.
d = Array.new(7) { choose(1..7) }
must d[0] != 3
must d.join.to_i % 977 == 0
d
