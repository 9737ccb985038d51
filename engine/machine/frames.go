package machine

import "ambler/engine/code"

// A Frame is a running or saved call. It is valid until the machine goes on.
type Frame struct {
	// Function is nil past the outermost frame.
	Function *code.Function
	// Index is the instruction that it is at, or waits in.
	Index int
	// registers start with self.
	registers []Value
	// stepsTaken is how many of that instruction's steps have happened, if it has not begun.
	stepsTaken int
	// Saved is the frame in the heap, which stacks may share; or nil, for the one at fp.
	Saved   Value
	fp      int
	machine *Machine
}

// A Binding is a variable with its value.
type Binding struct {
	code.Variable
	Value Value
}

// Running gives the innermost frame, which may be the library's.
// It is for a machine that rests after a step or at the start, and for natives.
func (m *Machine) Running() (frame Frame) {
	frame.stepsTaken, frame.Saved, frame.machine = m.stepsTaken, Nil, m
	frame.moveToStack(m.fp, m.restingAt())
	return frame
}

// Frames yields the frames of the stack, from Running outwards.
func (m *Machine) Frames(yield func(Frame) bool) { m.Running().Frames(yield) }

// Frames yields a frame and those under it.
func (f Frame) Frames(yield func(Frame) bool) {
	for f.Function != nil && yield(f) {
		f.Outward()
	}
}

// Outward changes a frame into its caller's. Unlike Frames, it allocates and copies nothing.
func (f *Frame) Outward() {
	switch m := f.machine; {
	case f.Saved != Nil:
		f.moveToSaved(m.Slot(f.Saved, frameBelow))
	case f.fp == 0:
		f.moveToSaved(m.below)
	default:
		resume, _, size := splitLink(m.stack[f.fp])
		f.moveToStack(f.fp-size, resume-1)
	}
	f.stepsTaken = 0
}

// OutOfLibrary goes Outward until the frame is the user's.
func (f *Frame) OutOfLibrary() {
	for f.Function != nil && f.Function.Library {
		f.Outward()
	}
}

func (f *Frame) moveToStack(fp, pc int) {
	m := f.machine
	in := &m.code[pc]
	f.Function, f.Index, f.fp = m.sources[in.routine], int(in.index), fp
	f.registers = m.stack[fp+int(code.Self) : fp+int(in.frame)/wordSize]
}

func (f *Frame) moveToSaved(saved Value) {
	m := f.machine
	if f.Saved, f.Function = saved, nil; saved != Nil {
		slots := m.Slots(saved)
		pc, _, _ := splitLink(slots[frameResume])
		in := &m.code[pc-1]
		f.Function, f.Index, f.registers = m.sources[in.routine], int(in.index), slots[frameRegisters:]
	}
}

// Height says how far up its stack a frame is: higher than its caller, and the same for as long
// as it lives. A fiber's stack is above that of whoever resumes it.
func (f *Frame) Height() int {
	m := f.machine
	if f.Saved == Nil {
		return m.heightOn(m.below) + f.fp
	}
	return m.heightOn(m.Slot(f.Saved, frameBelow))
}

// restingAt gives the instruction that the running frame is at, or in.
func (m *Machine) restingAt() int {
	if m.stepsTaken > 0 || m.event.kind == 0 && m.pc == int(m.routines[m.main].entry) {
		return m.pc
	}
	return m.pc - 1
}

// SavedFrame gives the frame whose Saved is given.
func (m Observer) SavedFrame(saved Value) Frame {
	frame := Frame{machine: m.Machine}
	frame.moveToSaved(saved)
	return frame
}

// Raised gives the frame in which an exception was first raised.
func (m *Machine) Raised(exception Value) Frame {
	return m.Observer().SavedFrame(orNil(m.Ivar(exception, m.language.Names.Origin)))
}

// TopLevel gives the outermost frame, which is the program's own except inside a fiber.
func (m *Machine) TopLevel() Frame {
	frame := m.Running()
	for frame.fp > 0 {
		frame.Outward()
	}
	outermost := Nil
	for saved := m.below; saved != Nil; saved = m.Slot(saved, frameBelow) {
		outermost = saved
	}
	if outermost != Nil {
		return m.Observer().SavedFrame(outermost)
	}
	return frame
}

func (f Frame) register(register code.Operand) Value { return f.registers[register-code.Self] }

// Span gives the step that the frame has just made, or else the call that it is in.
// For a function of the library it is a span of the library's text.
func (f Frame) Span() code.Span { return spanOf(&f.Function.Code[f.Index], f.stepsTaken) }

func spanOf(instruction *code.Instruction, stepsTaken int) code.Span {
	if stepsTaken > 0 {
		return instruction.Steps[stepsTaken-1].Span
	}
	return instruction.Span
}

// Self gives the frame's self.
func (f Frame) Self() Value { return f.register(code.Self) }

// HasSameCallback reports whether two frames would yield to the same block, as a call and its own blocks do.
func (f Frame) HasSameCallback(other Frame) bool {
	return f.register(code.Block) == other.register(code.Block)
}

// Variables gives the function's own variables, in the order of the text.
func (f Frame) Variables() []Binding { return f.bindings(f.Function, f.register(code.Env)) }

// outer gives the variables of enclosing functions that a block can see, innermost first.
func (f Frame) outer() []Binding {
	var bindings []Binding
	env := f.register(code.Env)
	for function := f.Function; function.Kind >= code.BlockKind; {
		if function.HasEnv && (function != f.Function || f.hasMadeEnv()) {
			env = f.machine.Slot(env, envOuter)
		}
		function = function.Parent
		bindings = append(bindings, f.bindings(function, env)...)
	}
	return bindings
}

// hasMadeEnv reports whether the frame is past its NewEnv, which is always a function's first instruction.
func (f Frame) hasMadeEnv() bool { return f.Index > 0 }

func (f Frame) bindings(function *code.Function, env Value) []Binding {
	bindings := make([]Binding, 0, len(function.Variables))
	for _, variable := range function.Variables {
		switch own := function == f.Function; {
		case variable.Shared && own && !f.hasMadeEnv():
			bindings = append(bindings, Binding{variable, Nil})
		case variable.Shared:
			bindings = append(bindings, Binding{variable, f.machine.Slot(env, envVariables+variable.Index)})
		case own:
			bindings = append(bindings, Binding{variable, orNil(f.register(code.Operand(variable.Index)))})
		}
	}
	return bindings
}

// Visible gives all the variables that the frame can see, innermost first.
func (f Frame) Visible() []Binding { return append(f.Variables(), f.outer()...) }

// Lookup gives the value of a variable that the frame can see.
func (f Frame) Lookup(name string) (Value, bool) {
	for _, binding := range f.Visible() {
		if binding.Name == name {
			return binding.Value, true
		}
	}
	return Nil, false
}

// Argument gives the register of the frame's parameter number i.
func (f Frame) Argument(i int) Value { return f.register(code.FirstParam + code.Operand(i)) }
