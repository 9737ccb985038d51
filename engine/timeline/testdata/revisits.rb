# Failures that go back into calls that have returned, often enough for their visits to be forgotten.
def note(n) = n
def pick(size) = note(choose(1..size))
def pair(size) = [pick(size), note(size), pick(2)]
def check(sum) = sum % 25 == 0

must check(pair(36).sum)
