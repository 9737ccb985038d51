tree = { 1 => [2, 3], 2 => [4, 5] }
def depth(t, n) = 1 + (t.fetch(n, []).map { |c| depth(t, c) }.max || 0)
depth(tree, 1)
