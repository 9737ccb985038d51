require 'ostruct'
node = OpenStruct.new(value: 1, rest: OpenStruct.new(value: 2))
def length(n) = n ? 1 + length(n.rest) : 0
puts length(node)
p node
