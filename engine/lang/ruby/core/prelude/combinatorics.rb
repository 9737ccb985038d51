# Array's arrangements. They recurse rather than keep an odometer, so a continuation rewinds them.
class Array
  def combination(length, &block)
    return __enum(:combination, [length]) unless block
    length = __integer(length)
    self[0, size].__each_combination([], length, 0, 1, &block) if length >= 0
    self
  end

  def repeated_combination(length, &block)
    return __enum(:repeated_combination, [length]) unless block
    length = __integer(length)
    self[0, size].__each_combination([], length, 0, 0, &block) if length >= 0
    self
  end

  # Each pick starts gap places after the one before.
  def __each_combination(chosen, length, from, gap, &block)
    return yield chosen if length == 0
    last = size - 1 - (length - 1) * gap
    while from <= last
      longer = chosen + [self[from]]
      length == 1 ? yield(longer) : __each_combination(longer, length - 1, from + gap, gap, &block)
      from += 1
    end
  end

  def permutation(length = nil, &block)
    return __enum(:permutation, [length].compact) unless block
    length = length ? __integer(length) : size
    self[0, size].__each_permutation([], length, &block) if length >= 0 && length <= size
    self
  end

  def __each_permutation(chosen, length, &block)
    return yield chosen if length == 0
    index = -1
    while (index += 1) < size
      if length == 2 # the last two places, without the lists that a further level would make
        last = -1
        (yield chosen + [self[index], self[last]] if last != index) while (last += 1) < size
      else
        (length == 1 ? self : __without(index)).__each_permutation(chosen + [self[index]], length - 1, &block)
      end
    end
  end

  def repeated_permutation(length, &block)
    return __enum(:repeated_permutation, [length]) unless block
    length = __integer(length)
    Array.new(length, self[0, size]).__each_product([], &block) if length >= 0
    self
  end

  def product(*others, &block)
    lists = [self, *others].map { |list| __array(list)[0..] }
    result = []
    block ||= proc { |row| result << row }
    lists.__each_product([], &block) if lists.all? { |list| list.size > 0 }
    block_given? ? self : result
  end

  def __each_product(chosen, &block)
    return yield chosen if size == 0
    list = self[chosen.size]
    index = -1
    while (index += 1) < list.size
      longer = chosen + [list[index]]
      longer.size == size ? yield(longer) : __each_product(longer, &block)
    end
  end

  def __arrangements(method, length = size)
    return 0 if (length = __integer(length)) < 0
    return size**length if method == :repeated_permutation
    pool = method == :repeated_combination ? size + length - 1 : size
    (1..length).inject(1) { |ways, picked| ways * (pool - picked + 1) / (method == :permutation ? 1 : picked) }
  end
end
