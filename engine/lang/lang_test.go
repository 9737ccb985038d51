package lang_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// finish runs a program, and gives its top level as it ends.
func finish(t *testing.T, source string) (*lang.Program, lang.Scope) {
	t.Helper()
	program := enginetest.Load(t, source)
	m := program.Start(machine.Options{})
	if m.Advance(math.MaxInt64, machine.MaxInt); m.Event().Kind != machine.SolutionEvent {
		t.Fatalf("%s: %s", source, m.Fault().Message)
	}
	return program, lang.Scope{Heap: lang.Heap{Language: program.Language, Machine: m}, Frame: m.TopLevel()}
}

func TestWhatValuesAreMadeOf(t *testing.T) {
	for _, each := range []struct {
		source string
		kind   lang.Kind
		length int
		// parts are those after the first.
		parts string
	}{
		{"1.5", lang.Scalar, 0, ""},
		{"Rational(1, 2)", lang.Scalar, 0, ""},
		{"1..3", lang.Scalar, 0, ""},
		{`"né"`, lang.Text, 2, ""},
		{"[7, 8, [9]]", lang.List, 3, "v[1]=8 v[2]=[9]"},
		{`{ a: 1, "b" => 2, [0, 1] => 3 }`, lang.Map, 3, `v["b"]=2 v[[0, 1]]=3`},
		{"h = { a: 1, b: 2, c: 3, d: 4 }; h.delete(:b); h", lang.Map, 3, "v[:c]=3 v[:d]=4"},
		{"Set[5, 6]", lang.Set, 2, "v[1]=6"},
		{"Struct.new(:left, :right).new(1)", lang.Record, 2, "v.right=nil"},
		{"class A; def initialize = (@x, @y = 1, 2); end; A.new", lang.Record, 2, "v.y=2"},
		{"class A; @x = @y = 1; end; A", lang.Module, 2, "v.x=1"},
		{"-> {}", lang.Callable, 0, ""},
		{"1.method(:+)", lang.Callable, 0, ""},
		{"callcc { |k| k }", lang.Continuation, 0, ""},
	} {
		_, heap := finish(t, each.source)
		value := heap.Machine.Event().Value
		var parts []string
		for part := range heap.Parts(value, 1) {
			parts = append(parts, heap.Into(state.Path{Variable: "v"}, part, 20).String()+"="+heap.Describe(part.Value, 20))
		}
		if got := strings.Join(parts, " "); heap.KindOf(value) != each.kind || heap.Len(value) != each.length || got != each.parts {
			t.Errorf("%s: got kind %d, length %d and %s", each.source, heap.KindOf(value), heap.Len(value), got)
		}
	}
}

func TestOnlyWholeCodeIsALiteral(t *testing.T) {
	for source, want := range map[string]bool{
		`"#<a>…"`: true, "[1, :a]": true, "[*1..30]": false, "[Object.new]": false, "Class.new": false, "-> {}": false,
	} {
		_, heap := finish(t, source)
		if text, ok := heap.Language.Literal(heap.Machine, heap.Machine.Event().Value, 40); ok != want {
			t.Errorf("%s gave %s, %v", source, text, ok)
		}
	}
}

func TestInspectUsesTheProgramsOwn(t *testing.T) {
	_, heap := finish(t, `a = [1]; a.define_singleton_method(("in" + "spect").to_sym) { "n" }; [a]`)
	if text, _ := heap.Language.Inspect(heap.Machine, heap.Machine.Event().Value, 40, 1000); text != "[n]" {
		t.Errorf("got %s", text)
	}
}

func TestEvaluate(t *testing.T) {
	const setUp = `class Node; attr_reader :left; def initialize(left) = @left = left; end
grid, i, @word, $pair = [[1, 2], [3, 4]], 1, "a", [0, 1]
first, second = Node.new(5), Node.new(5)
MEMO = { "a" => 1, a: 2, [0, 1] => 3, 1.5 => 4, first => 5, second => 6, "#{"x" * 99}1" => 7, "#{"x" * 99}2" => 8 }
half, long = 1.5, "#{"x" * 99}2"
`
	for expression, want := range map[string]string{
		"grid[i][(i + 1) % 2]": "3 at grid[1][0]", "grid[-1].last": "4 at grid[1][1]", "grid.size - 1": "1 at ",
		"first.left": "5 at first.left", "MEMO[@word]": `1 at MEMO["a"]`, `MEMO["a"]`: `1 at MEMO["a"]`, "MEMO[:a]": "2 at MEMO[:a]",
		"MEMO[[0, i]]": "3 at MEMO[[0, 1]]", "MEMO[$pair]": "3 at MEMO[[0, 1]]", "MEMO[half]": "4 at MEMO[1.5]",
		"MEMO[second]": "6 at MEMO[#<Node @left=5>]", "MEMO[long]": `8 at MEMO["` + strings.Repeat("x", 78) + "…]",
		"grid[2]": "", "grid[-3]": "", "grid[0, 1]": "", "MEMO[:b]": "", "grid.pop": "", "-i / 2": "",
		"class Array; def size = 0; end; grid.size": "",
	} {
		program, scope := finish(t, setUp+expression)
		got := ""
		if result, ok := scope.Evaluate(program.Debug().Root.LastChild()); ok {
			got = fmt.Sprint(scope.Describe(result.Value, 20), " at ", result.Path)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", expression, got, want)
		}
	}
}
