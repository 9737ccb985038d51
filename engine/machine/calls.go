package machine

import "ambler/engine/code"

// Calls is what a language's Dispatch, primitives and natives need in order to make calls of their own.
// Those of its methods that give a Value and say "ends a native" are used as in return m.Calls().Invoke(…).
type Calls struct{ *Machine }

// Calls gives that group of methods.
func (m *Machine) Calls() Calls { return Calls{m} }

// A Site is the running instruction.
type Site struct {
	Op    code.Op
	Flags code.Flags
	// InLibrary says that it is the library's own, and not a call on the program's behalf.
	InLibrary bool
	// Inlined says that it is a Send with an Intrinsic.
	Inlined  bool
	Routine  Routine
	Function *code.Function
	Name     Value
	Self     Value
}

func (m *Machine) siteOf(in *instruction) Site {
	return Site{in.kind, in.flags, m.inLibrary(in), in.inlined, in.routine, m.sources[in.routine], in.name, m.register(code.Self)}
}

// Site describes the running instruction.
func (m Calls) Site() Site { return m.siteOf(&m.code[m.pc-1]) }

// Child gives the routine of the function that the running primitive's Index picks among the Children.
func (m Calls) Child() Routine { return m.childRoutine(&m.code[m.pc-1]) }

// Native gives the number of the native that the running instruction has called, or -1.
func (m Calls) Native() int {
	if in := &m.code[m.pc-1]; in.kind == code.Send && in.key&^classMask == m.Slot(roots, rootEpoch) && m.kindOfMethod(in.cached) == NativeMethod {
		return m.Slot(in.cached, methodBody).Int()
	}
	return -1
}

// Function gives the code of a routine.
func (m Calls) Function(id Routine) *code.Function { return m.sources[id] }

// Scope gives the routine of the nearest function of code.ClassKind around a routine, or NoScope.
func (m Calls) Scope(id Routine) Routine { return m.routines[id].scope }

// AddRoutine makes a function runnable. A second routine of one function has caches of its own, as do its children.
func (m Calls) AddRoutine(function *code.Function, scope Routine) Routine {
	m.growTables(routineBytes)
	m.sources = append(m.sources, function)
	m.routines = append(m.routines, routine{scope: scope})
	return Routine(len(m.routines) - 1)
}

// RunLibrary runs a program's worth of the library's code to its end, during Language.Setup.
// The Status then says whether it failed.
func (m Calls) RunLibrary(main *code.Function) {
	m.main = m.AddRoutine(main, NoScope)
	m.begin()
	m.Advance(m.counts.Steps+1, MaxInt)
}

// A Closure is the content of a value of KindProc: its code, and what it has taken from the frame that made it.
type Closure struct {
	Routine          Routine
	Self, Block, Env Value
}

// NewClosure puts a closure in the heap.
func (m Calls) NewClosure(c Closure) Value {
	proc := m.allocate(KindProc, ClassProc, procSlots)
	m.layOutProc(proc, c.Routine, c.Self, c.Block, c.Env)
	return proc
}

// Closure reads one.
func (m Calls) Closure(proc Value) Closure {
	s := (*[procSlots]Value)(m.heap[proc>>tagBits+1:])
	return Closure{Routine(s[procRoutine] >> 1), s[procSelf], s[procBlock], s[procEnv]}
}

// ProcFunction gives the function that a closure runs.
func (m *Machine) ProcFunction(proc Value) *code.Function {
	return m.sources[m.Slot(proc, procRoutine).Int()]
}

// Sees reports whether the running frame can see the variables of a closure's Env.
func (m Calls) Sees(env Value) bool {
	seen := m.register(code.Env)
	for seen != Nil && seen != env {
		seen = m.Slot(seen, envOuter)
	}
	return seen != Nil
}

// Enter ends a native by running a closure. Unless strict, that takes any number of arguments.
func (m Calls) Enter(c Closure, args []Value, block Value, strict bool) Value {
	m.enter(c.Routine, c.Self, c.Block, c.Env, args, block, strict)
	return transferred
}

// Invoke ends a native by calling a method that has been found.
func (m Calls) Invoke(method, receiver Value, args []Value, block Value) Value {
	m.invoke(method, receiver, args, block)
	return transferred
}

// Forward is TailCall for arguments that keep their keywords.
func (m Calls) Forward(receiver, name, block Value, args []Value) Value {
	if m.nativeTailCalls++; m.nativeTailCalls > mostNativeTailCalls {
		panic(Misuse{Kind: TooDeep})
	}
	m.language.Dispatch.Send(m.Machine, receiver, name, block, args)
	return transferred
}

// DropKeywords makes the last argument of the next Enter, Invoke or Forward a plain one.
func (m Calls) DropKeywords() { m.keywords = false }

// ThenGive makes v the running native's result, whatever the call that it goes on to end in gives.
func (m Calls) ThenGive(v Value) {
	m.push(thenSelfRoutine, v, Nil, Nil)
	m.await()
}
