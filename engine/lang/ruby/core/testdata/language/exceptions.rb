def attempt
  p yield
rescue => error
  puts "#{error.class}: #{error.message}"
end

class AppError < StandardError
  def initialize(text = "app failed") = super
end
class Coded < AppError
  attr_reader :code
  def initialize(code)
    @code = code
    super("code #{code}")
  end
end
class Wordy < StandardError
  def message = "my own words"
end
attempt { raise AppError }
attempt { raise AppError, "other" }
attempt { raise Coded.new(7) }
attempt { raise Wordy }
attempt { raise "plain" }
attempt { raise ArgumentError }
attempt { fail IndexError.new("made") }
attempt { raise 5 }
attempt { throw :nowhere }
p RuntimeError.new("x"), RuntimeError.new, AppError.new.to_s, RuntimeError.new("a") == RuntimeError.new("a"), RuntimeError.new("a").exception("b"), RuntimeError.new.backtrace
p [KeyError, StopIteration, FrozenError, ZeroDivisionError, FloatDomainError, NoMethodError, NotImplementedError, SystemStackError, UncaughtThrowError].map(&:superclass)
begin
  begin
    1 / 0
  rescue ZeroDivisionError
    raise AppError
  end
rescue => error
  p error.cause, error.backtrace.class
end
begin
  { a: 1 }.fetch(:b)
rescue KeyError => error
  p error.key, error.receiver
end
begin
  nil.upcase
rescue NoMethodError => error
  p error.name
end
tries = 0
begin
  tries += 1
  raise "again" if tries < 3
  p tries
rescue
  retry
ensure
  puts "ensured"
end
begin
  exit
rescue SystemExit => error
  p error.message, error.status
end
puts "before exit"
exit
puts "never"
