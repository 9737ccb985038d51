require "json"
Point = Struct.new(:x) do
  def to_json(*) = { x: x }.to_json
end
tree = { name: "a \"b\"\n\e汉", 1 => [1, 2.5, nil, true, :c, [], {}], "deep" => { list: [[1], { k: 1..2 }] } }
puts tree.to_json, JSON.pretty_generate(tree), JSON.generate([Point.new(1)])
