# Punctuation variables, idle requires and other habits of older programs.
require "rubygems"
require "benchmark"
require "prime"

$:.unshift "."
p $LOAD_PATH.first, $*, $DEBUG, $@
$> << "two" << " names" << $/
$PROGRAM_NAME = "renamed"
p $0 == $PROGRAM_NAME, $>.equal?($stdout)
$, = nil
begin
  raise "trouble"
rescue
  p $@ == $!.backtrace, $@.empty?
end

def countdown(from)
  return to_enum(__callee__, from) unless block_given?
  from.downto(1) { |number| yield number }
end
p countdown(3).to_a

puts [0x265b, 0x2655].pack("U"), [72].pack("C"), "\u265e".encode("utf-8"), (+"\u265c").force_encoding("UTF-8")
p "aé".unpack("c*")
p Prime.int_from_prime_division(360.prime_division)

random = Random.new(7)
p random.rand(1.0..2.0), random.rand(1.0...2.0), random.rand(-3..0.5), random.rand(2.0..2.0)
