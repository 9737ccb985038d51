# Usage: ruby record.rb SEED CALLS_PER_METHOD > calls.txt
# Calls every method that docs/language.md lists, with odd arguments, and prints each call beside its outcome in Ruby 3.4.
require "set"
require "stringio"
require "timeout"
require_relative "helpers"

RECEIVERS = {
  "Array" => ["[3, 1, 2]", "[3, 1, 2]", "[]", "[[1, 2], [3, 4]]", '["b", nil, 2.0, [2], 2]', "Row[1, 2, 2]", "Twice[2, 1]", "[Ary.new, Str.new]", "[2, 1].freeze"],
  "Hash" => ["{ a: 1, b: 2 }", "{}", '{ 2.0 => nil, "b" => [2] }', "Table[2, 1]", "Split[2, 1, 3, 4]", "Hash.new(7).update(1 => 2)", "{ a: 1 }.freeze"],
  "String" => ['+"abc b"', '+""', '+"Éßa é"', '+" 12b\n"', 'Word.new("cb")', '"b".freeze'],
  "Symbol" => [":ab", ":É"],
  "Integer" => ["6", "0", "-7", "255", "(2**64)"],
  "Float" => ["2.5", "-0.0", "-12.75", "1e20", "Float::NAN", "Float::INFINITY"],
  "Rational" => ["Rational(7, 2)", "Rational(-1, 3)"],
  "Range" => ["(1..4)", "(1...4)", "(3..1)", '("a".."c")', "(1.0..2.5)", "(1..2.5)", "Evens.new(1, 3)", "(..3)", "(1..)"],
  "Set" => ["Set[1, 2, 3]", "Set[]", "Set[[1, 2], Set[2]]", "Set[2].freeze"],
  "Struct" => ["Pair.new(1, [2])"],
  "Data" => ["Point.new(1, [2])"],
  "Enumerable" => ["Each.new", "Nums.new"],
  "Enumerator" => ["[3, 1, 2].each", "Each.new.to_enum", "[3, 1].each_with_index", "[3, 1].map", "1.step(7, 3)"],
  "Enumerator::Lazy" => ["[3, 1, 2].lazy", "Each.new.lazy"],
  "Math" => ["Math"]
}
INHERITED = { "Enumerable" => %w[Array Hash Range Set Struct Enumerator Enumerator::Lazy], "Numeric" => %w[Integer Float Rational],
              "Comparable" => %w[Integer String] }
ARGUMENTS = ["0", "1", "2", "2", "-1", "-9", "9", "1.5", "2.0", "nil", "true", '"b"', '""', '"é"', ":a", ":+", "[]", "[2]", "[1, 2]", "[[1, 2]]",
             "{ a: 2 }", "(1..2)", "(1...)", "(..1)", "(-2..0)", "Set[2]", "Rational(3, 2)", "Integer",
             *%w[Int Str Ary Hsh Coe Bad Odd Nums].map { "#{it}.new" }]
NUMBERS = %w[0 1 2 3 -1 -2 0.5 -2.5 (2**65) Rational(1,3) Float::INFINITY]
FITTING = { "String" => %w[0 1 2 -1 "b" "ab" "a-c" "^b" "é" "" "\\n" "\\\\0x" (1..) :ascii], "Integer" => NUMBERS, "Float" => NUMBERS,
            "Rational" => NUMBERS, "Range" => %w[1 2 4 2.5 "b" (1..4) (1...4) (1...5) (2..) (2...) (..2) (1.0...2.5)] }
KEYWORDS = { "round" => ["half: :even", "half: :down", "half: nil", 'half: "up"', "half: :odd"], "step" => ["by: 2", "by: -1.5, to: -3", "to: 9"],
             "lines" => ["chomp: true"], "each_line" => ["chomp: true"], "with" => ["a: 3", "c: 3"] }
BLOCKS = ["{ |a| s << a; a }", "{ |a, b| s << [a, b]; b }", "{ |*a| s << a; s.size.odd? }", "{ |a| s << a; break 0 if s.size > 1; nil }",
          "{ |a| s << a; [s.size, a] }", "{ |a| s << a; -s.size }", "{ Ary.new }", "{ Bad.new }", "&->(a) { s << a; a }", "&->(a, b) { s << [a, b]; b }"]
# Their results are left open, or depend on the order of a sort's questions.
UNSETTLED = %w[hash sample shuffle shuffle!]

