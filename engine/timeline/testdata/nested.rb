# Whole subtrees with no call in them, and a choice that outlives the call that made it.
def pick(values) = choose(values)

total = pick([5, 6])
a = choose(1..3)
b = choose(a..3)
must a + b != 4
c = choose(1..3)
choose() if c == b
must a + b + c == total
