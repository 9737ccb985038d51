package machine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ambler/engine/code"
	"ambler/engine/trait"
)

var (
	symInitialize       = Symbol("initialize")
	symAllocate         = Symbol("allocate")
	symRespondToMissing = Symbol("respond_to_missing?")
)

// objectNatives are the methods by which an object is made, called and looked into.
func objectNatives() []Builtin {
	return []Builtin{
		{"Class#allocate", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Allocate(self) }},
		{"BasicObject#initialize", 0, 0, trait.Keeps, func(*Machine, Value, []Value) Value { return Nil }},
		{"BasicObject#__send__", 1, -1, trait.Keeps | trait.LooksAtKey | trait.Send, sendByName},
		{"Kernel#send", 1, -1, trait.Keeps | trait.LooksAtKey | trait.Send, sendByName},
		{"Kernel#public_send", 1, -1, trait.Keeps | trait.LooksAtKey, func(m *Machine, self Value, args []Value) Value {
			return m.sendPublic(self, m.nameOf(args[0]), m.block, args[1:])
		}},
		{"Kernel#respond_to?", 1, 2, trait.Looks | trait.ByClass, respondTo},
		{"Kernel#class", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value { return m.Module(m.RealClass(self)) }},
		{"Kernel#singleton_class", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			singleton := m.singletonOf(self)
			if m.IsClass(self) {
				m.singletonOf(singleton) // through which it inherits
			}
			return singleton
		}},
		{"BasicObject#__reentered?", 1, 1, trait.Looks, isReentered},
		{"BasicObject#__real_class", 0, 0, trait.Looks | trait.ByClass, func(m *Machine, self Value, _ []Value) Value { return m.Module(m.RealClass(self)) }},
		{"BasicObject#__lookup_class", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Module(m.ClassOf(self)) }},
		{"Kernel#__copy_singleton", 1, 1, trait.Reads | trait.Changes, copySingleton},
		{"Kernel#is_a?", 1, 1, trait.Looks | trait.ByClass, func(m *Machine, self Value, args []Value) Value {
			if m.KindOf(args[0]) != KindModule {
				m.Raise("TypeError", "class or module required")
			}
			return Bool(m.IsA(self, args[0]))
		}},
		{"Kernel#instance_variables", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.NewArray(m.IvarNames(self)...) }},
		{"Kernel#instance_variable_get", 1, 1, trait.Looks, func(m *Machine, self Value, args []Value) Value {
			return orNil(m.Ivar(self, m.ivarName(args[0])))
		}},
		{"Kernel#instance_variable_defined?", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			return Bool(m.Ivar(self, m.ivarName(args[0])) != Undefined)
		}},
		{"Kernel#instance_variable_set", 2, 2, trait.Keeps | trait.LooksAtKey | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			m.MustBeMutable(self)
			m.SetIvar(self, m.ivarName(args[0]), args[1])
			return args[1]
		}},
	}
}

// nameOf gives the symbol for a name that was passed as a symbol or a string.
func (m *Machine) nameOf(v Value) Value {
	if v.IsSymbol() {
		return v
	}
	if m.KindOf(v) != KindString {
		m.Raise("TypeError", m.library.describe(m, v)+" is not a symbol nor a string")
	}
	return m.Intern(m.Text(v))
}

func (m *Machine) ivarName(v Value) Value { return m.variableName(v, "@", "an instance variable") }

// variableName is nameOf for a name that must be a sigil and then a word.
func (m *Machine) variableName(v Value, sigil, noun string) Value {
	name := m.nameOf(v)
	word, valid := strings.CutPrefix(m.SymbolName(name), sigil)
	for i, c := range []byte(word) {
		valid = valid && (c == '_' || c >= utf8.RuneSelf || 'a' <= c|0x20 && c|0x20 <= 'z' || i > 0 && '0' <= c && c <= '9')
	}
	if (!valid || word == "") && !m.isHelper(name) {
		m.Raise("NameError", "'"+m.SymbolName(name)+"' is not allowed as "+noun+" name")
	}
	return name
}

