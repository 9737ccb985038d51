package machine

import "ambler/engine/code"

// The slots of a continuation.
const (
	continuationFrame = 1 + iota
	continuationNumber
	continuationFiber
)

// ContinuationNumber says which capture of the run made a continuation, counting from 1.
// Those of suspended fibers count down from -1.
func (m *Machine) ContinuationNumber(continuation Value) int {
	return m.Slot(continuation, continuationNumber).Int()
}

// Continued gives the innermost of the frames that a continuation has saved.
func (m Observer) Continued(continuation Value) Frame {
	return m.SavedFrame(m.Slot(continuation, continuationFrame))
}

func (m *Machine) newContinuation(number int) Value {
	frame := m.capture()
	continuation := m.allocate(KindContinuation, ClassContinuation, 1+continuationFiber)
	copyFew(m.Slots(continuation), []Value{noIvars, frame, Int(number), m.currentFiber()})
	return continuation
}

// Capture calls a value with the continuation of the running instruction. Variables that are in
// registers are part of that, so a compiler keeps those that must survive a resume in environments.
func (m Control) Capture(callee Value) Value {
	m.counts.Captures++
	continuation := m.newContinuation(int(m.counts.Captures))
	m.step(CaptureEvent, continuation)
	m.failing = false
	if m.resting {
		m.pending = pending{passContinuation, callee, continuation}
	} else {
		m.passContinuation(callee, continuation)
	}
	return transferred
}

// passContinuation enters a closure of one plain parameter directly, as the fast path would.
func (m *Machine) passContinuation(callee, continuation Value) {
	if m.keywords = false; m.KindOf(callee) == KindProc {
		c := m.Calls().Closure(callee)
		if m.routines[c.Routine].accepts&(1<<1) != 0 && m.sources[c.Routine].Params.Required == 1 {
			m.push(c.Routine, c.Self, c.Block, c.Env)[code.FirstParam] = continuation
			return
		}
	}
	m.callValue(callee, append(m.args[:0], continuation))
}

// Resume drops the stack, and makes a continuation's Capture give a value, perhaps once again.
func (m Control) Resume(continuation, value Value) Value {
	if m.Slot(continuation, continuationFiber) != m.currentFiber() {
		panic(Misuse{Kind: ResumeAcrossFibers})
	}
	m.counts.Resumes++
	m.step(ResumeEvent, continuation)
	m.failing = true
	m.proceed(pending{swapStacks, continuation, value})
	return transferred
}

// announceClue makes a step of a call of the program's own function for clues, and remembers the
// call, so that it can be made again to ask for the next solution. It reports whether to rest.
func (m *Machine) announceClue(method, receiver Value, args []Value) bool {
	if m.counts.Captures > 0 {
		call := m.NewStore(2+len(args), method, receiver)
		copy(m.Slots(call)[2:], args[:len(args)-1])
		m.SetSlot(roots, rootLastClue, call)
	}
	m.counts.Tests++
	kind := HeldEvent
	if m.failing = !m.IsTrue(args[len(args)-1]); m.failing {
		kind = FailureEvent
	}
	m.step(kind, Nil)
	if m.resting {
		m.pending = pending{action: callClue}
	}
	return m.resting
}

// failLastClue calls the program's last clue again, with a false condition.
func (m *Machine) failLastClue() {
	call := m.Slots(m.Slot(roots, rootLastClue))
	m.push(giveUpRoutine, Nil, Nil, Nil)
	m.await()
	m.failing, m.keywords = true, false
	m.invoke(call[0], call[1], append(m.args[:0], call[2:]...), Nil)
}
