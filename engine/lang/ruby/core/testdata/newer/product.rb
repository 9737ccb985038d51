p Enumerator.product(1.., %w[a b]).first(3), Enumerator.product([1, 2], 3..5).size, Enumerator.product.to_a
p(Enumerator.product([1, 2], [[3]]) { |number, list| p [number, list] })
