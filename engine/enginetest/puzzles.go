package enginetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// An author writes random puzzles, with all that makes them hard to read.
type author struct {
	*rand.Rand
	numbers, others []string
	subject         subject
	// plain keeps the choices independent, so that the reading gets as far as the objects.
	plain bool
}

func (a *author) one(options ...string) string { return options[a.IntN(len(options))] }

// fill replaces N, C, L, V and S in a template with a number, a condition, a list, any value and a change.
func (a *author) fill(depth int, templates ...string) string {
	var text strings.Builder
	for _, letter := range a.one(templates...) {
		switch letter {
		case 'N':
			text.WriteString(a.number(depth - 1))
		case 'C':
			text.WriteString(a.condition(depth - 1))
		case 'L':
			text.WriteString(a.fill(depth, "[N, N]", "[N, N, N]", "["+strings.Join(a.numbers, ", ")+"]"))
		case 'V':
			text.WriteString(a.fill(depth, append([]string{"N", "C", ":a", "'b'", "nil"}, a.others...)...))
		case 'S':
			text.WriteString(a.change(depth - 1))
		default:
			text.WriteRune(letter)
		}
	}
	return "(" + text.String() + ")"
}

func (a *author) number(depth int) string {
	switch roll := a.IntN(40); {
	case roll == 0:
		return a.one("2**31", "2**59", "2**62", "10**20", "1.5")
	case roll < 9:
		return fmt.Sprintf("(%d)", a.IntN(7)-2)
	case depth <= 0 || roll < 20:
		return a.one(a.numbers...)
	}
	return a.fill(depth, "N + N", "N - N", "N * N", "N + N", "N / N", "N % N", "N**2", "2**(N % 4 - 1)", "N.abs", "-N", "C ? N : N",
		"L.sum", "L.min", "L.max", "L.count(N)", "L.count { |x| x > N }", "L[N]", "L[N % 2]", "L.index(N) || 0", "L.inject(:-)",
		"L.uniq.size", "L.sort[1]", "{ 1 => N, :a => N }.fetch(V, 0)", "N <=> N", "least(L)", "L.find { |x| x > N } || 0")
}

func (a *author) condition(depth int) string {
	if depth <= 0 || a.IntN(3) == 0 {
		v := a.one(a.numbers...)
		return a.fill(depth+1, v+" == N", v+" != N", "N < "+v, "N >= "+v, "(N + "+v+").even?", v+".zero?", v+" != 0")
	}
	return a.fill(depth, "C && C", "C || C", "C ^ C", "!C", "C ? C : C", "V == V", "V != V", "distinct?(L)", "distinct?([V, V, V])",
		"L.all? { |x| x != N }", "L.any?(&:odd?)", "L.one? { |x| x < N }", "L.include?(N)", "L == L", "(N..N).include?(N)",
		"N.between?(N, N)", "rising?(L)", "V.nil?", "(C if C) ? C : false")
}

func (a *author) choice() string {
	name := fmt.Sprint("v", len(a.numbers)+len(a.others))
	switch roll := a.IntN(24); {
	case a.plain:
	case len(a.numbers) > 0 && roll < 4:
		earlier := a.one(slices.Concat(a.numbers, a.others)...)
		a.others = append(a.others, name)
		return name + " = choose(" + a.one(":a, :b", "'b', 'c', 'b'", "true, false", "nil, 1, :a", "[:a, 'b', 1] - ["+earlier+"]") + ")"
	case len(a.numbers) > 0 && roll < 9:
		values := a.one("V..2", "-1...V", "V - 1..W", "V, 0", "V > 0 ? [1, 2] : []", "[0, 1, 2] - [V]", "[2, 1, 1, 0] - [V, 5] - [W]")
		values = strings.NewReplacer("V", a.one(a.numbers...), "W", a.one(a.numbers...)).Replace(values)
		a.numbers = append(a.numbers, name)
		return name + " = choose(" + values + ")"
	}
	a.numbers = append(a.numbers, name)
	return name + " = choose(" + a.one("-2..1", "0..2", "1..3", "1...4", "3, 1, 1", "[2, -1, 0]", "-1, 70", "2", "0, 1", "-1..1") + ")"
}

