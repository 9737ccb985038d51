package object

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// resolveCall finds the method for a call that its cache does not cover, or else calls method_missing.
func resolveCall(m *Machine, in machine.Site, operands []Value) (method Value, cacheable bool) {
	receiver, block := operands[0], operands[1]
	missing := func(reason Missing) (Value, bool) {
		operands[1] = in.Name
		callMissing(m, reason, receiver, operands[1:], block, in.Flags&code.OnSelf != 0)
		return Undefined, false
	}
	if in.Op != code.Super {
		method, cacheable = m.Classes().Find(m.ClassOf(receiver), in.Name), true
	} else if method, in.Name, cacheable = findSuper(m, in, receiver); method == Undefined {
		return missing(MissingSuper)
	}
	switch {
	case method == Undefined && in.Flags&code.BareName != 0:
		return missing(MissingName)
	case method == Undefined:
		return missing(MissingMethod)
	case !cacheable:
		return method, false
	case in.InLibrary && in.Op == code.Send:
		if class := m.ClassOf(receiver); in.Name == symEach && machine.ClassArray <= class && class <= machine.ClassRange &&
			m.Program() != nil && !m.Classes().IsBuiltIn(method) {
			return eachForPrelude(m, in, method, receiver), false // it depends on the caller
		}
		method = asThePreludeSeesIt(m, in, method, receiver)
	case runOf(m).replacesOperators:
		refuseDependent(m, method, receiver, in.Name, block)
	}
	switch access := visibilityOf(m, method); {
	case access == public, in.Flags&code.OnSelf != 0, in.InLibrary && slices.Contains(protocols, m.SymbolName(in.Name)):
		return method, true
	case access == private:
		return missing(MissingPrivate)
	case m.IsA(in.Self, m.Module(methodOwner(m, method))):
		return method, false // it depends on the caller
	}
	return missing(MissingProtected)
}

// sendPrivately is send: it calls a method, private or not.
func sendPrivately(m *Machine, receiver, name, block Value, args []Value) {
	method := m.Classes().Find(m.ClassOf(receiver), name)
	if method == Undefined {
		callMissing(m, MissingMethod, receiver, append([]Value{name}, args...), block, true)
		return
	}
	if runOf(m).replacesOperators && !m.Calls().Site().InLibrary {
		refuseDependent(m, method, receiver, name, block)
	}
	m.Calls().Invoke(method, receiver, args, block)
}

func sendPublic(m *Machine, receiver, name, block Value, args []Value) Value {
	method := m.Classes().Find(m.ClassOf(receiver), name)
	switch {
	case method == Undefined:
		return callMissing(m, MissingMethod, receiver, append([]Value{name}, args...), block, false)
	case visibilityOf(m, method) == public:
		return m.Calls().Forward(receiver, name, block, args)
	case visibilityOf(m, method) == protected:
		noteMissing(m, receiver, MissingProtected)
	default:
		noteMissing(m, receiver, MissingPrivate)
	}
	return m.Calls().Forward(receiver, symMethodMissing, block, append([]Value{name}, args...))
}
