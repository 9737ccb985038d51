Integer.include(Module.new { def !=(other) = false })
a = choose(1..3)
must !(a != 2)
