package machine

import "slices"

// A Class is the number of a class. Unlike its Value, it fits in a header and never moves.
type Class uint32

// The classes of the values that the machine itself makes. A language names them, and adds the rest.
const (
	ClassObject Class = iota
	ClassClass
	ClassNil
	ClassTrue
	ClassFalse
	ClassInteger
	ClassFloat
	ClassSymbol
	ClassString
	ClassArray
	ClassHash
	ClassRange
	ClassProc
	ClassContinuation
	ClassUnknown
)

// The slots of a class, which as a value is of KindModule. A table is an array of names and values, alternating.
const (
	ModuleNumber    = 1 + iota // its Class
	ModuleName                 // a symbol, or nil
	ModuleMethods              // a table, in which Blocked hides what would be inherited
	ModuleConstants            // a table
	ModuleLayout               // the Kind of its instances
	ModuleOwn                  // the first of Language.ClassSlots
)

// Classes is what a language's library needs in order to define classes and methods, and to find them.
//
// All definitions are in the heap, so failing back undoes them too. Whatever is cached about them
// carries the epoch in which it was found, a number that is also in the heap and is never reused.
// A change starts a new epoch; when undo brings an old one back, what was cached under it is right again.
type Classes struct{ *Machine }

// Classes gives that group of methods.
func (m *Machine) Classes() Classes { return Classes{m} }

// Module gives the value of a class.
func (m *Machine) Module(class Class) Value { return m.Elements(m.Slot(roots, rootClasses))[class] }

// ClassNumber is the inverse of Module.
func (m *Machine) ClassNumber(module Value) Class { return Class(m.Slot(module, ModuleNumber).Int()) }

// All gives the value of every class, by number.
func (m Classes) All() []Value { return m.Elements(m.Slot(roots, rootClasses)) }

// Add makes a class, with no name and no methods, whose instances have a layout.
func (m Classes) Add(layout Kind) Value {
	classes := m.Slot(roots, rootClasses)
	module := m.New(KindModule, ClassClass, ModuleOwn-1+m.language.ClassSlots)
	m.SetSlots(module, ModuleNumber, []Value{Int(m.Len(classes)), Nil, m.NewArray(), m.NewArray(), Int(int(layout))})
	m.Arrays().Push(classes, module)
	m.OutdateAncestors()
	return module
}

// Reclass changes the class of an object.
func (m Classes) Reclass(object Value, class Class) {
	m.setHeader(object, m.header(object)&^classMask|Value(class)<<classShift)
}

// Blank makes an empty instance of a class, or gives Undefined if its layout has none.
func (m Classes) Blank(module Value) Value {
	switch class := m.ClassNumber(module); Kind(m.Slot(module, ModuleLayout).Int()) {
	case KindObject:
		object := m.New(KindObject, class, 0)
		m.SetSlot(object, 0, m.NewStore(1+freshIvarSlots, Int(0)))
		return object
	case KindArray:
		return m.newArray(class, 0, nil)
	case KindString:
		return m.newString(class, "")
	case KindRange:
		return m.New(KindRange, class, RangeExclusive)
	default:
		return Undefined
	}
}

// Outdate starts a new epoch, after a change to anything that Dispatch depends on.
func (m Classes) Outdate() {
	m.epochs++
	m.SetSlot(roots, rootEpoch, Value(m.epochs<<slotsShift|1))
}

// OutdateAncestors is Outdate for a change to what inherits from what.
func (m Classes) OutdateAncestors() {
	m.Outdate()
	m.SetSlot(roots, rootLineageEpoch, m.Slot(roots, rootEpoch))
}

// placeIn gives where a table has a name's value, or 0.
func placeIn(entries []Value, name Value) int {
	for i := len(entries) - 2; i >= 0; i -= 2 {
		if entries[i] == name {
			return i + 1
		}
	}
	return 0
}

// Lookup reads a table. It gives Undefined for a missing name.
func (m Classes) Lookup(table, name Value) Value {
	entries := m.Elements(table)
	if at := placeIn(entries, name); at > 0 {
		return entries[at]
	}
	return Undefined
}

// Define writes a table, and starts a new epoch. It gives what the name had before, or Undefined.
func (m Classes) Define(table, name, v Value) (old Value) {
	m.Outdate()
	at := placeIn(m.Elements(table), name)
	if at == 0 {
		m.Arrays().Push(table, name, v)
		return Undefined
	}
	old = m.Elements(table)[at]
	m.Arrays().SetElement(table, at, v)
	return old
}

// Constant gives one of ClassObject's, which are those of the top level, or Undefined.
func (m *Machine) Constant(name string) Value {
	return m.Classes().Lookup(m.Slot(m.Module(ClassObject), ModuleConstants), m.Intern(name))
}

// ConstantNames lists a module's own constants, oldest first.
func (m Classes) ConstantNames(module Value) []Value {
	var names []Value
	for entry := range slices.Chunk(m.Elements(m.Slot(module, ModuleConstants)), 2) {
		names = append(names, entry[0])
	}
	return names
}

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

// Ancestors is Dispatch.Ancestors, cached. The result is shared.
func (m Classes) Ancestors(class Class) []Class {
	for int(class) >= len(m.ancestry) {
		m.growTables(lineageBytes)
		m.ancestry = append(m.ancestry, lineage{})
	}
	epoch := m.Slot(roots, rootLineageEpoch)
	if known := m.ancestry[class]; known.epoch == epoch && known.ancestors != nil {
		return known.ancestors
	}
	ancestors := m.language.Dispatch.Ancestors(m.Machine, class)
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

// IsA reports whether v is an instance of module or of something below it.
func (m *Machine) IsA(v, module Value) bool {
	return slices.Contains(m.Classes().Ancestors(m.ClassOf(v)), m.ClassNumber(module))
}

// IsBuiltIn reports whether an object was there before the program began.
func (m Classes) IsBuiltIn(object Value) bool { return object.word() < m.base }

// Pristine gives the classes as they were before any program changed them. It is only for reading
// their slots, and for Lookup and Search.
func (m Classes) Pristine() Classes { return Classes{m.library.pristine} }
