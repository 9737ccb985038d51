package puzzle

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/solve"
)

var load = enginetest.Load

func read(t *testing.T, source string) *Puzzle {
	t.Helper()
	program := load(t, source)
	reader := NewReader(program, machine.Options{})
	for done := false; !done; {
		done, _ = reader.Advance(100)
	}
	return reader.Describe()
}

// A trace is all that can be seen of a run.
type trace struct {
	// Solutions holds each one's path of choices and its value.
	Solutions     []string
	Output, Fault string
	// EndsAtOnce says that the last solution was known to be the last. Striking values may show that sooner.
	EndsAtOnce bool
}

func follow(t *testing.T, source string, strategy Strategy) trace {
	t.Helper()
	program := load(t, source)
	return traceOf(NewRunner(program, Options{Strategy: strategy, Wanted: 3, Every: true}))
}

func traceOf(runner *Runner) trace {
	defer runner.Release()
	var seen trace
	for runner.Status() == machine.Running {
		if rested, _ := runner.Advance(1000); rested && runner.Status() == machine.Running {
			m := runner.Machine()
			seen.EndsAtOnce = runner.Outlook() == machine.Exhausted
			var path []int
			for depth := range m.Depth() {
				path = append(path, m.Choice(depth).Position)
			}
			seen.Solutions = append(seen.Solutions, fmt.Sprint(path, core.Describe(m, m.Event().Value, 100)))
		}
	}
	if seen.Output = string(runner.Transcript().Bytes); runner.Status() == machine.Failed {
		seen.Fault = runner.Machine().Fault().Message
	}
	return seen
}

func TestAutoReadsChoicesThatDependOnOthers(t *testing.T) {
	for _, source := range []string{
		"a = choose(1..40); b = choose(a..40); c = choose(b...41); must a * a + b * b == c * c",
		"all = [*1..7]; d = []; 7.times { d << choose(all - d) }; must d[0] + d[1] + d[2] == d[6]",
		"left = %w[a b c d e f]; s = Array.new(6) { x = choose(left); left -= [x]; x }; must s[0] == 'c' && s[1] == 'a'; p s",
	} {
		program := load(t, source)
		tried := map[Strategy]int64{}
		for _, strategy := range []Strategy{Written, Auto} {
			runner := NewRunner(program, Options{Strategy: strategy, Wanted: 1000})
			for runner.Status() == machine.Running {
				runner.Advance(1 << 30)
			}
			tried[strategy] = runner.Counts().Choices
		}
		if tried[Auto]*5 > tried[Written] || !reflect.DeepEqual(follow(t, source, Auto), follow(t, source, Written)) {
			t.Errorf("%s\ntried %v, with %+v", source, tried, follow(t, source, Auto))
		}
	}
}

func TestAutoLetsTheTextWinWhereTheSolverIsSlower(t *testing.T) {
	const pours = `a = b = 0
6.times do
  case choose(:fill_a, :fill_b, :empty_a, :empty_b, :a_to_b, :b_to_a)
  when :fill_a then a = 3
  when :fill_b then b = 5
  when :empty_a then a = 0
  when :empty_b then b = 0
  when :a_to_b then poured = [a, 5 - b].min; a -= poured; b += poured
  when :b_to_a then poured = [b, 3 - a].min; a += poured; b -= poured
  end
end
must a + b == 7
`
	// The last of these is read for a long time, and to no purpose.
	slowToRead := "n = 0; 400_000.times { n += 1; print n if n == 399_999 }; p choose(1, 2)"
	for _, source := range []string{pours, pours + "print a", pours + "must a / (b - 4) > 0; p b", slowToRead} {
		if got, want := follow(t, source, Auto), follow(t, source, Written); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %+v\nwant %+v", source, got, want)
		}
	}
	program := load(t, pours)
	counts := map[int]machine.Counts{}
	for _, slice := range []int{100, 1 << 30} {
		runner := NewRunner(program, Options{Strategy: Auto, Wanted: math.MaxInt64})
		for runner.Status() == machine.Running {
			runner.Advance(slice)
		}
		if counts[slice] = runner.Counts(); runner.leader != runner.asWritten {
			t.Errorf("in slices of %d, the solver finished first", slice)
		}
	}
	if counts[100] != counts[1<<30] {
		t.Errorf("the slices changed the run: %+v", counts)
	}
}

