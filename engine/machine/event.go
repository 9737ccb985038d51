package machine

import "ambler/engine/code"

// An EventKind is a kind of step, or a set of them.
type EventKind uint16

// The kinds of step. The machine rests before a statement runs, once a call has its arguments,
// and before a return leaves its frame. It rests after a choice has its value, but before a
// failure goes back, a capture runs its block, or a resume swaps the stack.
const (
	StatementEvent EventKind = 1 << iota
	CallEvent
	ReturnEvent
	ChoiceEvent
	HeldEvent
	FailureEvent
	CaptureEvent
	ResumeEvent
	MoveEvent
	SolutionEvent
	// EndEvent is the last step of a run that is Exhausted or Unfinished, and FaultEvent of one that Failed.
	EndEvent
	FaultEvent
)

// lastEvents are those after which the machine always rests.
const lastEvents = SolutionEvent | EndEvent | FaultEvent

// An Event describes a step.
type Event struct {
	Kind EventKind
	// Span is the statement, definition or call in the user's text.
	Span code.Span
	// Function is the user's innermost running function. It is nil only inside a fiber
	// that runs none of the user's code.
	Function *code.Function
	// Value is what is returned or chosen, the continuation captured or resumed, or the
	// program's value at a solution.
	Value Value
	// Passed is what a resume makes its capture give.
	Passed Value
	// Clue is the place among the text's clues of the one tested, or -1.
	Clue int
}

// A lastStep is as much of an Event as must be kept.
type lastStep struct {
	kind  EventKind
	value Value
}

// pending is what is left to do of an instruction that rested at its step.
type pending struct {
	action action
	// subject is what is to be called or resumed, and value what that is given.
	subject, value Value
}

type action uint8

const (
	nothing          action = iota
	goBack                  // to the newest choice that has a value left
	callChoice              // the chosen thunk
	callClue                // the program's own function for clues
	passContinuation        // call what is to receive a continuation
	swapStacks              // resume a continuation
	seekNext                // go on from a solution
)

// proceed does the rest of an instruction: now, unless the machine rests at its step.
func (m *Machine) proceed(rest pending) {
	if m.pending = rest; !m.resting {
		m.resolve()
	}
}

func (m *Machine) resolve() {
	p := m.pending
	m.pending = pending{}
	switch p.action {
	case goBack:
		m.backtrack()
	case callChoice:
		m.TailCall(p.subject, m.language.Names.Force, Nil)
	case callClue:
		m.send(&m.code[m.pc-1], true)
	case passContinuation:
		m.passContinuation(p.subject, p.value)
	case swapStacks:
		m.reinstate(m.Slot(p.subject, continuationFrame))
		m.answer(p.value)
	case seekNext:
		m.seekNext()
	}
}

// step counts a step, and rests if it is the one awaited.
func (m *Machine) step(kind EventKind, value Value) {
	m.counts.Steps++
	m.event = lastStep{kind: kind, value: value}
	m.resting = m.counts.Steps >= m.until || kind&(m.pauses|lastEvents) != 0
}

// takeSteps counts the steps noted on an instruction, and reports whether it must rest.
func (m *Machine) takeSteps(in *instruction) bool {
	if last := len(m.notes) - 1; last >= 0 && m.notes[last].Step > m.counts.Steps {
		m.notes = m.notes[:last] // the fast path noted its call, and then could not run it
	}
	for _, noted := range m.source(in).Steps[m.stepsTaken:] {
		m.stepsTaken++
		if m.step(1<<noted.Kind, Nil); m.resting {
			break
		}
	}
	return m.resting
}

// Moved makes the running native's call a step of its own: a disk has moved.
func (m Control) Moved() { m.step(MoveEvent, Nil) }

// Event describes the step after which the machine rests. At the start, its Kind is 0.
func (m *Machine) Event() (event Event) {
	event.Kind, event.Value, event.Clue = m.event.kind, m.event.value, -1
	// Most steps are in the running frame, and a whole Frame is costly to make.
	in := &m.code[m.restingAt()]
	function, index, stepsTaken := m.sources[in.routine], int(in.index), m.stepsTaken
	if function.Library {
		frame := m.Running()
		frame.OutOfLibrary()
		function, index, stepsTaken = frame.Function, frame.Index, 0
	}
	if function != nil {
		event.Function, event.Span = function, spanOf(&function.Code[index], stepsTaken)
		if event.Kind&(HeldEvent|FailureEvent) != 0 {
			event.Clue = function.Code[index].Clue - 1
		}
	}
	if event.Kind == ResumeEvent {
		event.Passed = m.pending.value
	}
	if event.Kind == ReturnEvent {
		event.Value = m.read(m.code[m.pc].a)
	}
	return event
}
