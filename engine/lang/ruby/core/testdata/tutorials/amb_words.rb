require "continuation"
$paths = []
def amb(*choices)
  backtrack if choices.empty?
  callcc { |cc|
    $paths.unshift(proc { cc.call(amb(*choices[1..-1])) })
    choices.first
  }
end
def backtrack
  abort "no more" if $paths.empty?
  $paths.shift.call
end
w1 = amb "the", "that", "a"
w2 = amb "frog", "elephant", "thing"
w3 = amb "walked", "treaded", "grows"
w4 = amb "slowly", "quickly"
[w1, w2, w3, w4].each_cons(2) { |a, b| amb unless a[-1] == b[0] }
puts [w1, w2, w3, w4] * " "
