package object

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// A visibility is a method's Access.
type visibility int

const (
	public visibility = iota
	protected
	private
	moduleFunction // only ever a module's default
)

var alwaysPrivate = []Value{
	symInitialize, machine.Symbol("initialize_copy"), machine.Symbol("initialize_dup"),
	machine.Symbol("initialize_clone"), symRespondToMissing,
}

func kindOfMethod(m *Machine, method Value) machine.MethodKind {
	return m.Classes().Method(method).Kind
}

func bodyOf(m *Machine, method Value) Value { return m.Classes().Method(method).Body }

func visibilityOf(m *Machine, method Value) visibility {
	return visibility(m.Classes().Method(method).Access)
}

func methodOwner(m *Machine, method Value) Class {
	return m.Classes().Method(method).Owner
}

// originalMethod gives the method that a built-in class had before the program began, or Undefined.
func originalMethod(m *Machine, class Class, name Value) Value {
	return m.Classes().Pristine().Search(runOf(m).originalAncestors[class], name)
}

// methodTable gives the names and methods that a class has of its own, alternating.
func methodTable(m *Machine, class Class) []Value {
	return m.Elements(m.Slot(m.Module(class), machine.ModuleMethods))
}

// functionOf gives the Ruby that a method may run, or nil.
func functionOf(m *Machine, method Value) *code.Function {
	id := m.Classes().Method(method).Fallback
	switch kindOfMethod(m, method) {
	case machine.CompiledMethod:
		id = bodyOf(m, method)
	case machine.ClosureMethod:
		return m.ProcFunction(bodyOf(m, method))
	}
	if !id.IsInt() {
		return nil
	}
	return m.Calls().Function(machine.Routine(id.Int()))
}

// Owner gives the class in which v's method is found, and whether the library defined it.
// For a method that v lacks, it gives BasicObject, and true unless the real class of a stand-in has it.
func Owner(m *Machine, v, name Value) (owner Class, isLibrary bool) {
	method := m.Classes().Find(m.ClassOf(v), name)
	if method == Undefined {
		return ClassBasicObject, !wouldFind(m, v, name)
	}
	return methodOwner(m, method), m.Classes().IsBuiltIn(method) || m.Program() == nil
}

// MethodNames lists the methods that instances of a class have, private ones too, nearest first.
func MethodNames(m *Machine, class Class) []Value {
	return methodNames(m, m.Classes().Ancestors(class), func(Value) bool { return true })
}

func methodNames(m *Machine, classes []Class, wanted func(method Value) bool) []Value {
	var names []Value
	seen := map[Value]bool{}
	for _, class := range classes {
		for entry := range slices.Chunk(methodTable(m, class), 2) {
			name, method := entry[0], entry[1]
			if !seen[name] && method.IsObject() && !m.IsHidden(name) && wanted(method) {
				names = append(names, name)
			}
			seen[name] = seen[name] || method != Undefined
		}
	}
	return names
}

func addMethod(m *Machine, module, name Value, kind machine.MethodKind, body Value, access visibility) {
	if access == moduleFunction {
		addMethod(m, singletonOf(m, module), name, kind, body, public)
		access = private
	}
	if slices.Contains(alwaysPrivate, name) && !isSingleton(m, module) {
		access = private
	}
	method := m.Classes().NewMethod(machine.Method{Kind: kind, Access: int(access), Owner: m.ClassNumber(module), Body: body, Fallback: Nil})
	switch replaced := setMethod(m, module, name, method); {
	case !replaced.IsObject():
	case m.Program() != nil:
		renewCopies(m, module, name, replaced, method)
	case kind == machine.CompiledMethod && kindOfMethod(m, replaced) == machine.NativeMethod: // which goes first
		native := m.Classes().Method(replaced)
		native.Fallback = body
		setMethod(m, module, name, m.Classes().NewMethod(native))
	}
}

// renewCopies passes a redefinition on to the subclasses that only changed the method's visibility.
func renewCopies(m *Machine, module, name, replaced, method Value) {
	classes := m.Classes().All()
	m.Spend(len(classes))
	for _, class := range classes {
		copied := m.Classes().Lookup(m.Slot(class, machine.ModuleMethods), name)
		if class != module && copied.IsObject() && sameBody(m, Nil, []Value{copied, replaced}) == True && kindOfMethod(m, copied) == machine.CompiledMethod &&
			!isSingleton(m, class) && Inherits(m, class, module) {
			copyMethod(m, method, class, name, visibilityOf(m, copied))
		}
	}
}

// copyMethod enters an existing method under another name, owner or visibility.
func copyMethod(m *Machine, method, module, name Value, access visibility) {
	copied := m.Classes().Method(method)
	copied.Access, copied.Owner = int(access), m.ClassNumber(module)
	setMethod(m, module, name, m.Classes().NewMethod(copied))
}

func setMethod(m *Machine, module, name, method Value) (replaced Value) {
	mustBeOpen(m, module)
	replaced = m.Classes().Define(m.Slot(module, machine.ModuleMethods), name, method)
	noteOverride(m, module, name)
	return replaced
}

func mustFindMethod(m *Machine, module, name Value) Value {
	method := m.Classes().Find(m.ClassNumber(module), name)
	if method == Undefined && !IsClass(m, module) {
		method = m.Classes().Find(machine.ClassObject, name)
	}
	if method == Undefined {
		refuseLacked(m, module, name, true)
		kind := "module"
		if IsClass(m, module) {
			kind = "class"
		}
		m.Raise("NameError", "undefined method '"+m.SymbolName(name)+"' for "+kind+" '"+ModuleName(m, module)+"'")
	}
	return method
}

func alias(m *Machine, module, name, old Value) {
	method := mustFindMethod(m, module, old)
	copyMethod(m, method, module, name, visibilityOf(m, method))
}

// MethodHandle gives the method that instances of a module have under a name, as it is now,
// or Undefined. A Method object keeps it, and so outlives a redefinition.
func MethodHandle(m *Machine, module, name Value) Value {
	return m.Classes().Find(m.ClassNumber(module), nameOf(m, name))
}
