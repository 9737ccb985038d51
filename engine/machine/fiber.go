package machine

// A fiber is a second stack, for generators and enumerators. Whichever side waits is a saved frame in
// the heap, so failing back rewinds fibers like any other data. It is a store with these slots.
const (
	fiberBody = iota
	// fiberOther is what waits: the fiber's continuation while it is suspended, else its resumer's frame.
	fiberOther
	fiberOuter // the fiber that resumed it, or nil
	// fiberError is the exception that the waiting frame was handling.
	fiberError
	fiberSlots
)

func (m *Machine) currentFiber() Value { return m.Slot(roots, rootFiber) }

// InFiber reports whether one is running.
func (m Control) InFiber() bool { return m.currentFiber() != Nil }

// NewFiber makes a fiber that will call a value with no arguments.
func (m Control) NewFiber(body Value) Value { return m.NewStore(fiberSlots, body, Nil, Nil, Nil) }

// ResumeFiber starts or continues a fiber that has not ended, and gives what that next suspends with or returns.
func (m Control) ResumeFiber(fiber, v Value) Value {
	suspended := m.Slot(fiber, fiberOther)
	m.SetSlots(fiber, fiberOther, []Value{m.capture(), m.currentFiber()})
	m.SetSlot(roots, rootFiber, fiber)
	m.swapError(fiber)
	if suspended != Nil {
		m.reinstate(m.Slot(suspended, continuationFrame))
		m.noteFiber(FiberEntered, m.ContinuationNumber(suspended))
		return v
	}
	m.noteFiber(FiberEntered, 0)
	m.enterAlone(fiberRoutine, Nil)
	m.await()
	m.callValue(m.Slot(fiber, fiberBody), nil)
	return transferred
}

// SuspendFiber goes back to whoever resumed the running fiber, with a value. It gives the v of the next ResumeFiber.
func (m Control) SuspendFiber(v Value) Value {
	if m.currentFiber() == Nil {
		panic(Misuse{Kind: SuspendOutsideFiber})
	}
	m.suspensions++
	m.noteFiber(FiberLeft, -m.suspensions)
	m.returnToResumer(m.newContinuation(-m.suspensions))
	return v
}

func (m *Machine) swapError(fiber Value) {
	if running, waiting := orNil(m.Global(m.language.Names.Handling)), m.Slot(fiber, fiberError); running != waiting {
		m.SetGlobal(m.language.Names.Handling, waiting)
		m.SetSlot(fiber, fiberError, running)
	}
}

func (m *Machine) finishFiber(v Value) Value {
	m.noteFiber(FiberLeft, 0)
	m.returnToResumer(m.newContinuation(0))
	return v
}

func (m *Machine) returnToResumer(rest Value) {
	fiber := m.currentFiber()
	resumer := m.Slot(fiber, fiberOther)
	m.SetSlot(fiber, fiberOther, rest)
	m.SetSlot(roots, rootFiber, m.Slot(fiber, fiberOuter))
	m.swapError(fiber)
	m.reinstate(resumer)
}

// leaveFiber lets an exception that the running fiber did not catch go on in its resumer.
func (m *Machine) leaveFiber() bool {
	if m.currentFiber() == Nil || m.code[m.pc-1].routine != fiberRoutine {
		return false
	}
	exception := m.Global(m.language.Names.Handling)
	m.finishFiber(Nil)
	if handled := orNil(m.Global(m.language.Names.Handling)); m.Ivar(exception, m.language.Names.Cause) == Nil && handled != exception {
		m.SetIvar(exception, m.language.Names.Cause, handled)
	}
	m.SetGlobal(m.language.Names.Handling, exception)
	return true
}
