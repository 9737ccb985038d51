package machine

import (
	"ambler/engine/compile"
	"ambler/engine/syntax"
)

// A Frame is a running or saved call. It is valid until the machine goes on.
type Frame struct {
	Function *compile.Function
	// Index is the instruction that it is at, or waits in.
	Index int
	// registers start with self.
	registers []Value
	// paid is how many of that instruction's steps have happened, if it has not begun.
	paid    int
	machine *Machine
}

// A Binding is a variable with its value.
type Binding struct {
	compile.Variable
	Value Value
}

// Frames yields the frames of the stack, innermost first, the library's among them.
// It is for a machine that rests after a step or at the start, and for natives.
func (m *Machine) Frames(yield func(Frame) bool) {
	pc := m.restingAt()
	for fp, paid := m.fp, m.paid; ; paid = 0 {
		in := &m.code[pc]
		registers := m.stack[fp+int(compile.Self) : fp+int(in.frame)/wordSize]
		if !yield(Frame{m.sources[in.routine], int(in.index), registers, paid, m}) {
			return
		}
		if fp == 0 {
			break
		}
		resume, _, size := splitLink(m.stack[fp])
		pc, fp = resume-1, fp-size
	}
	m.savedFrames(m.below, yield)
}

// restingAt gives the instruction that the running frame is at, or in.
func (m *Machine) restingAt() int {
	if m.paid > 0 || m.event.kind == 0 && m.pc == int(m.routines[m.main].entry) {
		return m.pc
	}
	return m.pc - 1
}

func (m *Machine) savedFrames(saved Value, yield func(Frame) bool) {
	for ; saved != Nil; saved = m.Slot(saved, frameBelow) {
		if !yield(m.savedFrame(saved)) {
			return
		}
	}
}

func (m *Machine) savedFrame(saved Value) Frame {
	pc, _, _ := splitLink(m.Slot(saved, frameResume))
	in := &m.code[pc-1]
	return Frame{m.sources[in.routine], int(in.index), m.Slots(saved)[frameRegisters:], 0, m}
}

// RaisedFrames gives the frames where an exception was first raised, innermost first.
func (m *Machine) RaisedFrames(exception Value) func(yield func(Frame) bool) {
	return func(yield func(Frame) bool) { m.savedFrames(orNil(m.Ivar(exception, symWhere)), yield) }
}

// FrameCount gives how many frames Frames yields.
func (m *Machine) FrameCount() int {
	count := m.bottomDepth() + 1
	for fp := m.fp; fp > 0; fp -= int(m.stack[fp] >> linkFrameShift) {
		count++
	}
	return count
}

// TopLevel gives the outermost frame, which is the program's own except inside an enumerator.
func (m *Machine) TopLevel() (outermost Frame) {
	for frame := range m.Frames {
		outermost = frame
	}
	return outermost
}

func (f Frame) register(register compile.Operand) Value { return f.registers[register-compile.Self] }

// Span gives the step that the frame has just made, or else the call that it is in.
// For a function of the library it is a span of the prelude.
func (f Frame) Span() syntax.Span {
	instruction := &f.Function.Code[f.Index]
	if f.paid > 0 {
		return instruction.Steps[f.paid-1].Span
	}
	return instruction.Span
}

// Self gives the frame's self.
func (f Frame) Self() Value { return f.register(compile.Self) }

// Variables gives the function's own variables, in the order of the text.
func (f Frame) Variables() []Binding { return f.bindings(f.Function, f.register(compile.Env)) }

// Outer gives the variables of enclosing functions that a block can see, innermost first.
func (f Frame) Outer() []Binding {
	var bindings []Binding
	env := f.register(compile.Env)
	for function := f.Function; function.Kind >= compile.BlockKind; {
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

func (f Frame) bindings(function *compile.Function, env Value) []Binding {
	bindings := make([]Binding, 0, len(function.Variables))
	for _, variable := range function.Variables {
		switch own := function == f.Function; {
		case variable.Shared && own && !f.hasMadeEnv():
			bindings = append(bindings, Binding{variable, Nil})
		case variable.Shared:
			bindings = append(bindings, Binding{variable, f.machine.Slot(env, envVariables+variable.Index)})
		case own:
			bindings = append(bindings, Binding{variable, orNil(f.register(compile.Operand(variable.Index)))})
		}
	}
	return bindings
}

// Lookup gives the value of a variable that the frame can see.
func (f Frame) Lookup(name string) (Value, bool) {
	for _, binding := range append(f.Variables(), f.Outer()...) {
		if binding.Name == name {
			return binding.Value, true
		}
	}
	return Nil, false
}
