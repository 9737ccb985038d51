# What pp prints: inspect, broken over lines where it would pass 79 columns.
module Kernel
  def pretty_inspect = __pretty(0, 0, 0) + "\n"

  # The text starts at column, its further lines hang from indent, and trailing more characters follow it.
  def __pretty(column, indent, trailing)
    flat = __flat
    return flat if column + flat.size + trailing <= 79
    __once(:pretty, nil, flat) { __broken(indent, trailing) || flat }
  end

  def __shows_ivars? = __owner(:inspect) == Kernel && instance_variables.size > 0
  def __ivar_fields = instance_variables.sort.map { |name| ["#{name}=", instance_variable_get(name)] }
  def __record_fields = __to_h.map { |name, value| ["#{name}=", value] }
  def __flat = __shows_ivars? ? __flat_fields(__address.chop, " ...>", __ivar_fields) : inspect

  def __flat_fields(opening, again, fields)
    __once(:inspect, nil, opening + again) { "#{opening}#{fields.map { |label, value| " #{label}#{value.__flat}" }.join(",")}>" }
  end

  def __broken(indent, trailing)
    return unless __shows_ivars?
    "#{__address.chop}\n#{" " * (indent + 1)}#{__pretty_fields(__ivar_fields, "", indent + 1, trailing + 1)}>"
  end

  # One item a line. The block is given each item with the width of what follows it.
  def __pretty_lines(items, indent, trailing)
    items.each_with_index.map { |item, index| yield item, index == items.size - 1 ? trailing : 1 }.join(",\n#{" " * indent}")
  end

  def __pretty_fields(fields, gap, indent, trailing)
    __pretty_lines(fields, indent, trailing) do |(label, value), after|
      flat = "#{label}#{gap}#{value.__flat}"
      next flat if indent + flat.size + after <= 79
      "#{label}\n#{" " * (indent + 1)}#{value.__pretty(indent + 1, indent + 1, after)}"
    end
  end

  def __pretty_items(items, indent, trailing)
    __pretty_lines(items, indent, trailing) { |item, after| item.__pretty(indent, indent, after) }
  end

  def __pretty_record(indent, trailing)
    "#{__opening}\n#{" " * (indent + 1)}#{__pretty_fields(__record_fields, "", indent + 1, trailing + 1)}>"
  end
end

class Array
  def __flat = __once(:inspect, nil, "[...]") { "[#{map(&:__flat).join(", ")}]" }
  def __broken(indent, trailing) = "[#{__pretty_items(self, indent + 1, trailing + 1)}]"
end

class Hash
  def __fields = to_a.map { |key, value| [Symbol === key ? key.__label : "#{key.__flat} =>", value] }
  def __flat = __once(:inspect, nil, "{...}") { "{#{__fields.map { |label, value| "#{label} #{value.__flat}" }.join(", ")}}" }
  def __broken(indent, trailing) = "{#{__pretty_fields(__fields, " ", indent + 1, trailing + 1)}}"
end

class Set
  def __flat = __once(:inspect, nil, "#<#{self.class}: {...}>") { "#<#{self.class}: {#{map(&:__flat).join(", ")}}>" }
  def __broken(indent, trailing) = "#<#{self.class}:\n#{" " * (indent + 1)}{#{__pretty_items(to_a, indent + 2, trailing + 2)}}>"
end

# pp lays out a record's fields itself, even if it has an inspect of its own.
class Struct
  def __flat = __flat_fields(__opening, ":...>", __record_fields)
  def __broken(indent, trailing) = __pretty_record(indent, trailing)
end

class Data
  def __flat = __flat_fields(__opening.rstrip, ":...>", __record_fields)
  def __broken(indent, trailing) = __pretty_record(indent, trailing)
end

class String
  def __flat = lines.size > 1 ? lines.map(&:inspect).join(" + ") : inspect
  def __broken(indent, _trailing) = lines.size > 1 ? lines.map(&:inspect).join(" +\n#{" " * indent}") : nil
end
