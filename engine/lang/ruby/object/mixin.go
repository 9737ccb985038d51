package object

import (
	"slices"

	"ambler/engine/machine"
)

// linearize gives the order in which methods are looked up.
func linearize(m *Machine, class Class) []Class {
	ancestors := make([]Class, 0, 8)
	for module := m.Module(class); module.Truthy(); module = m.Slot(module, moduleSuper) {
		for _, number := range chainOf(m, module) {
			ancestors = append(ancestors, Class(number.Int()))
		}
	}
	return ancestors
}

func chainOf(m *Machine, module Value) []Value { return m.Elements(m.Slot(module, moduleChain)) }

func mixer(prepends bool) machine.Native {
	return func(m *Machine, self Value, args []Value) Value {
		mixin, number := args[0], m.Slot(self, machine.ModuleNumber)
		if m.KindOf(mixin) != machine.KindModule || IsClass(m, mixin) {
			m.Raise("TypeError", "wrong argument type "+m.ClassName(mixin)+" (expected module)")
		}
		if slices.Contains(chainOf(m, mixin), number) {
			m.Raise("ArgumentError", "cyclic include detected")
		}
		mustBeOpen(m, self)
		holders := []Value{self}
		if !IsClass(m, self) { // whatever has the module already gains its new mixin too
			holders = slices.DeleteFunc(slices.Clone(m.Classes().All()), func(holder Value) bool { return holder == self })
			holders = append(holders, self) // last, since mixInto reads its chain as it was
		}
		m.Spend(len(holders))
		for _, holder := range holders {
			if slices.Contains(chainOf(m, holder), number) {
				mixInto(m, holder, self, mixin, prepends)
			}
		}
		if prepends {
			for _, name := range MethodNames(m, m.ClassNumber(mixin)) {
				noteOverride(m, self, name)
			}
		} else if m.Program() != nil && (m.Classes().IsBuiltIn(self) || !IsClass(m, self)) {
			for _, name := range MethodNames(m, m.ClassNumber(mixin)) {
				if shadowsIntrinsic(m, name) {
					giveUpShortcut(m, m.SymbolName(name))
				}
			}
		}
		return self
	}
}

// mixInto puts a mixin's chain beside target in a holder's. As in CRuby, the result depends on
// the order of events: what is there already stays, and the rest of the mixin goes after it.
func mixInto(m *Machine, holder, target, mixin Value, prepends bool) {
	chain, number := slices.Clone(chainOf(m, holder)), m.Slot(target, machine.ModuleNumber)
	at := slices.Index(chain, number) + 1
	first := at - 1 // where the target's part of the chain begins, with what it prepends
	for prepended := chainOf(m, target)[:slices.Index(chainOf(m, target), number)]; first > 0 && slices.Contains(prepended, chain[first-1]); {
		first--
	}
	if m.Program() != nil && isTangled(m, holder, target, mixin, prepends) {
		m.Stop(tangledMixins.With(ModuleName(m, mixin)))
	}
	var inherited []Class
	if super := m.Slot(holder, moduleSuper); prepends {
		at = first
	} else if super.Truthy() {
		inherited = m.Classes().Ancestors(m.ClassNumber(super))
	}
	for _, mixed := range chainOf(m, mixin) {
		rivals := chain
		if prepends {
			rivals = chain[:slices.Index(chain, number)]
		}
		if place := slices.Index(rivals[first:], mixed); place >= 0 {
			at = max(at, first+place+1)
		} else if !slices.Contains(inherited, Class(mixed.Int())) {
			chain = append(chain, mixed)
			copy(chain[at+1:], chain[at:])
			chain[at] = mixed
			at++
		}
	}
	if m.Spend(len(chain)); len(chain) > len(chainOf(m, holder)) {
		m.SetSlot(holder, moduleChain, m.NewArray(chain...))
		m.Classes().OutdateAncestors()
	}
}

// isTangled reports whether a holder has part of a mixin already, while a module is prepended to another
// module. Ruby's versions disagree on which are then listed twice.
func isTangled(m *Machine, holder, target, mixin Value, prepends bool) bool {
	hasPrepended := func(module Value) bool { return chainOf(m, module)[0] != m.Slot(module, machine.ModuleNumber) }
	isPresent := func(number Value) bool { return slices.Contains(chainOf(m, holder), number) }
	if holder == target {
		return hasPrepended(mixin) && !isPresent(m.Slot(mixin, machine.ModuleNumber)) && slices.ContainsFunc(chainOf(m, mixin), isPresent)
	}
	number, chain := m.Slot(target, machine.ModuleNumber), chainOf(m, holder)
	if slices.Contains(chain[slices.Index(chain, number)+1:], number) {
		return true
	}
	return (prepends || hasPrepended(holder) || hasPrepended(target) || hasPrepended(mixin)) &&
		slices.ContainsFunc(chainOf(m, mixin), func(mixed Value) bool { return Inherits(m, holder, m.Module(Class(mixed.Int()))) })
}
