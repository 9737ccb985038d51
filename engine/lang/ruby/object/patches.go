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
	return class > LastBuiltInClass && overridesShortcuts(m, class)
}

func (patches) OverridesCore(m *Machine) bool {
	for class := range LastBuiltInClass + 1 {
		if isCoreClass(class, machine.ClassRange) && overridesShortcuts(m, class) {
			return true
		}
	}
	return differs(m, machine.ClassUnknown, machine.ClassUnknown, func(Value) bool { return true })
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

func overridesShortcuts(m *Machine, class Class) bool {
	ancestors := m.Classes().Ancestors(class)
	core := slices.IndexFunc(ancestors, func(c Class) bool { return isCoreClass(c, machine.ClassRange) })
	return core >= 0 && differs(m, class, ancestors[core], func(name Value) bool {
		_, inlined := runOf(m).Intrinsics[m.SymbolName(name)]
		return inlined || name == symRespondToMissing || name != symInitialize && slices.Contains(protocols, m.SymbolName(name))
	})
}

// differs reports whether a class differs in any method that matters from a core class as the library made it.
func differs(m *Machine, class, core Class, matters func(name Value) bool) bool {
	original := runOf(m).originalAncestors[core]
	for _, ancestor := range m.Classes().Ancestors(class) {
		if slices.Contains(original, ancestor) && !slices.Contains(runOf(m).amended, ancestor) {
			continue
		}
		entries := methodTable(m, ancestor)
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

func hasOriginalMethods(m *Machine, class Class) bool {
	return slices.Equal(methodTable(m, class), methodTable(m.Classes().Pristine().Machine, class))
}
