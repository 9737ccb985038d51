package machine

import (
	"slices"
	"strings"

	"ambler/engine/code"
)

var (
	symConstMissing     = Symbol("const_missing")
	symPrivateConstants = Symbol("@__private_constants")
)

// scopeOf gives the routine of the innermost class body around a routine, which may be itself.
// The scope of each such routine is the next one out, up to noScope.
func (m *Machine) scopeOf(id int32) int32 {
	if m.sources[id].Kind == code.ClassKind {
		return id
	}
	return m.routines[id].scope
}

func (m *Machine) moduleOf(scope int32) Value {
	if scope == noScope {
		return m.Module(ClassObject)
	}
	return m.lookUp(m.Slot(roots, rootScopes), Int(int(scope)))
}

func (m *Machine) innermostModule(id int32) Value { return m.moduleOf(m.scopeOf(id)) }

func (m *Machine) ownConstant(module, name Value) Value {
	return m.lookUp(m.Slot(module, moduleConstants), name)
}

// inheritedConstant looks in a module and its ancestors. For A::B, the top level does not count.
func (m *Machine) inheritedConstant(module, name Value, topLevel bool) Value {
	classes := m.ancestors(m.ClassNumber(module))
	if attached := m.Slot(module, moduleAttached); topLevel && m.KindOf(attached) == KindModule {
		classes = slices.Concat(classes[:1], m.ancestors(m.ClassNumber(attached)), classes[1:])
	}
	if topLevel {
		classes = slices.Concat(classes, m.ancestors(ClassObject))
	}
	for i, class := range classes {
		if found := m.ownConstant(m.Module(class), name); found != Undefined && (topLevel || i == 0 || class != ClassObject) {
			return found
		}
	}
	return Undefined
}

// findConstant looks up owner::name or, if owner is Undefined, a bare name in a routine.
func (m *Machine) findConstant(id int32, owner, name Value) Value {
	if owner != Undefined {
		return m.inheritedConstant(m.mustBeModule(owner), name, false)
	}
	for scope := m.scopeOf(id); scope != noScope; scope = m.routines[scope].scope {
		if found := m.ownConstant(m.moduleOf(scope), name); found != Undefined {
			return found
		}
	}
	module := m.innermostModule(id)
	if !m.sources[id].Library && m.IsClass(module) && !m.Inherits(module, m.Module(ClassObject)) { // under BasicObject
		return m.inheritedConstant(module, name, false)
	}
	return m.inheritedConstant(module, name, true)
}

func (m *Machine) mustBeModule(v Value) Value {
	if m.KindOf(v) != KindModule {
		m.Raise("TypeError", m.library.describe(m, v)+" is not a class/module")
	}
	return v
}

func (m *Machine) getConstant(in *instruction, args []Value) {
	owner := Undefined
	if len(args) > 0 {
		owner = args[0]
	}
	found := m.findConstant(in.routine, owner, in.name)
	if found == Undefined {
		if module := m.ownerOrInnermost(in, owner); m.overrides(module, symConstMissing) {
			m.refuseLackedConstant(module, in.name, owner == Undefined)
		}
		m.TailCall(m.ownerOrInnermost(in, owner), symConstMissing, Nil, in.name)
		return
	}
	if owner != Undefined && m.isPrivateConstant(owner, in.name) {
		m.refusePrivateConstant(owner, in.name)
	}
	in.key, in.cached, in.b = m.Slot(roots, rootEpoch), found, constant(orNil(owner))
	m.answer(found)
}

// constantHolder gives the nearest ancestor that has a constant of its own, or else the module itself.
func (m *Machine) constantHolder(module, name Value) Value {
	for _, class := range m.ancestors(m.ClassNumber(module)) {
		if m.ownConstant(m.Module(class), name) != Undefined {
			return m.Module(class)
		}
	}
	return module
}

func (m *Machine) isPrivateConstant(owner, name Value) bool {
	hidden := m.Ivar(m.constantHolder(owner, name), symPrivateConstants)
	return hidden != Undefined && slices.Contains(m.Elements(hidden), name)
}

func (m *Machine) refusePrivateConstant(owner, name Value) {
	m.Raise("NameError", "private constant "+m.ModuleName(m.constantHolder(owner, name))+"::"+m.SymbolName(name)+" referenced")
}

func (m *Machine) ownerOrInnermost(in *instruction, owner Value) Value {
	if owner == Undefined {
		return m.innermostModule(in.routine)
	}
	return m.mustBeModule(owner)
}

// Constant gives a constant by its path from the top level, such as Math::PI, or Undefined.
func (m *Machine) Constant(path string) Value {
	found := m.Module(ClassObject)
	for name := range strings.SplitSeq(path, "::") {
		if m.KindOf(found) != KindModule {
			return Undefined
		}
		found = m.ownConstant(found, m.Intern(name))
	}
	return found
}

// ConstantNames lists a module's own constants, oldest first.
func (m *Machine) ConstantNames(module Value) []Value {
	var names []Value
	for entry := range slices.Chunk(m.Elements(m.Slot(module, moduleConstants)), 2) {
		names = append(names, entry[0])
	}
	return names
}

// setConstant also names a module that has no name yet.
func (m *Machine) setConstant(owner, name, v Value) {
	m.MustBeMutable(owner)
	m.enterName(m.Slot(owner, moduleConstants), name, v)
	m.nameModule(owner, name, v)
}

// nameModule names a module that has no name, or only one under a module that had none, and then those within it.
func (m *Machine) nameModule(owner, name, v Value) {
	isAnonymous := func(module Value) bool { return m.ModuleName(module)[0] == '#' }
	if m.KindOf(v) != KindModule || m.Slot(v, moduleName) != Nil && (!isAnonymous(v) || isAnonymous(owner)) {
		return
	}
	path := m.SymbolName(name)
	if owner != m.Module(ClassObject) {
		path = m.ModuleName(owner) + "::" + path
	}
	m.SetSlot(v, moduleName, m.Intern(path))
	m.installNatives(v, path)
	if !isAnonymous(v) {
		for _, inner := range m.ConstantNames(v) {
			m.nameModule(v, inner, m.ownConstant(v, inner))
		}
	}
}

// classVariableHome gives the module that has a class variable, or else the one that would get it.
func (m *Machine) classVariableHome(module, name Value) Value {
	for _, class := range m.ancestors(m.ClassNumber(module)) {
		if m.Ivar(m.Module(class), name) != Undefined {
			return m.Module(class)
		}
	}
	return module
}

func (m *Machine) lexicalClassVariableHome(in *instruction, name Value) Value {
	for scope := m.scopeOf(in.routine); scope != noScope; scope = m.routines[scope].scope {
		if module := m.moduleOf(scope); !m.isSingleton(module) {
			return m.classVariableHome(module, name)
		}
	}
	m.Raise("RuntimeError", "class variable access from toplevel")
	return Nil
}

func (m *Machine) writeClassVariable(home, name, v Value) {
	m.MustBeMutable(home)
	m.SetIvar(home, name, v)
}

func (m *Machine) readClassVariable(home, name Value) Value {
	v := m.Ivar(home, name)
	if v == Undefined {
		m.Raise("NameError", "uninitialized class variable "+m.SymbolName(name)+" in "+m.ModuleName(home))
	}
	return v
}
