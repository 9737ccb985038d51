package machine

import (
	"slices"

	"ambler/engine/code"
)

// The slots of a method, which is a store.
const (
	methodKindSlot = iota
	methodVisibility
	methodOwnerSlot
	methodBody     // a routine, a native, an instance variable's name or a proc
	methodFallback // the routine that runs if the native declines
	methodSlots
)

type methodKind int

const (
	compiledMethod methodKind = iota
	nativeMethod
	readerMethod
	writerMethod
	procMethod
)

type visibility int

const (
	public visibility = iota
	protected
	private
	moduleFunction // only ever a module's default
)

// undefinedMethod stands in a table to hide what would be inherited.
const undefinedMethod = False

const methodCacheSize = 512

type cachedMethod struct {
	key, name, method Value
}

var alwaysPrivate = []Value{symInitialize, Symbol("initialize_copy"), Symbol("initialize_dup"), Symbol("initialize_clone"), Symbol("respond_to_missing?")}

func (m *Machine) methodKind(method Value) methodKind {
	return methodKind(m.Slot(method, methodKindSlot).Int())
}

func (m *Machine) visibility(method Value) visibility {
	return visibility(m.Slot(method, methodVisibility).Int())
}

func (m *Machine) methodOwner(method Value) Class {
	return Class(m.Slot(method, methodOwnerSlot).Int())
}

func (m *Machine) cacheEntry(class Class, name Value) (entry *cachedMethod, hit bool) {
	key := Value(class)<<classShift | m.heap[epochWord]
	entry = &m.methods[(uint(class)*61+uint(name>>1)+uint(name>>tagBits))%methodCacheSize]
	hit = entry.key == key && entry.name == name
	entry.key, entry.name = key, name
	return entry, hit
}

// findMethod gives the method that instances of a class have under a name, or Undefined.
func (m *Machine) findMethod(class Class, name Value) Value {
	entry, hit := m.cacheEntry(class, name)
	if !hit {
		entry.method = m.searchMethod(m.ancestors(class), name)
	}
	return entry.method
}

func (m *Machine) searchMethod(classes []Class, name Value) Value {
	for _, class := range classes {
		if method := m.lookUp(m.Slot(m.Module(class), moduleMethods), name); method == undefinedMethod {
			break
		} else if method != Undefined {
			return method
		}
	}
	return Undefined
}

// methodTable gives the names and methods that a class has of its own, alternating.
func (m *Machine) methodTable(class Class) []Value {
	return m.Elements(m.Slot(m.Module(class), moduleMethods))
}

// functionOf gives the Ruby that a method may run, or nil.
func (m *Machine) functionOf(method Value) *code.Function {
	id := m.Slot(method, methodFallback)
	switch m.methodKind(method) {
	case compiledMethod:
		id = m.Slot(method, methodBody)
	case procMethod:
		id = m.Slot(m.Slot(method, methodBody), procRoutine)
	}
	if !id.IsInt() {
		return nil
	}
	return m.sources[id.Int()]
}

// RespondsTo reports whether v has a public method of that name.
func (m *Machine) RespondsTo(v, name Value) bool {
	method := m.findMethod(m.ClassOf(v), name)
	return method != Undefined && m.visibility(method) == public
}

// Owner gives the class in which v's method is found, and whether the library defined it.
// For a method that v lacks, it gives BasicObject and true.
func (m *Machine) Owner(v, name Value) (owner Class, isLibrary bool) {
	method := m.findMethod(m.ClassOf(v), name)
	if method == Undefined {
		return ClassBasicObject, true
	}
	return m.methodOwner(method), method.word() < m.base || m.program == nil
}

// MethodNames lists the methods that instances of a class have, private ones too, nearest first.
func (m *Machine) MethodNames(class Class) []Value {
	return m.methodNames(m.ancestors(class), func(Value) bool { return true })
}

func (m *Machine) methodNames(classes []Class, wanted func(method Value) bool) []Value {
	var names []Value
	seen := map[Value]bool{}
	for _, class := range classes {
		for entry := range slices.Chunk(m.methodTable(class), 2) {
			name, method := entry[0], entry[1]
			if !seen[name] && method.IsObject() && !m.isHelper(name) && wanted(method) {
				names = append(names, name)
			}
			seen[name] = seen[name] || method != Undefined
		}
	}
	return names
}

func (m *Machine) addMethod(module, name Value, kind methodKind, body Value, access visibility) {
	if access == moduleFunction {
		m.addMethod(m.singletonOf(module), name, kind, body, public)
		access = private
	}
	if slices.Contains(alwaysPrivate, name) && !m.isSingleton(module) {
		access = private
	}
	method := m.NewStore(methodSlots, Int(int(kind)), Int(int(access)), m.Slot(module, moduleNumber), body, Nil)
	if m.program == nil && kind == compiledMethod {
		if old := m.lookUp(m.Slot(module, moduleMethods), name); old.IsObject() && m.methodKind(old) == nativeMethod {
			m.SetSlot(old, methodFallback, body)
			return
		}
	}
	replaced := m.lookUp(m.Slot(module, moduleMethods), name)
	if m.setMethod(module, name, method); replaced.IsObject() && m.program != nil {
		m.renewCopies(module, name, replaced, method)
	}
}

// renewCopies passes a redefinition on to the subclasses that only changed the method's visibility.
func (m *Machine) renewCopies(module, name, replaced, method Value) {
	classes := m.Elements(m.Slot(roots, rootClasses))
	m.work -= len(classes)
	for _, class := range classes {
		copied := m.lookUp(m.Slot(class, moduleMethods), name)
		if class != module && copied.IsObject() && sameBody(m, Nil, []Value{copied, replaced}) == True && m.methodKind(copied) == compiledMethod &&
			!m.isSingleton(class) && m.Inherits(class, module) {
			m.copyMethod(method, class, name, m.visibility(copied))
		}
	}
}

// copyMethod enters an existing method under another name, owner or visibility.
func (m *Machine) copyMethod(method, module, name Value, access visibility) {
	copied := m.NewStore(methodSlots, m.Slots(method)...)
	m.SetSlots(copied, methodVisibility, []Value{Int(int(access)), m.Slot(module, moduleNumber)})
	m.setMethod(module, name, copied)
}

func (m *Machine) setMethod(module, name, method Value) {
	m.mustBeOpen(module)
	m.enterName(m.Slot(module, moduleMethods), name, method)
	m.noteOverride(module, name)
}

func (m *Machine) mustFindMethod(module, name Value) Value {
	method := m.findMethod(m.ClassNumber(module), name)
	if method == Undefined && !m.IsClass(module) {
		method = m.findMethod(ClassObject, name)
	}
	if method == Undefined {
		m.refuseLacked(module, name, true)
		kind := "module"
		if m.IsClass(module) {
			kind = "class"
		}
		m.Raise("NameError", "undefined method '"+m.SymbolName(name)+"' for "+kind+" '"+m.ModuleName(module)+"'")
	}
	return method
}

func (m *Machine) alias(module, name, old Value) {
	method := m.mustFindMethod(module, old)
	m.copyMethod(method, module, name, m.visibility(method))
}

// MethodHandle gives the method that instances of a module have under a name, as it is now,
// or Undefined. A Method object keeps it, and so outlives a redefinition.
func (m *Machine) MethodHandle(module, name Value) Value {
	return m.findMethod(m.ClassNumber(module), m.nameOf(name))
}

// TailCallMethod ends a native by passing its block and these arguments to a MethodHandle.
func (m *Machine) TailCallMethod(handle, receiver Value, args []Value) Value {
	m.invoke(handle, receiver, args, m.block)
	return transferred
}
