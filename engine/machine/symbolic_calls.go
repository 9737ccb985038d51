package machine

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/trait"
)

// A Call is a call of a method that has been found.
type Call struct {
	Traits trait.Set
	Self   Value
	Args   []Value
	Block  Value

	method   Value
	keywords bool
}

func (m Symbolic) nativeOf(method Value) *Builtin {
	return &m.library.natives[m.Slot(method, methodBody).Int()]
}

func (m Symbolic) nameOfNative(native *Builtin) Value {
	return m.Intern(native.Name[strings.LastIndexAny(native.Name, ".#")+1:])
}

// Unresolved reports whether an intercepted call has only reached what every value has, which is all that
// an unknown has. If so, it gives the name that was called, and the call without the name among its arguments.
func (m Symbolic) Unresolved(call Call) (name Value, plain Call, ok bool) {
	switch {
	case m.methodOwner(call.method) != ClassBasicObject:
		return Nil, call, false
	case call.Traits.Role() == trait.NoMethod:
		name, call.Args = call.Args[0], call.Args[1:]
		return name, call, true
	}
	return m.nameOfNative(m.nativeOf(call.method)), call, true
}

// Resolve gives the call that the running instruction would make of a name, if its receiver were
// like another value. It reports false if there is no such method, or none that may be called from here.
func (m Symbolic) Resolve(like, name Value, call Call) (resolved Call, ok bool) {
	if call.method = m.findMethod(m.ClassOf(like), name); call.method == Undefined {
		return call, false
	}
	in := &m.code[m.pc-1]
	direct := in.kind == code.Send && in.name == name
	if direct && m.inPrelude(in) {
		call.method = m.asThePreludeSeesIt(in, call.method, like)
	}
	return call, m.visibility(call.method) == public || direct && in.flags&code.OnSelf != 0
}

// TraitsOf gives those of a value's public method. A program's own methods have none.
func (m Symbolic) TraitsOf(v, name Value) trait.Set {
	method := m.findMethod(m.ClassOf(v), name)
	switch {
	case method == Undefined || method.word() >= m.base || m.methodKind(method) != nativeMethod && m.methodKind(method) != compiledMethod:
		return trait.Unknown
	case m.visibility(method) != public:
		return trait.Unknown
	case m.methodKind(method) == nativeMethod:
		return m.nativeOf(method).Traits
	}
	return m.library.roles[m.functionOf(method).Name]
}

// ReachesClue reports whether the next instruction calls the built-in that tests a clue.
func (m Symbolic) ReachesClue() bool {
	method := m.findMethod(m.ClassOf(m.Operand(0)), m.code[m.pc].name)
	return method != Undefined && m.methodKind(method) == nativeMethod && m.nativeOf(method).Traits.Role() == trait.Clue
}

// NameFor gives the name under which a value has the library's native for a role, or Undefined.
func (m Symbolic) NameFor(v Value, role trait.Set) Value {
	for i := range m.library.natives {
		if native := &m.library.natives[i]; native.Traits.Role() == role {
			if name := m.nameOfNative(native); m.TraitsOf(v, name).Role() == role {
				return name
			}
		}
	}
	return Undefined
}

// Ask gives what a value's native for a role says when it is given no arguments, or Undefined.
func (m Symbolic) Ask(v Value, role trait.Set) Value {
	name := m.NameFor(v, role)
	if name == Undefined {
		return Undefined
	}
	return m.RunNative(Call{Self: v, method: m.findMethod(m.ClassOf(v), name)})
}

// IsCallable reports whether choose would call a value, and not just give it.
func (m Symbolic) IsCallable(v Value) bool { return m.RespondsTo(v, symCall) }

// CanDecline reports whether the prelude has a method that does just what the call's native would.
func (m Symbolic) CanDecline(call Call) bool {
	class := m.ClassOf(call.Self)
	return m.Slot(call.method, methodFallback).IsInt() && (class <= ClassUnknown || !m.overridesShortcuts(class, map[Class]bool{}))
}

// Invoke makes a call for the running instruction, whatever its Self is. An interceptor returns its result.
func (m Symbolic) Invoke(call Call) Value {
	m.keywords = call.keywords
	m.invoke(call.method, call.Self, call.Args, call.Block)
	return transferred
}

// RunNative gives what the native of an intercepted call returns.
func (m Symbolic) RunNative(call Call) Value {
	return m.nativeOf(call.method).Run(m.Machine, call.Self, call.Args)
}

// Definitions changes whenever a method or a constant does.
func (m Symbolic) Definitions() Value { return m.Slot(roots, rootEpoch) }

// OverridesCore reports whether the program has given a core class a method that natives and short
// cuts pass over and the prelude calls. Symbolic execution takes the second way where a plain run
// takes the first, so the two might then differ. So they might if an unknown has gained a method.
func (m Symbolic) OverridesCore() bool {
	if len(m.redefined) > 0 {
		return true
	}
	if m.Definitions() == m.library.pristine.Slot(roots, rootEpoch) {
		return false
	}
	intact := map[Class]bool{}
	for class := ClassNil; class <= ClassRange; class++ {
		if m.overridesShortcuts(class, intact) {
			return true
		}
	}
	return m.overrides(ClassUnknown, ClassUnknown, intact, func(Value) bool { return true })
}

func (m Symbolic) overridesShortcuts(class Class, intact map[Class]bool) bool {
	ancestors := m.ancestors(class)
	core := slices.IndexFunc(ancestors, func(c Class) bool { return ClassNil <= c && c <= ClassRange })
	return core >= 0 && m.overrides(class, ancestors[core], intact, func(name Value) bool {
		_, inlined := m.library.intrinsics[m.SymbolName(name)]
		return inlined || name == symRespondToMissing || name != symInitialize && slices.Contains(protocols, m.SymbolName(name))
	})
}

// overrides reports whether a class differs in any method that matters from a core class as the library made it.
// It notes in intact the classes whose own methods are all the library's, since most ancestors are shared.
func (m Symbolic) overrides(class, core Class, intact map[Class]bool, matters func(name Value) bool) bool {
	original := m.library.ancestry[core].ancestors
	for _, ancestor := range m.ancestors(class) {
		if slices.Contains(original, ancestor) && (intact[ancestor] || m.hasOriginalMethods(ancestor)) {
			intact[ancestor] = true
			continue
		}
		for entry := range slices.Chunk(m.methodTable(ancestor), 2) {
			if name := entry[0]; matters(name) {
				now, was := m.findMethod(class, name), m.library.pristine.searchMethod(original, name)
				// A new private method, as a def at the top level makes, is out of a value's callers' reach.
				if now != was && (was != Undefined || core == ClassUnknown || m.visibility(now) == public) {
					return true
				}
			}
		}
	}
	return false
}

func (m Symbolic) hasOriginalMethods(class Class) bool {
	return slices.Equal(m.methodTable(class), m.library.pristine.methodTable(class))
}

// AmendsLibrary reports whether the program has changed any of the library's classes, but by a def at its top level.
func (m Symbolic) AmendsLibrary() bool {
	pristine := m.library.pristine
	for _, module := range pristine.Elements(pristine.Slot(roots, rootClasses)) {
		class := m.ClassNumber(module)
		if class != ClassObject && (!m.hasOriginalMethods(class) || !slices.Equal(m.chainOf(module), pristine.chainOf(module))) {
			return true
		}
	}
	return false
}