func (a *author) statement() string {
	if a.IntN(3) > 0 {
		return "must " + a.condition(a.IntN(3))
	}
	variable := a.one(a.numbers...)
	return a.fill(2, "must C if C", "if C then must C else must C end", "choose() if C", "choose(1..0) if C", "print N, ' '", "puts 'hi' if C",
		"total += N if C", "L.each { |x| total += x if C }", "log << N if C", "log << N", "log[0] = N if C", "log[N % 2] = N",
		variable+" = N % 3 if C", "raise 'stop' if C && C", "must total != N",
		"@seen = N if C; must @seen != 1", "$drawn = rand(3) if C; must $drawn != N", "table[V] = N if C; must table.size > 1",
		"table[:a] += N if C; must table[:a] > 0", "C ? table[1] = 1 : table[2] = 1; must table.key?(N)", "must log.sum > N", "must((N > 0 rescue true))")
}

// change writes a statement that makes, shares or changes an object, often under nested conditions.
func (a *author) change(depth int) string {
	if depth > 0 && a.IntN(4) > 0 {
		branch := a.one("if Q then S; S end", "if Q then S; S if Q end", "if Q then S else S end", "S if Q", "if Q then S; must O; choose() end",
			"if Q then M; S if Q end", "if Q then M; S if Q else M end", "if Q then S; must O; choose() end", "-> { M; return if Q; S }.call if Q",
			"-> { S; return if Q; S }.call", "[0, 1].each { S; break if Q }", "begin; S; ensure; S if Q; end",
			"catch(:out) { S; throw :out if Q; S }", "(S; raise 'x' if Q; S) rescue S")
		return a.fill(min(depth, 1+a.IntN(2)), a.expand(branch))
	}
	return a.fill(1, a.expand(a.one(a.subject.changes...)))
}

// expand replaces Q with a condition that goes both ways, O with one about the subject, and M with the making of another.
func (a *author) expand(template string) string {
	template = strings.ReplaceAll(template, "M", a.subject.changes[0])
	for strings.Contains(template, "Q") {
		template = strings.Replace(template, "Q", a.one(a.numbers...)+a.one(" > 0", " == 1", ".even?", " < 2"), 1)
	}
	return strings.ReplaceAll(template, "O", "("+a.one(a.subject.clues...)+")")
}

// A subject is a kind of object, with ways to change it, of which the first makes another, and things to say of it.
type subject struct {
	start          string
	changes, clues []string
}

var subjects = []subject{
	{
		"it = [1]; twin = it",
		[]string{"it = [1, 2]", "it = [N]", "it << 3", "it << N", "it[0] = N", "twin = it", "twin[-1] = 0", "it = it.dup", "it = [0, 0]; it[1] = 2 if Q", "it = [2]; it << 1 if Q"},
		[]string{"it.size == 2", "it.size.odd?", "it.sum > 2", "it == twin", "it.equal?(twin)", "twin[0] != N", "it.select { |x| x > 1 }.size == 1", "it.select { |x| break [] if x > 1; x }.size == 1"},
	},
	{
		"it = +'a'; twin = choose([it, 'b'])",
		[]string{"it = +'a'", "it << 'x'", "if Q then it << 'x'; must O; choose() end", "it.replace('b')", "twin = it", "it = +'b'; it << 'x' if Q", "def it.==(other) = true", "kept = [it, twin].uniq.size"},
		[]string{"twin == 'a'", "twin == 'ax'", "twin != 'a'", "it.size == 1", "it == twin", "distinct?([twin, 'ax'])", "kept == 1"},
	},
	{
		"it = [[v0, 1], [1, N]]; twin = it[0]",
		[]string{"kept = it.uniq.size", "kept = it.to_set.size", "it[0][1] = 2", "twin[0] = N", "twin = it[1]", "it[1] = twin", "kept = it.uniq.size; twin[1] = 0"},
		[]string{"kept == 2", "kept < 2", "distinct?(it)", "it[0] == it[1]", "it.flatten.sum > 3"},
	},
	{
		"twin = [1]; it = { a: 0, twin => 1 }",
		[]string{"it = { a: 1 }", "it[:b] = N", "it[:a] = 2", "it.delete(:a)", "twin[0] = N", "it = { a: 1 }; it[:c] = 1 if Q", "it = it.merge(a: N)"},
		[]string{"it.size == 2", "it[:a] == 1", "it.key?(:a)", "it.key?([1])", "it.values.sum > 1"},
	},
	{
		"pair = Struct.new(:x, :y); it = twin = pair.new(0, 1)",
		[]string{"it = pair.new(1, N)", "it.x = N", "twin.y = 2", "twin = it", "it[0] += 1", "it = pair.new(0, 0); it.x = 1 if Q"},
		[]string{"it.x == 1", "it == twin", "it.to_a.sum > 1", "twin.y != N"},
	},
	{
		`class Box
  attr_reader :size
  def initialize(size) = (@size = size; must size != 1)
  def size=(size); must size < 2; @size = size; end
  def -(other) = (must other != 0; self)
  def grow(by = (must size != 2; 1)) = @size += by
end
class Tall < Box
  def initialize(size) = (@name = "t#{size}"; super(size))
  def grow = super * 2
end
it = twin = Box.new(0)`,
		[]string{"it = Box.new(0)", "it = Box.new(N)", "it = Tall.new(N)", "it.size = N", "it -= N", "it.grow", "twin = it", "twin.size += 1", "it = Box.new(0); it.grow(1) if Q", "print 'a'"},
		[]string{"it.size == 1", "it.size > 0", "twin.size != N", "Tall === it"},
	},
}

