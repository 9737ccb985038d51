package object

import (
	"slices"

	"ambler/engine/machine"
)

// patches tells symbolic execution what a program has done to the core classes.
type patches struct{}

func (patches) Unpatched(m *Machine, in machine.Site, method, receiver Value) Value {
	return asThePreludeSeesIt(m, in, method, receiver)
}

func (patches) OverridesShortcuts(m *Machine, class Class) bool {
	return class > LastBuiltInClass && overridesShortcuts(m, class, new(changes))
}

func (patches) OverridesCore(m *Machine) bool {
	known := new(changes)
	for class := range LastBuiltInClass + 1 {
		if isCoreClass(class, machine.ClassRange) && overridesShortcuts(m, class, known) {
			return true
		}
	}
	return differs(m, machine.ClassUnknown, machine.ClassUnknown, known, func(Value) bool { return true })
}

func (patches) AmendsLibrary(m *Machine) bool {
	pristine := m.Classes().Pristine()
	for _, module := range pristine.All() {
		class := m.ClassNumber(module)
		if class != machine.ClassObject && (!hasOriginalMethods(m, class) || !slices.Equal(chainOf(m, module), chainOf(pristine.Machine, module))) {
			return true
		}
	}
	return false
}

func overridesShortcuts(m *Machine, class Class, known *changes) bool {
	ancestors := m.Classes().Ancestors(class)
	core := slices.IndexFunc(ancestors, func(c Class) bool { return isCoreClass(c, machine.ClassRange) })
	return core >= 0 && differs(m, class, ancestors[core], known, func(name Value) bool {
		_, inlined := runOf(m).Intrinsics[m.SymbolName(name)]
		return inlined || name == symRespondToMissing || name != symInitialize && slices.Contains(protocols, m.SymbolName(name))
	})
}

// differs reports whether a class differs in any method that matters from a core class as the library made it.
func differs(m *Machine, class, core Class, known *changes, matters func(name Value) bool) bool {
	original := runOf(m).originalAncestors[core]
	for _, ancestor := range m.Classes().Ancestors(class) {
		var entries []Value
		if slices.Contains(original, ancestor) {
			entries = known.of(m, ancestor)
		} else {
			entries = methodTable(m, ancestor)
		}
		for i := 0; i < len(entries); i += 2 {
			if name := entries[i]; matters(name) {
				now, was := m.Classes().Find(class, name), originalMethod(m, core, name)
				// A new private method, as a def at the top level makes, is out of a value's callers' reach.
				if now != was && (was != Undefined || core == machine.ClassUnknown || visibilityOf(m, now) == public) {
					return true
				}
			}
		}
	}
	return false
}

// changes remembers what a program has done to the library's classes, since most ancestors are shared.
type changes []classChange

type classChange struct {
	class   Class
	entries []Value
}

// of gives a library class's method table, from the first entry that is not as the library left it.
func (c *changes) of(m *Machine, class Class) []Value {
	for _, known := range *c {
		if known.class == class {
			return known.entries
		}
	}
	now, was := methodTable(m, class), methodTable(m.Classes().Pristine().Machine, class)
	same := 0
	for same < len(now) && same < len(was) && now[same] == was[same] {
		same++
	}
	entries := now[same-same%2:]
	*c = append(*c, classChange{class, entries})
	return entries
}

func hasOriginalMethods(m *Machine, class Class) bool {
	return slices.Equal(methodTable(m, class), methodTable(m.Classes().Pristine().Machine, class))
}
