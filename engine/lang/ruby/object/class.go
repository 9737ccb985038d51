package object

import (
	"slices"
	"strings"

	"ambler/engine/machine"
)

// The built-in classes that the machine has no use for. The prelude defines the rest.
const (
	ClassBasicObject = machine.ClassUnknown + 1 + iota
	ClassModule
	ClassNumeric
	LastBuiltInClass = ClassNumeric
)

// The slots that a class or module has besides the machine's.
const (
	moduleSuper    = machine.ModuleOwn + iota // nil for BasicObject, false for a module
	moduleChain                               // an array of numbers: what it prepends, its own, and what it includes
	moduleAttached                            // the one instance of a singleton class, else Undefined
	moduleDefault                             // the visibility that the next def gets
	moduleSlots
)

// isCoreClass picks the classes of nil, the booleans, numbers, symbols, strings and collections, up to a last one.
func isCoreClass(class, last Class) bool {
	return machine.ClassNil <= class && class <= last || class == ClassNumeric
}

// IsClass reports whether v is a class, as opposed to a module or anything else.
func IsClass(m *Machine, v Value) bool {
	return m.KindOf(v) == machine.KindModule && m.Slot(v, moduleSuper) != False
}

func isSingleton(m *Machine, module Value) bool { return m.Slot(module, moduleAttached) != Undefined }

// RealClass gives what v.class does: the class of v, passing over a singleton.
func RealClass(m *Machine, v Value) Class {
	class := m.Module(m.ClassOf(v))
	for isSingleton(m, class) {
		class = m.Slot(class, moduleSuper)
	}
	return m.ClassNumber(class)
}

func className(m *Machine, v Value) string { return ModuleName(m, m.Module(RealClass(m, v))) }

// ModuleName gives what to_s does for a class or module.
func ModuleName(m *Machine, module Value) string {
	attached := m.Slot(module, moduleAttached)
	switch name := m.Slot(module, machine.ModuleName); {
	case name != Nil:
		return m.SymbolName(name)
	case m.KindOf(attached) == machine.KindModule:
		return "#<Class:" + ModuleName(m, attached) + ">"
	case attached != Undefined:
		return "#<Class:#<" + m.ClassName(attached) + ">>"
	case IsClass(m, module):
		return "#<Class>"
	}
	return "#<Module>"
}

// Inherits reports whether other is among a module's ancestors.
func Inherits(m *Machine, module, other Value) bool {
	return slices.Contains(m.Classes().Ancestors(m.ClassNumber(module)), m.ClassNumber(other))
}

// newModule makes a class below super, or a module if super is false. It has no singleton yet.
func newModule(m *Machine, super Value) Value {
	layout := machine.KindObject
	if super != False {
		layout = machine.Kind(m.Slot(super, machine.ModuleLayout).Int())
	}
	module := m.Classes().Add(layout)
	if initModule(m, module, super); super == False {
		m.Classes().Reclass(module, ClassModule)
	}
	return module
}

func initModule(m *Machine, module, super Value) {
	m.SetSlots(module, moduleSuper, []Value{super, m.NewArray(m.Slot(module, machine.ModuleNumber)), Undefined, machine.Int(int(public))})
}

// newClass makes a class with its singleton, through which class methods are inherited.
func newClass(m *Machine, super Value) Value {
	if !IsClass(m, super) {
		m.Raise("TypeError", "superclass must be an instance of Class (given an instance of "+m.ClassName(super)+")")
	}
	if isSingleton(m, super) {
		m.Raise("TypeError", "can't make subclass of singleton class")
	} else if super == m.Module(machine.ClassClass) {
		m.Raise("TypeError", "can't make subclass of Class")
	}
	class := newModule(m, super)
	attachSingleton(m, class, m.Module(m.ClassOf(super)))
	return class
}

func attachSingleton(m *Machine, object, super Value) Value {
	singleton := newModule(m, super)
	m.SetSlot(singleton, moduleAttached, object)
	m.Classes().Reclass(object, m.ClassNumber(singleton))
	return singleton
}

// singletonOf gives the class that holds object's own methods, making it if need be.
func singletonOf(m *Machine, object Value) Value {
	class := m.Module(m.ClassOf(object))
	switch kind := m.KindOf(object); {
	case kind == machine.KindConstant || m.Slot(class, moduleAttached) == object:
		return class
	case kind < machine.KindObject:
		m.Raise("TypeError", "can't define singleton")
	case IsClass(m, object): // itself a singleton class, since others are made with theirs
		class = singletonOf(m, m.Slot(object, moduleSuper))
	}
	return attachSingleton(m, object, class)
}

// BelongsToFrozen reports whether v is the singleton class of a frozen object.
func BelongsToFrozen(m *Machine, v Value) bool {
	return m.KindOf(v) == machine.KindModule && isSingleton(m, v) && m.IsFrozen(m.Slot(v, moduleAttached))
}

// mustBeOpen raises FrozenError for a frozen module, or the singleton of a frozen object.
func mustBeOpen(m *Machine, module Value) {
	switch attached := m.Slot(module, moduleAttached); {
	case attached != Undefined && m.IsFrozen(attached) && m.KindOf(attached) == machine.KindModule:
		refuseFrozen(m, attached, m.ClassName(attached))
	case attached != Undefined && m.IsFrozen(attached):
		refuseFrozen(m, attached, "object")
	case m.IsFrozen(module):
		refuseFrozen(m, module, strings.ToLower(m.ClassName(module)))
	}
}
