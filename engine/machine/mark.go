package machine

import "strings"

// A Mark is a state to which the machine can return cheaply, for trying something out.
// While any is held the collector is off, so Values stay valid, and work must be bounded.
type Mark struct {
	control control
	stack   []Value
	trail   int
	choices int
}

// Mark notes the present state. Marks must be dropped newest first.
func (m *Machine) Mark() Mark {
	mark := Mark{m.control, m.copyStack(), len(m.trail), len(m.choices)}
	m.guide.marks++
	m.oldTop = m.top
	return mark
}

// Rewind undoes all since a mark, which is still held. The run must not have failed back past it.
func (m *Machine) Rewind(mark Mark) {
	m.undoTo(mark.trail)
	m.control, m.choices = mark.control, m.choices[:mark.choices]
	m.oldTop = m.top
	copy(m.stack, mark.stack)
}

// Drop gives up a mark, and keeps the present state.
func (m *Machine) Drop(mark Mark) {
	m.guide.marks--
	if len(m.choices) == mark.choices {
		m.oldTop = mark.control.oldTop
	}
}

// Evaluate calls a method that gives a string, such as inspect, and then undoes all that the
// call did. It reports false if the call fails, searches, jumps away or needs more than work.
func (m *Machine) Evaluate(receiver, name Value, work int) (text string, ok bool) {
	const searching = ChoiceEvent | FailureEvent | ResumeEvent
	mark, options, resting, left := m.Mark(), m.options, m.resting, m.work
	watch, deepest, noting := m.watch, m.deepest, m.noting
	m.options.DiscardOutput, m.noting = true, false
	m.Watch(searching, MaxInt)
	// Nothing may fail back into the run's own choices.
	m.choices = append(m.choices, choicePoint{end: 1, top: m.top, trail: len(m.trail)})
	m.status, m.pending, m.event = Running, pending{}, happening{kind: CallEvent}
	m.enterAlone(evaluateRoutine, Nil)
	m.await()
	m.guarded(func(m *Machine) { m.Hand(receiver, name, Nil) })
	for work > 0 && m.status == Running && m.event.kind&(searching|SolutionEvent) == 0 {
		_, work = m.Advance(MaxInt, work)
	}
	if ok = m.status == Exhausted && m.KindOf(m.event.value) == KindString; ok {
		text = strings.Clone(m.Text(m.event.value))
	}
	m.Rewind(mark)
	m.Drop(mark)
	m.options, m.resting, m.work, m.noting = options, resting, left, noting
	m.Watch(watch, deepest)
	return text, ok
}

func endEvaluation(m *Machine, _ *instruction, args []Value) Value {
	m.end(Exhausted)
	m.event.value = args[0]
	return transferred
}
