package observe

import (
	"math/bits"
	"slices"
	"sort"

	"ambler/engine/compile"
	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/syntax"
	"ambler/engine/timeline"
)

// A point is a choice on the current path.
type point struct {
	// step is where the run goes back to in order to try another value.
	step  int64
	tests testMark
	// ordinal is one more than its repeats, or 0 until they have been counted.
	ordinal int
}

// An ownChoice is the rest of a point, for a program's own amb, whose choices the machine knows
// nothing about. It is a call of entry, at a level of the stack, that makes captures from first
// on. Each time that the call returns, it has tried a value.
type ownChoice struct {
	site         syntax.Span
	entry        *compile.Function
	level        int
	first, tried int
	offered      *offer
	value        keepsake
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

// rememberedCaptures is how many of the latest captures a resume can be traced back to.
const rememberedCaptures = 16

// A ledger is the bookkeeping of a run.
type ledger struct {
	points []point
	own    []ownChoice
	// scripted is how many of them a Restart has fixed.
	scripted int
	// choosing says that the newest point's amb is running, and has yet to return a value.
	choosing bool
	verdict  verdict

	clues []clueRecord
	// held lists the clues that hold, in the order in which they first did.
	held []int
	// tests counts the tests on the current path.
	tests int
	// failed is the clue of the latest failure, or -1.
	failed int
	// lines counts the failures that are no clue's.
	lines []state.LineCount

	captureSteps [rememberedCaptures]int64
	// The output from answerFrom to answerTo goes with the latest solution.
	answerFrom, answerTo int
	// before is never changed, only replaced.
	before memory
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
	case machine.CallEvent, machine.ReturnEvent:
		if !isCalled(event.Function) {
			step.Kind = 0
		} else if r.choosing && event.Kind == machine.ReturnEvent {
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

func (l *ledger) mark() testMark { return testMark{l.tests, len(l.held)} }

func (l *ledger) undoTests(to testMark) {
	for _, clue := range l.held[min(to.held, len(l.held)):] {
		l.clues[clue].holds = false
	}
	l.tests, l.held = to.made, l.held[:min(to.held, len(l.held))]
}

// backTo keeps so many points, and forgets the clues tested since the last of them.
func (l *ledger) backTo(depth int) {
	if l.points, l.own = l.points[:depth], l.own[:min(depth, len(l.own))]; depth > 0 {
		l.undoTests(l.points[depth-1].tests)
	}
}

// site gives the call that makes a point's choice.
func (r *Run) site(index int) syntax.Span {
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

// leaveAmb moves a frame out of the call of the program's own amb that it is inside, to the
// user's frame that made that call. It gives the outermost frame of the machinery, if any.
// A recursion too deep to be an amb's has no such caller.
func (r *Run) leaveAmb(frame *machine.Frame) (entry machine.Frame) {
	const deepest = 128
	for range deepest {
		if frame.OutOfLibrary(); frame.Function == nil || !r.inMachinery(frame.Span()) {
			return entry
		}
		entry = *frame
		frame.Outward()
	}
	frame.Function = nil
	return entry
}

func (r *Run) followCapture() {
	r.trace.Capture()
	number := r.machine.ContinuationNumber(r.event.Value)
	r.captureSteps[number%rememberedCaptures] = r.step.Number
	if !r.ownAmb {
		return
	}
	caller := r.machine.Running()
	entry, last := r.leaveAmb(&caller), len(r.points)-1
	if entry.Function == nil || caller.Function == nil || r.choosing && r.own[last].level == entry.Height() {
		return
	}
	offered := r.offerOf(entry)
	if offered != nil && offered.total == 0 {
		return // a choice among nothing, which is about to fail
	}
	if last >= 0 && r.own[last].tried == 0 {
		// That was no choice, but a way out of the whole search.
		r.points, r.own = r.points[:last], r.own[:last]
	}
	r.choosing = true
	r.points = append(r.points, point{step: r.step.Number, tests: r.mark()})
	r.own = append(r.own, ownChoice{site: caller.Span(), entry: entry.Function, level: entry.Height(), first: number, offered: offered})
}

func (r *Run) followOwnChoice() {
	newest := &r.own[len(r.own)-1]
	if r.event.Function != newest.entry {
		return
	}
	if frame := r.machine.Running(); frame.Height() != newest.level {
		return
	}
	r.choosing = false
	newest.value = r.keep(r.event.Value)
	newest.tried++
	r.step.Kind |= timeline.Choice
	r.tried(r.step.Number, newest.tried-1, newest.total())
}

// total is how many values an own amb has, or -1.
func (p *ownChoice) total() int {
	if p.offered == nil || p.tried > p.offered.total {
		return -1
	}
	return p.offered.total
}

func (r *Run) followResume() {
	number, captured := r.machine.ContinuationNumber(r.event.Value), int64(0)
	if r.ownAmb {
		owners := sort.Search(len(r.own), func(index int) bool { return r.own[index].first > number })
		if r.verdict == undecided && !r.choosing && owners > 0 {
			caller := r.machine.Running()
			if r.leaveAmb(&caller); caller.Function != nil {
				r.step.Kind |= timeline.Failure
				r.fail(r.step.Number, -1, caller.Span().Start)
			}
		}
		r.backTo(owners)
		if r.choosing = owners > 0; r.choosing {
			captured = r.points[owners-1].step
		}
	}
	if int(r.machine.Counts().Captures)-number < rememberedCaptures {
		captured = r.captureSteps[number%rememberedCaptures]
	}
	if captured != 0 {
		r.trace.GoBack(r.step.Number, captured)
	}
	r.trace.Resume(r.step.Kind&timeline.Failure != 0)
}
