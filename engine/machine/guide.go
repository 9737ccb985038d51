package machine

import (
	"slices"

	"ambler/engine/code"
)

// A Call is a call of a method that has been found.
type Call struct {
	// Name is the native's, as in Builtin.
	Name  string
	Self  Value
	Args  []Value
	Block Value

	method   Value
	keywords bool
}

// A Guide leads a run an instruction at a time, as when a program is read as a puzzle.
// Every operator that is given an unknown reaches its native, and the run is never collected.
type Guide interface {
	// Ready is asked before each instruction whether to run it. It may change registers,
	// Goto another instruction or Enter another branch.
	Ready() bool
	// Intercept sees every call of a native before it runs. If it reports true, its result
	// stands for the native's; that may be Decline, or come from Hand or Invoke.
	Intercept(call Call) (result Value, handled bool)
}

type guide struct {
	Guide
	// pins counts those who hold Values outside the machine. The collector waits for them.
	pins int
	// strict says that an exception ends the run at once, rescued or not.
	strict bool
	// coasting says that sprint has been left only the short cuts that no unknown can mislead.
	coasting bool
	// fork is the length of the trail where the present branches began.
	fork int
	// assigned holds the words that branches have written as variables or elements.
	assigned map[int]bool
}

// runGuided runs a native, unless the guide stands in for it.
func (m *Machine) runGuided(method Value, native *Builtin, self Value, args []Value) Value {
	if result, handled := m.guide.Intercept(Call{native.Name, self, args, m.block, method, m.keywords}); handled {
		return result
	}
	return native.Run(m, self, args)
}

// Lead runs for as long as the guide is Ready and the run goes on.
func (m *Machine) Lead(guide Guide) {
	m.guide.Guide, m.until = guide, MaxInt
	for going := true; going && m.status == Running; {
		m.guarded(func(m *Machine) {
			for m.status == Running {
				if m.pc != 0 && m.pending.action == nothing {
					if going = guide.Ready(); !going {
						return
					}
				}
				if m.guide.assigned != nil {
					m.noteAssignment(&m.code[m.pc])
				}
				m.runOne()
			}
		})
	}
	m.guide.Guide = nil
}

// Coast sprints through at most so many of a led run's instructions, for as long as they only move
// values about or work on plain numbers and arrays. It stops before any call of a method, and any test of
// truth or identity. It reports whether the run then stands at an instruction of a function. There must be no branches.
func (m *Machine) Coast(work int) (ran int, inFunction bool) {
	if !m.guide.coasting {
		m.guide.coasting = true
		for i := range m.code {
			m.code[i].distrustUnknowns()
		}
	}
	if op := m.code[m.pc].op; op == opSlow || op == opSend {
		return 0, true
	}
	m.work = work
	m.sprint()
	ran, m.work = work-m.work, 0
	return ran, m.pc != 0
}

func (in *instruction) distrustUnknowns() {
	switch in.route = noRoute; in.op {
	case opBranch, opSame, opEqual, opCall, opMust:
		in.op = opSlow
	default:
	}
}

// Rush runs at full speed, as Advance does. The guide sees only the natives that have no short
// cut, choose among them, and can call EndRush from one in order to Lead from there on.
func (m *Machine) Rush(guide Guide, work int) (rested bool, left int) {
	m.guide.Guide = guide
	rested, left = m.Advance(MaxInt, work)
	m.guide.Guide, m.work = nil, 0
	return rested, left
}

// EndRush makes Rush return after the running instruction, and stops the collector for good.
func (m *Machine) EndRush() {
	m.work = 0
	m.guide.pins++
}

// FailOnRaise makes every exception from now on a fault, even one that would be rescued.
func (m *Machine) FailOnRaise() { m.guide.strict = true }

// Next gives the instruction that a led run is about to execute.
func (m *Machine) Next() (function *code.Function, index int) {
	in := &m.code[m.pc]
	return m.sources[in.routine], int(in.index)
}

// Goto makes another instruction of the same function the next.
func (m *Machine) Goto(index int) { m.pc, m.paid = m.pc+index-int(m.code[m.pc].index), 0 }

// Substitute passes over the next few instructions, and makes a call with no arguments for the result of the last.
func (m *Machine) Substitute(count int, receiver, name, block Value) {
	m.pc, m.paid = m.pc+count, 0
	m.dst = int(m.code[m.pc-1].dst / wordSize)
	m.Hand(receiver, name, block)
}

// Operand reads operand i of the next instruction.
func (m *Machine) Operand(i int) Value { return m.read(m.operands[int(m.code[m.pc].first)+i]) }

// Register reads a register of the running frame. A temporary holds rubbish unless it is live.
func (m *Machine) Register(register code.Operand) Value { return m.register(register) }

// SetRegister writes a register of the running frame.
func (m *Machine) SetRegister(register code.Operand, v Value) { m.stack[m.fp+int(register)] = v }

// Worked gives the work of a led run since it was last asked, in instructions of a plain run.
func (m *Machine) Worked() int {
	worked := -m.work
	m.work = 0
	return worked
}

// RedefinesOperators reports whether the program has replaced an operator that has a short cut.
// The library goes on using the short cut, except in a led run, which may then go another way.
func (m *Machine) RedefinesOperators() bool { return len(m.redefined) > 0 }

// Allocated gives the bytes that the program has taken from the heap.
func (m *Machine) Allocated() int { return (m.top - m.base) * wordSize }

// CanDecline reports whether the prelude has a method to run if the call's native declines.
func (m *Machine) CanDecline(call Call) bool { return m.Slot(call.method, methodFallback).IsInt() }

// Method gives the call of the method that like has under a name, and whether it is public.
func (m *Machine) Method(like, name Value, call Call) (found Call, isPublic, exists bool) {
	if call.method = m.findMethod(m.ClassOf(like), name); call.method == Undefined {
		return call, false, false
	}
	return call, m.visibility(call.method) == public, true
}

// Invoke makes a call for the running instruction, whatever its Self is. An interceptor returns its result.
func (m *Machine) Invoke(call Call) Value {
	m.keywords = call.keywords
	m.invoke(call.method, call.Self, call.Args, call.Block)
	return transferred
}

// RunNative gives what the native of an intercepted call returns.
func (m *Machine) RunNative(call Call) Value {
	return m.library.natives[m.Slot(call.method, methodBody).Int()].Run(m, call.Self, call.Args)
}

// Exited reports whether the program has called exit, which ends the search too.
func (m *Machine) Exited() bool { return m.exited }

// GaveUp reports whether the fault of a run that Failed came from its own amb, as that ran out of values.
func (m *Machine) GaveUp() bool {
	if !m.failing || m.counts.Captures == 0 || !m.fault.exception.IsObject() {
		return false
	}
	// An amb gives up by a raise of its own, not by one of the library's.
	frames := slices.Collect(m.RaisedFrames(m.fault.exception))
	return len(frames) > 1 && frames[0].Function.Library && frames[0].Function.Name == "raise" && !frames[1].Function.Library
}

// Rescript is Restart for a run that has a script already. It keeps all that happened before
// the first choice at which the two differ, so the old script must not have been changed.
func (m *Machine) Rescript(script []int) {
	same := 0
	for same < min(len(script), len(m.script)) && script[same] == m.script[same] {
		same++
	}
	if same >= min(m.Depth(), len(script)) {
		m.Restart(script)
		return
	}
	m.choices, m.script = m.choices[:same+2], script
	point := &m.choices[same+1]
	point.next, point.end, point.quick = script[same], script[same]+1, 0
	m.status, m.pending, m.exited = Running, pending{action: goBack}, false
}
