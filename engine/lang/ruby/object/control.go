package object

import (
	"ambler/engine/machine"
	"ambler/engine/trait"
)

// controlNatives are the methods that search, jump or switch stacks.
func controlNatives() []Builtin {
	return []Builtin{
		{"Kernel.#must", 1, 1, trait.Clue, func(m *Machine, _ Value, args []Value) Value { return m.Control().Require(args[0]) }},
		{"Kernel.#choose", 0, -1, trait.Choose, choose},
		{"Kernel.#callcc", 0, 0, trait.Unknown, callcc},
		{"Continuation#call", 0, -1, trait.Unknown, resumeContinuation},
		{"BasicObject#__raise", 1, 1, trait.Raise, func(m *Machine, _ Value, args []Value) Value { return m.Control().Throw(args[0]) }},
		{"BasicObject#__catcher", 1, 1, trait.Looks, findCatcher},
		{"BasicObject#__fiber", 0, 0, trait.Coroutine, func(m *Machine, _ Value, _ []Value) Value { return m.Control().NewFiber(m.Calls().Block()) }},
		{"BasicObject#__resume", 1, 1, trait.Coroutine, func(m *Machine, _ Value, args []Value) Value { return m.Control().ResumeFiber(args[0], Nil) }},
		{"BasicObject#__suspend", 1, 1, trait.Coroutine, func(m *Machine, _ Value, args []Value) Value { return m.Control().SuspendFiber(args[0]) }},
	}
}

var symChooseFromRange = machine.Hidden("__choose_from_range")

func choose(m *Machine, _ Value, args []Value) Value {
	switch {
	case m.Control().InFiber():
		m.Stop(chooseInFiber.With())
	case len(args) == 1 && m.KindOf(args[0]) == machine.KindRange:
		if first, size, ok := m.IntegerRange(args[0]); ok {
			return m.Control().ChooseInteger(first, size)
		}
		if m.Slot(args[0], machine.RangeEnd) == Nil {
			m.Stop(unsupportedRange.With())
		}
		return m.TailCall(Nil, symChooseFromRange, Nil, args[0])
	case len(args) == 1 && m.KindOf(args[0]) == machine.KindArray:
		args = m.Elements(args[0])
	}
	return m.Control().Choose(args)
}

func callcc(m *Machine, _ Value, _ []Value) Value {
	if !m.Program().Resumable {
		m.Stop(hiddenCallcc.With())
	}
	if m.Calls().Block() == Nil {
		m.Raise("LocalJumpError", "no block given")
	}
	return m.Control().Capture(m.Calls().Block())
}

func resumeContinuation(m *Machine, self Value, args []Value) Value {
	if len(args) > 1 {
		return m.Control().Resume(self, m.NewArray(args...))
	}
	return m.Control().Resume(self, elementOrNil(args, 0))
}

// findCatcher gives the proc that ends the innermost catch of a tag, or nil.
func findCatcher(m *Machine, _ Value, args []Value) Value {
	for frame := range m.Frames {
		if frame.Function.Library && frame.Function.Name == "__catching" && frame.Argument(0) == args[0] {
			return frame.Argument(1)
		}
	}
	return Nil
}
