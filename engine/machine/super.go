package machine

import (
	"slices"

	"ambler/engine/code"
)

// findSuper gives the method that is overridden by the one around a running instruction, and
// whether the receiver's class is all that this depends on.
func (m *Machine) findSuper(in *instruction, receiver Value) (method Value, cacheable bool) {
	function, ancestors := m.sources[in.routine], m.ancestors(m.ClassOf(receiver))
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		if name, above := m.definedFromBlock(function, ancestors); name != Undefined {
			if in.flags&code.BareName != 0 {
				m.Raise("RuntimeError", "implicit argument passing of super from method defined by define_method() is not supported. "+
					"Specify all arguments explicitly.")
			}
			in.name = name // for method_missing
			return m.searchMethod(above, name), false
		}
	}
	if function.Kind != code.MethodKind {
		m.Stop(superOutsideDef.With())
	}
	entry, hit := m.cacheEntry(m.ClassOf(receiver), Int(int(in.routine)))
	if hit {
		return entry.method, true
	}
	entry.method = Undefined
	name := m.nameIn(function.Library, function.Name)
	at := m.placeOf(function, name, ancestors)
	if at < 0 {
		return Undefined, true
	}
	if slices.Index(ancestors, ancestors[at]) < at {
		entry.key = 0
		return m.searchMethod(m.aboveRepeated(function, ancestors[at], ancestors), name), false
	}
	entry.method = m.searchMethod(ancestors[at+1:], name)
	return entry.method, true
}

// placeOf gives where among the ancestors a method was defined, or -1. An alias or a change of
// visibility copies a method, so that is the highest place that has it, by its own name if any does.
func (m *Machine) placeOf(function *code.Function, name Value, ancestors []Class) int {
	place := -1
	for i, class := range slices.Backward(ancestors) {
		for entry := range slices.Chunk(m.methodTable(class), 2) {
			if !entry[1].IsObject() || m.functionOf(entry[1]) != function {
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
func (m *Machine) aboveRepeated(method *code.Function, module Class, ancestors []Class) []Class {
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
		if m.work--; frame.Function == sought {
			if sought = nil; frame.Function == method {
				ancestors = ancestors[slices.Index(ancestors, module)+1:]
			}
		}
	}
	return ancestors
}

// definedFromBlock finds the running method that define_method made of a block, and gives its
// name, or Undefined, and the classes above its own.
func (m *Machine) definedFromBlock(block *code.Function, ancestors []Class) (name Value, above []Class) {
	name = Undefined
	for i := len(ancestors) - 1; i >= 0 && name == Undefined && block.Kind == code.LambdaKind; i-- {
		table := m.methodTable(ancestors[i])
		for at := 0; at < len(table); at += 2 {
			if method := table[at+1]; !method.IsObject() || m.methodKind(method) != procMethod || m.functionOf(method) != block || !m.runsWithin(m.Slot(method, methodBody)) {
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

// runsWithin reports whether the running frame sees the environment in which a proc was made.
func (m *Machine) runsWithin(proc Value) bool {
	env := m.register(code.Env)
	for env != Nil && env != m.Slot(proc, procEnv) {
		env = m.Slot(env, envOuter)
	}
	return env != Nil
}

// methodName is __method__ in a block, of which define_method may have made a method.
func methodName(m *Machine, in *instruction, _ []Value) Value {
	function := m.sources[in.routine]
	for ; function.Kind >= code.BlockKind; function = function.Parent {
		if name, _ := m.definedFromBlock(function, m.ancestors(m.ClassOf(m.register(code.Self)))); name != Undefined {
			return name
		}
	}
	if function.Kind != code.MethodKind {
		return Nil
	}
	return m.Intern(function.Name)
}
