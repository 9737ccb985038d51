package machine

// MemoryLimit is the most that a program may keep alive, in bytes.
const MemoryLimit = 256 << 20

const (
	wordSize   = 8
	limitWords = MemoryLimit / wordSize
	// tableLimit bounds the symbols, shapes and linked code of a run, in bytes.
	tableLimit = 48 << 20
	// nurseryWords is the scale of what is allocated between two collections of a small heap.
	nurseryWords = 1 << 16
	// few is as many words as are quicker to copy one by one.
	few = 16
	// heapSlack lets loadFrame copy in fours past the end of the last object.
	heapSlack = 8
)

// The start of every heap: false, nil, true, Undefined, a header for each tag, then these.
const (
	noIvars Value = 11 * wordSize
	roots   Value = 13 * wordSize
)

// The slots of roots. They are in the heap so that failing back rewinds them too.
const (
	rootEpoch        = iota // names the present definitions, for the caches
	rootLineageEpoch        // the same for what inherits from what
	rootClasses             // an array of them all, by number
	rootGlobals             // an object whose instance variables are the globals
	rootMain                // self at the top level
	rootNextID              // for Identity
	rootLastClue            // the latest call of the program's own clue: see announceClue
	rootFiber               // the running one, or nil
	rootCount
)

// epochWord is where rootEpoch is.
const epochWord = roots/wordSize + 1 + rootEpoch

func (m *Machine) header(v Value) Value { return m.heap[headerOffset(v).word()] }

// KindOf gives the layout of any value.
func (m *Machine) KindOf(v Value) Kind { return m.header(v).headerKind() }

// ClassOf gives the class in which v's methods are looked up, which may be its singleton.
func (m *Machine) ClassOf(v Value) Class { return Class(m.header(v) & classMask >> classShift) }

// Slot reads slot i of an object.
func (m *Machine) Slot(object Value, i int) Value { return m.heap[object.word()+1+i] }

// Slots gives all slots of an object. Like every slice of the heap, it is for reading only,
// and after an allocation it may no longer show later writes.
func (m *Machine) Slots(object Value) []Value {
	first := object.word() + 1
	end := first + m.heap[first-1].headerSlots()
	return m.heap[first:end:end]
}

// SetSlot writes slot i of an object.
func (m *Machine) SetSlot(object Value, i int, v Value) { m.write(object.word()+1+i, v) }

// SetSlots writes values from slot i on. They may overlap the slots written.
func (m *Machine) SetSlots(object Value, i int, values []Value) {
	first := object.word() + 1 + i
	m.remember(first, len(values), 0)
	if len(values) == 1 {
		m.heap[first] = values[0]
	} else {
		copy(m.heap[first:], values)
	}
}

// An undo is one entry of the trail: a word of the heap and what it held.
type undo struct {
	// place is the word's index times two, plus rawPlace if the word is not a Value.
	place int
	old   Value
}

const rawPlace = 1

// write is the barrier. Words newer than the newest choice point need no undo,
// since failing back discards them whole.
func (m *Machine) write(word int, v Value) {
	if word < m.oldTop {
		m.pushUndo(word)
	}
	m.setWord(word, v)
}

func (m *Machine) pushUndo(word int) { m.trail = append(m.trail, undo{word << 1, m.heap[word]}) }

func (m *Machine) setWord(word int, v Value) { m.heap[word] = v }

// remember trails words that are about to be written.
func (m *Machine) remember(first, count, raw int) {
	if first < m.oldTop {
		m.rememberOld(first, count, raw)
	}
}

func (m *Machine) rememberOld(first, count, raw int) {
	if len(m.trail)+count > cap(m.trail) || m.leased && len(m.trail)+count+trailSlack/2 > cap(m.trail) {
		m.makeRoom(m.top, count, 0)
	}
	for word := first; word < first+count; word++ {
		m.trail = append(m.trail, undo{word<<1 | raw, m.heap[word]})
	}
}

func (m *Machine) setHeader(object, header Value) {
	m.remember(object.word(), 1, rawPlace)
	m.heap[object.word()] = header
}

func (m *Machine) undoTo(trailTop int) {
	for i := len(m.trail) - 1; i >= trailTop; i-- {
		m.setWord(m.trail[i].place>>1, m.trail[i].old)
	}
	m.trail = m.trail[:trailTop]
}

// Reserve stops the program if count items of the given size would pass the memory limit.
// Call it before building anything large on Go's side.
func (m *Machine) Reserve(count, size int) {
	if count < 0 || size > 0 && count > MemoryLimit/size {
		m.Stop(outOfMemory.With(MemoryLimit >> 20))
	}
}

