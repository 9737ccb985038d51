class Enumerator
  # Each stage is a generator that pulls from the stage before it.
  class Lazy < Enumerator
    def self.__from(source) = allocate.__setup(source, :each, [], :__by_method).__shown(nil, [])

    def initialize(source, size = nil)
      raise ArgumentError, "tried to call lazy new without a block" unless block_given?
      super(size) { |out| source.each { |*values| yield out, *values } }
    end

    def __stage(name, args = [], size = nil, &body)
      Lazy.allocate.__setup(Generator.new { |out| body.call(out); nil }, :each, [], size).__follows(self, name, args)
    end

    def __follows(earlier, name, args)
      @__earlier = earlier
      __shown(name, args)
    end

    def __needs(name, block)
      raise ArgumentError, "tried to call lazy #{name} without a block" unless block
    end

    def __enum(method, args = []) = Lazy.allocate.__setup(self, method, args, :__by_method)
    def lazy = self
    def force(*args) = __to_a(*args)
    def eager = Enumerator.allocate.__setup(self, :each, [], :__by_method)
    def to_enum(...) = super.lazy
    alias enum_for to_enum
    def chain(*others) = super.lazy
    def +(other) = super.lazy
    def chunk(&block) = super.lazy
    def slice_when(&block) = super.lazy
    def slice_before(*pattern, &block) = super.lazy
    def slice_after(*pattern, &block) = super.lazy
    def compact = __stage(:compact) { |out| __each { |item| out << item unless item.nil? } }

    def map(&block)
      __needs(:map, block)
      __stage(:map, [], size) { |out| each { |*values| out << (values.size > 1 ? yield(*values) : yield(values[0])) } }
    end
    alias collect map

    def select(&block)
      __needs(:select, block)
      __stage(:select) { |out| __each { |item| out << item if yield item } }
    end
    alias filter select
    alias find_all select

    def reject(&block)
      __needs(:reject, block)
      __stage(:reject) { |out| __each { |item| out << item unless yield item } }
    end

    def filter_map(&block)
      __needs(:filter_map, block)
      __stage(:filter_map) do |out|
        each do |*values|
          value = values.size > 1 ? yield(*values) : yield(values[0])
          out << value if value
        end
      end
    end

    def flat_map(&block)
      __needs(:flat_map, block)
      __stage(:flat_map) do |out|
        each do |*values|
          value = values.size > 1 ? yield(*values) : yield(values[0])
          list = value.respond_to?(:force) && value.respond_to?(:each) ? value : __as_array(value)
          list ? list.each { |item| out << item } : out << value
        end
      end
    end
    alias collect_concat flat_map

    def grep(pattern, &block)
      __stage(:grep, [pattern]) { |out| __each { |item| out << (block ? yield(item) : item) if pattern === item } }
    end

    def grep_v(pattern, &block)
      __stage(:grep_v, [pattern]) { |out| __each { |item| out << (block ? yield(item) : item) unless pattern === item } }
    end

    def take(count)
      raise ArgumentError, "attempt to take negative size" if (count = __integer(count)) < 0
      __stage(:take, [count], size && [size, count].min) do |out|
        left = count
        next if left == 0
        each do |*values|
          out.yield(*values)
          break if (left -= 1) == 0
        end
      end
    end

    def take_while(&block)
      __needs(:take_while, block)
      __stage(:take_while) { |out| each { |*values| yield(*values) ? out.yield(*values) : break } }
    end

    def drop(count)
      raise ArgumentError, "attempt to drop negative size" if (count = __integer(count)) < 0
      __stage(:drop, [count], size && [size - count, 0].max) do |out|
        left = count
        each { |*values| left > 0 ? left -= 1 : out.yield(*values) }
      end
    end

    def drop_while(&block)
      __needs(:drop_while, block)
      __stage(:drop_while) do |out|
        dropping = true
        each { |*values| out.yield(*values) unless (dropping &&= yield(*values)) }
      end
    end

    def uniq(&block)
      __stage(:uniq) do |out|
        seen = Set.new
        __each { |item| out << item if seen.add?(block ? yield(item) : item) }
      end
    end

    def zip(*others, &block)
      return super if block
      __zippables(others)
      __stage(:zip, others, size) { |out| zip(*others) { |row| out << (others.size == 0 ? [row] : row) } }
    end

    def with_index(offset = 0, &block)
      __stage(:with_index, [offset], size) do |out|
        __unsupported("Enumerator::Lazy#with_index from a #{offset.class}") unless offset.nil? || Integer === offset
        index = (offset || 0) - 1
        __each do |item|
          index += 1
          yield item, index if block
          out << (block ? item : [item, index])
        end
      end
    end

    # Unlike with_index, this runs at once when it has a block.
    def each_with_index
      return with_index(0) unless block_given?
      index = -1
      __each { |item| yield item, (index += 1) }
    end
  end
end
