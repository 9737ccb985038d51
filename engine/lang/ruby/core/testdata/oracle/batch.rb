# Runs the NUL-separated programs on stdin, each to all its solutions, and ends each one's output with a NUL.
$stdout.sync = true
$stdin.read.split("\0").each do |program|
  Process.wait(fork do
    ENV["FIND"] = "all"
    load File.join(__dir__, "reference.rb")
    eval(program, TOPLEVEL_BINDING)
  end)
  print "\0"
end
