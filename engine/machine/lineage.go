package machine

import "slices"

// A lineage is a class's ancestors as they were in some epoch.
type lineage struct {
	epoch     Value
	ancestors []Class
}

const (
	// lineageBytes allows for the copies that the list of lineages leaves behind as it grows.
	lineageBytes        = 96
	mostCachedAncestors = 1 << 21
)

// ancestors gives the order in which methods are looked up. The result is shared.
func (m *Machine) ancestors(class Class) []Class {
	for int(class) >= len(m.ancestry) {
		m.growTables(lineageBytes)
		m.ancestry = append(m.ancestry, lineage{})
	}
	epoch := m.Slot(roots, rootLineageEpoch)
	if known := m.ancestry[class]; known.epoch == epoch && known.ancestors != nil {
		return known.ancestors
	}
	ancestors := make([]Class, 0, 8)
	for module := m.Module(class); module.Truthy(); module = m.Slot(module, moduleSuper) {
		for _, number := range m.chainOf(module) {
			ancestors = append(ancestors, Class(number.Int()))
		}
	}
	m.work -= len(ancestors)
	// A long chain of subclasses would fill this cache with the square of its length.
	if m.cachedAncestors += len(ancestors); m.cachedAncestors > mostCachedAncestors {
		m.work -= len(m.ancestry)
		clear(m.ancestry)
		m.cachedAncestors = 0
	}
	m.ancestry[class] = lineage{epoch, ancestors}
	return ancestors
}

// reshapeLineages is redefine for a change to what inherits from what.
func (m *Machine) reshapeLineages() {
	m.redefine()
	m.SetSlot(roots, rootLineageEpoch, m.Slot(roots, rootEpoch))
}

func (m *Machine) chainOf(module Value) []Value { return m.Elements(m.Slot(module, moduleChain)) }

func mixer(prepends bool) Native {
	return func(m *Machine, self Value, args []Value) Value {
		mixin, number := args[0], m.Slot(self, moduleNumber)
		if m.KindOf(mixin) != KindModule || m.IsClass(mixin) {
			m.Raise("TypeError", "wrong argument type "+m.ClassName(mixin)+" (expected module)")
		}
		if slices.Contains(m.chainOf(mixin), number) {
			m.Raise("ArgumentError", "cyclic include detected")
		}
		m.mustBeOpen(self)
		holders := []Value{self}
		if !m.IsClass(self) { // whatever has the module already gains its new mixin too
			holders = slices.DeleteFunc(slices.Clone(m.Elements(m.Slot(roots, rootClasses))), func(holder Value) bool { return holder == self })
			holders = append(holders, self) // last, since mixInto reads its chain as it was
		}
		m.work -= len(holders)
		for _, holder := range holders {
			if slices.Contains(m.chainOf(holder), number) {
				m.mixInto(holder, self, mixin, prepends)
			}
		}
		if prepends {
			for _, name := range m.MethodNames(m.ClassNumber(mixin)) {
				m.noteOverride(self, name)
			}
		} else if m.program != nil && (self.word() < m.base || !m.IsClass(self)) {
			for _, name := range m.MethodNames(m.ClassNumber(mixin)) {
				if m.shadowsIntrinsic(name) {
					m.giveUpShortcut(m.SymbolName(name))
				}
			}
		}
		return self
	}
}

// mixInto puts a mixin's chain beside target in a holder's. As in CRuby, the result depends on
// the order of events: what is there already stays, and the rest of the mixin goes after it.
func (m *Machine) mixInto(holder, target, mixin Value, prepends bool) {
	chain, number := slices.Clone(m.chainOf(holder)), m.Slot(target, moduleNumber)
	at := slices.Index(chain, number) + 1
	first := at - 1 // where the target's part of the chain begins, with what it prepends
	for prepended := m.chainOf(target)[:slices.Index(m.chainOf(target), number)]; first > 0 && slices.Contains(prepended, chain[first-1]); {
		first--
	}
	if m.program != nil && m.isTangled(holder, target, mixin, prepends) {
		m.Stop(tangledMixins.With(m.ModuleName(mixin)))
	}
	var inherited []Class
	if super := m.Slot(holder, moduleSuper); prepends {
		at = first
	} else if super.Truthy() {
		inherited = m.ancestors(m.ClassNumber(super))
	}
	for _, mixed := range m.chainOf(mixin) {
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
	if m.work -= len(chain); len(chain) > len(m.chainOf(holder)) {
		m.SetSlot(holder, moduleChain, m.NewArray(chain...))
		m.reshapeLineages()
	}
}

// isTangled reports whether a holder has part of a mixin already, while a module is prepended to another
// module. Ruby's versions disagree on which are then listed twice.
func (m *Machine) isTangled(holder, target, mixin Value, prepends bool) bool {
	hasPrepended := func(module Value) bool { return m.chainOf(module)[0] != m.Slot(module, moduleNumber) }
	isPresent := func(number Value) bool { return slices.Contains(m.chainOf(holder), number) }
	if holder == target {
		return hasPrepended(mixin) && !isPresent(m.Slot(mixin, moduleNumber)) && slices.ContainsFunc(m.chainOf(mixin), isPresent)
	}
	number, chain := m.Slot(target, moduleNumber), m.chainOf(holder)
	if slices.Contains(chain[slices.Index(chain, number)+1:], number) {
		return true
	}
	return (prepends || hasPrepended(holder) || hasPrepended(target) || hasPrepended(mixin)) &&
		slices.ContainsFunc(m.chainOf(mixin), func(mixed Value) bool { return m.Inherits(holder, m.Module(Class(mixed.Int()))) })
}
