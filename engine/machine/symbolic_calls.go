package machine

import (
	"slices"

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
	return &m.language.Natives[m.Slot(method, methodBody).Int()]
}

// Unresolved reports whether an intercepted call has only reached what every value has, which is all that
// an unknown has. If so, it gives the name that was called, and the call without the name among its arguments.
func (m Symbolic) Unresolved(call Call) (name Value, plain Call, ok bool) {
	switch {
	case !slices.Contains(m.Classes().Ancestors(ClassUnknown), m.Classes().Method(call.method).Owner):
		return Nil, call, false
	case call.Traits.Role() == trait.NoMethod:
		name, call.Args = call.Args[0], call.Args[1:]
		return name, call, true
	}
	return m.Intern(m.nativeOf(call.method).Name), call, true
}

// Resolve gives the call that the running instruction would make of a name, if its receiver were
// like another value. It reports false if there is no such method, or none that may be called from here.
func (m Symbolic) Resolve(like, name Value, call Call) (resolved Call, ok bool) {
	if call.method = m.Classes().Find(m.ClassOf(like), name); call.method == Undefined {
		return call, false
	}
	in := &m.code[m.pc-1]
	direct := in.kind == code.Send && in.name == name
	if direct && m.inLibrary(in) && m.language.Patches != nil {
		call.method = m.language.Patches.Unpatched(m.Machine, m.siteOf(in), call.method, like)
	}
	return call, m.isPublic(call.method) || direct && in.flags&code.OnSelf != 0
}

// TraitsOf gives those of a value's public method. A program's own methods have none.
func (m Symbolic) TraitsOf(v, name Value) trait.Set {
	method := m.Classes().Find(m.ClassOf(v), name)
	switch {
	case method == Undefined || method.word() >= m.base || m.kindOfMethod(method) != NativeMethod && m.kindOfMethod(method) != CompiledMethod:
		return trait.Unknown
	case !m.isPublic(method):
		return trait.Unknown
	case m.kindOfMethod(method) == NativeMethod:
		return m.nativeOf(method).Traits
	}
	return m.language.Roles[m.sources[m.Slot(method, methodBody).Int()].Name]
}

// ReachesClue reports whether the next instruction calls the built-in that tests a clue.
func (m Symbolic) ReachesClue() bool {
	method := m.Classes().Find(m.ClassOf(m.Operand(0)), m.code[m.pc].name)
	return method != Undefined && m.kindOfMethod(method) == NativeMethod && m.nativeOf(method).Traits.Role() == trait.Clue
}

// NameFor gives the name under which a value has the library's native for a role, or Undefined.
func (m Symbolic) NameFor(v Value, role trait.Set) Value {
	for i := range m.language.Natives {
		if native := &m.language.Natives[i]; native.Traits.Role() == role {
			if name := m.Intern(native.Name); m.TraitsOf(v, name).Role() == role {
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
	return m.RunNative(Call{Self: v, method: m.Classes().Find(m.ClassOf(v), name)})
}

// IsCallable reports whether choose would call a value, and not just give it.
func (m Symbolic) IsCallable(v Value) bool { return m.isThunk(v) }

// CanDecline reports whether the library has a method that does just what the call's native would.
func (m Symbolic) CanDecline(call Call) bool {
	class := m.ClassOf(call.Self)
	return m.Slot(call.method, methodFallback).IsInt() && (class <= ClassUnknown || m.language.Patches == nil || !m.language.Patches.OverridesShortcuts(m.Machine, class))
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
// cuts pass over and the library's compiled methods call. Symbolic execution takes the second way where a plain run
// takes the first, so the two might then differ. So they might if an unknown has gained a method.
func (m Symbolic) OverridesCore() bool {
	if len(m.redefined) > 0 {
		return true
	}
	isChanged := m.Definitions() != m.library.pristine.Slot(roots, rootEpoch)
	return isChanged && m.language.Patches != nil && m.language.Patches.OverridesCore(m.Machine)
}

// AmendsLibrary reports whether the program has changed any of the library's classes, but by defining a function at its top level.
func (m Symbolic) AmendsLibrary() bool {
	return m.language.Patches != nil && m.language.Patches.AmendsLibrary(m.Machine)
}
