count = 0
original = -> { count += 1 }
copy = original.dup
p copy.equal?(original), original.clone.equal?(original), copy == original, copy.lambda?, copy.call, original.call
p [original].include?(copy), [original, copy].uniq.size, {original => 1}[copy.dup], copy == -> { count += 1 }
def early = proc { return 1 }.dup.call + 1
p early, 1.method(:+).to_proc.dup.arity

p %i[private public protected module_function included extended prepended inherited].select { String.respond_to?(_1) }
begin
  String.private(:size)
rescue NoMethodError => error
  puts error.message
end

def old = 1
alias %s(fresh) %s(old)
p fresh
p String.new << 104 << "é" << 233, String.new("") << 233, String.new(encoding: "UTF-8") << 233
