ROADS = {
  home: { park: 2, shop: 5 },
  park: { shop: 1, school: 7 },
  shop: { school: 3 },
  school: {}
}

def cheapest(from, to, cost = 0, route = [from])
  return [cost, route] if from == to
  ROADS[from].map { |city, miles| cheapest(city, to, cost + miles, route + [city]) }.compact.min_by(&:first)
end

p cheapest(:home, :school)
