package observe

import (
	"math/bits"
	"slices"
	"sort"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// A point is a choice on the current path.
type point struct {
	// stack is what the run goes back to in order to try another value of a built-in choice.
	stack *timeline.Stack
	tests testMark
	// ordinal is one more than its repeats, or 0 until they have been counted.
	ordinal int
}

// A testMark is how far the clues had got: how many tests were made, and how many clues held.
type testMark struct{ made, held int }

type clueRecord struct {
	failures int64
	holds    bool
}

// A verdict is what has become of the newest choice.
type verdict uint8

const (
	undecided verdict = iota
	// refused lasts while the frame that failed is still on the stack; retreating follows it.
	refused
	retreating
	solved
)

// bookkeeping is what a run keeps count of as it goes.
type bookkeeping struct {
	points []point
	// own runs beside points, for a program's own amb.
	own []ownChoice
	// scripted is how many points a Restart has fixed.
	scripted int
	// choosing says that the newest point's amb is running, and has yet to return a value.
	choosing bool
	verdict  verdict
	// moveUntold says that a disk has moved since a solver's last step. Its next is the first to show that.
	moveUntold bool

	clues []clueRecord
	// held lists the clues that hold, in the order in which they first did.
	held []int
	// tests counts the tests on the current path.
	tests int
	// failed is the clue of the latest failure, or -1.
	failed int
	// lines counts the failures that are no clue's.
	lines []state.LineCount

	// stacksKept is how many stacks were left when some were last forgotten.
	stacks     savedStacks
	stacksKept int
	// The output from answerFrom to answerTo goes with the latest solution.
	answerFrom, answerTo int
	// before is never changed, only replaced.
	before previousVariables
}

// stepKinds says what the machine's events are to the timeline, in the order of their bits.
var stepKinds = [...]timeline.Kind{
	timeline.Statement, timeline.Call, timeline.Return, timeline.Choice, timeline.Test, timeline.Test | timeline.Failure,
	timeline.Capture, timeline.Resume, timeline.Move, timeline.Solution, timeline.Last, timeline.Last | timeline.Fault,
}

// followRest enters what no note tells about the step that the machine rests after, and gives
// the step its kind.
func (r *Run) followRest() {
	m, step, event := r.machine, &r.step, &r.event
	*event = m.Event()
	step.Number, step.Kind, step.Clue = m.Counts().Steps, stepKinds[bits.TrailingZeros16(uint16(event.Kind))], event.Clue
	if r.verdict == refused && r.choosing && event.Kind != machine.FailureEvent {
		r.verdict = retreating
	}
	if event.Clue >= 0 {
		// A clue's test stands for its statement.
		step.Kind |= timeline.Statement
	}
	switch event.Kind {
	case machine.StatementEvent:
		if r.breakable.passed[event.Span] {
			step.Kind = 0
		}
	case machine.CallEvent, machine.ReturnEvent:
		switch {
		case !r.profile.IsCall(event.Function):
			step.Kind = 0
		case event.Kind == machine.CallEvent:
			step.Kind |= timeline.Statement // for a breakpoint on its first line
		case r.choosing:
			r.followOwnChoice()
		}
	case machine.ChoiceEvent:
		if r.ownAmb || len(r.points) <= r.scripted {
			step.Kind = 0
		}
	case machine.CaptureEvent:
		r.followCapture()
	case machine.ResumeEvent:
		r.followResume()
	case machine.SolutionEvent:
		r.verdict, r.answerFrom, r.answerTo = solved, r.answerTo, len(m.Output())
		r.trace.Solve(r.numbered(step.Number))
		if m.Outlook() != machine.Running {
			step.Kind |= timeline.Last
		}
	default:
	}
}

// fail enters a failure of a clue, or else of the call at an offset in the text.
func (r *Run) fail(step int64, clue, offset int) {
	r.failed, r.verdict = clue, refused
	r.trace.Fail(r.numbered(step), clue)
	if clue < 0 {
		r.lines = countFailures(r.lines, r.positions.Line(offset), 1)
		return
	}
	r.tests++
	r.clues[clue].failures++
}

// countFailures adds to a line's count, in a list that is in order.
func countFailures(lines []state.LineCount, line int, failures int64) []state.LineCount {
	index := sort.Search(len(lines), func(index int) bool { return lines[index].Line >= line })
	if index == len(lines) || lines[index].Line != line {
		lines = slices.Insert(lines, index, state.LineCount{Line: line})
	}
	lines[index].Failures += failures
	return lines
}

// failuresByLine counts all the failures so far.
func (r *Run) failuresByLine() []state.LineCount {
	lines := slices.Clone(r.lines)
	for index, clue := range r.clues {
		if clue.failures > 0 {
			lines = countFailures(lines, r.about.Clues[index].At.Line, clue.failures)
		}
	}
	return lines
}

func (b *bookkeeping) mark() testMark { return testMark{b.tests, len(b.held)} }

func (b *bookkeeping) undoTests(to testMark) {
	for _, clue := range b.held[min(to.held, len(b.held)):] {
		b.clues[clue].holds = false
	}
	b.tests, b.held = to.made, b.held[:min(to.held, len(b.held))]
}

// backTo keeps so many points, and forgets the clues tested since the last of them.
func (b *bookkeeping) backTo(depth int) {
	if b.points, b.own = b.points[:depth], b.own[:min(depth, len(b.own))]; depth > 0 {
		b.undoTests(b.points[depth-1].tests)
	}
}

// site gives the call that makes a point's choice.
func (r *Run) site(index int) code.Span {
	if r.ownAmb {
		return r.own[index].site
	}
	return innermost(r.machine.Choice(index).Caller()).Span()
}

func sizeOf(size int) int {
	if size == machine.Endless {
		return -1
	}
	return size
}

func (r *Run) tried(step int64, position, total int) {
	if r.verdict = undecided; len(r.points) > r.scripted {
		r.trace.Choose(r.numbered(step), len(r.points), position, sizeOf(total), state.Turn{Choice: len(r.points) - 1, Position: position})
	}
}
