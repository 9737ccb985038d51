package machine

import "strings"

// Evaluate calls a method that gives a string, such as one that prints an object, and then undoes all that the
// call did. It reports false if the call fails, searches, jumps away or needs more than work.
func (m *Machine) Evaluate(receiver, name Value, work int) (text string, ok bool) {
	const searching = ChoiceEvent | FailureEvent | ResumeEvent
	control, stack, trail, choices := m.control, m.copyStack(), len(m.trail), len(m.choices)
	options, resting, left := m.options, m.resting, m.work
	watch, deepest, noting := m.watch, m.deepest, m.noting
	m.options.DiscardOutput, m.noting, m.oldTop = true, false, m.top
	m.symbolic.pins++
	m.Observer().Watch(searching, MaxInt)
	// Nothing may fail back into the run's own choices.
	m.choices = append(m.choices, choicePoint{end: 1, top: m.top, trail: len(m.trail)})
	m.status, m.pending, m.event = Running, pending{}, lastStep{kind: CallEvent}
	m.enterAlone(evaluateRoutine, Nil)
	m.await()
	m.guarded(func(m *Machine) { m.TailCall(receiver, name, Nil) })
	for work > 0 && m.status == Running && m.event.kind&(searching|SolutionEvent) == 0 {
		_, work = m.Advance(MaxInt, work)
	}
	if ok = m.status == Exhausted && m.KindOf(m.event.value) == KindString; ok {
		text = strings.Clone(m.Text(m.event.value))
	}
	m.symbolic.pins--
	m.undoTo(trail)
	m.control, m.choices = control, m.choices[:choices]
	m.keepLimitsInside()
	copy(m.stack, stack)
	m.options, m.resting, m.work, m.noting = options, resting, left, noting
	m.Observer().Watch(watch, deepest)
	return text, ok
}
