package hanoi

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ambler/engine/state"
)

// A recursion is the plain recursive Hanoi, noting what the machine should hold after each step.
type recursion struct {
	pegs          map[string][]int
	stack         []*state.HanoiFrame
	moves, retval int
	states        []string
	moveSteps     []int
	trace         strings.Builder
}

func summary(frames []state.HanoiFrame, pegs [][]int, moves, retval string) string {
	for i := range frames {
		frames[i].At = state.Span{}
	}
	return fmt.Sprint(frames, pegs, moves, " ", retval)
}

func (r *recursion) note() {
	var frames []state.HanoiFrame
	for _, frame := range r.stack {
		frames = append(frames, *frame)
	}
	pegs := [][]int{r.pegs["A"], r.pegs["B"], r.pegs["C"]}
	r.states = append(r.states, summary(frames, pegs, strconv.Itoa(r.moves), strconv.Itoa(r.retval)))
}

func (r *recursion) hanoi(n int, from, to, via string) (count int) {
	frame := &state.HanoiFrame{ID: strconv.Itoa(len(r.states)), N: n, From: from, To: to, Via: via}
	r.stack = append(r.stack, frame)
	r.note()
	next := func() {
		fmt.Fprintf(&r.trace, "pc=%d\n", frame.PC)
		frame.PC++
	}
	defer func() {
		r.stack, r.retval = r.stack[:len(r.stack)-1], count
		r.note()
	}()
	next()
	if n == 1 {
		top := len(r.pegs[from]) - 1
		r.pegs[to], r.pegs[from] = append(r.pegs[to], r.pegs[from][top]), r.pegs[from][:top]
		r.moves++
		r.moveSteps = append(r.moveSteps, len(r.states))
		fmt.Fprintf(&r.trace, "%s -> %s\n", from, to)
		return 1
	}
	r.note()
	next()
	c1 := r.hanoi(n-1, from, via, to)
	next()
	frame.C1 = strconv.Itoa(c1)
	r.note()
	next()
	r.hanoi(1, from, to, via)
	next()
	c2 := r.hanoi(n-1, via, to, from)
	next()
	frame.C2 = strconv.Itoa(c2)
	r.note()
	next()
	return c1 + c2 + 1
}

func recurse(disks int) *recursion {
	r := &recursion{pegs: map[string][]int{}}
	for disk := disks; disk >= 1; disk-- {
		r.pegs["A"] = append(r.pegs["A"], disk)
	}
	r.hanoi(disks, "A", "C", "B")
	return r
}

