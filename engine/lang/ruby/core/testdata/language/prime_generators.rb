begin
  require "prime"
rescue LoadError # the oracle starts with no gems, and this is one
  require "rubygems"
  require "prime"
end
p Prime::EratosthenesGenerator.new.take(4)
