# Sorting, and picking the least and greatest.
module Enumerable
  def sort(&order) = __to_a.__sorted(order)

  def sort_by(&block)
    return __enum(:sort_by) unless block_given?
    return __spread(block, :sort_by) if __spreads?(block)
    items = []
    keys = []
    __each do |item|
      keys << yield(item)
      items << item
    end
    items.__sorted_by(keys)
  end

  def min(count = nil, &order) = count ? __extremes(count, 1, nil, order) : __extreme(1, order)
  def max(count = nil, &order) = count ? __extremes(count, -1, nil, order) : __extreme(-1, order)

  def minmax(&order) = __minmax(__to_a) { |left, right| __ranked(left, right, order) }

  def min_by(count = nil, &key)
    return __enum(:min_by, [count].compact) unless key
    return __spread(key, :min_by, count) if __spreads?(key)
    count ? __extremes(count, 1, key, nil) : __extreme_by(1, &key)
  end

  def max_by(count = nil, &key)
    return __enum(:max_by, [count].compact) unless key
    return __spread(key, :max_by, count) if __spreads?(key)
    count ? __extremes(count, -1, key, nil) : __extreme_by(-1, &key)
  end

  def minmax_by(&block)
    return __enum(:minmax_by) unless block_given?
    return __spread(block, :minmax_by) if __spreads?(block)
    keyed = []
    __each { |item| keyed << [yield(item), item] }
    __minmax(keyed) { |left, right| __compare(left[0], right[0]) }.map { |pair| pair&.last }
  end

  # Compares each two items with one another first, as CRuby does.
  def __minmax(items)
    least = most = nil
    index = 0
    while index < items.size
      low = high = items[index]
      side = index + 1 < items.size ? yield(low, items[index + 1]) : 0
      high = items[index + 1] if side < 0
      low = items[index + 1] if side > 0
      least = low if index == 0 || yield(low, least) < 0
      most = high if index == 0 || yield(high, most) > 0
      index += 2
    end
    [least, most]
  end

  # Here and below, sign is 1 to look for the least and -1 for the greatest.
  def __extreme(sign, order)
    best = :__unset
    __each { |item| best = item if :__unset == best || __ranked(item, best, order) * sign < 0 }
    :__unset == best ? nil : best
  end

  def __extreme_by(sign)
    best = nil
    best_key = :__unset
    __each do |item|
      key = yield item
      next unless :__unset == best_key || __compare(key, best_key) * sign < 0
      best = item
      best_key = key
    end
    best
  end

  # Reads a bsearch block's answer: -1 to go left, 1 to go right, 0 for a hit.
  def __search_side(verdict)
    return -1 if true == verdict
    return 1 unless verdict
    return verdict <=> 0 if Numeric === verdict
    raise TypeError, "wrong argument type #{verdict.class} (must be numeric, true, false or nil)"
  end

  def __ranked(left, right, order) = order ? __order(order.call(left, right), left, right) : __compare(left, right)

  # Keeps a pool of candidates and thins it by quickselect, so that ties fall as in CRuby.
  def __extremes(count, sign, key, order)
    count = __integer(count)
    raise ArgumentError, "negative size (#{count})" if count < 0
    return [] if count == 0
    # Equal integers cannot be told apart, so any sort will do.
    return (sign < 0 ? sort.reverse : sort).first(count) if Array === self && !key && !order && all? { |item| Integer === item }
    pool = []
    limit = nil
    __each do |item|
      rank = key ? key.call(item) : item
      next if limit && __ranked(rank, limit[0], order) * sign >= 0
      limit = pool.__keep_best(count, sign, order) if (pool << [rank, item]).size == count * 4
    end
    pool.__keep_best(count, sign, order) if pool.size > count
    best = pool.__sorted(proc { |a, b| __ranked(a[0], b[0], order) }).map { |pair| pair[1] }
    sign < 0 ? best.reverse : best
  end
end

class Array
  def sort(&order) = __sorted(order)
  def sort!(&order) = __modify.replace(__sorted(order))
  def min(count = nil) = super
  def max(count = nil) = super
  def minmax(&order)
    return [min, max] unless order
    __overrides?(:each) ? to_enum.minmax(&order) : super
  end

  def sort_by!(&key)
    return __enum(:sort_by!) unless key
    __modify.replace(sort_by(&key))
  end

  def __extreme(sign, order)
    best = self[0]
    index = 0
    while (index += 1) < size
      item = self[index]
      best = item if (order ? __ranked(item, best, order) : -__compare(best, item)) * sign < 0
    end
    best
  end

  def __sorted(order)
    items = self[0, size]
    if order
      items.__merge_sort(0, size, [], nil, &order)
    else
      items.__merge_sort(0, size, [], true) { |a, b| a <=> b }
    end
    items
  end

  def __sorted_by(keys)
    places = (0...size).to_a
    places.__merge_sort(0, size, [], keys) { |a, b| __compare(keys[a], keys[b]) }
    places.map { |index| self[index] }
  end

  # A stable top-down merge, which asks its questions in the same order as CRuby on Linux.
  # Given keys (true if the items are their own), natives do the spans that they can.
  def __merge_sort(from, to, spare, keys, &order)
    return if to - from < 2 || (keys && __sort_span(from, to, keys))
    middle = from + (to - from) / 2
    __merge_sort(from, middle, spare, keys, &order) if middle - from > 1
    __merge_sort(middle, to, spare, keys, &order) if to - middle > 1
    return if keys && __merge_span(from, middle, to, keys)
    waiting = middle - from
    left = -1
    spare[left] = self[from + left] while (left += 1) < waiting
    left = 0
    while left < waiting
      first = spare[left]
      side = middle < to ? yield(first, self[middle]) : -1
      if 1 == side || -1 != side && __order(side, first, self[middle]) > 0
        self[from] = self[middle]
        middle += 1
      else
        self[from] = first
        left += 1
      end
      from += 1
    end
  end

  # Cuts a list of [rank, item] down to its best, and returns the last pivot.
  def __keep_best(count, sign, order)
    left = 0
    right = size - 1
    while true
      store, pivots = __partition_ranks(left, right, sign, order)
      break if store <= count && count <= store + pivots
      count < store ? right = store - 1 : left = store + pivots
    end
    pivot = self[store]
    pop(size - count)
    pivot
  end

  def __partition_ranks(left, right, sign, order)
    __swap(left + (right - left) / 2, right)
    pivots = 1
    store = index = left
    while index <= right - pivots
      side = __ranked(self[index][0], self[right][0], order) * sign
      if side == 0
        __swap(index, right - pivots)
        pivots += 1
      else
        __swap(index, (store += 1) - 1) if side < 0
        index += 1
      end
    end
    pivots.times { |moved| __swap(store + moved, right - moved) if right - moved > store + moved }
    [store, pivots]
  end

  def __swap(one, other)
    item = self[one]
    self[one] = self[other]
    self[other] = item
  end

  def bsearch(&test)
    return __enum(:bsearch) unless test
    index = bsearch_index(&test)
    index && self[index]
  end

  def bsearch_index
    return __enum(:bsearch_index) unless block_given?
    low = 0
    high = size
    found = false
    while low < high
      middle = low + (high - low) / 2
      side = __search_side(verdict = yield(self[middle]))
      return middle if side == 0
      found = true if true == verdict
      side < 0 ? high = middle : low = middle + 1
    end
    low if found
  end
end
