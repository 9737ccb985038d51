package machine

import (
	"ambler/engine/code"
)

// A primitive is an operation that the compiler asks for by name, and that no program can override.
type primitive func(m *Machine, in *instruction, args []Value) Value

var (
	primitives       []primitive
	primitiveNumbers = map[string]int32{}

	symInherited            = Symbol("inherited")
	symMethodAdded          = Symbol("method_added")
	symSingletonMethodAdded = Symbol("singleton_method_added")
	symSplat                = Symbol("__splat")
	symAnnounce             = Symbol("__announce")
	symToProc               = Symbol("to_proc")
	symToBlock              = Symbol("__to_block")
)

func init() {
	for name, run := range map[string]primitive{
		"define": define, "define_singleton": defineSingleton, "alias": aliasMethod,
		"open_class": openClass, "open_module": openModule, "open_singleton": openSingleton, "class_body": classBody,
		"top_level": topLevel, "set_constant": assignConstant,
		"get_class_variable": getClassVariable, "set_class_variable": setClassVariable,
		"has_constant": hasConstant, "has_class_variable": hasClassVariable, "has_ivar": hasIvar,
		"has_global": hasGlobal, "has_method": hasMethod, "has_super": hasSuper,
		"splat": splat, "concat": concatArrays, "rest": restOfArray, "after_rest": afterRest, "to_block": toBlock,
		"method_name": methodName, "library_name": libraryName, "give_up": giveUp, "end_fiber": endFiber, "end_evaluation": endEvaluation,
	} {
		primitiveNumbers[name] = int32(len(primitives))
		primitives = append(primitives, run)
	}
}

func define(m *Machine, in *instruction, _ []Value) Value {
	module, access := m.definee(in)
	return m.defineRoutine(module, m.childRoutine(in), access)
}

func defineSingleton(m *Machine, in *instruction, args []Value) Value {
	return m.defineRoutine(m.singletonOf(args[0]), m.childRoutine(in), public)
}

func (m *Machine) defineRoutine(module Value, id int32, access visibility) Value {
	name := m.nameIn(m.sources[id].Library, m.sources[id].Name)
	m.addMethod(module, name, compiledMethod, Int(int(id)), access)
	return m.announceMethods(name, module, name)
}

// announceMethods gives result, after calling the program's hooks, if any, for a module's new methods.
func (m *Machine) announceMethods(result, module Value, names ...Value) Value {
	if m.program == nil || len(names) == 0 || m.isHelper(names[0]) {
		return result
	}
	var calls []Value
	announce := func(receiver, hook, name Value) {
		if m.findMethod(m.ClassOf(receiver), hook) != Undefined {
			calls = append(calls, m.NewArray(receiver, hook, name))
		}
	}
	for _, name := range names {
		if m.isSingleton(module) {
			announce(m.Slot(module, moduleAttached), symSingletonMethodAdded, name)
			continue
		}
		if announce(module, symMethodAdded, name); m.defaultVisibility(module) == moduleFunction {
			announce(module, symSingletonMethodAdded, name)
		}
	}
	if len(calls) == 0 {
		return result
	}
	return m.TailCall(Nil, symAnnounce, Nil, m.NewArray(calls...), result)
}

func aliasMethod(m *Machine, in *instruction, args []Value) Value {
	module, _ := m.definee(in)
	m.alias(module, args[0], args[1])
	return m.announceMethods(Nil, module, args[0])
}

func openClass(m *Machine, in *instruction, args []Value) Value {
	owner, name, super := m.ownerOrInnermost(in, args[0]), args[1], args[2]
	switch class := m.ownConstant(owner, name); {
	case class == Undefined:
		m.refuseLackedConstant(owner, name, false)
	case args[0] != Undefined && m.isPrivateConstant(owner, name):
		m.refusePrivateConstant(owner, name)
	case !m.IsClass(class):
		m.Raise("TypeError", m.SymbolName(name)+" is not a class")
	case super != Undefined && super != m.Slot(class, moduleSuper):
		m.Raise("TypeError", "superclass mismatch for class "+m.SymbolName(name))
	default:
		return class
	}
	if super == Undefined {
		super = m.Module(ClassObject)
	}
	class := m.newClass(super)
	m.setConstant(owner, name, class)
	if m.findMethod(m.ClassOf(super), symInherited) == Undefined {
		return class
	}
	m.thenAnswer(class)
	return m.TailCall(super, symInherited, Nil, class)
}

