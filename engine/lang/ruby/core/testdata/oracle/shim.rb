# Makes Ruby 3.1 to 3.3 print hashes as 3.4 does, and load what 3.4 has without a require.
require "set"
require "pp"

if RUBY_VERSION < "3.4"
  class Hash
    def self.label(key)
      return unless Symbol === key
      key.match?(/\A[[:alpha:]_][[:word:]]*[?!]?\z/) ? "#{key}:" : "#{key.to_s.inspect}:"
    end

    def inspect
      open = Thread.current[:open_hashes] ||= {}.compare_by_identity
      return "{...}" if open[self]
      begin
        open[self] = true
        "{#{to_a.map { |key, value| "#{Hash.label(key) || "#{key.inspect} =>"} #{value.inspect}" }.join(", ")}}"
      ensure
        open.delete(self)
      end
    end
    alias to_s inspect
  end
end
