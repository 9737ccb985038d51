// Package machine runs bytecode, one step or many at a time. It knows no language: one is described
// to it by a Language, and asks for the rest in its bytecode.
//
// All that a program can change is in one slice of pointer-free words, the heap: objects,
// classes, globals and saved frames. So a checkpoint is a copy, and undo is a trail of words.
// Running frames are on a small stack. A continuation, a choice point or a full stack moves
// them to the heap, where they never change and are shared; they come back one at a time.
//
// The fast path runs the common instructions without calling anything. Whatever it cannot do, it
// leaves untouched for execute, which defines what every instruction means.
//
// Machine itself has what everyone needs: to run, and to make, read and write values. The rest is
// in groups, by who needs it:
//
//	Classes, Calls, Control   a language's object model: definitions, dispatch, search and jumps
//	Arrays, Strings           a language's library: changing those two in place
//	Observer                  a stepper: notes, snapshots, identities and traces
//	Symbolic                  the puzzle's reader: symbolic execution
package machine

import (
	"ambler/engine/code"
	"ambler/engine/minifmt"
	"ambler/engine/state"
)

// Options say how a program is run.
type Options struct {
	Seed int64
	// Noted, if set, has the run keep notes, and picks the functions whose calls are among them.
	Noted func(*code.Function) bool
	// CluesOff marks, by their place in the text, clues whose condition counts as true.
	CluesOff []bool
	// DiscardOutput keeps no output, and so sets no limit on it.
	DiscardOutput bool
}

// A Status says whether a run can go on.
type Status uint8

// The statuses. Each but Running comes with the run's last step.
const (
	Running Status = iota
	// Exhausted means that there is no further solution.
	Exhausted
	// Unfinished means that the program's own amb gives no way to ask for another solution.
	Unfinished
	// Failed means that there is a Fault.
	Failed
)

// Counts are a run's totals. Failing back does not rewind them.
type Counts struct {
	Steps int64
	// Choices and Failures are of the built-in choose and must. Tests are of any clue.
	Choices, Failures, Tests int64
	Captures, Resumes        int64
	Solutions                int64
}

// control is the part of a run's state that is neither in the heap nor in a list. It is all plain
// data, so a snapshot takes it in one assignment.
type control struct {
	// pc is the next instruction, in Machine.code. While one is executed, that is the one before pc.
	pc int
	// fp is where the running frame starts in Machine.stack.
	fp int
	// dst is the register for the result of the instruction before pc.
	dst int
	// stepsTaken counts the steps of the instruction at pc that have already happened. An instruction
	// may carry several, and the machine can rest between any two.
	stepsTaken int
	// below is the saved frame to which the stack's bottom frame returns, or nil.
	below Value
	// room is how far up the stack, in bytes, a frame may start. It shrinks as DepthLimit comes
	// near, so one comparison checks both for a full stack and for that limit.
	room int

	// top is the first free word of the heap. To allocate is to raise it.
	top int
	// oldTop is what top was at the newest choice point. Only words under it need to be trailed.
	oldTop int
	// The collector runs, between two instructions, once top or the trail's length passes these.
	threshold, trailLimit int

	// suspensions counts the times that a fiber has been suspended, and so numbers their continuations.
	suspensions int

	counts Counts
	status Status
	// event is the latest step, and pending what is left to do of the instruction that made it.
	event   lastStep
	pending pending
	// failing says that the program's own amb has failed and has not found a new value yet.
	failing bool
	// exited says that the program has ended itself, which ends the search too.
	exited bool
	// script holds the position that each of the first choices must take: see Restart.
	script []int
	// output is all that has been printed. It is outside the heap, so failing back leaves it.
	output []byte
	// forgotten counts the bytes before output that ForgetOutput has dropped.
	forgotten int
	// switches holds the places in output where it changes stream, as in a state.Transcript.
	switches []int32
	// fault is why the run has Failed.
	fault fault
}

