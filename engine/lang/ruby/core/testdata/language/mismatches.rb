def attempt
  yield
  puts "matched"
rescue NoMatchingPatternKeyError => error
  p [error.class, error.message, error.key, error.matchee]
rescue NoMatchingPatternError => error
  p [error.class, error.message]
end

Point = Struct.new(:x, :y)
limit = 3
[5, [1, 2], [1, "a", 3], {a: 1}, {a: {b: 2}, c: 3}, Point.new(1, 2)].each do |value|
  attempt { value => String | Symbol }
  attempt { value => [Integer] }
  attempt { value => [_, Integer, _, *] }
  attempt { value => [*, String, *] }
  attempt { value => {a: {b: ^limit}} }
  attempt { value => {} }
  attempt { value => Point[x, 1..] }
  attempt do
    case value
    in Integer | Array => found if (found in [1, 2]) then [1] => [_]
    end
  end
end
attempt { {a: 1, b: 2} => {a:, **nil} }

class Referee
  def raise(*) = puts("not this one")

  def judge(value)
    case value
    in 1 then :one
    in 2 then :two
    end
  end
end

["text", :name, [nil], 2.5].each { |value| attempt { Referee.new.judge(value) } }
