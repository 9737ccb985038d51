package object

import "ambler/engine/machine"

// A StandIn is the outline of a class that is not supported, such as Time. A program may reopen it, and is
// refused only when it reaches one of the real class's methods that it has not replaced.
type StandIn struct {
	// Parents are the superclass, then the mixins. There are none if the class has no stand-in.
	Parents, Methods, ClassMethods []string
}

var symStandIn = machine.Hidden("@__stand_in")

// IsStandIn reports whether a class was made from a StandIn.
func IsStandIn(m *Machine, class Value) bool { return m.Ivar(class, symStandIn) == True }

// constantToOpen gives a module's own constant, or Undefined. If that is lacking, it makes a stand-in or refuses.
func constantToOpen(m *Machine, owner, name Value) Value {
	if found := ownConstant(m, owner, name); found != Undefined {
		return found
	}
	what := lackedConstant(m, owner, name, false)
	if what == "" {
		return Undefined
	}
	outline := runOf(m).Lacks.StandIn(what)
	if len(outline.Parents) == 0 {
		runOf(m).Lacks.Refuse(m, what)
	}
	class := newClass(m, Constant(m, outline.Parents[0]))
	for _, mixin := range outline.Parents[1:] {
		mixer(false)(m, class, []Value{Constant(m, mixin)})
	}
	// Blocked, so that none is inherited in place of the real one.
	for _, method := range outline.Methods {
		setMethod(m, class, m.Intern(method), machine.Blocked)
	}
	for _, method := range outline.ClassMethods {
		setMethod(m, singletonOf(m, class), m.Intern(method), machine.Blocked)
	}
	m.SetIvar(class, symStandIn, True)
	setConstant(m, owner, name, class)
	runOf(m).hasStandIns = true
	return class
}
