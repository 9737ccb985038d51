package object

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// findSuper gives the method that is overridden by the one around a running instruction, its name,
// and whether the receiver's class is all that this depends on.
func findSuper(m *Machine, in machine.Site, receiver Value) (method, name Value, cacheable bool) {
	function, ancestors := in.Function, m.Classes().Ancestors(m.ClassOf(receiver))
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		if name, above := definedFromBlock(m, function, ancestors); name != Undefined {
			if in.Flags&code.BareName != 0 {
				m.Raise("RuntimeError", "implicit argument passing of super from method defined by define_method() is not supported. "+
					"Specify all arguments explicitly.")
			}
			return m.Classes().Search(above, name), name, false
		}
	}
	if function.Kind != code.MethodKind {
		m.Stop(superOutsideDef.With())
	}
	method, cacheable = m.Classes().FindBy(m.ClassOf(receiver), int(in.Routine), func() (Value, bool) {
		name := nameIn(m, function.Library, function.Name)
		switch at := placeOf(m, function, name, ancestors); {
		case at < 0:
			return Undefined, true
		case slices.Index(ancestors, ancestors[at]) < at:
			return m.Classes().Search(aboveRepeated(m, function, ancestors[at], ancestors), name), false
		default:
			return m.Classes().Search(ancestors[at+1:], name), true
		}
	})
	return method, in.Name, cacheable
}

// placeOf gives where among the ancestors a method was defined, or -1. An alias or a change of
// visibility copies a method, so that is the highest place that has it, by its own name if any does.
func placeOf(m *Machine, function *code.Function, name Value, ancestors []Class) int {
	place := -1
	for i, class := range slices.Backward(ancestors) {
		for entry := range slices.Chunk(methodTable(m, class), 2) {
			if !entry[1].IsObject() || functionOf(m, entry[1]) != function {
				continue
			}
			if entry[0] == name {
				return i
			}
			place = max(place, i)
		}
	}
	return place
}

// aboveRepeated gives the ancestors above a running method whose module is among them more than
// once. Each time that the method has been reached by super, it stands for one place further up.
func aboveRepeated(m *Machine, method *code.Function, module Class, ancestors []Class) []Class {
	sought := method
	for frame := range m.Frames {
		if sought == nil {
			if frame.Function.Code[frame.Index].Op != code.Super {
				break
			}
			for sought = frame.Function; sought.Kind >= code.BlockKind; {
				sought = sought.Parent
			}
		}
		if m.Spend(1); frame.Function == sought {
			if sought = nil; frame.Function == method {
				ancestors = ancestors[slices.Index(ancestors, module)+1:]
			}
		}
	}
	return ancestors
}

// definedFromBlock finds the running method that define_method made of a block, and gives its
// name, or Undefined, and the classes above its own.
func definedFromBlock(m *Machine, block *code.Function, ancestors []Class) (name Value, above []Class) {
	name = Undefined
	for i := len(ancestors) - 1; i >= 0 && name == Undefined && block.Kind == code.LambdaKind; i-- {
		table := methodTable(m, ancestors[i])
		for at := 0; at < len(table); at += 2 {
			if method := table[at+1]; !method.IsObject() || kindOfMethod(m, method) != machine.ClosureMethod ||
				functionOf(m, method) != block || !m.Calls().Sees(m.Calls().Closure(bodyOf(m, method)).Env) {
				continue
			}
			if name != Undefined {
				m.Stop(superOutsideDef.With())
			}
			name, above = table[at], ancestors[i+1:]
		}
	}
	return name, above
}

// methodName is __method__ in a block, of which define_method may have made a method.
func methodName(m *Machine, in machine.Site, _ []Value) Value {
	function := in.Function
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		if name, _ := definedFromBlock(m, function, m.Classes().Ancestors(m.ClassOf(in.Self))); name != Undefined {
			return name
		}
	}
	if function.Kind != code.MethodKind {
		return Nil
	}
	return m.Intern(function.Name)
}