func open(t *testing.T, disks int) *Run {
	t.Helper()
	run, err := Open(disks)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestEveryStepAgreesWithRecursion(t *testing.T) {
	for disks := 1; disks <= 10; disks++ {
		want, run := recurse(disks), open(t, disks)
		if got := run.Extent().Steps; got != strconv.Itoa(len(want.states)-1) {
			t.Fatalf("%d disks take %s steps, want %d", disks, got, len(want.states)-1)
		}
		for step, wanted := range want.states {
			now := run.Seek(big.NewInt(int64(step))).Value()
			if got := summary(now.Frames, now.Pegs, now.Moves, now.Hanoi.Retval); got != wanted || now.Done != (step == len(want.states)-1) {
				t.Fatalf("%d disks, step %d:\n got %s\nwant %s", disks, step, got, wanted)
			}
		}
		for index, step := range want.moveSteps {
			if got := run.Jump(state.Target{Until: state.UntilMove, Number: strconv.Itoa(index + 1)}).Value().Step; got != strconv.Itoa(step) {
				t.Fatalf("%d disks: move %d is step %s, want %d", disks, index+1, got, step)
			}
		}
		var trace strings.Builder
		if err := Trace(disks, true, &trace); err != nil || trace.String() != want.trace.String() {
			t.Fatalf("%d disks: the trace differs (error %v)", disks, err)
		}
	}
}

func TestSixtyFourDisks(t *testing.T) {
	const lastStep, allMoves = "83010348331692982264", "18446744073709551615"
	run := open(t, 64)
	end := run.Jump(state.Target{Until: state.UntilEnd}).Value()
	if end.Step != lastStep || !end.Done || end.Moves != allMoves || end.Hanoi.Retval != allMoves || len(end.Pegs[2]) != 64 {
		t.Errorf("the end is %+v", end)
	}
	before := run.Jump(state.Target{Until: state.UntilMove, Back: true}).Value()
	if last := run.Jump(state.Target{Until: state.UntilMove, Number: allMoves}).Value(); last.Step != before.Step || last.Move == nil {
		t.Errorf("the last move is at %s by number and %s by looking back", last.Step, before.Step)
	}
	if nodes := run.Tree(state.TreeQuery{Kind: state.CallTree}).Value().Nodes; len(nodes) != 1+3*63 {
		t.Errorf("the tree has %d nodes", len(nodes))
	}
}

func TestJumps(t *testing.T) {
	for _, test := range []struct {
		from   int64
		target state.Target
		want   string
	}{
		{0, state.Target{Until: state.UntilMove}, "5"},
		{5, state.Target{Until: state.UntilMove}, "8"},
		{8, state.Target{Until: state.UntilMove, Back: true}, "5"},
		{5, state.Target{Until: state.UntilMove, Back: true}, "0"},
		{10, state.Target{Until: state.UntilReturn}, "12"},
		{2, state.Target{Until: state.UntilCall}, "4"},
		{1, state.Target{Until: state.UntilOver}, "12"},
		{2, state.Target{Until: state.UntilOver}, "12"},
		{2, state.Target{Until: state.UntilEnd, Breakpoints: []int{1}}, "4"},
		{12, state.Target{Until: state.UntilOver, Back: true}, "1"},
		{3, state.Target{Until: state.UntilOut}, "12"},
		{6, state.Target{Until: state.UntilOut, Back: true}, "1"},
		{0, state.Target{Until: state.UntilEnd, Breakpoints: []int{9}}, "12"},
		{0, state.Target{Until: state.UntilSolution}, "28"},
		{1, state.Target{Until: state.UntilMove, Within: 2}, "3"},
		{28, state.Target{Until: state.UntilOver}, "28"},
		{0, state.Target{Until: state.UntilMove, Number: "8"}, "28"},
	} {
		run := open(t, 3)
		run.Seek(big.NewInt(test.from))
		if got := run.Jump(test.target).Value().Step; got != test.want {
			t.Errorf("from %d, %+v goes to %s, want %s", test.from, test.target, got, test.want)
		}
	}
}

func TestTheTreeLightsTheStack(t *testing.T) {
	run := open(t, 5)
	now := run.Seek(big.NewInt(94)).Value()
	if got := now.Narration.String(); !strings.Contains(got, "disk 2 moves from C to A") || now.Moves != "22" {
		t.Errorf("move %s: %s", now.Moves, got)
	}
	var lit, stack []string
	nodes := run.Tree(state.TreeQuery{Kind: state.CallTree}).Value().Nodes
	for _, node := range nodes {
		if node.Status == state.NodeCurrent {
			lit = append(lit, node.ID)
		}
	}
	for _, frame := range append(now.Frames, *now.Hanoi.Returned) {
		stack = append(stack, frame.ID)
	}
	if len(nodes) != 46 || !slices.Equal(lit, stack) {
		t.Errorf("%d nodes with %v lit, want 46 with %v", len(nodes), lit, stack)
	}
}

type closedPipe struct{}

var errClosed = errors.New("closed")

func (closedPipe) Write([]byte) (int, error) { return 0, errClosed }

func TestTraceStopsWhenNobodyReads(t *testing.T) {
	if err := Trace(64, false, closedPipe{}); !errors.Is(err, errClosed) {
		t.Errorf("error = %v", err)
	}
}

func TestDisksAreLimited(t *testing.T) {
	for _, disks := range []int{-1, 0, 65} {
		if _, err := Open(disks); err == nil || !strings.Contains(err.Error(), "1 to 64") {
			t.Errorf("%d disks: error = %v", disks, err)
		}
	}
}
