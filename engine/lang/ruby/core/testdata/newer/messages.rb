def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

class Box; end
attempt { nil.size }
attempt { Box.new.open }
attempt { Box.open }
attempt { 5.size(1) }
attempt { missing_name }
attempt { Missing }
attempt { Box.new(1) }
attempt { (1.5..2).size }
p RuntimeError.new("two\nlines"), RuntimeError.new("")
p proc { |first, second, by: 0| [first, second, by] }.call([1, 2], by: 3)
