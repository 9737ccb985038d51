package timeline_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// unfoldAll opens whatever is folded, again and again, as a patient user would.
func unfoldAll(run *timeline.Timeline, kind string) []state.Node {
	for query := (state.TreeQuery{Kind: kind}); ; {
		nodes, opened := enginetest.Finish(run.Tree(query)).Nodes, len(query.Unfold)
		for _, node := range nodes {
			if node.Folded {
				query.Unfold = append(query.Unfold, node.ID)
			}
		}
		if len(query.Unfold) == opened {
			return nodes
		}
	}
}

func TestTheUnfoldedSearchTreeIsEveryValueTried(t *testing.T) {
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		random, run := rand.New(rand.NewPCG(3, 4)), open(t, program)
		for _, step := range []int{len(straight) - 1, random.IntN(len(straight)), random.IntN(len(straight))} {
			var want, got []string
			for _, then := range straight[:step+1] {
				last := len(want) - 1
				switch {
				case then.Event == state.EventChoice:
					point := then.Search.Points[then.Search.Depth-1]
					want = append(want, fmt.Sprint(then.Step, " ", point.Depth, " ", point.Values[point.Current-point.First], " choice"))
				case last >= 0 && (then.Event == state.EventFailure || then.Event == state.EventSolution):
					want[last] = strings.Replace(want[last], "choice", string(then.Event), 1)
				}
			}
			seek(run, step)
			nodes := unfoldAll(run, state.SearchTree)
			for _, node := range nodes[1:] {
				if node.Status != state.NodeUntried {
					got = append(got, fmt.Sprint(node.Step, " ", node.Depth, " ", node.Label, " ", node.Kind))
				}
			}
			if !slices.Equal(got, want) || int(nodes[0].Size) != len(want) {
				t.Fatalf("step %d:\n got %q\nwant %q", step, got, want)
			}
		}
	})
}

func TestTreesDoNotDependOnTheRoute(t *testing.T) {
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		random, walker, wanderer := rand.New(rand.NewPCG(5, 6)), open(t, program), open(t, program)
		for step := range straight {
			if seek(walker, step); step < len(straight)-1 && random.IntN(len(straight)) > 12 {
				continue
			}
			runner := open(t, program)
			seek(runner, step)
			seek(wanderer, random.IntN(len(straight)))
			seek(wanderer, step)
			for _, kind := range []string{state.SearchTree, state.CallTree} {
				want := enginetest.Finish(walker.Tree(state.TreeQuery{Kind: kind}))
				for _, other := range []*timeline.Timeline{runner, wanderer} {
					if got := enginetest.Finish(other.Tree(state.TreeQuery{Kind: kind})); !reflect.DeepEqual(got, want) {
						t.Fatalf("the %s tree at %d:\n got %.1000s\nwant %.1000s", kind, step, fmt.Sprint(got), fmt.Sprint(want))
					}
				}
			}
		}
	})
}

// calls lists the call tree at the end of a program.
func calls(t *testing.T, program string) (list []string) {
	t.Helper()
	run := open(t, program)
	seek(run, math.MaxInt)
	for _, node := range unfoldAll(run, state.CallTree)[1:] {
		list = append(list, strings.TrimSpace(fmt.Sprint(node.Depth, " ", node.Title, " ", node.Status, " ", node.Detail)))
	}
	return list
}

func TestTheCallTreeSaysWhatBecameOfEachCall(t *testing.T) {
	for _, test := range []struct{ program, want string }{
		{"def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nfib(3)", "1 fib(3) done 2; 2 fib(2) done 1; 3 fib(1) done 1; 3 fib(0) done 0; 2 fib(1) done 1"},
		{"def quit = raise\ndef one = 1\n(quit rescue 0)\n[0].each { one }", "1 quit abandoned; 1 one done 1"},
		{"def one = 1\ndef pull = Enumerator.new { |out| out << one }.next\n[0].each { [0].each { pull } }", "1 pull done 1; 2 one done 1"},
		{
			"def take = callcc { |back| $back = back; $paused ? $paused.call : count }\n" +
				"def count = 1.step { |n| callcc { |paused| $paused = paused; $back.call(n) } }\n" +
				"def wrap = [take]\ntake; take; wrap",
			"1 take done 1; 2 count abandoned; 1 take done 2; 1 wrap done [3]; 2 take done",
		},
	} {
		if got := strings.Join(calls(t, test.program), "; "); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.program, got, test.want)
		}
	}
}

