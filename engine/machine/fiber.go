package machine

// A fiber is a second stack, for Enumerator#next. It is a store with these slots.
const (
	fiberBody = iota
	// fiberOther is what waits: the fiber's continuation while it is suspended, else its resumer's frame.
	fiberOther
	fiberOuter // the fiber that resumed it, or nil
	// fiberError is the $! of the frame that waits, since each stack has its own.
	fiberError
	fiberSlots
)

func (m *Machine) currentFiber() Value { return m.Slot(roots, rootFiber) }

func newFiber(m *Machine, _ Value, _ []Value) Value {
	return m.NewStore(fiberSlots, m.block, Nil, Nil, Nil)
}

func resumeFiber(m *Machine, _ Value, args []Value) Value {
	fiber := args[0]
	suspended := m.Slot(fiber, fiberOther)
	m.SetSlots(fiber, fiberOther, []Value{m.capture(), m.currentFiber()})
	m.SetSlot(roots, rootFiber, fiber)
	m.swapError(fiber)
	if suspended != Nil {
		m.reinstate(m.Slot(suspended, continuationFrame))
		m.noteFiber(FiberEntered, m.ContinuationNumber(suspended))
		return Nil
	}
	m.noteFiber(FiberEntered, 0)
	m.enterAlone(fiberRoutine, Nil)
	m.await()
	m.callProc(m.Slot(fiber, fiberBody), nil, Nil)
	return transferred
}

func suspendFiber(m *Machine, _ Value, args []Value) Value {
	if m.currentFiber() == Nil {
		m.Raise("RuntimeError", "can't yield from root fiber")
	}
	m.suspensions++
	m.noteFiber(FiberLeft, -m.suspensions)
	m.returnToResumer(m.newContinuation(-m.suspensions))
	return args[0]
}

func (m *Machine) swapError(fiber Value) {
	if running, waiting := orNil(m.Global(symCurrentError)), m.Slot(fiber, fiberError); running != waiting {
		m.SetGlobal(symCurrentError, waiting)
		m.SetSlot(fiber, fiberError, running)
	}
}

func endFiber(m *Machine, _ *instruction, args []Value) Value {
	m.noteFiber(FiberLeft, 0)
	m.returnToResumer(m.newContinuation(0))
	return args[0]
}

func (m *Machine) returnToResumer(rest Value) {
	fiber := m.currentFiber()
	resumer := m.Slot(fiber, fiberOther)
	m.SetSlot(fiber, fiberOther, rest)
	m.SetSlot(roots, rootFiber, m.Slot(fiber, fiberOuter))
	m.swapError(fiber)
	m.reinstate(resumer)
}

// leaveFiber lets an exception that the running fiber did not rescue go on in its resumer.
func (m *Machine) leaveFiber() bool {
	if m.currentFiber() == Nil || m.code[m.pc-1].routine != fiberRoutine {
		return false
	}
	exception := m.Global(symCurrentError)
	endFiber(m, nil, []Value{Nil})
	if handled := orNil(m.Global(symCurrentError)); m.Ivar(exception, symCause) == Nil && handled != exception {
		m.SetIvar(exception, symCause, handled)
	}
	m.SetGlobal(symCurrentError, exception)
	return true
}