func countModel(p *Puzzle) (count int) {
	for search, work := p.NewSearch(Forward), 1<<30; search.Run(&work) == solve.Solved; {
		count++
	}
	return count
}

const choices = `a = choose(-2..3)
b = choose(0..3)
c = choose(3, 1, 1, 2)
s = choose(:red, :green, :blue)
t = choose("x", "yy", "x")
f = choose(true, false)
list = [a, b, c]
`

// Each of these is read to its end.
var readable = []string{
	"must a + b * c - 1 == 4", "must -a.abs < -1", "must a / c == -1", "must a % c == 1", "must a**2 + 2**b > 6",
	"must (a & 1) + (b | c) + (a ^ c) > 3", "must (a <=> b) == 1", "must a.between?(b, c)", "must a.clamp(0, 2) == b",
	"must a.even? && b.odd? || c.zero?", "must a.positive? ^ f", "must !(a.negative? | f)", "must a.succ == b.pred",
	"must a > b ? f : s == :red", "must(if a > 0 then b > 1 elsif f then c == 1 else s != :blue end)",
	"must b != 0\nmust a / b == 1", "must b != 0 && a / b == 1", "must b == 0 || a % b == 0", "must a / b > 0 if b > 0",
	"must distinct?([a + 1, b, c * 2])", "must list.uniq.size == list.size", "must list.uniq.length == 2",
	"must list.uniq == list", "must distinct?([s, :red])", "must distinct?([[a, b], [b, c]])", "must distinct?([a, s, t, f, 1])",
	"must !distinct?(list)", "must list.sum == 4", "must list.sum { |x| x * x } == 9", "must list.inject(:+) == 3",
	"must list.inject(1) { |product, x| product * x } == 6", "must list.reduce(:*) > 2", "must list.count(1) == 2",
	"must list.count { |x| x > 1 } == 2", "must list.count(&:even?) == 1", "must list.min == 1", "must list.max - list.min == 2",
	"must list.minmax == [0, 2]", "must list.min_by { |x| -x } == a", "must list.all? { |x| x > 0 }", "must list.all?(1..2)",
	"must list.any?(&:zero?)", "must list.none? { |x| x == 3 }", "must list.one? { |x| x == 1 }", "must list.include?(2)",
	"must [1, 3].include?(a)", "must (1..2).include?(a)", "must (b...c).cover?(a)", "must list.index(1) == 1",
	"must list.index(b) == 0", "must list.include?(1) && list.index(1) + 1 > 1", "must list.find { |x| x > 1 } == c",
	"must list[b] == 1", "must [5, 6, 7][a] == 7", "must [[1, 2], [3, 4], [5, 6], [7, 8]][b][c % 2] > 4",
	"must({ red: 1, green: 2, blue: 3 }[s] == c)", `must({ "x" => a }[t] == 1)`, "must({ 1 => :red }.fetch(c, :blue) == s)",
	"must list.sort == [1, 2, 3]", "must list.sort[1] == 2", "must list == [1, 2, 3]", "must list != list.reverse",
	"must list.each_cons(2).all? { |x, y| x < y }", "must list.each_with_index.all? { |x, i| x != i }",
	"must list.combination(2).none? { |x, y| (x - y).abs == 1 }", "must list.zip([1, 2, 3]).count { |x, y| x == y } == 2",
	"must [list, [c]].flatten.sum == 5", "must (0..2).all? { |i| list[i] >= i }", "must t.size == c", `must t == "x"`,
	`must t < "y"`, "must s.to_s.start_with?('g')", "must a.gcd(c) == 1", "must f == (a > 0)", "must a.nil? || f",
	"must a&.abs == 2", "must a.is_a?(Integer) && Symbol === s && f", "must (a > 0 ? a : nil) == b", "must (f && a) == 1",
	"must(case s when :red then a > 0 when :green, :blue then b > 2 end)", "must(case a when 1..2 then f else !f end)",
	"must((2...c).all? { |d| c % d != 0 })", "n = 0\nb.times { n += a }\nmust n == 2", "must a.digits.sum == 2 if a > 0",
	"if a > 0\n must b == 1\nelse\n must c == 1\nend", "choose() unless a < b", "choose if a == b",
	"n = 0\nlist.each { |x| n += 1 if x > 1 }\nmust n == 2", "@n = 0\n@n = b if f\nmust @n == 1",
	"seen = [0, 0, 0, 0]\nseen[b] += 1\nseen[c] += 1\nmust seen[1] == 1", "a, b = b, a if a > b\nmust b - a == 2",
	"def ok?(list)\n list.each { |x| return false if x > 0 && x < 2 }\n true\nend\nmust ok?(list)",
	"def ok?(list)\n list.each_with_index { |x, i| return false if x == i }\n true\nend\nmust ok?(list)",
	"def ok?(h)\n h.each { |_, x| return false if x == 1 }\n true\nend\nmust ok?({ a: a, b: b })",
	"must(list.each { |x| break x if x > 2 } == 3)", "n = a.abs\nsteps = 0\nwhile n > 0\n n /= 2\n steps += 1\nend\nmust steps == 2",
	"class Integer\n def near?(other) = (self - other).abs == 1\nend\nmust a.near?(b)",
	"class Integer\n def div(x) = self * x\nend\nmust a.div(2) == 4",
	"def assert(condition) = (choose() unless condition)\nassert a > b",
	"Point = Struct.new(:x, :y)\npoint = Point.new(a, b)\nmust point.x > point.y",
	"class Box\n attr_reader :size\n def initialize(size) = @size = size\nend\nmust Box.new(a).size == 1",
	"x, y = choose([1, 2], [3, 4])\nmust x + y > a + 3", "must [choose([1, 2], [3, 4])].all? { |x, y| x + y > a + 3 }",
	"near = ->(x, y) { (x - y).abs == 1 }\nmust near[a, b] && near.(b, c)", "must a.send(choose(:+, :-), b) == 2",
	"must choose(0.5, 1.5) + b > 2", "must choose('a'..'c') != 'b'", "must({ x: a, y: b }.values.sum == 2)",
	"must list.select { |x| x > 1 }.size == 2", "must (0..2).find_all { |i| list[i] == 1 }.count == 1", "must list.to_set.size == 3",
	"must(case [a, b]\nin [1, _] then true\nin [x, y] if x > y then f\nelse false\nend)", "must list.rotate(b).first == 1",
	"must catch(:big) { list.each { |x| throw :big, x if x > 1 } } == 2", "must Set[1, 2].include?(a)", "must a / 2.0 > b",
	"def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nmust fib(b + c) == 5", "for x in list do must x > 0 end",
	"must({ x: a, y: b }.key(1) == :y)", "must({ x: a, y: b }.count { |_, v| v > 0 } == 1)",
}

