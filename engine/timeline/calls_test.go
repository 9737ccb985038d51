package timeline_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"ambler/engine/enginetest"
	"ambler/engine/state"
)

// methodsOn names the methods on a state's stack, outermost first.
func methodsOn(now *state.State) (names []string) {
	for _, frame := range now.Stack.Frames {
		if !frame.Core && frame.Name != "main" && !strings.HasPrefix(frame.Name, "block") && frame.Name[0] != '<' {
			name, _, _ := strings.Cut(frame.Name, " in ")
			names = append(names, name)
		}
	}
	return names
}

// pathTo names the calls down to a node, as frames do.
func pathTo(nodes []state.Node, at int) (names []string) {
	for ; at > 0; at = nodes[at].Parent {
		name, _, _ := strings.Cut(nodes[at].Title, "(")
		if name != "@ways_back" && !strings.HasPrefix(name, "proc") { // a proc, whose frame is a block's
			names = slices.Insert(names, 0, strings.Replace(name, "$fail", "lambda", 1))
		}
	}
	return names
}

// isStack compares a path with a stack, which inside a fiber leaves out the resumer's frames.
func isStack(path []string, now *state.State) bool {
	stack := methodsOn(now)
	if now.Stack.Frames[0].Name != "main" {
		path = path[max(len(path)-len(stack), 0):]
	}
	return slices.Equal(path, stack)
}

func TestTheCurrentPathOfTheCallTreeIsTheStack(t *testing.T) {
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		run := open(t, program)
		for step, now := range straight[:min(len(straight)-1, 320)] {
			seek(run, step)
			nodes, tip, ids := enginetest.Finish(run.Tree(state.TreeQuery{Kind: state.CallTree, Helpers: true})).Nodes, 0, map[string]bool{}
			for index, node := range nodes {
				if node.Status == state.NodeCurrent {
					tip = index
				}
				ids[node.ID], ids[fmt.Sprint(node.Parent, "/", node.Index, node.Kind)] = true, true
			}
			if path := pathTo(nodes, tip); !isStack(path, now) || len(ids) != 2*len(nodes) {
				t.Fatalf("step %d: the path is %q and the stack %q, in %+v", step, path, methodsOn(now), nodes)
			}
		}
	})
}

func TestEveryCallIsOneNodeBeneathItsCallers(t *testing.T) {
	forEachProgram(t, func(t *testing.T, program string, straight []*state.State) {
		run := open(t, program)
		seek(run, math.MaxInt)
		nodes, calls := unfoldAll(run, state.CallTree), 0
		for _, then := range straight {
			if then.Narration.Key != "observe.narrateCall" {
				continue
			}
			calls++
			at := slices.IndexFunc(nodes, func(node state.Node) bool { return node.ID == then.Step })
			if path := pathTo(nodes, at); at < 0 || !isStack(path, then) {
				t.Fatalf("the call at %s hangs from %q, want %q", then.Step, path, methodsOn(then))
			}
		}
		nodes = slices.DeleteFunc(nodes, func(node state.Node) bool { return strings.Contains(node.ID, "@") })
		if len(nodes)-1 != calls || int(nodes[0].Size) != calls {
			t.Errorf("%d nodes and a size of %v, for %d calls", len(nodes)-1, nodes[0].Size, calls)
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
	const generator = "def take = callcc { |back| $back = back; $paused ? $paused.call : count }\n" +
		"def count = 1.step { |n| callcc { |paused| $paused = paused; $back.call(n) } }\n"
	const fiber = "def count = loop { Fiber.yield }\ndef pull = $f.resume\n$f = Fiber.new { count }\n"
	for _, test := range []struct{ program, want string }{
		{"def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)\nfib(3)", "1 fib(3) done 2; 2 fib(2) done 1; 3 fib(1) done 1; 3 fib(0) done 0; 2 fib(1) done 1"},
		{"def quit = raise\ndef one = 1\n(quit rescue 0)\n[0].each { one }", "1 quit abandoned; 1 one done 1"},
		{"def one = 1\ndef pull = Enumerator.new { |out| out << one }.next\n[0].each { [0].each { pull } }", "1 pull done 1; 2 one done 1"},
		{"def id(n) = n\ndef pick = id(choose(1, 2))\nid(-pick)", "1 pick done 2; 2 id(1) done 1; 2 id(2) done 2; 1 id(-1) done -1; 1 id(-2) done -2"},
		{generator + "def wrap = [take]\ntake; take; wrap", "1 take done 1; 2 count paused; 1 take done 2; 1 wrap done [3]; 2 take done 3"},
		{generator + "take\n$paused = $back = nil", "1 take done 1; 2 count abandoned"},
		{fiber + "pull; pull", "1 pull done nil; 2 count paused; 1 pull done nil; 2 count paused"},
		{fiber + "$f.resume; $f.resume", "1 count paused"},
		{"def quit = raise\nFiber.new { quit }.resume rescue 0", "1 quit abandoned"},
	} {
		if got := strings.Join(calls(t, test.program), "; "); got != test.want {
			t.Errorf("%q:\n got %.500s\nwant %s", test.program, got, test.want)
		}
	}
}

func TestAnOldContinuationStillKnowsItsCalls(t *testing.T) {
	run := open(t, `def save(n) = callcc { |k| $first ||= k; nil } && choose(1)
3000.times { |n| save(n) }
$first.call(true)`)
	enginetest.Finish(run.Jump(state.Target{Until: state.UntilResume}))
	nodes := enginetest.Finish(run.Tree(state.TreeQuery{Kind: state.CallTree})).Nodes
	if last := nodes[len(nodes)-1]; last.Title != "save(0)" || last.Status != state.NodeCurrent || int(nodes[1].Size)+len(nodes)-2 != 3000 {
		t.Errorf("the tree is %+v", nodes)
	}
}
