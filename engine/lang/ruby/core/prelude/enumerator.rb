# An enumerator is a method call that has not been made yet.
class Enumerator
  __include Enumerable

  class Yielder
    def initialize(&block)
      @__block = block
    end

    def yield(*values) = @__block.call(*values)
    def to_proc = proc { |*values| @__block.call(*values) }

    def <<(value)
      @__block.call(value)
      self
    end
  end

  class Generator
    __include Enumerable

    def initialize(&body)
      @__body = body
    end

    def each(*args, &block) = @__body.call(Yielder.new(&block), *args)
  end

  class Producer < Generator; end

  def self.produce(first = :__unset)
    raise ArgumentError, "no block given" unless block_given?
    producer = Producer.new do |out|
      value = :__unset == first ? yield : first
      begin
        value = yield value while out << value
      rescue StopIteration
        value
      end
    end
    allocate.__setup(producer, :each, [], Float::INFINITY)
  end

  def self.product(*lists, &block)
    return Product.new(*lists) unless block
    __rows(lists, [], &block)
    nil
  end

  def self.__size_of(list) = list.respond_to?(:size) ? list.size : nil

  def self.__rows(lists, row, &block)
    return yield row if row.size == lists.size
    lists[row.size].each_entry { |item| __rows(lists, row + [item], &block) }
  end

  def initialize(size = nil, &body)
    raise ArgumentError, "no block given" unless body
    size = __whole(size) unless size.nil? || size.respond_to?(:call) || Float::INFINITY == size
    __setup(Generator.new(&body), :each, [], size)
  end

  def initialize_copy(_original)
    raise TypeError, "can't copy execution context" if @__fiber
  end

  # A size of :__by_method is worked out from the method's name when it is asked for.
  def __setup(source, method, args, size)
    @__source = source
    @__method = method
    @__args = args
    @__size = size
    self
  end

  def __with_keywords(named)
    @__named = named unless named.empty?
    self
  end

  def __shown(method, args)
    @__shown = [method, args]
    self
  end

  def each(*more, &block)
    return more.size == 0 ? self : @__source.__enum(@__method, [*@__args, *more]).__with_keywords(@__named || {}) unless block
    return @__source.__send__(@__method, *@__args, *more, **@__named, &block) if @__named
    @__source.__send__(@__method, *@__args, *more, &block)
  end

  # A core method with no arguments is called at once, without the splats of each.
  def __each_result(block)
    return super unless 2 == __yields && @__args.size == 0
    @__source.__send__(@__method) { |item, more| yield block.call(item, more) }
  end

  def with_index(offset = 0)
    return __enum(:with_index, 0 == offset ? [] : [offset]) unless block_given?
    index = (offset.nil? ? 0 : __whole(offset)) - 1
    __each { |item| yield item, (index += 1) }
  end

  def __yields
    return unless :__by_method == @__size
    case @__method
    when :each_with_index, :with_index, :each_with_object then 2
    when :times, :upto, :downto, :each_char, :each_index, :each_slice, :each_cons, :permutation, :combination then 1
    when :each, :map then @__source.__yields if Array === @__source || Range === @__source
    end
  end

  def each_with_index(&block) = block ? with_index(0, &block) : __enum(:each_with_index)
  def +(other) = Chain.new(self, other)
  alias with_object each_with_object

  def size
    return @__size.respond_to?(:call) ? @__size.call(*@__args, **@__named) : @__size unless :__by_method == @__size
    case @__method
    when :times then @__source < 0 ? 0 : @__source
    when :upto then Integer === @__source ? __count_to(1) : nil
    when :downto then __count_to(-1)
    when :loop then Float::INFINITY
    when :each_byte then @__source.bytesize
    when :combination, :permutation, :repeated_combination, :repeated_permutation
      @__source.__arrangements(@__method, *@__args)
    when :find, :find_index, :index, :rindex, :take_while, :drop_while, :each_line, :bsearch, :bsearch_index, :step, :%, :gsub, :gsub! then nil
    when :reverse_each then Range === @__source && @__source.begin.nil? ? Float::INFINITY : Enumerator.__size_of(@__source)
    else __size_from(Enumerator.__size_of(@__source))
    end
  end

  def __count_to(step)
    __compare(@__source, @__args[0]) unless Numeric === @__args[0]
    @__source.step(@__args[0], step).size
  end

  def __size_from(count)
    return count if count.nil? || count == 0 || count == Float::INFINITY
    case @__method
    when :each_slice then (count + @__args[0] - 1) / @__args[0]
    when :each_cons then [count - @__args[0] + 1, 0].max
    when :cycle then @__args[0] ? count * [__integer(@__args[0]), 0].max : Float::INFINITY
    else count
    end
  end

  def next_values
    values = peek_values
    @__ahead = nil
    values
  end

  def peek_values
    @__ahead ||= __advance
    return @__ahead.dup if @__ahead
    raise StopIteration.new("iteration reached an end").__with_result(@__result)
  end

  def next = next_values.__packed
  def peek = peek_values.__packed

  def __next_or_nil
    self.next if (@__ahead ||= __advance)
  end

  # Runs each on a stack of its own as far as the next item. Gives nil at the end.
  def __advance
    return if @__ended
    fiber = @__fiber || __fiber do
      @__result = each { |*values| __suspend(values) }
      nil
    end
    @__fiber = nil
    values = __resume(fiber)
    values ? @__fiber = fiber : @__ended = true
    values
  end

  def rewind
    @__source.rewind if @__source.respond_to?(:rewind)
    @__fiber = @__ahead = @__ended = nil
    self
  end

  def inspect
    method, args = @__shown || [@__method, @__args]
    listed = [args, @__named || {}].filter_map { |part| part.inspect[1..-2] unless part.empty? }.join(", ")
    "#<#{self.class}: #{(@__earlier || @__source).inspect}#{":#{method}" if method}#{"(#{listed})" unless listed.empty?}>"
  end

  class Chain < Enumerator
    def initialize(*parts)
      @__parts = parts
    end

    def each(*args, &block)
      return args.size == 0 ? self : __enum(:each, args) unless block
      @__parts.each { |part| part.each(*args, &block) }
      self
    end

    def size = @__parts.sum { |part| Enumerator.__size_of(part) || (return nil) }
    def rewind = @__parts.reverse_each { |part| part.rewind if part.respond_to?(:rewind) } && super
    def inspect = "#<#{self.class}: #{@__parts.inspect}>"
  end

  class Product < Enumerator
    def initialize(*lists)
      @__lists = lists
    end

    def each(&block) = block ? Enumerator.product(*@__lists, &block) || self : self
    def size = @__lists.inject(1) { |count, list| count * (Enumerator.__size_of(list) || (return nil)) }
    def inspect = "#<#{self.class}: #{@__lists.inspect}>"
  end

  # What Numeric#step and Range#step walk.
  class ArithmeticSequence < Enumerator
    def self.__new(first, last, step, exclusive) = allocate.__span(first, last, step, exclusive)

    def __span(first, last, step, exclusive)
      @__first = first
      @__last = last
      @__step = step
      @__exclusive = exclusive
      self
    end

    def __described(origin, text)
      @__origin = origin
      @__text = text
      self
    end

    def begin = @__first
    def end = @__last
    def step = @__step
    def exclude_end? = @__exclusive
    def __yields = 1
    def __parts = [@__first, @__last, @__step, @__exclusive]
    def __floats? = Float === @__first || Float === @__last || Float === @__step
    def ==(other) = ArithmeticSequence === other && __parts == other.__parts
    def with_index(offset = 0) = block_given? ? super && @__origin : super
    def hash = __parts.hash
    def inspect = @__text
    alias eql? ==
    alias to_s inspect

    def last(*count)
      raise RangeError, "cannot get the last element of endless arithmetic sequence" unless @__last
      return to_a.last(*count) if __floats?
      kept = count.empty? ? 1 : __integer(count[0])
      (size - kept.clamp(0, size)...size).map { |index| @__first + index * @__step }.last(*count)
    end

    def each(&block)
      return self unless block
      return __each_float(&block) if __floats?
      number = @__first
      step = @__step
      count = size
      count = -1 if Float === count
      while count != 0
        yield number
        number += step
        count -= 1
      end
      self
    end

    # Multiplies rather than adds, so that rounding errors do not pile up.
    def __each_float
      count = size
      index = -1
      while (index += 1) < count
        number = index * @__step.to_f + @__first
        number = @__last.to_f if @__last && !@__exclusive && (@__step >= 0 ? @__last < number : number < @__last)
        yield number
      end
      self
    end

    def size
      return Float::INFINITY if @__last.nil?
      return __float_size(@__first.to_f, @__last.to_f, @__step.to_f) if __floats?
      steps = (@__last - @__first).div(@__step)
      return 0 if steps < 0
      @__exclusive && @__first + steps * @__step == @__last ? steps : steps + 1
    end

    def __float_size(first, last, step)
      steps = (last - first) / step
      return steps > 0 ? steps : 0 if steps.infinite?
      slack = [(first.abs + last.abs + (last - first).abs) / step.abs * Float::EPSILON, 0.5].min
      return steps < 0 ? 0 : (steps + slack).floor + 1 unless @__exclusive
      return 0 if steps <= 0
      whole = steps < 1 ? 0 : (steps - slack).floor
      beyond = (whole + 1) * step + first
      (first < last ? beyond < last : beyond > last) ? whole + 2 : whole + 1
    end
  end
end
