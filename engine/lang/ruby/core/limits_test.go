package core_test

import (
	"math"
	"strings"
	"testing"

	"ambler/engine/hanoi"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/machine"
)

func fault(t *testing.T, source string) (*machine.Machine, machine.Fault) {
	t.Helper()
	m := start(t, source)
	if advance(m); m.Status() != machine.Failed {
		t.Fatalf("%s did not fail", source)
	}
	return m, m.Fault()
}

func TestRefusalsAreNamedAndCannotBeRescued(t *testing.T) {
	for source, want := range map[string]string{
		`"x" * 10**10`:                "memory limit",
		`[0] * 10**10`:                "memory limit",
		`Array.new(10**10)`:           "memory limit",
		`Array.new(10**10) { 0 }`:     "memory limit",
		`(1..10**12).to_a`:            "memory limit",
		`[][10**12] = 1`:              "memory limit",
		`[].fill(0, 0, 10**12)`:       "memory limit",
		`"x".rjust(10**12)`:           "memory limit",
		`"%999999999999d" % 1`:        "memory limit",
		`2 ** 10**9`:                  "1,000,000 bits",
		`3 ** 10**30`:                 "1,000,000 bits",
		`1 << 10**9`:                  "1,000,000 bits",
		`("9" * 400_000).to_i`:        "1,000,000 bits",
		`n = 3; loop { n *= n }`:      "1,000,000 bits",
		`"a".match?("a")`:             "String#match? is not supported",
		`Float("0x1A")`:               "Float() of a hexadecimal number is not supported",
		`Math.erf(1)`:                 "Math.erf is not supported",
		`def self.const_added(_) = 1`: "const_added is not supported",
		`gets`:                        "Kernel#gets is not supported",
		`Time.now`:                    "Time is not supported",
		`Float::RADIX`:                "Float::RADIX is not supported",
		`$, = "-"`:                    "Changing $, is not supported",
		`srand($$)`:                   "$$ is not supported",
		`require "matrix"; Vector[1]`: "Vector is not supported",
		`"a".encode("UTF-16")`:        "The encoding UTF-16 is not supported",
		`alias b p; __callee__`:       "Kernel#__callee__ is not supported",
		`require "yaml"`:              `The library "yaml" is not supported`,
		`[1].pack("N")`:               `Array#pack with "N" is not supported`,
		`(-8) ** 0.5`:                 "Complex is not supported",
		`Marshal.dump(1).size`:        "Reading what Marshal.dump wrote is not supported",
		`move(:A, :B)`:                "Call towers(3) before move",
		`towers(65)`:                  "from 1 to 64, not 65",
		`towers(2); move(:A, "up")`:   `"up" is not a peg`,
	} {
		_, got := fault(t, "begin\n"+source+"\nrescue Exception\nend")
		if !strings.Contains(got.Message, want) {
			t.Errorf("%s: got %q, want %q in it", source, got.Message, want)
		}
	}
}

func TestUnknownNamesSuggestTheNearest(t *testing.T) {
	for source, want := range map[string]string{
		`[1].lnegth`:                         "length",
		`total = 1; [1].each { totl }`:       "total",
		`def solve = 1; slove()`:             "solve",
		`@count = 1; count`:                  "@count",
		`Arrray`:                             "Array",
		`module A; LIMIT = 1; end; A::LIMT`:  "LIMIT",
		`[].include(1)`:                      "include?",
		`nil.nothing_is_anywhere_near_this!`: "",
	} {
		if m, got := fault(t, source); core.Suggestion(m, got.Exception) != want {
			t.Errorf("%s: suggested %q, want %q", source, core.Suggestion(m, got.Exception), want)
		}
	}
}

