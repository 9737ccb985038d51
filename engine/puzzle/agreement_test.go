package puzzle

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var generated = flag.Uint64("puzzles", 1000, "how many puzzles to generate")

// An author writes random puzzles, with all that makes them hard to read.
type author struct {
	*rand.Rand
	numbers, others []string
}

func (a *author) one(options ...string) string { return options[a.IntN(len(options))] }

// fill replaces N, C, L and V in a template with a number, a condition, a list and any value.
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

func generate(seed uint64) string {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 3))}
	lines := []string{a.choice()}
	for range 1 + a.IntN(3) {
		if lines = append(lines, a.choice()); a.IntN(3) == 0 {
			lines = append(lines, a.statement())
		}
	}
	for range 1 + a.IntN(3) {
		lines = append(lines, a.statement())
	}
	return helpers + strings.Join(append(lines, a.one("[total, log]", "[total, log]", "p [total, v0]", "v0.to_s")), "\n")
}

func TestNeverADifferentAnswer(t *testing.T) {
	finished := 0
	for seed := range *generated {
		source := generate(seed)
		want := follow(t, source, Written)
		for _, strategy := range []Strategy{Auto, Early, Forward} {
			got := follow(t, source, strategy)
			if strategy == Forward {
				got.EndsAtOnce = want.EndsAtOnce
			}
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, %s:\n%s\n got %+v\nwant %+v", seed, strategy, source, got, want)
			}
		}
		// With such short turns, Auto's two lanes pass each other again and again.
		lib, program := load(t, source)
		hurried := NewRunner(lib, program, Options{Strategy: Auto, Wanted: 3, Every: true})
		hurried.turnWork = 1 + int(seed%16)
		if got := traceOf(hurried); !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d, with a rival:\n%s\n got %+v\nwant %+v", seed, source, got, want)
		}
		// In another order, an error may come before other solutions.
		got := follow(t, source, Propagate)
		slices.Sort(got.Solutions)
		slices.Sort(want.Solutions)
		if (got.Fault == "") != (want.Fault == "") || want.Fault == "" && !slices.Equal(got.Solutions, want.Solutions) {
			t.Fatalf("seed %d, propagate:\n%s\n got %+v\nwant %+v", seed, source, got, want)
		}
		// The machine would hide a model that allows too much, so that is counted by itself.
		if p := read(t, source); p.Stop == nil || p.Whole && want.Fault == "" {
			finished++
			if count := countModel(p); count != len(want.Solutions) || want.Fault != "" {
				t.Fatalf("seed %d:\n%s\nthe model has %d solutions, want %+v", seed, source, count, want)
			}
		}
	}
	if finished < int(*generated)/4 {
		t.Errorf("only %d puzzles were read whole", finished)
	}
}
