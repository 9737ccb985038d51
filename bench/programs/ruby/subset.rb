# Subsets with a given sum.
w = [12, 7, 11, 8, 9, 23, 17, 5, 31, 19, 14, 27, 3, 21, 16, 29, 6, 13, 25, 10]
taken = w.select { choose(true, false) }
must taken.sum == 100
taken