// Allocate makes an empty instance of a class. For a Hash, core has its own allocate.
func (m *Machine) Allocate(class Value) Value {
	if m.isSingleton(class) {
		m.Raise("TypeError", "can't create instance of singleton class")
	}
	number := m.ClassNumber(class)
	switch Kind(m.Slot(class, moduleLayout).Int()) {
	case KindObject:
		object := m.New(KindObject, number, 0)
		m.SetSlot(object, 0, m.NewStore(1+freshIvarSlots, Int(0)))
		return object
	case KindArray:
		return m.newArray(number, 0, nil)
	case KindString:
		return m.newString(number, "")
	case KindRange:
		return m.New(KindRange, number, RangeExclusive)
	}
	m.Raise("NoMethodError", "undefined method 'new' for class "+m.ModuleName(class))
	return Nil
}

func newInstance(m *Machine, class Value, args []Value) Value {
	var object Value
	if Kind(m.Slot(class, moduleLayout).Int()) == KindHash {
		allocate := m.findMethod(m.ClassOf(m.Module(ClassHash)), symAllocate)
		object = m.library.natives[m.Slot(allocate, methodBody).Int()].Run(m, class, nil)
	} else {
		object = m.Allocate(class)
	}
	m.thenAnswer(object)
	return m.forward(object, symInitialize, m.block, args)
}

// copySingleton gives a clone the methods and modules that are its original's alone.
func copySingleton(m *Machine, self Value, args []Value) Value {
	if original := m.Module(m.ClassOf(args[0])); m.Slot(original, moduleAttached) == args[0] {
		singleton := m.singletonOf(self)
		m.Replace(m.Slot(singleton, moduleMethods), m.Elements(m.Slot(original, moduleMethods)))
		m.Replace(m.Slot(singleton, moduleConstants), m.Elements(m.Slot(original, moduleConstants)))
		m.CopyIvars(singleton, original)
		chain := m.Slot(singleton, moduleChain)
		m.Replace(chain, m.chainOf(original))
		m.SetElement(chain, slices.Index(m.chainOf(original), m.Slot(original, moduleNumber)), m.Slot(singleton, moduleNumber))
		m.reshapeLineages()
	}
	return self
}

func sendByName(m *Machine, self Value, args []Value) Value {
	return m.forward(self, m.nameOf(args[0]), m.block, args[1:])
}

func (m *Machine) sendPublic(receiver, name, block Value, args []Value) Value {
	if method := m.findMethod(m.ClassOf(receiver), name); method != Undefined && m.visibility(method) != public {
		if m.missing = MissingPrivate; m.visibility(method) == protected {
			m.missing = MissingProtected
		}
		return m.forward(receiver, symMethodMissing, block, append([]Value{name}, args...))
	}
	if m.findMethod(m.ClassOf(receiver), name) == Undefined {
		m.missing = MissingMethod
		m.callMissing(receiver, append([]Value{name}, args...), block, false)
		return transferred
	}
	return m.forward(receiver, name, block, args)
}

func respondTo(m *Machine, self Value, args []Value) Value {
	name, all := m.nameOf(args[0]), elementOrNil(args, 1).Truthy()
	if method := m.findMethod(m.ClassOf(self), name); method != Undefined {
		return Bool(all || m.visibility(method) == public)
	}
	if m.lacksMethod(self, name, all) {
		return True
	}
	if _, isLibrary := m.Owner(self, symRespondToMissing); isLibrary || m.isHelper(name) {
		return False
	}
	return m.TailCall(self, symRespondToMissing, Nil, name, Bool(all))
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
		if frame.Function == running && frame.Self() == self && frame.register(code.FirstParam) == args[0] {
			return True
		}
	}
	return False
}
