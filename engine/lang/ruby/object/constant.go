package object

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
)

var (
	symConstMissing = machine.Symbol("const_missing")
	// symScopes is a global table, from the routine of each class body to its module.
	symScopes           = machine.Hidden("$__scopes")
	symPrivateConstants = machine.Hidden("@__private_constants")
)

// scopeOf gives the routine of the innermost class body around a routine, which may be itself.
// The scope of each such routine is the next one out, up to machine.NoScope.
func scopeOf(m *Machine, id machine.Routine) machine.Routine {
	if m.Calls().Function(id).Kind == code.ClassKind {
		return id
	}
	return m.Calls().Scope(id)
}

func moduleOf(m *Machine, scope machine.Routine) Value {
	if scope == machine.NoScope {
		return m.Module(machine.ClassObject)
	}
	return m.Classes().Lookup(m.Global(symScopes), machine.Int(int(scope)))
}

func innermostModule(m *Machine, id machine.Routine) Value { return moduleOf(m, scopeOf(m, id)) }

func ownConstant(m *Machine, module, name Value) Value {
	return m.Classes().Lookup(m.Slot(module, machine.ModuleConstants), name)
}

// inheritedConstant looks in a module and its ancestors. For A::B, the top level does not count.
func inheritedConstant(m *Machine, module, name Value, topLevel bool) Value {
	classes := m.Classes().Ancestors(m.ClassNumber(module))
	if attached := m.Slot(module, moduleAttached); topLevel && m.KindOf(attached) == machine.KindModule {
		classes = slices.Concat(classes[:1], m.Classes().Ancestors(m.ClassNumber(attached)), classes[1:])
	}
	if topLevel {
		classes = slices.Concat(classes, m.Classes().Ancestors(machine.ClassObject))
	}
	for i, class := range classes {
		if found := ownConstant(m, m.Module(class), name); found != Undefined && (topLevel || i == 0 || class != machine.ClassObject) {
			return found
		}
	}
	return Undefined
}

// findConstant looks up owner::name or, if owner is Undefined, a bare name in a routine.
func findConstant(m *Machine, id machine.Routine, owner, name Value) Value {
	if owner != Undefined {
		return inheritedConstant(m, mustBeModule(m, owner), name, false)
	}
	for scope := scopeOf(m, id); scope != machine.NoScope; scope = m.Calls().Scope(scope) {
		if found := ownConstant(m, moduleOf(m, scope), name); found != Undefined {
			return found
		}
	}
	module := innermostModule(m, id)
	if !m.Calls().Function(id).Library && IsClass(m, module) && !Inherits(m, module, m.Module(machine.ClassObject)) { // under BasicObject
		return inheritedConstant(m, module, name, false)
	}
	return inheritedConstant(m, module, name, true)
}

func mustBeModule(m *Machine, v Value) Value {
	if m.KindOf(v) != machine.KindModule {
		m.Raise("TypeError", runOf(m).Describe(m, v)+" is not a class/module")
	}
	return v
}

func getConstant(m *Machine, in machine.Site, owner Value) Value {
	found := findConstant(m, in.Routine, owner, in.Name)
	if found == Undefined {
		if module := ownerOrInnermost(m, in, owner); overrides(m, module, symConstMissing) {
			refuseLackedConstant(m, module, in.Name, owner == Undefined)
		}
		return m.TailCall(ownerOrInnermost(m, in, owner), symConstMissing, Nil, in.Name)
	}
	if owner != Undefined && isPrivateConstant(m, owner, in.Name) {
		refusePrivateConstant(m, owner, in.Name)
	}
	return found
}

// constantHolder gives the nearest ancestor that has a constant of its own, or else the module itself.
func constantHolder(m *Machine, module, name Value) Value {
	for _, class := range m.Classes().Ancestors(m.ClassNumber(module)) {
		if ownConstant(m, m.Module(class), name) != Undefined {
			return m.Module(class)
		}
	}
	return module
}

func isPrivateConstant(m *Machine, owner, name Value) bool {
	hidden := m.Ivar(constantHolder(m, owner, name), symPrivateConstants)
	return hidden != Undefined && slices.Contains(m.Elements(hidden), name)
}

func refusePrivateConstant(m *Machine, owner, name Value) {
	m.Raise("NameError", "private constant "+ModuleName(m, constantHolder(m, owner, name))+"::"+m.SymbolName(name)+" referenced")
}

func ownerOrInnermost(m *Machine, in machine.Site, owner Value) Value {
	if owner == Undefined {
		return innermostModule(m, in.Routine)
	}
	return mustBeModule(m, owner)
}

// Constant gives a constant by its path from the top level, such as Math::PI, or Undefined.
func Constant(m *Machine, path string) Value {
	found := m.Module(machine.ClassObject)
	for name := range strings.SplitSeq(path, "::") {
		if m.KindOf(found) != machine.KindModule {
			return Undefined
		}
		found = ownConstant(m, found, m.Intern(name))
	}
	return found
}

// setConstant also names a module that has no name yet.
func setConstant(m *Machine, owner, name, v Value) {
	m.MustBeMutable(owner)
	m.Classes().Define(m.Slot(owner, machine.ModuleConstants), name, v)
	nameModule(m, owner, name, v)
}

// nameModule names a module that has no name, or only one under a module that had none, and then those within it.
func nameModule(m *Machine, owner, name, v Value) {
	isAnonymous := func(module Value) bool { return ModuleName(m, module)[0] == '#' }
	if m.KindOf(v) != machine.KindModule || m.Slot(v, machine.ModuleName) != Nil && (!isAnonymous(v) || isAnonymous(owner)) {
		return
	}
	path := m.SymbolName(name)
	if owner != m.Module(machine.ClassObject) {
		path = ModuleName(m, owner) + "::" + path
	}
	m.SetSlot(v, machine.ModuleName, m.Intern(path))
	installNatives(m, v, path)
	if !isAnonymous(v) {
		for _, inner := range m.Classes().ConstantNames(v) {
			nameModule(m, v, inner, ownConstant(m, v, inner))
		}
	}
}

// classVariableHome gives the module that has a class variable, or else the one that would get it.
func classVariableHome(m *Machine, module, name Value) Value {
	for _, class := range m.Classes().Ancestors(m.ClassNumber(module)) {
		if m.Ivar(m.Module(class), name) != Undefined {
			return m.Module(class)
		}
	}
	return module
}

func lexicalClassVariableHome(m *Machine, in machine.Site, name Value) Value {
	for scope := scopeOf(m, in.Routine); scope != machine.NoScope; scope = m.Calls().Scope(scope) {
		if module := moduleOf(m, scope); !isSingleton(m, module) {
			return classVariableHome(m, module, name)
		}
	}
	m.Raise("RuntimeError", "class variable access from toplevel")
	return Nil
}

func writeClassVariable(m *Machine, home, name, v Value) {
	m.MustBeMutable(home)
	m.SetIvar(home, name, v)
}

func readClassVariable(m *Machine, home, name Value) Value {
	v := m.Ivar(home, name)
	if v == Undefined {
		m.Raise("NameError", "uninitialized class variable "+m.SymbolName(name)+" in "+ModuleName(m, home))
	}
	return v
}
