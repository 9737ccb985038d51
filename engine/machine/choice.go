package machine

import "math"

// A choicePoint is a call of choose that can be failed back into.
type choicePoint struct {
	// frame is the rest of the run, saved: it waits for the chosen value.
	frame Value
	// values is a store, or false if the values are the integers from first. size counts them.
	values, first Value
	size          int
	// Positions next to end-1 are still to be tried. Below quick, the fast path may try them by itself.
	next, end, quick int
	// top and trail are the sizes of the heap and the trail when it was made.
	top, trail int
}

// mostObservedChoices bounds the path of a stepper's search tree, which is kept on Go's side.
const mostObservedChoices = 100_000

// Endless is the Size of a choice from an endless range.
const Endless = math.MaxInt

// A Choice is a call of the built-in choose on the way to the present state.
type Choice struct {
	// Position is that of the present value, among Size.
	Position, Size int
	point          choicePoint
	machine        *Machine
}

// Depth gives the number of choices on the way to the present state.
func (m *Machine) Depth() int { return len(m.choices) - 1 }

// Choice gives one of them, counting from 0. It is valid until the machine goes on.
func (m *Machine) Choice(i int) Choice {
	point := m.choices[i+1]
	return Choice{point.next - 1, point.size, point, m}
}

// Value gives the value at a position.
func (c Choice) Value(position int) Value { return c.machine.valueAt(&c.point, position) }

// Caller gives the frame that called choose. Its shared variables are as they are now, and the
// others as they were.
func (c Choice) Caller() Frame { return c.machine.Observer().SavedFrame(c.point.frame) }

// NextChoice gives the index of the choice that failing now would go back to, or -1.
func (m Observer) NextChoice() int { return m.openChoice() - 1 }

// openChoice gives the depth of the newest choice point that has a value left, or else 0.
func (m *Machine) openChoice() int {
	depth := len(m.choices) - 1
	for depth > 0 && m.choices[depth].next >= m.choices[depth].end {
		depth--
	}
	return depth
}

// rewind makes the choice point at a depth the newest, and the heap what it was then.
func (m *Machine) rewind(depth int, point *choicePoint) {
	m.choices = m.choices[:depth+1]
	m.undoTo(point.trail)
	m.top, m.oldTop = point.top, point.top
}

func (m *Machine) valueAt(point *choicePoint, position int) Value {
	v := point.first + Value(position)<<1
	if point.values != False {
		v = m.Slot(point.values, position)
	}
	return v
}

// Control is what a language's natives need in order to search, to capture and resume, to switch
// stacks and to throw. Each of its methods that moves control ends a native: return m.Control().Choose(…).
type Control struct{ *Machine }

// Control gives that group of methods.
func (m *Machine) Control() Control { return Control{m} }

// Choose gives the first of some values, and the next each time that the run fails back to it.
func (m Control) Choose(values []Value) Value {
	return m.choose(choicePoint{values: m.NewStore(len(values), values...), size: len(values)})
}

// ChooseInteger is Choose among so many small integers from first on, which may be Endless.
func (m Control) ChooseInteger(first Value, size int) Value {
	return m.choose(choicePoint{first: first, size: size})
}

func (m *Machine) choose(point choicePoint) Value {
	point.end = point.size
	if depth := m.Depth(); depth < len(m.script) {
		point.next, point.end = m.script[depth], min(m.script[depth]+1, point.size)
	}
	if point.next >= point.end {
		return m.fail()
	}
	if !m.hasThunk(point.values) {
		point.quick = point.end
	}
	point.frame = m.capture()
	point.top, point.trail = m.top, len(m.trail)
	if m.noting && m.Depth() >= mostObservedChoices {
		m.Stop(tooManyChoices.With())
	}
	if len(m.choices)+2 > cap(m.choices) { // one more, for Evaluate
		m.makeRoom(m.top, 0, 2)
	}
	m.choices, m.oldTop = append(m.choices, point), m.top
	m.tryNext()
	return transferred
}

// IntegerRange gives the first value and the size of a range of small integers.
// One that has no end, or ends beyond the small integers, is Endless.
func (m *Machine) IntegerRange(v Value) (first Value, size int, ok bool) {
	first, end, exclusive := m.Slot(v, RangeBegin), m.Slot(v, RangeEnd), m.Slot(v, RangeExclusive).Truthy()
	if !first.IsInt() {
		return first, 0, false
	}
	last := end.Int()
	switch kind := m.KindOf(end); {
	case kind == KindFloat && math.Abs(m.Float(end)) < MaxInt:
		last, exclusive = int(math.Floor(m.Float(end))), exclusive && m.Float(end) == math.Floor(m.Float(end))
	case end == Nil, kind == KindBig && m.Big(end).Sign() > 0, kind == KindFloat && m.Float(end) > 0:
		return first, Endless, first.Int() < MaxInt/2
	case kind != KindInt:
		return first, 0, false
	}
	if exclusive {
		last--
	}
	return first, max(min(last-first.Int(), Endless-1)+1, 0), true
}

func (m *Machine) isThunk(v Value) bool { return m.Classes().RespondsTo(v, m.language.Names.Force) }

func (m *Machine) hasThunk(values Value) bool {
	if values == False {
		return m.isThunk(Int(0))
	}
	var checked Value
	for _, v := range m.Slots(values) {
		if header := m.header(v); header != checked {
			if checked = header; m.isThunk(v) {
				return true
			}
		}
	}
	return false
}

// tryNext gives the newest choice point's call its next value.
func (m *Machine) tryNext() {
	point := &m.choices[len(m.choices)-1]
	value := m.valueAt(point, point.next)
	point.next++
	if m.Depth() > len(m.script) {
		m.counts.Choices++
	}
	m.step(ChoiceEvent, value)
	if point.quick == 0 && m.isThunk(value) {
		m.pending = pending{action: callChoice, subject: value}
	} else {
		m.answer(value)
	}
}

// Require tests a clue: it gives nil if the condition is true, and otherwise fails back.
func (m Control) Require(condition Value) Value {
	m.counts.Tests++
	if !m.IsTrue(condition) {
		return m.fail()
	}
	m.step(HeldEvent, Nil)
	return Nil
}

func (m *Machine) fail() Value {
	m.counts.Failures++
	m.step(FailureEvent, Nil)
	m.pending = pending{action: goBack}
	return transferred
}

// backtrack undoes everything since the newest choice that has a value left, and tries that.
func (m *Machine) backtrack() {
	depth := m.openChoice()
	if depth == 0 {
		m.end(Exhausted)
		return
	}
	point := &m.choices[depth]
	m.rewind(depth, point)
	m.reinstate(point.frame)
	m.tryNext()
}

func (m *Machine) solved(value Value) {
	m.counts.Solutions++
	m.step(SolutionEvent, value)
	m.pending = pending{action: seekNext}
}

func (m *Machine) end(status Status) {
	m.status = status
	m.step(EndEvent, Nil)
}

// Outlook says what going on from a solution would come to: Running if there may be more to
// try, or else the status with which the run would end at once.
func (m *Machine) Outlook() Status {
	switch {
	case m.exited:
		return Exhausted
	case m.Observer().NextChoice() >= 0:
		return Running
	case m.Depth() > 0 || m.counts.Captures == 0:
		return Exhausted
	case m.Slot(roots, rootLastClue) == Nil:
		return Unfinished
	}
	return Running
}

func (m *Machine) seekNext() {
	switch status := m.Outlook(); {
	case status != Running:
		m.end(status)
	case m.Depth() > 0:
		m.backtrack()
	default:
		m.failLastClue()
	}
}
