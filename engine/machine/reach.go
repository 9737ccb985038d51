package machine

import (
	"slices"

	"ambler/engine/code"
)

// This file tells an observer what a value keeps within the program's reach. The collector keeps
// more: whole environments, and the slots past an array's end.

// References calls visit with each value that the program can get at through another.
// It does not enter the library's objects: see LibraryChanges.
func (m Observer) References(v Value, visit func(Value)) {
	if !v.IsObject() || v.word() < m.base {
		return
	}
	var slots []Value
	switch kind := m.KindOf(v); {
	case kind == kindFrame:
		m.SavedFrame(v).Needs(visit)
		visit(m.Slot(v, frameBelow))
	case kind == KindProc:
		m.variablesRead(m.ProcFunction(v), 0, m.Slot(v, procEnv), false, visit)
		slots = m.Slots(v)[:procEnv]
	case kind == KindArray:
		visit(m.Slot(v, 0))
		slots = m.Elements(v)
	case kind > KindBytes:
		slots = m.Slots(v)
	}
	for _, slot := range slots {
		visit(slot)
	}
}

// LibraryChanges calls visit with what the program has put in the library's objects: its globals,
// constants and methods, for instance.
func (m Observer) LibraryChanges(visit func(Value)) {
	for _, entry := range m.trail {
		if word := entry.place >> 1; word < m.base && entry.place&rawPlace == 0 {
			visit(m.heap[word])
		}
	}
}

// Needs calls visit with each value that the rest of a frame's code may read.
func (f Frame) Needs(visit func(Value)) {
	// The instruction that a frame waits in has taken its operands. Loops and handlers may lead further back.
	from := f.Index
	if f.Saved != Nil {
		from++
	}
	for index, instruction := range slices.Backward(f.Function.Code) {
		if index >= from && instruction.Op.IsJump() {
			from = min(from, instruction.Index)
		}
	}
	visit(f.Self())
	visit(f.register(code.Block))
	for _, instruction := range f.Function.Code[from:] {
		for _, operand := range instruction.Args {
			if operand >= code.FirstParam && f.Function.IsLive(f.Index, operand) {
				visit(f.register(operand))
			}
		}
	}
	f.machine.variablesRead(f.Function, from, f.register(code.Env), f.hasMadeEnv(), visit)
}

// variablesRead visits the shared variables that a function reads from an instruction on, itself
// or in the blocks that it makes. Unless it has begun, env is the one around its own.
func (m *Machine) variablesRead(function *code.Function, from int, env Value, begun bool, visit func(Value)) {
	var scan func(function *code.Function, from, unmade int)
	scan = func(function *code.Function, from, unmade int) {
		if function.HasEnv {
			unmade++
		}
		for index := from; index < len(function.Code); index++ {
			switch instruction := &function.Code[index]; {
			case instruction.Op == code.GetEnv && instruction.Hops >= unmade:
				visit(m.Slot(m.outerEnv(env, instruction.Hops-unmade), envVariables+instruction.Index))
			case instruction.Op == code.Closure:
				scan(function.Children[instruction.Index], 0, unmade)
			}
		}
	}
	if begun && function.HasEnv {
		scan(function, from, -1)
	} else {
		scan(function, from, 0)
	}
}

// EachContinuation calls visit with the number of every continuation in the heap, be it garbage
// or not. It reads the whole heap.
func (m Observer) EachContinuation(visit func(number int)) {
	for word := m.base; word < m.top; word += 1 + m.heap[word].headerSlots() {
		if m.heap[word].headerKind() == KindContinuation && m.heap[word].headerSlots() > continuationNumber {
			visit(m.ContinuationNumber(objectAt(word)))
		}
	}
}