// A Machine is one run of one program.
type Machine struct {
	control
	// heap holds every object: the library's up to base, then the program's up to top, oldest first.
	heap []Value
	// stack holds the registers of the newest frames, each straight after its caller's.
	stack []Value
	// trail holds the old value of each old word that has been written, for failing back.
	trail []undo
	// choices holds the choice points, oldest first. The first has no values: see Start.
	choices []choicePoint
	// base is the end of the library's part of the heap, which never moves.
	base int
	// leased says that the heap, the trail and the choice points are in the library's arena.
	leased bool

	tables
	library *Library
	// language is the library's, and languageState what its NewState made for this run.
	language      *Language
	languageState any
	// program is nil during Language.Setup. main is its routine.
	program *code.Program
	main    Routine
	options Options

	// code holds the instructions of every routine that has been called, end to end, and operands theirs.
	// Neither is in a snapshot: they only grow, and each cache in them checks itself before it is used.
	code     []instruction
	operands []operand
	// templates holds the words of the string literals that the fast path copies.
	templates []Value
	// stubLink is the link that returns to thenSelfRoutine.
	stubLink Value
	// redefined holds the names whose intrinsics the program's code may no longer use.
	redefined map[string]bool
	// methods is the shared method cache, and ancestry each class's ancestors, as far as they have been asked for.
	methods  *[methodCacheSize]cachedMethod
	ancestry []lineage
	// longShapes finds a variable in a long shape: see shape.run.
	longShapes map[shapeEdge]int
	collector  collector
	serials    serials

	// watch holds the kinds of step that the observer rests after. pauses adds those that it only has noted.
	watch, pauses EventKind
	// noting says that notes are being kept, and notes holds those not yet taken.
	noting bool
	notes  []Note
	// These are the limits that Watch and Trap were given.
	deepest, under int
	trapped        func(code.Span) bool

	// These last for one Advance: the step to rest after, what is left of its work, and whether it is time to return.
	until   int64
	work    int
	resting bool

	// These last for one call. args is a buffer for its receiver, its block and its arguments.
	args  []Value
	block Value
	// keywords says that the last argument is a map of keywords.
	keywords bool
	// nativeTailCalls counts the natives that have passed the call on.
	nativeTailCalls int

	// spilled and text are buffers that spill and concatenate reuse.
	spilled  []int
	text     []byte
	symbolic symbolicState
}

// Advance runs until step number until has happened, or a watched step, or the last, or until
// about work instructions have run. It reports whether it rests just after a step, which Event
// then describes, and what is left of work. It always rests after a solution; to advance from
// there is to look for the next.
func (m *Machine) Advance(until int64, work int) (rested bool, left int) {
	m.until, m.work = until, work
	m.resting = m.status != Running || m.counts.Steps >= until
	for !m.resting && m.work > 0 {
		m.guarded((*Machine).run)
	}
	return m.resting, max(m.work, 0)
}

// Status says whether the run can go on.
func (m *Machine) Status() Status { return m.status }

// Counts gives the totals so far.
func (m *Machine) Counts() Counts { return m.counts }

// Program gives what is being run.
func (m *Machine) Program() *code.Program { return m.program }

// Seed gives the seed for rand.
func (m *Machine) Seed() int64 { return m.options.Seed }

// Spend counts a native's work, in instructions, against the present slice.
func (m *Machine) Spend(work int) { m.work -= work }

func (m *Machine) run() {
	for !m.resting && m.work > 0 {
		// Not after the step to rest at: a collection may end the run, which is a step of its own.
		if m.top > m.threshold || len(m.trail) > m.trailLimit {
			if m.collect(); m.work <= 0 {
				return
			}
		}
		if m.pending.action == nothing && m.stepsTaken == 0 {
			m.runFast(m.runFastPath())
		} else {
			m.runOne()
		}
		if m.resting && m.noting {
			m.note()
		}
	}
}

