# Golomb rulers of seven marks, each chosen beyond the last.
marks = [0]
6.times { marks << choose((marks.last + 1)..25) }
must distinct?(marks.combination(2).map { |a, b| b - a })
marks
