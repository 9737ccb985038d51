def must(holds) = (choose() unless holds)
x = choose(1..4)
y = (raise "three" if x == 3; x) rescue y = 0
must x != 2
p y
