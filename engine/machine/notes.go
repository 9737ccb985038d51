package machine

import "ambler/engine/code"

// Observer is what a stepper needs beyond Advance and Event: to have steps noted and to rest at some
// (here), to go back (snapshot.go), to tell objects apart and see what holds them (serial.go, reach.go),
// and to see what one step writes (trace.go). Nothing that it does changes what a program can see.
type Observer struct{ *Machine }

// Observer gives that group of methods.
func (m *Machine) Observer() Observer { return Observer{m} }

// A Note records a step for an observer, who can then read many at a time. Resting at each
// would cost several times what the step itself does.
type Note struct {
	Step int64
	Kind EventKind
	// Clue is as in Event. For a failure that is no clue's, Offset is its place in the text.
	Clue   int32
	Offset int
	// Level is the Height of a call or return, or the Depth with a choice.
	Level int
	// Position and Size are as in Choice. For a call, Position is a small number that stands for its function.
	Position, Size int
}

// The kinds of Note that are no steps, but tell what happened after Step.
const (
	// Unwound says that an exception or a jump left the frames above Level.
	Unwound EventKind = 0
	// Replaced says that a tail call took the place of the frame at Level, which will have no return.
	Replaced EventKind = 1 << 13
	// A fiber was entered or left. Position is the ContinuationNumber of its suspension, or 0 at its start and end.
	FiberEntered EventKind = 1 << 14
	FiberLeft    EventKind = 1 << 15
)

// mostNotes is as many as stay in the processor's cache.
const mostNotes = 2048

// Watch sets the kinds of step after which Advance always rests. Calls and returns count only
// for the functions that Options.Noted picks, and statements only if Trap does. In a run that keeps
// notes, choices and failures count only down to a Depth.
func (m Observer) Watch(kinds EventKind, deepest int) {
	if m.watch, m.pauses, m.deepest = kinds, kinds, deepest; m.noting {
		m.pauses |= StatementEvent | CallEvent | ReturnEvent | ChoiceEvent | HeldEvent | FailureEvent | MoveEvent
	}
}

// Trap makes a run that keeps notes also rest after every step at a Height under a limit, and
// after the statements that picks, if set, says so of. It goes through all the code.
func (m Observer) Trap(under int, picks func(code.Span) bool) {
	m.under, m.trapped = under, picks
	for pc := 1; pc < len(m.code); pc++ {
		m.markSteps(&m.code[pc])
	}
}

// TakeNotes gives those made since it was last called, which are valid until the machine goes on.
// There is one for each call and return that Options.Noted picks, and each choice, clue test,
// failure and move. It must be called after every Advance, which rests when there are many.
func (m *Machine) TakeNotes() []Note {
	notes := m.notes
	m.notes = m.notes[:0]
	return notes
}

// NotedFunction gives the function whose call a note records.
func (m Observer) NotedFunction(call *Note) *code.Function { return m.sources[call.Position] }

// Overrun is how much more work the last Advance did than it was given, as one long native can.
func (m Observer) Overrun() int { return max(-m.work, 0) }

// notesReplacement marks a tail call from a function whose calls are noted.
const notesReplacement = 1 << 7

// markSteps adds trapCost to an instruction if its steps are to be noted or trapped.
// A call is always the first of them, and a return the last.
func (m *Machine) markSteps(in *instruction) {
	var noted EventKind
	for _, step := range m.source(in).Steps {
		if isStatement := step.Kind == code.StatementStep; isStatement && m.trapped != nil && m.trapped(step.Span) ||
			!isStatement && m.options.Noted(m.sources[in.routine]) {
			noted |= 1 << step.Kind
		}
	}
	if in.noted, in.cost = uint8(noted), in.cost&^trapCost; noted != 0 || m.under > 0 && in.steps > 0 {
		in.cost |= trapCost
	}
	if in.flags&code.Tail != 0 && m.options.Noted(m.sources[in.routine]) {
		in.noted |= notesReplacement
	}
}

// note records the step that the machine has paused after, and goes on unless it is to rest there.
func (m *Machine) note() {
	kind := m.event.kind
	switch kind {
	case CallEvent, ReturnEvent:
		if kind &= EventKind(m.code[m.pc].noted); kind != 0 {
			note := m.addNote(kind)
			note.Level, note.Position = m.Observer().Height(), int(m.code[m.pc].routine)
		}
	case StatementEvent:
		kind &= EventKind(m.code[m.pc].noted)
	case ChoiceEvent:
		note, point := m.addNote(kind), &m.choices[m.Depth()]
		note.Level, note.Position, note.Size = m.Depth(), point.next-1, point.size
	case HeldEvent, FailureEvent:
		note, event := m.addNote(kind), m.Event()
		note.Clue, note.Offset = int32(event.Clue), event.Span.Start
	case MoveEvent:
		m.addNote(kind)
	default:
	}
	if m.Depth() > m.deepest {
		kind &^= ChoiceEvent | FailureEvent
	}
	m.resting = m.counts.Steps >= m.until || kind&(m.watch|StatementEvent|lastEvents) != 0 ||
		len(m.notes) >= mostNotes || m.under > 0 && m.Observer().Height() < m.under
}

func (m *Machine) noteUnwinding() {
	// The library can unwind any number of times between two steps, and only the lowest matters.
	if last := len(m.notes) - 1; last >= 0 && m.notes[last].Kind == Unwound {
		m.notes[last].Level = min(m.notes[last].Level, m.Observer().Height())
	} else {
		m.addNote(Unwound).Level = m.Observer().Height()
	}
}

func (m *Machine) noteFiber(kind EventKind, number int) {
	if m.noting {
		m.addNote(kind).Position = number
	}
}

func (m *Machine) addNote(kind EventKind) *Note {
	if len(m.notes) == cap(m.notes) {
		m.notes = append(m.notes, Note{})[:len(m.notes)]
	}
	m.notes = m.notes[:len(m.notes)+1]
	note := &m.notes[len(m.notes)-1]
	note.Step, note.Kind = m.counts.Steps, kind
	return note
}

// Height is that of the running frame.
func (m Observer) Height() int { return m.heightOn(m.below) + m.fp }
