package object

import (
	"ambler/engine/machine"
	"ambler/engine/trait"
)

var (
	symInherited            = machine.Symbol("inherited")
	symMethodAdded          = machine.Symbol("method_added")
	symSingletonMethodAdded = machine.Symbol("singleton_method_added")
	symAnnounce             = machine.Hidden("__announce")
)

// primitives are the operations that the compiler asks for by name, and that no program can override.
var primitives = map[string]machine.Primitive{
	"define":             {Run: define, Traits: trait.Looks | trait.Changes},
	"define_singleton":   {Run: defineSingleton, Traits: trait.Looks | trait.Changes},
	"alias":              {Run: aliasMethod, Traits: trait.Looks | trait.Changes},
	"open_class":         {Run: openClass, Traits: trait.Looks | trait.Changes},
	"open_module":        {Run: openModule, Traits: trait.Looks | trait.Changes},
	"open_singleton":     {Run: openSingleton, Traits: trait.Looks | trait.Changes},
	"class_body":         {Run: classBody, Traits: trait.Looks | trait.Changes},
	"top_level":          {Run: topLevel, Traits: trait.Looks},
	"set_constant":       {Run: assignConstant, Traits: trait.Keeps | trait.LooksAtKey | trait.Changes},
	"get_class_variable": {Run: getClassVariable, Traits: trait.Looks},
	"set_class_variable": {Run: setClassVariable, Traits: trait.Keeps | trait.LooksAtKey | trait.Changes},
	"has_constant":       {Run: hasConstant, Traits: trait.Looks},
	"has_class_variable": {Run: hasClassVariable, Traits: trait.Looks},
	"has_ivar":           {Run: hasIvar, Traits: trait.Looks},
	"has_global":         {Run: hasGlobal, Traits: trait.Looks},
	"has_method":         {Run: hasMethod, Traits: trait.Looks},
	"has_super":          {Run: hasSuper, Traits: trait.Looks},
	"method_name":        {Run: methodName, Traits: trait.Looks},
	"library_name":       {Run: libraryName, Traits: trait.Looks},
	"concat":             {Run: concatArrays, Traits: trait.Looks | trait.Changes},
	"rest":               {Run: restOfArray, Traits: trait.Looks},
	"after_rest":         {Run: afterRest, Traits: trait.Looks},
	"splat":              {Run: splat, Fast: machine.KeepArray, Traits: trait.Looks | trait.ToList},
	"to_block":           {Run: toBlock, Fast: machine.KeepClosure, Traits: trait.Looks},
}

func define(m *Machine, in machine.Site, _ []Value) Value {
	module, access := definee(m, in)
	return defineRoutine(m, module, m.Calls().Child(), access)
}

func defineSingleton(m *Machine, _ machine.Site, args []Value) Value {
	return defineRoutine(m, singletonOf(m, args[0]), m.Calls().Child(), public)
}

func defineRoutine(m *Machine, module Value, id machine.Routine, access visibility) Value {
	name := nameIn(m, m.Calls().Function(id).Library, m.Calls().Function(id).Name)
	addMethod(m, module, name, machine.CompiledMethod, machine.Int(int(id)), access)
	return announceMethods(m, name, module, name)
}

// announceMethods gives result, after calling the program's hooks, if any, for a module's new methods.
func announceMethods(m *Machine, result, module Value, names ...Value) Value {
	if m.Program() == nil || len(names) == 0 || m.IsHidden(names[0]) {
		return result
	}
	var calls []Value
	announce := func(receiver, hook, name Value) {
		if m.Classes().Find(m.ClassOf(receiver), hook) != Undefined {
			calls = append(calls, m.NewArray(receiver, hook, name))
		}
	}
	for _, name := range names {
		if isSingleton(m, module) {
			announce(m.Slot(module, moduleAttached), symSingletonMethodAdded, name)
			continue
		}
		if announce(module, symMethodAdded, name); defaultVisibility(m, module) == moduleFunction {
			announce(module, symSingletonMethodAdded, name)
		}
	}
	if len(calls) == 0 {
		return result
	}
	return m.TailCall(Nil, symAnnounce, Nil, m.NewArray(calls...), result)
}

func aliasMethod(m *Machine, in machine.Site, args []Value) Value {
	module, _ := definee(m, in)
	alias(m, module, args[0], args[1])
	return announceMethods(m, Nil, module, args[0])
}