func TestADeepPathIsFoldedAndOpens(t *testing.T) {
	run := open(t, "def down(n) = n == 0 ? choose(1) : down(n - 1)\ndown(1099)")
	enginetest.Finish(run.Jump(state.Target{Until: state.UntilChoice}))
	nodes := enginetest.Finish(run.Tree(state.TreeQuery{Kind: state.CallTree})).Nodes
	if last := nodes[len(nodes)-1]; len(nodes) > 200 || nodes[1].Kind != state.NodeGap || last.Title != "down(0)" || last.Depth != 1100 {
		t.Errorf("%d nodes, from %+v to %+v", len(nodes), nodes[1], last)
	}
	if nodes := unfoldAll(run, state.CallTree); len(nodes) != 1101 || nodes[513].Title != "down(587)" {
		t.Errorf("unfolded, there are %d nodes", len(nodes))
	}
	seek(run, math.MaxInt)
	if nodes := enginetest.Finish(run.Tree(state.TreeQuery{Kind: state.CallTree})).Nodes; len(nodes) != 2 || nodes[1].Size != 1099 || nodes[1].Detail != "1" {
		t.Errorf("once it has returned, the tree is %+v", nodes)
	}
}

func TestAnOutlineLosesItsDeepestRowsButNotASolution(t *testing.T) {
	run := open(t, "digits = Array.new(4) { choose(1..4) }\nmust digits == [2, 4, 1, 3]")
	enginetest.Finish(run.Explore(math.MaxInt64))
	for limit, want := range map[int]int{1000: 4 + 16 + 64 + 256, 100: 4 + 16 + 64 + 1, 30: 4 + 16 + 2} {
		outline := enginetest.Finish(run.Outline(limit))
		var path []int
		for at := slices.Index(outline.Kinds, state.NodeSolution); at >= 0; at = outline.Parents[at] {
			path = slices.Insert(path, 0, outline.Indexes[at]+1)
		}
		if len(outline.Kinds) != want || outline.Pruned != (limit < 340) || outline.Depth != 4 || !slices.Equal(path, []int{2, 4, 1, 3}) {
			t.Errorf("limit %d: %d nodes, want %d; pruned %v; the solution is %v", limit, len(outline.Kinds), want, outline.Pruned, path)
		}
	}
}

func TestTheNthChoiceIsFoundFarAhead(t *testing.T) {
	run := open(t, "digits = Array.new(4) { choose(0..9) }\nmust digits.sum == 36")
	for _, number := range []int64{7777, 300, 11110} {
		now := enginetest.Finish(run.Jump(state.Target{Until: state.UntilChoice, Number: fmt.Sprint(number)}))
		if now.Event != state.EventChoice || now.Search.Counts.Choices != number {
			t.Errorf("choice %d is a %s after %+v", number, now.Event, now.Search.Counts)
		}
	}
}

func TestVisitFollowsAsMuchOfAPathAsExists(t *testing.T) {
	run := open(t, "a = choose(1..3)\nb = choose(1..3)\nmust a + b == 9")
	for text, want := range map[string]string{
		"c0v1.c1v2":    "b tries 3, its next value.",
		"c0v1.c1v2.s1": "a + b == 9 fails (2 + 3 == 9). Back to a, which tries 3.",
		"c0v1.c1v7.s1": "a tries 2, its next value.",
		"c5v0":         "The program is ready: nothing has run yet.",
	} {
		place, ok := state.ParsePlace(text)
		if got := enginetest.Finish(run.Visit(place)).Narration.String(); !ok || got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
	for _, text := range []string{"", "12", "c", "c0v", "c0v1.", "c0v1.s", "c-1v1", "c0v1.s-1", "c01v1"} {
		if _, ok := state.ParsePlace(text); ok {
			t.Errorf("%q was read as a place", text)
		}
	}
}