// amendments change the library, by every route.
var amendments = []string{
	"class Array; define_method(:count) { |*| 7 }; end", "class Array; alias select reject; end", "class Array; def sum = 1; end",
	"Array.prepend(Module.new { define_method(:uniq) { self } })", "class Array; def each = yield(1); end", "Set.define_method(:size) { 1 }",
	"class BasicObject; def abs = 1; def even? = true; end", "class BasicObject; def !=(other) = true; end", "class BasicObject; def ==(other) = true; end",
	"class BasicObject; def method_missing(*) = 1; end", "class Integer; alias odd? even?; end", "class Integer; undef_method :abs; end",
	"Integer.include(Module.new { def !=(other) = false })", "class Integer; def to_ary = [1, 1]; end", "class Integer; private :between?; end",
	"class Integer; def to_s = (must self != 1; 'n'); end", "def must(holds) = (choose() if !holds && (@misses = (@misses || 0) + 1) > 1)", "def must(holds) = (choose() unless holds)",
}

// Puzzle writes a small random puzzle. Odd seeds give ones about objects, and even ones about numbers.
func Puzzle(seed uint64) string {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 3)), plain: seed%2 == 1}
	lines := []string{a.choice()}
	for range 1 + a.IntN(3) {
		if lines = append(lines, a.choice()); seed%2 == 0 && a.IntN(3) == 0 {
			lines = append(lines, a.statement())
		}
	}
	if seed%2 == 0 {
		for range 1 + a.IntN(3) {
			lines = append(lines, a.statement())
		}
	} else {
		lines = append(lines, a.story()...)
	}
	if a.IntN(6) == 0 {
		lines = slices.Insert(lines, a.IntN(len(lines)), a.one(amendments...))
	}
	ending := a.one("[total, log]", "[total, log]", "p [total, v0]", "v0.to_s", `puts "#{v0}".rjust(3) + "." * v0`, "puts 6 / v0", `puts 6 / "#{v0}"[-1].to_i`,
		`line = +"..."; line[v0 % 3] = "x"; must line != "x.." if "#{v0}".size == 1`)
	return helpers + strings.Join(append(lines, ending), "\n")
}

func (a *author) story() []string {
	a.subject = subjects[a.IntN(len(subjects))]
	lines := []string{"kept = 0", strings.ReplaceAll(a.subject.start, "N", a.one(a.numbers...))}
	for range 1 + a.IntN(3) {
		if lines = append(lines, a.change(a.IntN(4))); a.IntN(3) == 0 {
			lines = append(lines, a.fill(1, a.expand(a.one("must O", "must Q"))))
		}
	}
	if lines = append(lines, a.fill(1, a.expand(a.one("must O", "must O", "must Q")))); a.IntN(3) == 0 {
		printing, last := a.one("print 'a'", ""), a.change(0)
		lines = append(lines, printing, last[1:len(last)-1]) // a statement reads otherwise without its brackets
	}
	return lines
}

const helpers = `def least(list)
  best = list[0]
  list.each { |x| best = x if x < best }
  best
end
def rising?(list)
  list.each_cons(2) { |x, y| return false if x > y && y != 0 }
  true
end
total = 0
log = [0, 0]
table = { a: 0 }
`
