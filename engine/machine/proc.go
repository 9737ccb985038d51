package machine

import (
	"ambler/engine/code"
	"ambler/engine/trait"
)

// The slots of a proc: its code, and what it has taken from the frame that made it.
const (
	procRoutine = 1 + iota
	procSelf
	procBlock
	procEnv
	procSlots
)

// The fast path has routes for these three, so they keep their places.
const (
	mustNative = iota
	procCallNative
	newNative
)

func controlNatives() []Builtin {
	return []Builtin{
		mustNative:     {"Kernel.#must", 1, 1, trait.Clue, must},
		procCallNative: {"Proc#call", 0, -1, trait.Keeps | trait.Call, callProcNative},
		newNative:      {"Class#new", 0, -1, trait.Keeps, newInstance},
		{"Kernel.#choose", 0, -1, trait.Choose, choose},
		{"Kernel.#callcc", 0, 0, trait.Unknown, callcc},
		{"Continuation#call", 0, -1, trait.Unknown, resumeContinuation},
		{"BasicObject#__raise", 1, 1, trait.Raise, raiseNative},
		{"BasicObject#__catcher", 1, 1, trait.Looks, findCatcher},
		{"BasicObject#__fiber", 0, 0, trait.Coroutine, newFiber},
		{"BasicObject#__resume", 1, 1, trait.Coroutine, resumeFiber},
		{"BasicObject#__suspend", 1, 1, trait.Coroutine, suspendFiber},
		{"BasicObject#instance_exec", 0, -1, trait.Reads | trait.Changes, instanceExec},
		{"BasicObject#instance_eval", 0, -1, trait.Keeps | trait.Changes, instanceEval},
		{"Symbol#to_proc", 0, 0, trait.Reads, symbolToProc},
		{"Kernel.#proc", 0, 0, trait.Keeps, givenBlock},
		{"Kernel.#lambda", 0, 0, trait.Keeps, givenLambda},
		{"Proc.new", 0, -1, trait.Keeps, func(m *Machine, self Value, args []Value) Value {
			if self != m.Module(ClassProc) {
				m.library.lacks.Refuse(m, "A subclass of Proc")
			}
			m.checkCount(len(args), 0, 0)
			return givenBlock(m, self, args)
		}},
		{"Proc#lambda?", 0, 0, trait.Keeps, func(m *Machine, self Value, _ []Value) Value { return Bool(m.isLambda(self)) }},
		{"Proc#arity", 0, 0, trait.Keeps, procArity},
		{"BasicObject#__parameters", 1, 1, trait.Reads, listParameters},
	}
}

func (m *Machine) newProc(id int32, self, block, env Value) Value {
	proc := m.allocate(KindProc, ClassProc, procSlots)
	m.layOutProc(proc, id, self, block, env)
	return proc
}

// ProcFunction gives the block that a proc runs. For a symbol's proc it is one of the library's.
func (m *Machine) ProcFunction(proc Value) *code.Function {
	return m.sources[m.Slot(proc, procRoutine).Int()]
}

func (m *Machine) isLambda(proc Value) bool {
	kind := m.ProcFunction(proc).Kind
	return kind == code.LambdaKind || kind == code.MethodKind
}

func (m *Machine) callProc(proc Value, args []Value, block Value) {
	m.callProcOn(proc, m.Slot(proc, procSelf), args, block, m.isLambda(proc))
}

func (m *Machine) callProcOn(proc, self Value, args []Value, block Value, strict bool) {
	id := int32(m.Slot(proc, procRoutine).Int())
	if len(args) == 1 && m.sources[id].Params.Spreads && !strict && m.KindOf(args[0]) == KindObject &&
		self == m.Slot(proc, procSelf) && m.MayAnswer(args[0], symToAry) {
		m.TailCall(Nil, symYieldSpread, proc, args...)
		return
	}
	if !m.routines[id].forwards || len(args) == 1 && block == Nil && !m.keywords {
		m.enter(id, self, m.Slot(proc, procBlock), m.Slot(proc, procEnv), args, block, strict)
		return
	}
	if len(args) == 0 {
		m.Raise("ArgumentError", "no receiver given")
	}
	m.keywords = m.keywords && len(args) > 1
	m.sendPublic(args[0], m.Slot(proc, procSelf), block, args[1:])
}

func callProcNative(m *Machine, self Value, args []Value) Value {
	m.callProc(self, args, m.block)
	return transferred
}

// symbolToProc gives each symbol a routine for the usual call, { |x| x.symbol }, so that the fast path
// can run it as it does any block.
func symbolToProc(m *Machine, self Value, _ []Value) Value {
	id, known := m.forwarders[self]
	if !known {
		const x, none = code.FirstParam, ^code.Operand(0)
		var flags code.Flags
		if m.isHelper(self) {
			flags = code.Helper
		}
		id = m.addRoutine(&code.Function{
			Kind: code.MethodKind, Name: "__to_proc", Library: true, Named: stubRegisters, Registers: stubRegisters,
			Params: code.Params{Required: 1}, Literals: []code.Literal{{Kind: code.NilLiteral}},
			Code: []code.Instruction{
				{Op: code.Send, Flags: flags, Name: m.SymbolName(self), Args: []code.Operand{x, none}, Dst: x},
				{Op: code.Return, Args: []code.Operand{x}, Dst: code.NoDst},
			},
		}, noScope)
		if m.forwarders == nil {
			m.forwarders = map[Value]int32{}
		}
		m.forwarders[self], m.routines[id].forwards = id, true
	}
	return m.newProc(id, self, Nil, Nil)
}

func givenBlock(m *Machine, _ Value, _ []Value) Value {
	if m.block == Nil {
		m.Raise("ArgumentError", "tried to create Proc object without a block")
	}
	return m.block
}

// givenLambda is lambda with a block that the compiler has not already made a lambda of.
func givenLambda(m *Machine, self Value, args []Value) Value {
	block := givenBlock(m, self, args)
	if function, caller := m.ProcFunction(block), m.Running(); m.isLambda(block) {
		return block
	} else if caller.Function == function.Parent && caller.Index == function.CallSite {
		m.Stop(indirectLambda.With())
	}
	m.Raise("ArgumentError", "the lambda method requires a literal block")
	return Nil
}

func instanceExec(m *Machine, self Value, args []Value) Value {
	if m.block == Nil {
		m.Raise("LocalJumpError", "no block given (yield)")
	}
	if m.KindOf(self) == KindModule {
		m.SetSlot(self, moduleDefault, Int(int(public)))
	}
	m.callProcOn(m.block, self, args, Nil, m.isLambda(m.block))
	return transferred
}

func instanceEval(m *Machine, self Value, args []Value) Value {
	if len(args) > 0 {
		m.Stop(unsupportedEval.With())
	}
	return instanceExec(m, self, []Value{self})
}

var symArity = Symbol("@__arity")

func procArity(m *Machine, self Value, _ []Value) Value {
	if m.routines[m.Slot(self, procRoutine).Int()].forwards {
		return Int(-2)
	}
	if count := m.Ivar(self, symArity); count != Undefined { // it stands for a Method
		return count
	}
	return Int(arity(m.ProcFunction(self)))
}