func TestOrdinaryCodeIsReadWhole(t *testing.T) {
	for _, code := range readable {
		source := choices + code + "\nlist"
		p := read(t, source)
		if p.Stop != nil {
			t.Errorf("%s\nstops at %q: %s", code, p.Stop.At.Text(source), p.Stop.Reason)
		}
		want := follow(t, source, Written)
		if len(want.Solutions) == 0 || want.Fault != "" {
			t.Errorf("%s\nshows nothing: %s", code, want.Fault)
		}
		if got := follow(t, source, Auto); !reflect.DeepEqual(got, want) || p.Stop == nil && countModel(p) != len(want.Solutions) {
			t.Errorf("%s\nhas %d solutions and its model %d, want %d", code, len(got.Solutions), countModel(p), len(want.Solutions))
		}
	}
}

func TestReadingStopsAtWhatIsNotSafe(t *testing.T) {
	for code, reason := range map[string]message.Entry{
		"puts a":                                    prints,
		"p 1 if f":                                  prints,
		`text = "#{a}"`:                             makesText,
		"must a / b == 1":                           mayDivideByZero,
		"must c**a == 1":                            negativePower,
		"must a * 2**59 * b > 0":                    tooLarge,
		"must list[b] > 0":                          mayRaise,
		"raise 'no' if a == 3":                      mayRaise,
		"must((a / (b - b) rescue 0) == 0)":         mayDivideByZero,
		"must a.puts":                               mayRaise,
		"list << 1 if f":                            sideEffect,
		"n = f ? rand(5) : 0":                       sideEffect,
		"choose(b..3)":                              dependentChoice,
		"choose(a, b)":                              dependentChoice,
		"choose(1, 2) if f":                         conditionalChoice,
		"choose(-> { a })":                          lazyChoice,
		"exit if choose(1..) > 2":                   endlessChoice,
		"list.each.next":                            usesFiber,
		"class Integer; def ==(x) = self > x; end":  redefines,
		"must false":                                neverHolds,
		"u = +'x'; must t == u; u << 'y'; must !!f": changesString,
	} {
		source := choices + code + "\nmust c > 1\nlist"
		p := read(t, source)
		if p.Stop == nil || p.Stop.Reason.Key != reason.Key || p.Whole || strings.Count(source[:p.Stop.At.Start], "\n") != 7 {
			t.Errorf("%s\nstops with %+v, want %s", code, p.Stop, reason.Key)
		}
		if got, want := follow(t, source, Auto), follow(t, source, Written); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nhas %d solutions and %q, want %d and %q", code, len(got.Solutions), got.Fault, len(want.Solutions), want.Fault)
		}
	}
}