func openModule(m *Machine, in *instruction, args []Value) Value {
	owner, name := m.ownerOrInnermost(in, args[0]), args[1]
	module := m.ownConstant(owner, name)
	if module == Undefined {
		m.refuseLackedConstant(owner, name, false)
		module = m.newModule(False)
		m.setConstant(owner, name, module)
	} else if m.KindOf(module) != KindModule || m.IsClass(module) {
		m.Raise("TypeError", m.SymbolName(name)+" is not a module")
	}
	return module
}

func openSingleton(m *Machine, _ *instruction, args []Value) Value { return m.singletonOf(args[0]) }

func classBody(m *Machine, in *instruction, args []Value) Value {
	id := m.bodyFor(m.childRoutine(in), args[0])
	m.enterName(m.Slot(roots, rootScopes), Int(int(id)), args[0])
	m.SetSlot(args[0], moduleDefault, Int(int(public)))
	m.push(id, args[0], Nil, Nil)
	return transferred
}

func topLevel(m *Machine, _ *instruction, _ []Value) Value { return m.Module(ClassObject) }

func assignConstant(m *Machine, in *instruction, args []Value) Value {
	m.setConstant(m.ownerOrInnermost(in, args[0]), args[1], args[2])
	return args[2]
}

func getClassVariable(m *Machine, in *instruction, args []Value) Value {
	return m.readClassVariable(m.lexicalClassVariableHome(in, args[0]), args[0])
}

func setClassVariable(m *Machine, in *instruction, args []Value) Value {
	m.writeClassVariable(m.lexicalClassVariableHome(in, args[0]), args[0], args[1])
	return args[1]
}

func hasConstant(m *Machine, in *instruction, args []Value) Value {
	owner, name := args[0], args[1]
	if m.findConstant(in.routine, owner, name) == Undefined {
		return Bool(m.lackedConstant(m.ownerOrInnermost(in, owner), name, owner == Undefined) != "")
	}
	return Bool(owner == Undefined || !m.isPrivateConstant(owner, name))
}

func hasClassVariable(m *Machine, in *instruction, args []Value) Value {
	return Bool(m.scopeOf(in.routine) != noScope && m.Ivar(m.lexicalClassVariableHome(in, args[0]), args[0]) != Undefined)
}

func hasIvar(m *Machine, _ *instruction, args []Value) Value {
	return Bool(m.Ivar(m.register(code.Self), args[0]) != Undefined)
}

func hasGlobal(m *Machine, _ *instruction, args []Value) Value {
	return Bool(m.Global(args[0]) != Undefined)
}

func hasMethod(m *Machine, _ *instruction, args []Value) Value {
	method := m.findMethod(m.ClassOf(args[0]), args[1])
	if method != Undefined && m.visibility(method) == protected && m.IsA(m.register(code.Self), m.Module(m.methodOwner(method))) {
		return True
	}
	return respondTo(m, args[0], args[1:])
}

func hasSuper(m *Machine, in *instruction, _ []Value) Value {
	method, _ := m.findSuper(in, m.register(code.Self))
	return Bool(method != Undefined)
}

func splat(m *Machine, _ *instruction, args []Value) Value {
	if m.KindOf(args[0]) == KindArray {
		return args[0]
	}
	return m.TailCall(Nil, symSplat, Nil, args[0])
}

// concatArrays adds the second array to the first or, if the third argument says so, to a copy.
func concatArrays(m *Machine, _ *instruction, args []Value) Value {
	array := args[0]
	if args[2] == True {
		array = m.NewArrayWithRoom(m.Len(array)+m.Len(args[1]), m.Elements(array)...)
	}
	m.Push(array, m.Elements(args[1])...)
	return array
}

// restBounds gives the part of an array that a splat gets, between so many targets before and after it.
func (m *Machine) restBounds(args []Value) (start, end int) {
	start = min(args[1].Int(), m.Len(args[0]))
	return start, max(start, m.Len(args[0])-args[2].Int())
}

func restOfArray(m *Machine, _ *instruction, args []Value) Value {
	start, end := m.restBounds(args)
	return m.Subarray(args[0], start, end-start)
}

func afterRest(m *Machine, _ *instruction, args []Value) Value {
	_, end := m.restBounds(args)
	return elementOrNil(m.Elements(args[0]), end+args[3].Int())
}

func toBlock(m *Machine, in *instruction, args []Value) Value {
	switch {
	case args[0] == Nil || m.KindOf(args[0]) == KindProc:
		return args[0]
	case args[0].IsSymbol() && (m.inPrelude(in) || !m.overrides(args[0], symToProc)):
		return symbolToProc(m, args[0], nil)
	}
	return m.TailCall(Nil, symToBlock, Nil, args[0])
}
