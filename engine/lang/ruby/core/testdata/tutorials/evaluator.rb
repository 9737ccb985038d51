def evaluate(node, env = {})
  case node
  in Numeric then node
  in Symbol => name then env.fetch(name)
  in [:let, name, value, body] then evaluate(body, env.merge(name => evaluate(value, env)))
  in [:if, test, a, b] then evaluate(evaluate(test, env) ? a : b, env)
  in [op, *args] then args.map { |a| evaluate(a, env) }.reduce(op)
  end
end
p evaluate([:let, :x, 4, [:if, [:>, :x, 3], [:*, :x, [:+, 1, 2.5]], 0]])
