def my_flatten(list, flat = [])
  list.each do |item|
    if item.is_a?(Array)
      my_flatten(item, flat)
    else
      flat << item
    end
  end
  flat
end
p my_flatten([1, [2, [3, 4], 5], [[6]], 7])