// allocate returns an object whose slots hold rubbish. It never collects.
func (m *Machine) allocate(kind Kind, class Class, slots int) Value {
	first := m.top
	if slots >= len(m.heap)-heapSlack-first {
		m.Reserve(slots, wordSize)
		m.makeRoom(first+1+slots, 0, 0)
	}
	m.top = first + 1 + slots
	m.work -= slots >> 2
	m.heap[first] = makeHeader(kind, class, slots)
	return objectAt(first)
}

// allocateWith makes an object and, straight after it, the store or bytes that hold its content.
func (m *Machine) allocateWith(kind Kind, class Class, slots int, innerKind Kind, innerSlots int) (object, inner Value) {
	object = m.allocate(kind, class, slots+1+innerSlots)
	inner = object + objectAt(1+slots)
	m.heap[object.word()], m.heap[inner.word()] = makeHeader(kind, class, slots), makeHeader(innerKind, ClassObject, innerSlots)
	return object, inner
}

// affordable gives how many slots to allocate for something that grows: as many as are wanted, or
// fewer where the spare ones would take the program past its limit.
func (m *Machine) affordable(least, wanted int) int {
	taken := capacity{m.top, len(m.trail), len(m.choices)}.words()
	return max(least, min(wanted, limitWords+garbageWords-taken, limitWords-limitWords/32))
}

// extendInPlace lengthens a large store or bytes if it is the newest object, and reports whether it
// was. The old copy and the new one would not both fit where one takes most of the limit.
func (m *Machine) extendInPlace(object Value, least, wanted int) bool {
	slots := len(m.Slots(object))
	if slots < smallWords || object.word()+1+slots != m.top || object.word() < m.oldTop {
		return false
	}
	more := max(least, min(wanted, limitWords-limitWords/32-object.word())) - slots
	m.makeRoom(m.top+more, 0, 0)
	clear(m.heap[m.top : m.top+more])
	m.top, m.work = m.top+more, m.work-more>>2
	m.heap[object.word()] += Value(more) << slotsShift
	return true
}

// growTables accounts for what a run adds to the tables on Go's side, which are never collected.
// It comes before the addition, so that a replay stops where the first run did.
func (m *Machine) growTables(bytes int) {
	if m.tableBytes+bytes > tableLimit && m.status == Running {
		m.Stop(tooManyNames.With(tableLimit >> 20))
	}
	m.tableBytes += bytes
}

// Scratch gives room for a native to work in, which lasts until it returns. Unlike Go's memory, it
// counts towards the limit. It holds rubbish, and like any slice of the heap it may be left behind
// by the next allocation.
func (m *Machine) Scratch(count int) []Value {
	return m.Slots(m.allocate(KindBytes, ClassObject, count))
}

// copyFew is a forward copy for what is usually short: in wasm, copy costs a call into the host.
func copyFew(to, from []Value) {
	for i, v := range from { //nolint:staticcheck // see above
		to[i] = v
	}
}

// New makes an object of KindObject or later. Slot 0 holds its instance variables, and
// slots 1 to own start as nil.
func (m *Machine) New(kind Kind, class Class, own int) Value {
	object := m.allocate(kind, class, 1+own)
	slots := m.Slots(object)
	slots[0] = noIvars
	for i := 1; i < len(slots); i++ {
		slots[i] = Nil
	}
	return object
}

// NewStore makes plain slots that start with values and are false after them.
func (m *Machine) NewStore(slots int, values ...Value) Value {
	store := m.allocate(KindStore, ClassObject, slots)
	fillSlots(m.Slots(store), values)
	return store
}

func fillSlots(slots, values []Value) {
	if len(slots) > few {
		clear(slots[copy(slots, values):])
		return
	}
	for i := range slots {
		if slots[i] = False; i < len(values) {
			slots[i] = values[i]
		}
	}
}

// IsFrozen reports whether v may no longer be changed.
func (m *Machine) IsFrozen(v Value) bool {
	header := m.header(v)
	return header.headerKind() < KindObject || header&frozenFlag != 0
}

// Freeze makes v frozen.
func (m *Machine) Freeze(v Value) {
	if !m.IsFrozen(v) {
		m.setHeader(v, m.header(v)|frozenFlag)
	}
}

// MustBeMutable refuses a frozen value, as a Misuse. The setters of this package do not check.
func (m *Machine) MustBeMutable(v Value) {
	if m.IsFrozen(v) {
		panic(Misuse{Kind: Frozen, Subject: v})
	}
}
