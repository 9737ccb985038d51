class Set
  __include Enumerable

  def self.[](*items) = new(items)

  def initialize(items = nil)
    @__table = {}
    return if items.nil?
    block_given? ? __each_of(items) { |item| add(yield(item)) } : merge(items)
  end

  def __table = @__table
  def __yields = __own_each? ? 1 : nil

  def __each_of(items, &block)
    items.respond_to?(:each_entry) ? items.each_entry(&block) : __enumerable(items).each(&block)
  end

  def __enumerable(items) = items.respond_to?(:each) ? items : raise(ArgumentError, "value must be enumerable")
  def __set(other) = Set === other ? other : raise(ArgumentError, "value must be a set")

  def initialize_copy(original)
    @__table = original.__table.dup
  end

  def size = @__table.size
  def empty? = @__table.size == 0
  def to_a = @__table.keys
  def to_set(kind = Set, *args, &block) = block || !instance_of?(Set) || kind != Set || args.size > 0 ? super : self
  def join(separator = nil) = to_a.join(separator)
  def include?(item) = @__table.key?(item)
  def compare_by_identity? = @__table.compare_by_identity?
  alias length size
  alias member? include?
  alias === include?

  def compare_by_identity
    __modify.__table.compare_by_identity
    self
  end

  def each(&block)
    return __enum(:each) unless block
    @__table.each_key(&block)
    self
  end

  def add(item)
    __modify
    @__table[item] = true
    self
  end
  alias << add

  def delete(item)
    __modify
    @__table.delete(item)
    self
  end

  def clear
    __modify
    @__table.clear
    self
  end

  def add?(item) = include?(item) ? nil : add(item)
  def delete?(item) = include?(item) ? delete(item) : nil

  def merge(*lists)
    lists.each { |items| __each_of(items) { |item| add(item) } }
    self
  end

  def subtract(items)
    __each_of(items) { |item| delete(item) }
    self
  end

  def replace(items)
    __enumerable(items)
    items = items.to_a if equal?(items)
    clear.merge(items)
  end

  def delete_if(&test) = test ? subtract(to_a.select(&test)) : __enum(:delete_if)
  def keep_if(&test) = test ? subtract(to_a.reject(&test)) : __enum(:keep_if)
  def reject!(&test) = test ? (self if size != delete_if(&test).size) : __enum(:reject!)
  def select!(&test) = test ? (self if size != keep_if(&test).size) : __enum(:select!)
  def map!(&block) = block ? replace(map(&block)) : __enum(:map!)
  def classify(&key) = key ? group_by(&key).transform_values { |items| self.class.new(items) } : __enum(:classify)
  def flatten = self.class.new(__flat_items || raise(ArgumentError, "tried to flatten recursive Set"))
  def __flat_items = __once(:flatten, nil, nil) { flat_map { |item| Set === item ? item.__flat_items || (return nil) : [item] } }
  alias filter! select!
  alias collect! map!

  def |(other) = dup.merge(other)
  def -(other) = dup.subtract(other)
  def ^(other) = each_with_object(Set.new(other)) { |item, result| result.add?(item) || result.delete(item) }
  alias + |
  alias union |
  alias difference -

  def &(other)
    return other & self if Set === other && other.size > size
    result = self.class.new
    __each_of(other) { |item| result.add(item) if include?(item) }
    result
  end
  alias intersection &

  def subset?(other) = size <= __set(other).size && all? { |item| other.include?(item) }
  def superset?(other) = __set(other).subset?(self)
  def proper_subset?(other) = size < __set(other).size && subset?(other)
  def proper_superset?(other) = __set(other).proper_subset?(self)
  def intersect?(other) = Set === other && other.size > size ? other.intersect?(self) : __enumerable(other).any? { |item| include?(item) }
  def disjoint?(other) = !intersect?(other)
  alias <= subset?
  alias >= superset?
  alias < proper_subset?
  alias > proper_superset?

  def <=>(other)
    size <=> other.size if Set === other && (subset?(other) || superset?(other))
  end

  def ==(other) = equal?(other) || Set === other && size == other.size && subset?(other)
  def hash = @__table.hash
  alias eql? ==

  def inspect = __once(:inspect, nil, "#<#{self.class}: {...}>") { "#<#{self.class}: {#{to_a.inspect[1..-2]}}>" }
  alias to_s inspect
end
