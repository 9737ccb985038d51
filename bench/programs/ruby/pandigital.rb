# Sums that use each digit once, choosing among the digits that are left.
left = (1..9).to_a
d = []
9.times { x = choose(left - d); d << x }
must d[0] * 100 + d[1] * 10 + d[2] + d[3] * 100 + d[4] * 10 + d[5] == d[6] * 100 + d[7] * 10 + d[8]
d
