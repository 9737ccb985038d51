# A program may use the names of the library's helpers, and reaches only its own.
def attempt
  yield
rescue NameError => error
  error.class
end

%i[send __send__ public_send].each { |route| p attempt { [1].send(route, :__without, 9) } }
p attempt { [1].method(:__without) }, attempt { [[1]].map(&:__flat) }, attempt { [[1], 9].inject(:__without) }
p attempt { Array.alias_method(:room, :__reserve) }, attempt { Array.remove_method(:__reserve) }
p Object.const_defined?(:Unknown__), defined?([].__reserve), {}.fetch(1, :__unset)

class Array
  def __without(count) = super
end
p attempt { [1].__without(9) }

class NilClass
  def __hash(*) = :mine
  def __splat(_) = :mine
end
p({ a: 1 }, [*1..2], nil.__hash)

class Own
  def initialize = @__id = 4
  def __address = 2
end
own = Own.new
own.object_id
p own.instance_variables, own.instance_variable_get(:@__id), Own.instance_methods(false)

error = RuntimeError.new("kept")
error.instance_variable_set(:@__where, 5)
error.instance_variable_set(:@__message, 1)
$__output = $__open = 3
p((raise error rescue $!.message), [[1]])