func TestAPuzzleIsWholeIfOnlyItsAnswerIsUsed(t *testing.T) {
	for source, whole := range map[string]bool{
		"a = choose(1, 2)\nmust a > 1\nputs a":                                                               true,
		"def solve\n a = choose(1, 2)\n must a > 1\n puts a\nend\nsolve":                                     true,
		"a = choose(1, 2)\nloop { a }":                                                                       false,
		"def go\n a = choose(1, 2)\n puts a\nend\n2.times { go }":                                            false,
		"def check(a) = must(a > 1)\na = choose(1, 2)\nputs a\ncheck(a)":                                     false,
		"check = ->(a) { must a > 1 }\na = choose(1, 2)\nputs a\ncheck.(a)":                                  false,
		"a = choose(1, 2)\nmust a > 1 unless puts(a)":                                                        false,
		"a, b = pair\nputs 6 / (a - b)":                                                                      false,
		"a, b = pair\nmust a > b\nputs 6 / (a - b)":                                                          true,
		"a, b = pair\nputs '.' * (a - b)":                                                                    false,
		"a, b = pair\nputs format('%2d %s', a, b), '%d' % (a * 99_999 + b)":                                  true,
		"a, b = pair\nputs format(\"#{a}%\", b)":                                                             false,
		"title = \"#{pair}\"\nputs title, '=' * title.size, title.dup.upcase.center(9)":                      true,
		"puts 1 / (\"#{pair}\".size - 6)":                                                                    false,
		"text = \"#{pair}\".dup\nraise if text == '[1, 1]'":                                                  false,
		"pair.each { |x| line = '...'.dup; line[x] = 'Q'; puts line }":                                       true,
		"line = +'...'\nline[pair.sum - 2] = 'Q'\nraise if line == '..Q'":                                    false,
		"puts (pair + pair).select(&:odd?).join(', ')":                                                       true,
		"puts 1 / pair.select(&:odd?).inject(0, :+)":                                                         false,
		"a = pair\np({ a: a, struct: Struct.new(:a).new(a) })\npp a\nwarn a.inspect":                         true,
		"class Pet\n attr_accessor :a\n def to_s = \"pet #{a}\"\nend\npet = Pet.new\npet.a = pair\nputs pet": true,
		"class Pet\n def a=(a)\n must a > 1\n end\nend\na, = pair\nputs a\nPet.new.a = a":                    false,
		"pair.zip(%w[a b]).sort_by(&:first).each { |x, name| puts \"#{name}#{x}\".tr('a', 'b') }":            true,
		"a, b = pair\nmust a > 1 if b > 1\nputs \"#{a}\"[0]":                                                 true,
		"class Pet\n def a=(a)\n must a > 0\n end\nend\na, = pair\nputs \"#{a}\"[0]\nPet.new.a = a":          false,
		"exit if \"#{pair}\"[1] == '2'":                                                                      false,
		"puts pair.join(' ')":                                                                                true,
		"p pair":                                                                                             true,
		"pair.each { |x| puts '.' * x }":                                                                     true,
		"def show(list) = puts(list.inspect)\nshow(pair)":                                                    true,
		"pair.each(&method(:puts))":                                                                          true,
		"2.times { puts pair.join }":                                                                         false,
		"pair.each { |x| puts x; pair }":                                                                     false,
		"puts pair.join + pair.join":                                                                         false,
		"pair.tap { puts }.each(&:pair)":                                                                     false,
		"later = method(:pair)\nputs pair\nlater.call":                                                       false,
		"later = to_enum(:pair)\nputs pair\nlater.to_a":                                                      false,
		"name = 'pair'\nputs pair\nsend(name)":                                                               false,
	} {
		if p := read(t, "def pair = [choose(1, 2), choose(1, 2)]\n"+source); p.Whole != whole {
			t.Errorf("%s\nwhole: %t, want %t; stopped by %+v", source, p.Whole, whole, p.Obstacle)
		}
	}
}