func TestLongMethodsPause(t *testing.T) {
	const list, text = "x = Array.new(2_000_000, 1)", `x = "ab " * 500_000`
	for _, test := range []struct{ setup, job, want string }{
		{"x = (1..100_000).to_a.reverse", "x.sort[0]", "1"},
		{list, "x.sum", "2000000"},
		{list, "x.include?(2)", "false"},
		{"x = [1] * 200_000", "x == x.dup", "true"},
		{"x = [1] * 200_000", "x.uniq", "[1]"},
		{"x = [1]; 17.times { x = [x, x] }", "x.flatten.size", "131072"},
		{text, "x.upcase.reverse[0, 3]", `" BA"`},
		{text, "x.split.size", "500000"},
		{text, `x.tr("a", "b").squeeze.count("b")`, "500000"},
	} {
		m := start(t, test.setup+"\ntowers(1); move(:A, :B)\np("+test.job+")")
		for _, moved := core.ReadTowers(m); !moved; _, moved = core.ReadTowers(m) {
			m.Advance(m.Counts().Steps+1, machine.MaxInt)
		}
		slices := 0
		for rested := false; !rested; slices++ {
			rested, _ = m.Advance(math.MaxInt64, 10_000)
		}
		if got := strings.TrimSpace(string(m.Output())); got != test.want || slices < 10 {
			t.Errorf("%s gave %s in %d slices, want %s in many", test.job, got, slices, test.want)
		}
	}
}

func TestDeepStructuresUseTheMachinesStack(t *testing.T) {
	const nest = "def nest(depth) = (1..depth).inject([]) { |inner, _| [inner] }\n"
	sameLines(t, output(t, nest+`
		a, b = nest(2000), nest(2000)
		p a == b, a.hash == b.hash, a <=> b, a.flatten, a.inspect.size, { a => 1 }[b]
		p nest(90_000).hash.class, nest(90_000).inspect.size
	`), "true\ntrue\n0\n[]\n4002\n1\nInteger\n180002\n")
	if _, got := fault(t, nest+"nest(200_000).hash"); got.Class != "SystemStackError" {
		t.Errorf("got %s, want SystemStackError", got.Message)
	}
}

func TestDescribeIsBoundedAndRunsNoRuby(t *testing.T) {
	for source, want := range map[string]string{
		`[1, "a", :b, nil, 1.5, 1..2]`:        `[1, "a", :b, nil, 1.5, 1..2]`,
		`(1..100).to_a`:                       `[1, 2, 3, 4, 5, 6, 7, 8, 9, 1…`,
		`"汉" * 1000`:                          `"` + strings.Repeat("汉", 28) + "…",
		`a = [1]; 60.times { a = [a, a] }; a`: strings.Repeat("[", 29) + "…",
		`a = { k: [] }; a[:k] << a; a`:        `{k: [{...}]}`,
		`[Set[1], Rational(1, 2)]`:            `[#<Set: {1}>, (1/2)]`,
		`P = Struct.new(:x); P.new(1)`:        `#<struct P x=1>`,
		`class A; def initialize = @a = 1; def inspect = exit; end; A.new`: `#<A @a=1>`,
		`2 ** 100_000`: `#<Integer of 100001 bits>`,
	} {
		m := start(t, source)
		if advance(m); core.Describe(m, m.Event().Value, 30) != want {
			t.Errorf("%s: got %s, want %s", source, core.Describe(m, m.Event().Value, 30), want)
		}
	}
}

func TestDisksMoveBackWhenAChoiceFails(t *testing.T) {
	m := start(t, "towers(64); to = choose(:B, :C); move(:A, to); must(to == :C)")
	advance(m)
	want := hanoi.Towers{Pegs: hanoi.Pegs{math.MaxUint64 - 1, 0, 1}, Disks: 64, Moves: 1, From: hanoi.A, To: hanoi.C}
	if got, _ := core.ReadTowers(m); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnIllegalMoveIsKeptButNotMade(t *testing.T) {
	m, _ := fault(t, `towers(2); move("A", "B"); move("A", "B")`)
	want := hanoi.Towers{Pegs: hanoi.Pegs{2, 1, 0}, Disks: 2, Moves: 1, From: hanoi.A, To: hanoi.B, Refused: true}
	if got, _ := core.ReadTowers(m); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
