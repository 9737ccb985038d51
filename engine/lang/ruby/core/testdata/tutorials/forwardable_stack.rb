require 'forwardable'
class Stack
  extend Forwardable
  def_delegators :@items, :push, :pop, :size, :empty?
  def_delegator :@items, :last, :peek
  def initialize; @items = []; end
end
def balanced?(s)
  pairs = { ')' => '(', ']' => '[' }
  st = Stack.new
  s.each_char { |c| pairs.has_value?(c) ? st.push(c) : (return false if st.pop != pairs[c]) }
  st.empty?
end
p balanced?("([])"), balanced?("([)]")
