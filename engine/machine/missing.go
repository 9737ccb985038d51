package machine

import "ambler/engine/trait"

// missingNatives let the prelude ask what the machine does about a method that an object lacks.
func missingNatives() []Builtin {
	return []Builtin{
		{"BasicObject#__has?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			return Bool(m.findMethod(m.ClassOf(self), args[0]) != Undefined)
		}},
		{"BasicObject#__overrides?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			return Bool(m.overrides(self, args[0]))
		}},
		{"BasicObject#__program_defines?", 1, 1, trait.Looks, func(m *Machine, _ Value, args []Value) Value {
			return Bool(m.program.Defines[m.SymbolName(args[0])])
		}},
		{"Module#__lacked_visibility", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			switch what, isPrivate := m.library.lacks.Method(m, self, m.nameOf(args[0])); {
			case what == "":
				return Nil
			case isPrivate:
				return Int(int(private))
			}
			return Int(int(public))
		}},
		{"Module#__refuse_lacked", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			m.refuseLacked(self, m.nameOf(args[0]), true)
			return Nil
		}},
	}
}

// Lacks says what the real language has and the library has not, so that it never passes for missing.
// Method and Constant give its full name, or "", and Refuse stops the run with that name.
type Lacks struct {
	Method   func(m *Machine, module, name Value) (what string, private bool)
	Constant func(m *Machine, owner, name Value) string
	Refuse   func(m *Machine, what string)
}

// overrides reports whether v has a method of that name which the program wrote.
func (m *Machine) overrides(v, name Value) bool {
	method := m.findMethod(m.ClassOf(v), name)
	if method == Undefined || method.word() < m.base {
		return false
	}
	function := m.functionOf(method)
	return function != nil && !function.Library
}

// MayAnswer reports whether an implicit conversion such as to_ary must be left to the prelude's __convert.
func (m *Machine) MayAnswer(v, name Value) bool {
	return m.findMethod(m.ClassOf(v), name) != Undefined || m.overrides(v, symMethodMissing)
}

// lacksMethod reports whether v would respond to a name, were that method supported.
func (m *Machine) lacksMethod(v, name Value, privateToo bool) bool {
	what, isPrivate := m.library.lacks.Method(m, m.Module(m.ClassOf(v)), name)
	return what != "" && (privateToo || !isPrivate)
}

func (m *Machine) refuseLacked(module, name Value, privateToo bool) {
	if what, isPrivate := m.library.lacks.Method(m, module, name); what != "" && (privateToo || !isPrivate) {
		m.library.lacks.Refuse(m, what)
	}
}

// lackedConstant gives the full name of owner::name, or with topLevel of ::name, if that is not supported.
func (m *Machine) lackedConstant(owner, name Value, topLevel bool) string {
	if m.program == nil {
		return ""
	}
	what := m.library.lacks.Constant(m, owner, name)
	if what == "" && topLevel {
		return m.library.lacks.Constant(m, m.Module(ClassObject), name)
	}
	return what
}

func (m *Machine) refuseLackedConstant(owner, name Value, topLevel bool) {
	if what := m.lackedConstant(owner, name, topLevel); what != "" {
		m.library.lacks.Refuse(m, what)
	}
}

// callMissing makes a call for which no method was found. args[0] is its name.
func (m *Machine) callMissing(receiver Value, args []Value, block Value, privateToo bool) {
	if m.isHelper(args[0]) { // whose name must never reach a method_missing
		helper := m.findMethod(ClassObject, args[0]) // for a BasicObject
		if helper == Undefined {
			m.Stop(unsupportedValue.With(m.ClassName(receiver)))
		}
		m.invoke(helper, receiver, args[1:], block)
		return
	}
	if m.missing < MissingPrivate || m.missing == MissingSuper {
		m.refuseLacked(m.Module(m.ClassOf(receiver)), args[0], privateToo)
	}
	m.invoke(m.findMethod(m.ClassOf(receiver), symMethodMissing), receiver, args, block)
}