func openClass(m *Machine, in machine.Site, args []Value) Value {
	owner, name, super := ownerOrInnermost(m, in, args[0]), args[1], args[2]
	switch class := constantToOpen(m, owner, name); {
	case class == Undefined:
	case args[0] != Undefined && isPrivateConstant(m, owner, name):
		refusePrivateConstant(m, owner, name)
	case !IsClass(m, class):
		m.Raise("TypeError", m.SymbolName(name)+" is not a class")
	case super != Undefined && super != m.Slot(class, moduleSuper):
		m.Raise("TypeError", "superclass mismatch for class "+m.SymbolName(name))
	default:
		return class
	}
	if super == Undefined {
		super = m.Module(machine.ClassObject)
	}
	class := newClass(m, super)
	setConstant(m, owner, name, class)
	if m.Classes().Find(m.ClassOf(super), symInherited) == Undefined {
		return class
	}
	m.Calls().ThenGive(class)
	return m.TailCall(super, symInherited, Nil, class)
}

func openModule(m *Machine, in machine.Site, args []Value) Value {
	owner, name := ownerOrInnermost(m, in, args[0]), args[1]
	module := constantToOpen(m, owner, name)
	if module == Undefined {
		module = newModule(m, False)
		setConstant(m, owner, name, module)
	} else if m.KindOf(module) != machine.KindModule || IsClass(m, module) {
		m.Raise("TypeError", m.SymbolName(name)+" is not a module")
	}
	return module
}

func openSingleton(m *Machine, _ machine.Site, args []Value) Value { return singletonOf(m, args[0]) }

func classBody(m *Machine, _ machine.Site, args []Value) Value {
	id := bodyFor(m, m.Calls().Child(), args[0])
	m.Classes().Define(m.Global(symScopes), machine.Int(int(id)), args[0])
	m.SetSlot(args[0], moduleDefault, machine.Int(int(public)))
	return m.Calls().Enter(machine.Closure{Routine: id, Self: args[0], Block: Nil, Env: Nil}, nil, Nil, true)
}

func topLevel(m *Machine, _ machine.Site, _ []Value) Value { return m.Module(machine.ClassObject) }

func assignConstant(m *Machine, in machine.Site, args []Value) Value {
	setConstant(m, ownerOrInnermost(m, in, args[0]), args[1], args[2])
	return args[2]
}

func getClassVariable(m *Machine, in machine.Site, args []Value) Value {
	return readClassVariable(m, lexicalClassVariableHome(m, in, args[0]), args[0])
}

func setClassVariable(m *Machine, in machine.Site, args []Value) Value {
	writeClassVariable(m, lexicalClassVariableHome(m, in, args[0]), args[0], args[1])
	return args[1]
}

func hasConstant(m *Machine, in machine.Site, args []Value) Value {
	owner, name := args[0], args[1]
	if findConstant(m, in.Routine, owner, name) == Undefined {
		return machine.Bool(lackedConstant(m, ownerOrInnermost(m, in, owner), name, owner == Undefined) != "")
	}
	return machine.Bool(owner == Undefined || !isPrivateConstant(m, owner, name))
}

func hasClassVariable(m *Machine, in machine.Site, args []Value) Value {
	return machine.Bool(scopeOf(m, in.Routine) != machine.NoScope && m.Ivar(lexicalClassVariableHome(m, in, args[0]), args[0]) != Undefined)
}

func hasIvar(m *Machine, in machine.Site, args []Value) Value {
	return machine.Bool(m.Ivar(in.Self, args[0]) != Undefined)
}

func hasGlobal(m *Machine, _ machine.Site, args []Value) Value {
	return machine.Bool(m.Global(args[0]) != Undefined)
}

func hasMethod(m *Machine, in machine.Site, args []Value) Value {
	method := m.Classes().Find(m.ClassOf(args[0]), args[1])
	if method != Undefined && visibilityOf(m, method) == protected && m.IsA(in.Self, m.Module(methodOwner(m, method))) {
		return True
	}
	return respondTo(m, args[0], args[1:])
}

func hasSuper(m *Machine, in machine.Site, _ []Value) Value {
	method, _, _ := findSuper(m, in, in.Self)
	return machine.Bool(method != Undefined)
}
