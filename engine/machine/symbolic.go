package machine

import (
	"ambler/engine/code"
	"ambler/engine/trait"
)

// Symbolic is all that symbolic execution needs of the machine beyond its heap: to run an instruction
// at a time under an Executor, to keep several branches at once, and to ask what a call would reach.
type Symbolic struct{ *Machine }

// An Executor directs symbolic execution. Every operator that is given an unknown reaches its native,
// and the run is never collected.
type Executor interface {
	// Ready is asked before each instruction whether to run it. It may change registers,
	// Goto another instruction or Enter another branch.
	Ready() bool
	// Intercept sees every call of a native before it runs. If it reports true, its result
	// stands for the native's; that may be Decline, or come from TailCall or Invoke.
	Intercept(call Call) (result Value, handled bool)
}

type symbolicState struct {
	Executor
	// pins counts those who hold Values outside the machine. The collector waits for them.
	pins int
	// strict says that an exception ends the run at once, caught or not.
	strict bool
	// guardsUnknowns says that the fast path has been left only the operations that no unknown can mislead.
	guardsUnknowns bool
	// fork is the length of the trail where the present branches began.
	fork int
	// assigned holds the words that branches have written as variables or elements.
	assigned map[int]bool
	// visible lists the extents of the heap that the running branch can reach, but for what it
	// has allocated since the heap ended at entered.
	visible []extent
	entered int
}

// runIntercepted runs a native, unless the executor stands in for it.
func (m *Machine) runIntercepted(method Value, native *Builtin, self Value, args []Value) Value {
	if result, handled := m.symbolic.Intercept(Call{native.Traits, self, args, m.block, method, m.keywords}); handled {
		return result
	}
	return native.Run(m, self, args)
}

// RunSymbolic runs for as long as the executor is Ready and the run goes on.
func (m Symbolic) RunSymbolic(executor Executor) {
	m.symbolic.Executor, m.until = executor, MaxInt
	for going := true; going && m.status == Running; {
		m.guarded(func(*Machine) {
			for m.status == Running {
				if m.pc != 0 && m.pending.action == nothing {
					if going = executor.Ready(); !going {
						return
					}
				}
				if m.symbolic.assigned != nil {
					m.noteAssignment(&m.code[m.pc])
				}
				m.runOne()
			}
		})
	}
	m.symbolic.Executor = nil
}

// RunConcrete runs at most so many of a symbolic run's instructions, for as long as they only move
// values about or work on plain numbers and arrays. It stops before any call of a method, and any test of
// truth or identity. It reports whether the run then stands at an instruction of a function. There must be no branches.
func (m Symbolic) RunConcrete(work int) (ran int, inFunction bool) {
	if !m.symbolic.guardsUnknowns {
		m.symbolic.guardsUnknowns = true
		for i := range m.code {
			m.code[i].guardAgainstUnknowns()
		}
	}
	if op := m.code[m.pc].op; op == opSlow || op == opSend {
		return 0, true
	}
	m.work = work
	m.runFastPath()
	ran, m.work = work-m.work, 0
	return ran, m.pc != 0
}

func (in *instruction) guardAgainstUnknowns() {
	switch in.route = noRoute; in.op {
	case opBranch, opTruth, opSame, opEqual, opCall, opTailSend, opMust:
		in.op = opSlow
	default:
	}
}

// RunAhead runs at full speed, as Advance does. The executor sees only the natives that have no short
// cut, choose among them, and can call EndRunAhead from one in order to RunSymbolic from there on.
func (m Symbolic) RunAhead(executor Executor, work int) (rested bool, left int) {
	m.symbolic.Executor = executor
	rested, left = m.Advance(MaxInt, work)
	m.symbolic.Executor, m.work = nil, 0
	return rested, left
}

// EndRunAhead makes RunAhead return after the running instruction, and stops the collector for good.
func (m Symbolic) EndRunAhead() {
	m.work = 0
	m.symbolic.pins++
}

// FailOnRaise makes every exception from now on a fault, even one that would be caught.
func (m Symbolic) FailOnRaise() { m.symbolic.strict = true }

// Next gives the instruction that a symbolic run is about to execute.
func (m Symbolic) Next() (function *code.Function, index int) {
	in := &m.code[m.pc]
	return m.sources[in.routine], int(in.index)
}

// NextName gives the name that the next instruction calls.
func (m Symbolic) NextName() Value { return m.code[m.pc].name }

// NextTraits gives those of the next instruction, if that is a Primitive.
func (m Symbolic) NextTraits() trait.Set {
	if in := &m.code[m.pc]; in.kind == code.Primitive {
		return m.library.primitives[in.target].Traits
	}
	return trait.Unknown
}

// Goto makes another instruction of the same function the next.
func (m Symbolic) Goto(index int) { m.pc, m.stepsTaken = m.pc+index-int(m.code[m.pc].index), 0 }

// Substitute passes over the next few instructions, and makes a call with no arguments for the result of the last.
func (m Symbolic) Substitute(count int, receiver, name, block Value) {
	m.pc, m.stepsTaken = m.pc+count, 0
	m.dst = int(m.code[m.pc-1].dst / wordSize)
	m.TailCall(receiver, name, block)
}

// Operand reads operand i of the next instruction.
func (m Symbolic) Operand(i int) Value { return m.read(m.operands[int(m.code[m.pc].first)+i]) }

// Register reads a register of the running frame. A temporary holds rubbish unless it is live.
func (m Symbolic) Register(register code.Operand) Value { return m.register(register) }

// SetRegister writes a register of the running frame.
func (m Symbolic) SetRegister(register code.Operand, v Value) { m.stack[m.fp+int(register)] = v }

// Worked gives the work of a symbolic run since it was last asked, in instructions of a plain run.
func (m Symbolic) Worked() int {
	worked := -m.work
	m.work = 0
	return worked
}

// Allocated gives the bytes that the program has taken from the heap.
func (m Symbolic) Allocated() int { return (m.top - m.base) * wordSize }
