package observe_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

func openUnder(t *testing.T, strategy, program string) *engine.Stepper {
	t.Helper()
	job, err := door.Open(program, engine.OpenOptions{Strategy: strategy})
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(job)
}

var strategies = []string{"written", "early", "forward", "propagate"}

const triples = "c = choose(1..20)\nb = choose(1...c)\na = choose(1...b)\nmust a * a + b * b == c * c\n"

func TestAFailureOrSolutionInTheTreeLeadsToItsStep(t *testing.T) {
	for _, program := range []string{floors, triples} {
		for _, strategy := range strategies {
			stepper, seen := openUnder(t, strategy, program), map[string]bool{}
			until(t, stepper, state.UntilSolution)
			until(t, stepper, state.UntilBacktrack)
			tree, err := stepper.Tree(state.TreeQuery{Kind: state.SearchTree})
			if err != nil {
				t.Fatal(err)
			}
			for _, node := range enginetest.Finish(tree).Nodes {
				if seen[node.Kind] = true; node.Kind != state.NodeFailure && node.Kind != state.NodeSolution {
					continue
				}
				travel, err := stepper.Seek(node.Step)
				if err != nil {
					t.Fatal(err)
				}
				now := enginetest.Finish(travel)
				point := now.Search.Points[len(now.Search.Points)-1]
				expect(t, strategy, fmt.Sprint(now.Event, " ", point.Name, " = ", point.Values[point.Current-point.First]), node.Kind+" "+node.Title)
			}
			expect(t, "a solution is among them", seen[state.NodeSolution], true)
		}
	}
}

func TestARowHasTheValuesOfEveryPath(t *testing.T) {
	for _, strategy := range strategies {
		stepper := openUnder(t, strategy, triples)
		rows := stepper.About().Layout.Choices
		expect(t, "rows", each(rows, func(row state.Choice) string { return fmt.Sprint(row.Name, len(row.Values), "/", row.Total) }), "c20/20; b19/19; a18/18")
		cells := jump(t, stepper, state.Target{Until: state.UntilSolution, Number: "2"}).Search.Cells
		expect(t, strategy, each(cells, func(cell state.Cell) string {
			return fmt.Sprint(cell.Position+1, "=", cell.Value, "/", len(cell.Offered))
		}), "10=10/0; 8=8/9; 6=6/7")
	}
	stepper := open(t, "a = choose(3, 1)\nb = choose((a..a + 1).to_a.reverse.tap { puts })")
	expect(t, "values in order", stepper.About().Layout.Choices[1].Values, []string{"1", "2", "3", "4"})
	expect(t, "on offer", until(t, stepper, state.UntilSolution).Search.Cells[1], state.Cell{Position: 3, Value: "4", Offered: []int{3, 2}})
}

func TestALaterSolutionMayAddRows(t *testing.T) {
	expect(t, "rows", len(open(t, "xs = Array.new(choose(1..3).tap { puts }) { choose(0, 1) }").About().Layout.Choices), 4)
	expect(t, "rows of a search without end", len(open(t, "xs = []\nxs << 1 while choose(false, true).tap { puts }").About().Layout.Choices), 1)
}

func TestAContinuationIsListedWhateverHoldsIt(t *testing.T) {
	const use = "\nif callcc { |k| %s; true } && !$done\n  $done = true\n  %s.call(false)\nend"
	for _, test := range []struct{ prelude, keep, fetch, want string }{
		{"", "$h = -> { k }", "$h.call", "$h"},
		{"", "$h = [[{ k => 1 }]]", "$h[0][0].keys[0]", "$h"},
		{"Box = Struct.new(:it)", "$h = Box.new(Box.new(k))", "$h.it.it", "$h"},
		{"", "$h = k.method(:call)", "$h", "$h"},
		{"", "$h = Enumerator.new { |out| out << 0 << k }; $h.next", "$h.next", "$h"},
		{"class Box; end", "Box.define_method(:it) { k }", "Box.new.it", "Box"},
		{"", "Object.define_method(:kept) { k }", "kept", "self"},
	} {
		stepper := open(t, test.prelude+fmt.Sprintf(use, test.keep, test.fetch))
		now := jump(t, stepper, state.Target{Breakpoints: []int{3}})
		holder := now.Continuations.Holders[len(now.Continuations.Holders)-1]
		expect(t, test.keep, fmt.Sprint(holder.Name, holder.Indirect, holder.Items[0].Continuation.ID), test.want+"true 1")
		now = until(t, stepper, state.UntilResume)
		expect(t, "the value passed", now.Continuations.Jump.Value, "false")
		expect(t, "its narration", strings.HasSuffix(now.Narration.String(), "That callcc now gives false."), true)
	}
	now := until(t, open(t, "callcc { |k| $h = [k]; $f = -> { 1 } }\n$h.pop\n1"), state.UntilSolution)
	expect(t, "one that is out of reach", saved(now), "$h: ")
}

const branches = `# Stops
def sign(n)
  case n
  when 0
    :zero
  else
    [n,
     1].min
  end
end
def twice(n) = n + n
n = choose(0, 5)
must n >= 0 &&
     n < 9
sign(twice(n))
`

func TestABreakpointStopsWhereItsDotIs(t *testing.T) {
	expect(t, "lines", open(t, branches).About().BreakLines, []int{2, 2, 3, 5, 5, 7, 7, 7, 7, 7, 11, 12, 13, 13, 15, 15})
	expect(t, "lines under a solver", slices.Compact(slices.Clone(openUnder(t, "early", branches).About().BreakLines)), []int{12, 13})
	for line, want := range map[int]string{2: "call 2; call 2", 4: "statement 5", 8: "statement 7", 11: "call 11; call 11", 14: "held 13; held 13"} {
		var stops []string
		for stepper := open(t, branches); ; {
			now := jump(t, stepper, state.Target{Until: state.UntilBreakpoint, Breakpoints: []int{line}})
			if now.Done {
				break
			}
			stops = append(stops, fmt.Sprint(now.Event, " ", now.At.Line))
		}
		expect(t, fmt.Sprint("line ", line), strings.Join(stops, "; "), want)
	}
}
