package observe

import (
	"cmp"
	"slices"
	"unsafe"

	"ambler/engine/code"
	"ambler/engine/effect"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/recursion"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// A Run is a program running as written, as a timeline.Source.
type Run struct {
	*Plan
	machine *machine.Machine
	heap    lang.Heap
	tracker *effect.Tracker
	bookkeeping
	// event and step describe the step that the machine rests after.
	event machine.Event
	step  timeline.Step
	trace *timeline.Trace
	// trapped is what the machine has been told of the stops, and trappedEvents what their breakpoints need.
	trapped       timeline.Stops
	trappedEvents machine.EventKind
	stackCache    stackCache
	// lowest is for followNotes.
	lowest []int
	// helpers says, by the numbers that notes give them, which functions the call tree leaves out.
	helpers      []helperMark
	hidesHelpers bool
	// underSolver says that the trace's steps are a solver's, of which solverSteps have run.
	underSolver bool
	solverSteps int64
}

// Start makes a run at step 0.
func (p *Plan) Start() *Run {
	run := p.start(p.profile.IsCall)
	run.hidesHelpers = p.profile.HasHelpers()
	return run
}

// Profile is as in timeline.Recurser.
func (p *Plan) Profile() *recursion.Profile { return p.profile }

// WithHelpers is as in timeline.Recurser.
func (p *Plan) WithHelpers() timeline.Source { return p.start(p.profile.IsCall) }

func (p *Plan) start(noted func(*code.Function) bool) *Run {
	run := &Run{Plan: p, machine: p.Program.Start(machine.Options{Seed: p.seed, Noted: noted}), stackCache: newStackCache()}
	run.heap = lang.Heap{Language: p.Language, Machine: run.machine}
	run.clues, run.trace = make([]clueRecord, p.ClueCount), timeline.NewTrace(p.ClueCount)
	return run
}

// Restart begins the program again, keeping its output and counts. Its first choices then take
// only the positions in script. A solver hands each of its answers to the machine this way.
func (r *Run) Restart(script []int) {
	r.machine.Restart(script)
	r.backTo(0)
	r.undoTests(testMark{})
	r.event, r.verdict, r.scripted = machine.Event{}, undecided, len(script)
}

// Advance is as in timeline.Source. The trace may be nil, for a caller that draws no trees.
func (r *Run) Advance(until int64, stops timeline.Stops, work int, trace *timeline.Trace) (left int, step *timeline.Step) {
	m := r.machine
	if stops.Kinds&timeline.Any != 0 {
		until = min(until, m.Counts().Steps+1)
	}
	r.stackCache.forget()
	r.trace = cmp.Or(trace, r.trace)
	for watched := r.watch(stops); ; {
		// Captures, resumes and the values of an own amb are read from the stack, which no note holds.
		needed := machine.CaptureEvent | machine.ResumeEvent
		if r.choosing {
			needed |= machine.ReturnEvent
		}
		m.Observer().Watch(watched|needed, cmp.Or(stops.Deepest, machine.MaxInt))
		var rested bool
		if stops.Traced {
			rested, work = r.Tracker().Advance(work)
		} else {
			rested, work = m.Advance(until, work)
		}
		work -= m.Observer().Overrun()
		r.followNotes(m.TakeNotes())
		if !rested {
			return work, nil
		}
		r.followRest()
		if r.step.Number == until || r.step.Kind&(stops.Kinds|timeline.Solution|timeline.Last) != 0 || len(stops.Lines) > 0 || stops.Under > 0 {
			break
		}
		work -= timeline.RestWork
	}
	step = &r.step
	step.Line, step.Level, step.Counts = r.line(r.event.Span), m.Observer().Height(), r.totals()
	if step.Kind&(timeline.Call|timeline.Return) != 0 {
		caller := m.Running()
		if caller.Outward(); caller.Function != nil {
			step.CallerLevel = caller.Height()
		}
	}
	return work, step
}

// watch sets the machine's traps for some stops, and gives the events that it must rest after too.
func (r *Run) watch(stops timeline.Stops) (events machine.EventKind) {
	breaks := func(at code.Span) bool { return slices.Contains(stops.Lines, r.line(at)) }
	if stops.Under != r.trapped.Under || !slices.Equal(stops.Lines, r.trapped.Lines) {
		r.trapped, r.trappedEvents = stops, 0
		r.machine.Observer().Trap(stops.Under, breaks)
		if slices.ContainsFunc(r.breakable.clues, breaks) {
			r.trappedEvents |= machine.HeldEvent | machine.FailureEvent
		}
		if slices.ContainsFunc(r.breakable.functions, breaks) {
			r.trappedEvents |= machine.CallEvent
		}
	}
	events = r.trappedEvents
	for index := range stepKinds {
		if stops.Kinds&stepKinds[index] != 0 {
			events |= 1 << index
		}
	}
	return events
}

func (r *Run) totals() state.Counts {
	counts := r.machine.Counts()
	if !r.Searches() {
		counts.Captures, counts.Resumes = 0, 0
	}
	return Totals(counts)
}

// Totals gives a machine's counts as they are reported. For a program with no built-in choices,
// the captures and resumes stand for values tried and failures.
func Totals(counts machine.Counts) state.Counts {
	totals := state.Counts{Choices: counts.Choices, Failures: counts.Failures, Tests: counts.Tests, Solutions: counts.Solutions}
	if counts.Choices == 0 && counts.Failures == 0 {
		totals.Choices, totals.Failures = counts.Captures, counts.Resumes
	}
	return totals
}

type snapshot struct {
	machine     *machine.Snapshot
	bookkeeping bookkeeping
	event       machine.Event
	step        timeline.Step
}

// stackBytes is about what a saved stack adds to a snapshot.
const stackBytes = 32

// SnapshotBytes is about how much memory a snapshot taken now would hold.
func (r *Run) SnapshotBytes() int {
	return r.machine.Observer().SnapshotBytes() + int(unsafe.Sizeof(snapshot{})) + len(r.points)*int(unsafe.Sizeof(point{})) +
		len(r.own)*int(unsafe.Sizeof(ownChoice{})) + len(r.clues)*int(unsafe.Sizeof(clueRecord{})) + r.stacks.count()*stackBytes
}

// Snapshot copies the run.
func (r *Run) Snapshot() timeline.Snapshot {
	copied := &snapshot{r.machine.Observer().Snapshot(), r.bookkeeping, r.event, r.step}
	copied.bookkeeping.unshare()
	return copied
}

// Restore goes back, or forward, to a snapshot of this run.
func (r *Run) Restore(from timeline.Snapshot) {
	if copied, ok := from.(*snapshot); ok {
		r.machine.Observer().Restore(copied.machine)
		r.bookkeeping, r.event, r.step = copied.bookkeeping, copied.event, copied.step
		r.unshare()
		r.stackCache.forget()
	}
}

// Close gives the machine's memory to later runs.
func (r *Run) Close() { r.machine.Release() }

func (b *bookkeeping) unshare() {
	b.points, b.own, b.clues = slices.Clone(b.points), slices.Clone(b.own), slices.Clone(b.clues)
	b.held, b.lines = slices.Clone(b.held), slices.Clone(b.lines)
	b.stacks = savedStacks{slices.Clone(b.stacks[0]), slices.Clone(b.stacks[1])}
}

func (r *Run) describe(value machine.Value, length int) string {
	return r.heap.Describe(value, length)
}
