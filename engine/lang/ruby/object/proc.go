package object

import (
	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/trait"
)

var (
	symCall        = machine.Symbol("call")
	symYieldSpread = machine.Hidden("__yield_spread")
)

// procNatives are the methods by which blocks are made and run.
func procNatives() []Builtin {
	return []Builtin{
		{"Proc#call", 0, -1, trait.Keeps | trait.Call, callProcNative},
		{"BasicObject#instance_exec", 0, -1, trait.Reads | trait.Changes, instanceExec},
		{"BasicObject#instance_eval", 0, -1, trait.Keeps | trait.Changes, instanceEval},
		{"Symbol#to_proc", 0, 0, trait.Reads, symbolToProc},
		{"Kernel.#proc", 0, 0, trait.Keeps, givenBlock},
		{"Kernel.#lambda", 0, 0, trait.Keeps, givenLambda},
		{"Proc.new", 0, -1, trait.Keeps, func(m *Machine, self Value, args []Value) Value {
			if self != m.Module(machine.ClassProc) {
				runOf(m).Lacks.Refuse(m, "A subclass of Proc")
			}
			if len(args) > 0 {
				m.Control().Refuse(machine.Misuse{Kind: machine.WrongCount, Given: len(args)})
			}
			return givenBlock(m, self, args)
		}},
		{"Proc#lambda?", 0, 0, trait.Keeps, func(m *Machine, self Value, _ []Value) Value { return machine.Bool(isLambda(m, self)) }},
		{"Proc#__same_closure", 0, 0, trait.Keeps, func(m *Machine, self Value, _ []Value) Value { return m.Calls().NewClosure(m.Calls().Closure(self)) }},
		{"Proc#arity", 0, 0, trait.Keeps, procArity},
		{"BasicObject#__parameters", 1, 1, trait.Reads, listParameters},
	}
}

func isStrict(function *code.Function) bool {
	return function.Kind == code.LambdaKind || function.Kind == code.MethodKind
}

func isLambda(m *Machine, proc Value) bool { return isStrict(m.ProcFunction(proc)) }

// callBlock is yield or, given a self, the call of a method that define_method made.
func callBlock(m *Machine, proc, self Value, args []Value, block Value) {
	if proc == Nil {
		m.Raise("LocalJumpError", "no block given (yield)")
	}
	callProc(m, proc, self, args, block, self != Undefined)
}

// callProc runs a proc on its own self, unless another is given. It is strict about its arguments if it is a lambda, or asked to be.
func callProc(m *Machine, proc, self Value, args []Value, block Value, strict bool) Value {
	closure := m.Calls().Closure(proc)
	function, ownSelf := m.Calls().Function(closure.Routine), closure.Self
	if self != Undefined {
		closure.Self = self
	}
	strict = strict || isStrict(function)
	if len(args) == 1 && function.Params.Spreads && !strict && m.KindOf(args[0]) == machine.KindObject && closure.Self == ownSelf && MayAnswer(m, args[0], symToAry) {
		return m.TailCall(Nil, symYieldSpread, proc, args...)
	}
	if !isForwarder(function) || len(args) == 1 && block == Nil && !m.Calls().HasKeywords() {
		return m.Calls().Enter(closure, args, block, strict)
	}
	if len(args) == 0 {
		m.Raise("ArgumentError", "no receiver given")
	} else if len(args) == 1 {
		m.Calls().DropKeywords()
	}
	return sendPublic(m, args[0], ownSelf, block, args[1:])
}

func callProcNative(m *Machine, self Value, args []Value) Value {
	return callProc(m, self, Undefined, args, m.Calls().Block(), false)
}

// forwarderName is that of the function of a symbol's procs.
const forwarderName = "__to_proc"

func isForwarder(function *code.Function) bool {
	return function.Library && function.Name == forwarderName
}

// symbolToProc gives each symbol a routine for the usual call, { |x| x.symbol }, so that the fast path
// can run it as it does any block.
func symbolToProc(m *Machine, self Value, _ []Value) Value {
	id, known := runOf(m).forwarders[self]
	if !known {
		const x, none = code.FirstParam, ^code.Operand(0)
		flags := code.ForProgram
		if m.IsHidden(self) {
			flags |= code.Helper
		}
		id = m.Calls().AddRoutine(&code.Function{
			Kind: code.MethodKind, Name: forwarderName, Library: true, Named: int(x) + 1, Registers: int(x) + 1,
			Params: code.Params{Required: 1}, Literals: []code.Literal{{Kind: code.NilLiteral}},
			Code: []code.Instruction{
				{Op: code.Send, Flags: flags, Name: m.SymbolName(self), Args: []code.Operand{x, none}, Dst: x},
				{Op: code.Return, Args: []code.Operand{x}, Dst: code.NoDst},
			},
		}, machine.NoScope)
		if runOf(m).forwarders == nil {
			runOf(m).forwarders = map[Value]machine.Routine{}
		}
		runOf(m).forwarders[self] = id
	}
	return m.Calls().NewClosure(machine.Closure{Routine: id, Self: self, Block: Nil, Env: Nil})
}

func givenBlock(m *Machine, _ Value, _ []Value) Value {
	if m.Calls().Block() == Nil {
		m.Raise("ArgumentError", "tried to create Proc object without a block")
	}
	return m.Calls().Block()
}

// givenLambda is lambda with a block that the compiler has not already made a lambda of.
func givenLambda(m *Machine, self Value, args []Value) Value {
	block := givenBlock(m, self, args)
	if function, caller := m.ProcFunction(block), m.Running(); isLambda(m, block) {
		return block
	} else if caller.Function == function.Parent && caller.Index == function.CallSite {
		m.Stop(indirectLambda.With())
	}
	m.Raise("ArgumentError", "the lambda method requires a literal block")
	return Nil
}

func instanceExec(m *Machine, self Value, args []Value) Value {
	if m.Calls().Block() == Nil {
		m.Raise("LocalJumpError", "no block given (yield)")
	}
	if m.KindOf(self) == machine.KindModule {
		m.SetSlot(self, moduleDefault, machine.Int(int(public)))
	}
	return callProc(m, m.Calls().Block(), self, args, Nil, false)
}

func instanceEval(m *Machine, self Value, args []Value) Value {
	if len(args) > 0 {
		m.Stop(unsupportedEval.With())
	}
	return instanceExec(m, self, []Value{self})
}

var symArity = machine.Hidden("@__arity")

func procArity(m *Machine, self Value, _ []Value) Value {
	if isForwarder(m.ProcFunction(self)) {
		return machine.Int(-2)
	}
	if count := m.Ivar(self, symArity); count != Undefined { // it stands for a Method
		return count
	}
	return machine.Int(arity(m.ProcFunction(self)))
}
