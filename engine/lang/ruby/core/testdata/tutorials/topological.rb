class Graph
  class CycleError < StandardError
    def initialize(path) = super("cycle: #{path.join(' -> ')}")
  end
  def initialize(edges) = @edges = edges
  def sort
    @edges.each_key.with_object([]) { |n, out| visit(n, out, []) }
  end
  private def visit(n, out, path)
    raise CycleError.new(path + [n]) if path.include?(n)
    return if out.include?(n)
    @edges.fetch(n, []).each { |m| visit(m, out, path + [n]) }
    out << n
  end
end
p Graph.new("app" => %w[lib log], "lib" => %w[log]).sort
begin
  Graph.new(a: [:b], b: [:a]).sort
rescue Graph::CycleError => e
  puts e.message, e.class
end
