require 'continuation'
$queue = []
def spawn_task(&body)
  callcc do |caller|
    callcc { |k| $queue << k; caller.call }
    body.call
    $queue.empty? ? $done.call : $queue.shift.call
  end
end
def pass
  callcc { |k| $queue.push k; $queue.shift.call }
end
%w[ping pong].each { |w| spawn_task { 3.times { |i| puts "#{w} #{i}"; pass } } }
callcc { |k| $done = k; $queue.shift.call }
puts "all done"
