class Parser
  def initialize(src)
    @tokens = src.gsub('(', ' ( ').gsub(')', ' ) ').split
  end
  def parse
    t = @tokens.shift or raise SyntaxError, 'unexpected EOF'
    return (Integer(t) rescue Float(t) rescue t.to_sym) unless t == '('
    [].tap { |l| l << parse until @tokens.first == ')'; @tokens.shift }
  end
end
ENV0 = %i[+ - * < =].to_h { |op| [op, ->(*a) { a.inject(op == :"=" ? :== : op) }] }
def ev(x, env)
  return env[x] if x.is_a? Symbol
  return x unless x.is_a? Array
  case x[0]
  when :if then ev(x[ev(x[1], env) ? 2 : 3], env)
  when :define then env[x[1]] = ev(x[2], env)
  when :lambda then ->(*a) { ev(x[2], env.merge(Hash[x[1].zip(a)])) }
  else f, *args = x.map { |e| ev(e, env) }; f[*args]
  end
end
ev(Parser.new("(define f (lambda (n) (if (< n 2) 1 (* n (f (- n 1))))))").parse, ENV0)
p ev(Parser.new("(f 20)").parse, ENV0), Parser.new("(a 1.5 (b))").parse
