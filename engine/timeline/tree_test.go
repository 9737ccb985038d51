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
	for query := (state.TreeQuery{Kind: kind, Helpers: true}); ; {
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
				case last < 0 || !strings.HasSuffix(want[last], "choice"):
				case then.Event == state.EventSolution:
					want[last] = strings.TrimSuffix(want[last], "choice") + "solution at " + then.Step
				case then.Search.Test != nil && !then.Search.Test.Held:
					want[last] = strings.TrimSuffix(want[last], "choice") + "failure at " + then.Step
				}
			}
			seek(run, step)
			nodes := unfoldAll(run, state.SearchTree)
			for _, node := range nodes[1:] {
				if node.Status != state.NodeUntried {
					got = append(got, strings.TrimSuffix(fmt.Sprint(node.ID, " ", node.Depth, " ", node.Label, " ", node.Kind, " at ", node.Step), " at "+node.ID))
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
	if nodes := enginetest.Finish(run.Tree(state.TreeQuery{Kind: state.CallTree})).Nodes; len(nodes) != 32 || nodes[0].Size != 1099 || nodes[0].Detail != "1" || !nodes[31].Folded {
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
