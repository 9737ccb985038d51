# The two streams.
class IO
  attr_accessor :sync

  def __named(name)
    @__name = name
    @sync = name == "STDERR"
    self
  end

  def write(*values)
    text = values.size == 1 ? "#{values[0]}" : values.map { |value| "#{value}" }.join
    raise IOError, "not opened for writing" unless @__name == "STDOUT" || @__name == "STDERR"
    __write(text, @__name == "STDERR")
    text.bytesize
  end

  def <<(value)
    write(value)
    self
  end

  def puts(*values) = __puts_to(self, values)
  def print(*values) = __print_to(self, values)
  def printf(template, *args) = __print_to(self, [__format(template, *args)])
  def flush = self
  def tty? = false
  def inspect = "#<IO:<#{@__name}>>"
  alias isatty tty?

  def putc(character)
    write(String === character ? character[0] : (__integer(character) % 256).chr)
    character
  end
end

STDOUT = $stdout = $__output = IO.allocate.__named("STDOUT")
STDERR = $stderr = IO.allocate.__named("STDERR")
$stdin = IO.allocate.__named("STDIN")

class NilClass
  # DATA reads what follows __END__.
  def __define_data(text)
    lines = text.lines
    data = Object.const_set(:DATA, IO.allocate.__named("DATA").extend(Enumerable))
    data.define_singleton_method(:gets) { |chomp: false| chomp ? lines.shift&.chomp : lines.shift }
    data.define_singleton_method(:read) { lines.shift(lines.size).join }

    def data.readlines(chomp: false) = read.lines(chomp: chomp)

    def data.each_line(chomp: false)
      return to_enum(:each_line, chomp: chomp) unless block_given?
      while (line = gets(chomp: chomp))
        yield line
      end
      self
    end

    data.singleton_class.alias_method(:each, :each_line)
    data
  end
end

module Kernel
  def __puts_to(stream, values)
    stream.write("\n") if values.size == 0
    values.each { |value| __put_line(stream, value) }
    nil
  end

  def __put_line(stream, value)
    if (list = __as_array(value))
      stream.write("[...]\n") unless list.__once(:puts, nil, nil) { list.__each_item { |item| __put_line(stream, item) } }
    else
      text = "#{value}"
      stream.write(text.end_with?("\n") ? text : text + "\n")
    end
  end

  def __print_to(stream, values)
    values.each { |value| stream.write(value) }
    nil
  end

  module_function

  def puts(*values) = __puts_to($stdout, values)
  def print(*values) = __print_to($stdout, values)
  def putc(character) = $stdout.putc(character)

  def warn(*values, uplevel: nil, category: nil)
    __unsupported("warn with uplevel or category") if uplevel || category
    __puts_to($stderr, values) unless values.size == 0 || $VERBOSE.nil?
  end

  def abort(text = :__unset)
    raise SystemExit.new(1, "exit") if :__unset == text
    __puts_to($stderr, [text = __string(text)])
    raise SystemExit.new(1, text)
  end

  def printf(*args)
    stream = String === args[0] ? $stdout : args.shift
    __print_to(stream, [__format(*args)]) if args.size > 0
  end

  def p(*values)
    values.each { |value| $stdout.write(__inspect(value) + "\n") }
    values.__packed
  end

  def pp(*values)
    values.each { |value| $stdout.write(value.pretty_inspect) }
    values.__packed
  end
end
