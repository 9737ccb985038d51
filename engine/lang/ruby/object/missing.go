package object

import (
	"ambler/engine/machine"
	"ambler/engine/trait"
)

// A Missing says why method_missing was called.
type Missing uint8

// The reasons.
const (
	MissingMethod Missing = iota
	MissingName           // a bare name, which might have meant a variable
	MissingPrivate
	MissingProtected
	MissingSuper
)

var symMethodMissing = machine.Symbol("method_missing")

// symMissing is a global that holds the latest Missing.
var symMissing = machine.Hidden("$__missing")

// MissingCall says why the latest call went to method_missing.
func MissingCall(m *Machine) Missing { return Missing(m.Global(symMissing).Int()) }

// noteMissing writes only if it must, and never for an unknown: branches that differ here cannot be joined.
func noteMissing(m *Machine, receiver Value, reason Missing) {
	if !receiver.IsUnknown() && MissingCall(m) != reason {
		m.SetGlobal(symMissing, machine.Int(int(reason)))
	}
}

// missingNatives let the prelude ask about a method that an object lacks.
func missingNatives() []Builtin {
	return []Builtin{
		{"BasicObject#__has?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			return machine.Bool(wouldFind(m, self, args[0]))
		}},
		{"BasicObject#__overrides?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			return machine.Bool(overrides(m, self, args[0]))
		}},
		{"BasicObject#__program_defines?", 1, 1, trait.Looks, func(m *Machine, _ Value, args []Value) Value {
			return machine.Bool(m.Program().Defines[m.SymbolName(args[0])])
		}},
		{"Module#__lacked_visibility", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			switch what, isPrivate := runOf(m).Lacks.Method(m, self, nameOf(m, args[0])); {
			case what == "":
				return Nil
			case isPrivate:
				return machine.Int(int(private))
			}
			return machine.Int(int(public))
		}},
		{"Module#__refuse_lacked", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			refuseLacked(m, self, nameOf(m, args[0]), true)
			return Nil
		}},
	}
}

// Lacks says what the real language has and the library has not, so that it never passes for missing.
// Method and Constant give its full name, or "", and Refuse stops the run with that name.
type Lacks struct {
	Method   func(m *Machine, module, name Value) (what string, private bool)
	Constant func(m *Machine, owner, name Value) string
	StandIn  func(name string) StandIn
	Refuse   func(m *Machine, what string)
}

// overrides reports whether v has a method of that name which the program wrote.
func overrides(m *Machine, v, name Value) bool {
	method := m.Classes().Find(m.ClassOf(v), name)
	if method == Undefined || m.Classes().IsBuiltIn(method) {
		return false
	}
	function := functionOf(m, method)
	return function != nil && !function.Library
}

// MayAnswer reports whether an implicit conversion such as to_ary must be left to the prelude's __convert.
func MayAnswer(m *Machine, v, name Value) bool {
	return wouldFind(m, v, name) || overrides(m, v, symMethodMissing)
}

// wouldFind counts what a stand-in lacks, so that Array(time) is refused as time.to_a is.
func wouldFind(m *Machine, v, name Value) bool {
	return m.Classes().Find(m.ClassOf(v), name) != Undefined || runOf(m).hasStandIns && lacksMethod(m, v, name, true)
}

// lacksMethod reports whether v would respond to a name, were that method supported.
func lacksMethod(m *Machine, v, name Value, privateToo bool) bool {
	what, isPrivate := runOf(m).Lacks.Method(m, m.Module(m.ClassOf(v)), name)
	return what != "" && (privateToo || !isPrivate)
}

func refuseLacked(m *Machine, module, name Value, privateToo bool) {
	if what, isPrivate := runOf(m).Lacks.Method(m, module, name); what != "" && (privateToo || !isPrivate) {
		runOf(m).Lacks.Refuse(m, what)
	}
}

// lackedConstant gives the full name of owner::name, or with topLevel of ::name, if that is not supported.
func lackedConstant(m *Machine, owner, name Value, topLevel bool) string {
	if m.Program() == nil {
		return ""
	}
	what := runOf(m).Lacks.Constant(m, owner, name)
	if what == "" && topLevel {
		return runOf(m).Lacks.Constant(m, m.Module(machine.ClassObject), name)
	}
	return what
}

func refuseLackedConstant(m *Machine, owner, name Value, topLevel bool) {
	if what := lackedConstant(m, owner, name, topLevel); what != "" {
		runOf(m).Lacks.Refuse(m, what)
	}
}

// callMissing makes a call for which no method was found. args[0] is its name.
func callMissing(m *Machine, reason Missing, receiver Value, args []Value, block Value, privateToo bool) Value {
	if m.IsHidden(args[0]) { // whose name must never reach a method_missing
		helper := m.Classes().Find(machine.ClassObject, args[0]) // for a BasicObject
		if helper == Undefined {
			m.Stop(unsupportedValue.With(m.ClassName(receiver)))
		}
		return m.Calls().Invoke(helper, receiver, args[1:], block)
	}
	if noteMissing(m, receiver, reason); reason != MissingPrivate && reason != MissingProtected {
		refuseLacked(m, m.Module(m.ClassOf(receiver)), args[0], privateToo)
	}
	handler := m.Classes().Find(m.ClassOf(receiver), symMethodMissing)
	if handler == Undefined {
		m.Raise("NoMethodError", "undefined method '"+m.SymbolName(args[0])+"' for an instance of "+m.ClassName(receiver))
	}
	return m.Calls().Invoke(handler, receiver, args, block)
}
