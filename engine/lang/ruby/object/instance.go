package object

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

var (
	symInitialize       = machine.Symbol("initialize")
	symAllocate         = machine.Symbol("allocate")
	symRespondToMissing = machine.Symbol("respond_to_missing?")
)

// objectNatives are the methods by which an object is made, called and looked into.
func objectNatives() []Builtin {
	return []Builtin{
		{"Class#new", 0, -1, trait.Keeps, newInstance},
		{"Class#allocate", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return Allocate(m, self) }},
		{"BasicObject#initialize", 0, 0, trait.Keeps, func(*Machine, Value, []Value) Value { return Nil }},
		{"BasicObject#__send__", 1, -1, trait.Keeps | trait.LooksAtKey | trait.Send, sendByName},
		{"Kernel#send", 1, -1, trait.Keeps | trait.LooksAtKey | trait.Send, sendByName},
		{"Kernel#public_send", 1, -1, trait.Keeps | trait.LooksAtKey, func(m *Machine, self Value, args []Value) Value {
			return sendPublic(m, self, nameOf(m, args[0]), m.Calls().Block(), args[1:])
		}},
		{"Kernel#respond_to?", 1, 2, trait.Looks | trait.ByClass, respondTo},
		{"Kernel#class", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value { return m.Module(RealClass(m, self)) }},
		{"Kernel#singleton_class", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			singleton := singletonOf(m, self)
			if IsClass(m, self) {
				singletonOf(m, singleton) // through which it inherits
			}
			return singleton
		}},
		{"BasicObject#__reentered?", 1, 1, trait.Looks, isReentered},
		{"BasicObject#__real_class", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value { return m.Module(RealClass(m, self)) }},
		{"BasicObject#__lookup_class", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Module(m.ClassOf(self)) }},
		{"Kernel#__copy_singleton", 1, 1, trait.Reads | trait.Changes, copySingleton},
		{"Kernel#is_a?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			if m.KindOf(args[0]) != machine.KindModule {
				m.Raise("TypeError", "class or module required")
			}
			return machine.Bool(m.IsA(self, args[0]))
		}},
		{"Kernel#instance_variables", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.NewArray(IvarNames(m, self)...) }},
		{"Kernel#instance_variable_get", 1, 1, trait.Looks, func(m *Machine, self Value, args []Value) Value {
			return orNil(m.Ivar(self, ivarName(m, args[0])))
		}},
		{"Kernel#instance_variable_defined?", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			return machine.Bool(m.Ivar(self, ivarName(m, args[0])) != Undefined)
		}},
		{"Kernel#instance_variable_set", 2, 2, trait.Keeps | trait.LooksAtKey | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			m.MustBeMutable(self)
			m.SetIvar(self, ivarName(m, args[0]), args[1])
			return args[1]
		}},
	}
}

// nameOf gives the symbol for a name that was passed as a symbol or a string.
func nameOf(m *Machine, v Value) Value {
	if v.IsSymbol() {
		return v
	}
	if m.KindOf(v) != machine.KindString {
		m.Raise("TypeError", runOf(m).Describe(m, v)+" is not a symbol nor a string")
	}
	return m.Intern(m.Text(v))
}

func ivarName(m *Machine, v Value) Value { return variableName(m, v, "@", "an instance variable") }

// variableName is nameOf for a name that must be a sigil and then a word.
func variableName(m *Machine, v Value, sigil, noun string) Value {
	name := nameOf(m, v)
	word, valid := strings.CutPrefix(m.SymbolName(name), sigil)
	for i, c := range []byte(word) {
		valid = valid && (c == '_' || c >= utf8.RuneSelf || 'a' <= c|0x20 && c|0x20 <= 'z' || i > 0 && '0' <= c && c <= '9')
	}
	if (!valid || word == "") && !m.IsHidden(name) {
		m.Raise("NameError", "'"+m.SymbolName(name)+"' is not allowed as "+noun+" name")
	}
	return name
}

// Allocate makes an empty instance of a class. For a Hash, core has its own allocate.
func Allocate(m *Machine, class Value) Value {
	if isSingleton(m, class) {
		m.Raise("TypeError", "can't create instance of singleton class")
	}
	object := m.Classes().Blank(class)
	if object == Undefined {
		m.Raise("NoMethodError", "undefined method 'new' for class "+ModuleName(m, class))
	}
	return object
}

// IvarNames lists an object's instance variables. A module's class variables are kept among them, and left out.
func IvarNames(m *Machine, object Value) []Value {
	return slices.DeleteFunc(m.IvarNames(object), func(name Value) bool { return isClassVariable(m, name) })
}

func isClassVariable(m *Machine, name Value) bool { return strings.HasPrefix(m.SymbolName(name), "@@") }

func newInstance(m *Machine, class Value, args []Value) Value {
	var object Value
	if machine.Kind(m.Slot(class, machine.ModuleLayout).Int()) == machine.KindHash {
		allocate := m.Classes().Find(m.ClassOf(m.Module(machine.ClassHash)), symAllocate)
		object = runOf(m).Natives[bodyOf(m, allocate).Int()].Run(m, class, nil)
	} else {
		object = Allocate(m, class)
	}
	m.Calls().ThenGive(object)
	return m.Calls().Forward(object, symInitialize, m.Calls().Block(), args)
}

// copySingleton gives a clone the methods and modules that are its original's alone.
func copySingleton(m *Machine, self Value, args []Value) Value {
	if original := m.Module(m.ClassOf(args[0])); m.Slot(original, moduleAttached) == args[0] {
		singleton := singletonOf(m, self)
		m.Arrays().Replace(m.Slot(singleton, machine.ModuleMethods), m.Elements(m.Slot(original, machine.ModuleMethods)))
		m.Arrays().Replace(m.Slot(singleton, machine.ModuleConstants), m.Elements(m.Slot(original, machine.ModuleConstants)))
		m.CopyIvars(singleton, original)
		chain := m.Slot(singleton, moduleChain)
		m.Arrays().Replace(chain, chainOf(m, original))
		m.Arrays().SetElement(chain, slices.Index(chainOf(m, original), m.Slot(original, machine.ModuleNumber)), m.Slot(singleton, machine.ModuleNumber))
		m.Classes().OutdateAncestors()
	}
	return self
}

func sendByName(m *Machine, self Value, args []Value) Value {
	return m.Calls().Forward(self, nameOf(m, args[0]), m.Calls().Block(), args[1:])
}

func respondTo(m *Machine, self Value, args []Value) Value {
	name, all := nameOf(m, args[0]), elementOrNil(args, 1).Truthy()
	if method := m.Classes().Find(m.ClassOf(self), name); method != Undefined {
		return machine.Bool(all || visibilityOf(m, method) == public)
	}
	if lacksMethod(m, self, name, all) {
		return True
	}
	if _, isLibrary := Owner(m, self, symRespondToMissing); isLibrary || m.IsHidden(name) {
		return False
	}
	return m.TailCall(self, symRespondToMissing, Nil, name, machine.Bool(all))
}

// isReentered reports whether the running method is, a few calls further out, at work on the same self and argument.
func isReentered(m *Machine, self Value, args []Value) Value {
	const reach = 8
	frame := m.Running()
	running := frame.Function
	for range reach {
		if frame.Outward(); frame.Function == nil {
			break
		}
		if frame.Function == running && frame.Self() == self && frame.Argument(0) == args[0] {
			return True
		}
	}
	return False
}