random = Random.new(Integer(ARGV[0]))
listed = File.read("#{__dir__}/../../../../../../docs/language.md", encoding: "UTF-8").scan(/^\| ([\w:]+) \| `(.*)` \|$/)
listed = listed.to_h { |name, methods| [name, methods.gsub("\\|", "|").split] }
INHERITED.each { |parent, heirs| heirs.each { listed[it] |= listed[parent] } }
$VERBOSE = nil

def outcome(call)
  $stdout = StringIO.new
  Timeout.timeout(0.05, Interrupt) { eval(call) }
  $stdout.string
rescue Interrupt, NoMemoryError
  nil
ensure
  $stdout = STDOUT
end

# Accidents of CRuby's C that Ambler does not copy: an empty receiver that skips the checks, or which of two errors comes first.
ACCIDENTS = [/\Atry\((\+""|\(3\.\.1\))\).*\.(delete!?|chomp!?|lines|each_line|split|last)\(/, /\Atry\(Twice.*\.minmax\(/, /\Atry\(Rational.*\.step\(/, /\.lazy\).*\.with_index\((Int|Rat|.*\d\.\d)/,
             /\.slice_before\(nil/, /r\.r?index\(.*, -?9[,)]/, /\Atry\(Each.*(&->\(a\)|cycle.*\|\*a\|)/, /\.(chr|digits|rationalize|sum|minmax)\(.*\t\S*Error/,
             /Struct\).*\(:\+/, /\.(deconstruct_keys|with)\(.*(&|\{ [|AB])/, /\Atry\(Math\).*\.(log|cbrt)\(.*\t(-?\d|NaN)/]

def record(call)
  printed = outcome(call)
  return unless printed && printed.valid_encoding? && printed.size < 300 && !printed.match?(/#<.*0x\h|[\t\n]/)
  line = "#{call}\t#{printed}"
  puts line unless ACCIDENTS.any? { it.match?(line) }
end

RECEIVERS.each do |kind, receivers|
  (listed[kind] - UNSETTLED).each do |name|
    Array.new(Integer(ARGV[1])) do
      receiver = name.start_with?(".") ? kind : receivers.sample(random:)
      method = eval(receiver).method(name.delete_prefix("."))
      count = method.arity < 0 ? [0, 0, 1, 1, 1, 1, 2, 2, 3].sample(random:) : method.arity
      block = BLOCKS.sample(random:) if !name.match?(/\w=$/) && random.rand < (eval(kind) <= Enumerable ? 0.5 : 0.15)
      arguments = Array.new(count) { (random.rand < 0.5 && FITTING[kind] || ARGUMENTS).sample(random:) }
      arguments << KEYWORDS[name].sample(random:) if KEYWORDS[name] && random.rand < 0.5
      arguments << block if block&.start_with?("&")
      "try(#{receiver}) { |r, s| r.#{method.name}(#{arguments.join(", ")})#{" #{block}" if block&.start_with?("{")} }"
    end.uniq.each do |call|
      # Most of an endless range's methods never return, and a huge receiver's loops take as long.
      next if call.start_with?("try((1..))") && (listed["Enumerable"] + %w[each step % reverse_each bsearch]).include?(name) && !%w[min max first include? minmax to_a].include?(name)
      next if call.start_with?("try((2**64))", "try(1e20)", "try(Float::") && %w[times upto downto step].include?(name)
      next if name == "step" && call.include?("INFINITY") || name.end_with?("to") && call.match?(/2\*\*|INFINITY/) || %w[** pow << round floor ceil truncate].include?(name) && call.include?("(2**65)")
      next if name == "cycle" && call.match?(/cycle\((nil)?(\) \{|(, )?&)/) || name == "step" && call.match?(/step\((nil.*)?\) \{/) || name == ".produce"
      record(call)
    end
  end
end

VALUES = ["0", "7", "-255", "(2**70)", "1.05", "-2.5", "105.0", "0.000125", "1e20", "Rational(1, 8)", '"12"', '"é"', "nil", "Int.new", "Bad.new", "[1]"]
(Integer(ARGV[1]) * 100).times do
  directive = [["", "", "", "1$"], ["", "", "-", "+", "0", " ", "#"], ["", "", "7", "*", "*2$"], ["", "", ".0", ".2", ".*"], [*"dxXobefgGspc%".chars]]
  record(%(try("%#{directive.map { it.sample(random:) }.join}".freeze) { |r| r % [#{VALUES.sample(random:)}, 3, 2] }))
end