func TestAConjunctionIsSplitHoweverItIsWritten(t *testing.T) {
	for _, code := range []string{
		"must a != 1 && b != 1 && c != 1",
		"must !(a == 1 || b == 1 || c == 1)",
		"must list.all? { |x| x != 1 }",
		"must list.none? { |x| x == 1 }",
		"must !list.include?(1)",
		"must [[a], [b, c]].all? { |part| !part.any? { |x| x == 1 } }",
		"must [a].each_with_index.all? { |x, _| [x].none? { |y| y == 1 || b == 1 } && c != 1 }",
		"def ok?(list)\n list.each { |x| return false if x == 1 }\n true\nend\nmust ok?(list)",
		"ok = true\nlist.each { |x| ok = false if x == 1 }\nmust ok",
	} {
		model := read(t, choices+code).Model
		var spoken [][]int
		for _, constraint := range model.Constraints() {
			spoken = append(spoken, model.ChoicesOf(constraint.Condition))
		}
		if slices.SortFunc(spoken, slices.Compare); fmt.Sprint(spoken) != "[[0] [1] [2]]" {
			t.Errorf("%s\nhas parts about the choices %v", code, spoken)
		}
	}
}

func TestLongWorkBeforeTheFirstChoiceIsPassed(t *testing.T) {
	const start = "words = (1..30_000).map(&:to_s)\n"
	source := start + "a = choose(words.last(3))\nmust a != words[-2]\na"
	if p := read(t, source); p.Stop != nil || countModel(p) != 2 || p.Choices[0].Label(0) != `"29998"` {
		t.Errorf("read as %+v", p)
	}
	for _, code := range []string{"must false", "puts 1", "raise 'no'", "exit", "loop { 1 } if false"} {
		source := start + code + "\nchoose(1, 2) if words.empty?"
		if got, want := follow(t, source, Auto), follow(t, source, Written); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, want %+v", code, got, want)
		}
	}
}

func TestEarlyReturnsAreJoinedNotMultiplied(t *testing.T) {
	p := read(t, `def ok?(list)
  list.each_cons(2) { |x, y| return false if x > 1 && y > 1 || x == 0 && y == 0 }
  true
end
must ok?(Array.new(300) { choose(0..3) })`)
	if p.Stop != nil || p.Model.Size() > 20_000 {
		t.Errorf("stopped with %+v, at a size of %d", p.Stop, p.Model.Size())
	}
}

func TestChoicesAreNamedAsTheAuthorWould(t *testing.T) {
	p := read(t, `baker = choose(1, 2)
queens = []
while queens.size < 2
  column = choose(1, 2)
  queens << column
end
pet = { fish: choose(1, 2), "dog" => choose(1, 2) }
grid = [[0, choose(1, 2)]]
pair = [choose(1, 2)]
first, = pair
def hidden
  inner = choose(1, 2)
  inner + 1
end
sum = hidden + hidden`)
	var names []string
	for _, choice := range p.Choices {
		names = append(names, choice.Name)
	}
	want := []string{"baker", "queens[0]", "queens[1]", "pet[:fish]", `pet["dog"]`, "grid[0][1]", "first", "inner 1", "inner 2"}
	if !reflect.DeepEqual(names, want) {
		t.Errorf("named %q, want %q", names, want)
	}
}

func TestCallsMadeBeforeTheFirstChoiceAreStillReadAfterIt(t *testing.T) {
	const source = `def need(condition) = must(condition)
def large(list) = list.select { |x| x > 1 }.size
2.times { need(large([1, 2]) == 1) }
need(large([choose(1..3), choose(1..3)]) == 1)
`
	if p := read(t, source); p.Stop != nil || countModel(p) != 4 {
		t.Errorf("stopped at %+v, with %d solutions", p.Stop, countModel(p))
	}
}
