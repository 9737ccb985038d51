require 'continuation'
module Amb
  class ExhaustedError < RuntimeError; end
  def back
    @back ||= [lambda { fail ExhaustedError, "amb tree exhausted" }]
  end
  def choose(*choices)
    choices.each { |choice| callcc { |fk| back << fk; return choice } }
    failure
  end
  def failure; back.pop.call end
  def assert(cond) failure unless cond end
end
A = Object.new.extend(Amb)
begin
  x = A.choose(*1..12)
  y = A.choose(*x..12)
  A.assert x * y == 24
  puts "x = #{x}, y = #{y}"
  A.failure
rescue Amb::ExhaustedError => e
  puts e.message.capitalize
end
