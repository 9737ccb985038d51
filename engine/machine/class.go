package machine

import (
	"slices"
	"strings"
)

// A Class is the number of a class or module. Unlike its Value, it fits in a header and never moves.
type Class uint32

// The classes that the machine itself makes. The prelude defines the rest.
const (
	ClassBasicObject Class = iota
	ClassObject
	ClassModule
	ClassClass
	ClassNil
	ClassTrue
	ClassFalse
	ClassNumeric
	ClassInteger
	ClassFloat
	ClassSymbol
	ClassString
	ClassArray
	ClassHash
	ClassRange
	ClassProc
	ClassContinuation
	ClassUnknown
)

// The slots of a class or module.
const (
	moduleNumber    = 1 + iota
	moduleName      // a symbol, or nil
	moduleSuper     // nil for BasicObject, false for a module
	moduleChain     // an array of numbers: what it prepends, its own, and what it includes
	moduleMethods   // an array of names and methods, alternating
	moduleConstants // an array of names and values, alternating
	moduleAttached  // the one instance of a singleton class, else Undefined
	moduleLayout    // the Kind of its instances
	moduleDefault   // the visibility that the next def gets
)

// Module gives the Ruby object of a class.
func (m *Machine) Module(class Class) Value {
	return m.Elements(m.Slot(roots, rootClasses))[class]
}

// ClassNumber is the inverse of Module.
func (m *Machine) ClassNumber(module Value) Class { return Class(m.Slot(module, moduleNumber).Int()) }

// IsClass reports whether v is a class, as opposed to a module or anything else.
func (m *Machine) IsClass(v Value) bool {
	return m.KindOf(v) == KindModule && m.Slot(v, moduleSuper) != False
}

func (m *Machine) isSingleton(module Value) bool { return m.Slot(module, moduleAttached) != Undefined }

// RealClass gives what v.class does: the class of v, passing over a singleton.
func (m *Machine) RealClass(v Value) Class {
	class := m.Module(m.ClassOf(v))
	for m.isSingleton(class) {
		class = m.Slot(class, moduleSuper)
	}
	return m.ClassNumber(class)
}

// ClassName gives the name of v's class.
func (m *Machine) ClassName(v Value) string { return m.ModuleName(m.Module(m.RealClass(v))) }

// ModuleName gives what to_s does for a class or module.
func (m *Machine) ModuleName(module Value) string {
	attached := m.Slot(module, moduleAttached)
	switch name := m.Slot(module, moduleName); {
	case name != Nil:
		return m.SymbolName(name)
	case m.KindOf(attached) == KindModule:
		return "#<Class:" + m.ModuleName(attached) + ">"
	case attached != Undefined:
		return "#<Class:#<" + m.ClassName(attached) + ">>"
	case m.IsClass(module):
		return "#<Class>"
	}
	return "#<Module>"
}

// Inherits reports whether other is among a module's ancestors.
func (m *Machine) Inherits(module, other Value) bool {
	return slices.Contains(m.ancestors(m.ClassNumber(module)), m.ClassNumber(other))
}

// IsA reports whether v is an instance of module or of something below it.
func (m *Machine) IsA(v, module Value) bool {
	return slices.Contains(m.ancestors(m.ClassOf(v)), m.ClassNumber(module))
}

// redefine outdates every cache. Epochs are never reused, so when undo brings an old one
// back, what was cached under it is right again.
func (m *Machine) redefine() {
	m.epochs++
	m.SetSlot(roots, rootEpoch, Value(m.epochs<<slotsShift|1))
}

// newModule makes a class below super, or a module if super is false. It has no singleton yet.
func (m *Machine) newModule(super Value) Value {
	classes := m.Slot(roots, rootClasses)
	module, layout := m.New(KindModule, ClassClass, moduleDefault), Int(int(KindObject))
	if super == False {
		m.setClass(module, ClassModule)
	} else if super != Nil {
		layout = m.Slot(super, moduleLayout)
	}
	m.SetSlots(module, moduleNumber, []Value{
		Int(m.Len(classes)), Nil, super, m.NewArray(Int(m.Len(classes))), m.NewArray(), m.NewArray(),
		Undefined, layout, Int(int(public)),
	})
	m.Push(classes, module)
	m.reshapeLineages()
	return module
}

// newClass makes a class with its singleton, through which class methods are inherited.
func (m *Machine) newClass(super Value) Value {
	if !m.IsClass(super) {
		m.Raise("TypeError", "superclass must be an instance of Class (given an instance of "+m.ClassName(super)+")")
	}
	if m.isSingleton(super) {
		m.Raise("TypeError", "can't make subclass of singleton class")
	} else if super == m.Module(ClassClass) {
		m.Raise("TypeError", "can't make subclass of Class")
	}
	class := m.newModule(super)
	m.attachSingleton(class, m.Module(m.ClassOf(super)))
	return class
}

func (m *Machine) setClass(object Value, class Class) {
	m.setHeader(object, m.header(object)&^classMask|Value(class)<<classShift)
}

func (m *Machine) attachSingleton(object, super Value) Value {
	singleton := m.newModule(super)
	m.SetSlot(singleton, moduleAttached, object)
	m.setClass(object, m.ClassNumber(singleton))
	return singleton
}

// singletonOf gives the class that holds object's own methods, making it if need be.
func (m *Machine) singletonOf(object Value) Value {
	class := m.Module(m.ClassOf(object))
	switch kind := m.KindOf(object); {
	case kind == KindConstant || m.Slot(class, moduleAttached) == object:
		return class
	case kind < KindObject:
		m.Raise("TypeError", "can't define singleton")
	case m.IsClass(object): // itself a singleton class, since others are made with theirs
		class = m.singletonOf(m.Slot(object, moduleSuper))
	}
	return m.attachSingleton(object, class)
}

// BelongsToFrozen reports whether v is the singleton class of a frozen object.
func (m *Machine) BelongsToFrozen(v Value) bool {
	return m.KindOf(v) == KindModule && m.isSingleton(v) && m.IsFrozen(m.Slot(v, moduleAttached))
}

// mustBeOpen raises FrozenError for a frozen module, or the singleton of a frozen object.
func (m *Machine) mustBeOpen(module Value) {
	switch attached := m.Slot(module, moduleAttached); {
	case attached != Undefined && m.IsFrozen(attached) && m.KindOf(attached) == KindModule:
		panic(frozen{attached, m.Intern(m.ClassName(attached))})
	case attached != Undefined && m.IsFrozen(attached):
		panic(frozen{attached, m.Intern("object")})
	case m.IsFrozen(module):
		panic(frozen{module, m.Intern(strings.ToLower(m.ClassName(module)))})
	}
}

// lookUp reads a table of alternating names and values. It gives Undefined for a missing name.
func (m *Machine) lookUp(table, name Value) Value {
	entries := m.Elements(table)
	for i := 0; i < len(entries); i += 2 {
		if entries[i] == name {
			return entries[i+1]
		}
	}
	return Undefined
}

// enterName writes a table of methods or constants.
func (m *Machine) enterName(table, name, v Value) {
	m.redefine()
	entries := m.Elements(table)
	for i := 0; i < len(entries); i += 2 {
		if entries[i] == name {
			m.SetElement(table, i+1, v)
			return
		}
	}
	m.Push(table, name, v)
}