// runFast runs the fast path, and the natives that it stops for, until something more is needed.
// The fast path has already run once, with the outcome given.
func (m *Machine) runFast(next outcome) {
	for ; next == needsNative; next = m.runFastPath() {
		in := &m.code[m.pc-1]
		method, args := in.cached, m.args[:in.count]
		m.block, m.keywords, m.nativeTailCalls = args[1], false, 0
		m.work -= slowWork
		if result := m.language.Natives[in.target].Run(m, args[0], args[2:]); result&tagMask != tagSignal {
			m.answer(result)
		} else if result == Decline {
			m.fallBack(method, args[0], args[2:], args[1])
		}
		if m.resting || m.work <= 0 || m.pending.action != nothing || m.top > m.threshold || len(m.trail) > m.trailLimit {
			return
		}
	}
	m.runOne()
}

// slowWork is about how many of the fast path's instructions one of execute's is worth.
const slowWork = 8

// runOne finishes what is pending, or else takes the next instruction's steps and executes it.
func (m *Machine) runOne() {
	m.work -= slowWork
	m.nativeTailCalls = 0
	if m.pending.action != nothing {
		m.resolve()
		return
	}
	in := &m.code[m.pc]
	if steps := m.counts.Steps + int64(in.steps); m.stepsTaken == 0 && steps < m.until && in.cost&trapCost == 0 {
		m.counts.Steps = steps
	} else if m.stepsTaken < int(in.steps) && m.takeSteps(in) {
		return
	}
	m.pc, m.stepsTaken, m.dst = m.pc+1, 0, int(in.dst/wordSize)
	m.execute(in)
}

// guarded runs action and deals with what it throws: Raise, Stop, or a bug of ours.
func (m *Machine) guarded(action func(*Machine)) {
	switch thrown := m.attempt(action).(type) {
	case nil:
	case raised:
		m.guarded(func(m *Machine) { m.raise(m.language.Errors.New(m, thrown.class, thrown.text)) })
	case Misuse:
		m.guarded(func(m *Machine) { m.answerUnlessTransferred(m.language.Errors.Misused(m, thrown)) })
	case stopped:
		m.halt(fault{text: thrown.text})
	default:
		m.halt(fault{text: internalError.With(minifmt.Sprint(thrown))})
	}
}

func (m *Machine) attempt(action func(*Machine)) (thrown any) {
	defer func() { thrown = recover() }()
	action(m)
	return nil
}

// OutputLimit is the most that a program may print, in bytes.
const OutputLimit = 32 << 20

// Write prints text on standard error, or else on standard output.
func (m *Machine) Write(stderr bool, text string) {
	const switchBytes = 128 // what a piece takes on its way to the caller
	m.work -= len(text) >> 3
	if m.options.DiscardOutput || text == "" {
		return
	}
	if m.forgotten+len(m.output)+len(text)+switchBytes*len(m.switches) > OutputLimit {
		m.Stop(tooMuchOutput.With(OutputLimit >> 20))
	}
	if stderr != (len(m.switches)%2 == 1) {
		m.switches = append(m.switches, int32(m.forgotten+len(m.output)))
	}
	if needed := len(m.output) + len(text); needed > cap(m.output) && needed > OutputLimit/16 {
		// Pages that are never touched cost less than the copies that append would leave behind.
		m.output = append(make([]byte, 0, OutputLimit), m.output...)
	}
	m.output = append(m.output, text...)
}

// Output gives all that has been printed, on both streams. It is for reading only.
func (m *Machine) Output() []byte { return m.output }

// ForgetOutput reuses the room of what was printed before an offset. It spoils earlier Transcripts and snapshots.
func (m *Machine) ForgetOutput(before int) {
	if count := before - m.forgotten; count >= len(m.output)/2 { // or a long text would be moved many times
		m.output, m.forgotten = m.output[:copy(m.output, m.output[count:])], before
	}
}

// Transcript is Output with the streams told apart.
func (m *Machine) Transcript() state.Transcript {
	return state.Transcript{Start: m.forgotten, Bytes: m.output, Switches: m.switches}
}
