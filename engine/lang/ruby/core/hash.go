package core

import (
	"iter"
	"math/bits"

	"ambler/engine/machine"
)

// A hash is a list of entries in the order added and, once that is long, an index into it.
const (
	hashEntries = 1 + iota // an Array, which the prelude's loops read
	hashIndex              // a store of places, probed linearly, or nil
	hashCount
	hashFirst // no live entry comes before this place
	hashDefault
	hashMaker
	hashLoops    // how many loops over it are running
	hashResumes  // the count of continuation resumes when the last of them began
	hashIdentity // true if keys are compared by identity
)

// The parts of an entry. A deleted entry is all nil.
const (
	entryCode = iota
	entryKey
	entryValue
	entrySize
)

// unindexedEntries is how many entries are searched one by one.
const unindexedEntries = 8

func newHash(m *Machine, class machine.Class, room int) Value {
	return hashOver(m, class, m.Arrays().NewArrayWithRoom(room*entrySize))
}

func hashOver(m *Machine, class machine.Class, entries Value) Value {
	hash := m.New(machine.KindHash, class, hashIdentity)
	slots := m.Slots(hash) // of a new object, which need no barrier
	slots[hashEntries], slots[hashCount], slots[hashFirst], slots[hashLoops] = entries, Int(m.Len(entries)/entrySize), Int(0), Int(0)
	return hash
}

// smallLiteral makes a hash of keys and values, alternating, if they are as keywords are: few, with
// a different symbol for each key. Otherwise it gives nil.
func smallLiteral(m *Machine, pairs []Value) Value {
	if len(pairs) > 2*unindexedEntries {
		return Nil
	}
	var room [unindexedEntries * entrySize]Value
	entries := room[:0]
	for i := 0; i+1 < len(pairs); i += 2 {
		key := pairs[i]
		for earlier := 0; earlier < i; earlier += 2 {
			if pairs[earlier] == key {
				return Nil
			}
		}
		if !key.IsSymbol() {
			return Nil
		}
		entries = append(entries, codeValue(wordCode(key)), key, pairs[i+1])
	}
	return hashOver(m, machine.ClassHash, m.NewArray(entries...))
}

func hashSize(m *Machine, hash Value) int { return m.Slot(hash, hashCount).Int() }

func entriesOf(m *Machine, hash Value) []Value { return m.Elements(m.Slot(hash, hashEntries)) }

// Pairs gives the keys and values of a Hash, in order.
func Pairs(m *Machine, hash Value) iter.Seq2[Value, Value] {
	return func(yield func(key, value Value) bool) {
		entries := entriesOf(m, hash)
		for place := m.Slot(hash, hashFirst).Int(); place < len(entries); place += entrySize {
			if entries[place] != Nil && !yield(entries[place+entryKey], entries[place+entryValue]) {
				return
			}
		}
	}
}

// probe gives the place of the next entry that has a code, or -1, and the cursor to go on from.
// The first cursor is 0.
func probe(m *Machine, hash, code Value, cursor int) (place, next int) {
	entries, index := entriesOf(m, hash), m.Slot(hash, hashIndex)
	if index == Nil {
		for ; cursor < len(entries); cursor += entrySize {
			if entries[cursor] == code {
				return cursor, cursor + entrySize
			}
		}
		return -1, cursor
	}
	for slots := m.Slots(index); ; cursor++ {
		switch slot := slots[(code.Int()+cursor)&(len(slots)-1)]; {
		case slot == False:
			return -1, cursor
		case entries[slot.Int()] == code:
			return slot.Int(), cursor + 1
		}
	}
}

// find gives the place of key, or -1, and its code.
func (w *walk) find(hash, key Value) (place int, code Value) {
	m := w.m
	identity := m.Slot(hash, hashIdentity) == True && m.KindOf(key) >= machine.KindObject
	switch {
	case identity:
		code = codeValue(identityCode(m, key))
	case key.IsInt() || key.IsSymbol(): // saves a call
		code = codeValue(wordCode(key))
	default:
		code = codeValue(w.code(key))
	}
	for cursor := 0; ; {
		if place, cursor = probe(m, hash, code, cursor); place < 0 {
			return place, code
		}
		if known := entriesOf(m, hash)[place+entryKey]; known == key || !identity && w.equal(key, known, true) {
			return place, code
		}
	}
}

// put is not ok if the key needs the prelude.
func put(m *Machine, hash, key, value Value) (ok bool) {
	w := walk{m: m}
	switch place, code := w.find(hash, key); {
	case w.stuck:
		return false
	case place >= 0:
		m.Arrays().SetElement(m.Slot(hash, hashEntries), place+entryValue, value)
	default:
		appendEntry(m, hash, code, key, value)
	}
	return true
}

// looping reports whether a loop over the hash is running. A continuation can leave a loop
// without ending it, so any resume since the loop began gives it the benefit of the doubt.
func looping(m *Machine, hash Value) bool {
	return m.Slot(hash, hashLoops) != Int(0) && m.Slot(hash, hashResumes) == Int(int(m.Counts().Resumes))
}

func appendEntry(m *Machine, hash, code, key, value Value) {
	if looping(m, hash) {
		m.Raise("RuntimeError", "can't add a new key into hash during iteration")
	}
	if m.ClassOf(key) == machine.ClassString && !m.IsFrozen(key) && m.Slot(hash, hashIdentity) != True {
		key = m.NewString(m.Text(key))
		m.Freeze(key)
	}
	entries, index := m.Slot(hash, hashEntries), m.Slot(hash, hashIndex)
	place := m.Len(entries)
	m.Arrays().Push(entries, code, key, value)
	m.SetSlot(hash, hashCount, Int(hashSize(m, hash)+1))
	switch used := place/entrySize + 1; {
	case index != Nil && 2*used <= len(m.Slots(index)):
		link(m, index, m.Elements(entries), place)
	case used > unindexedEntries:
		rebuild(m, hash, hash)
	}
}

// link enters a place in the index, in the first slot that is free or names a deleted entry.
func link(m *Machine, index Value, entries []Value, place int) {
	slots := m.Slots(index)
	at := entries[place].Int() & (len(slots) - 1)
	for slots[at] != False && entries[slots[at].Int()] != Nil {
		at = (at + 1) & (len(slots) - 1)
	}
	m.SetSlot(index, at, Int(place))
}

// rebuild gives hash the live entries of source, and a fresh index.
func rebuild(m *Machine, hash, source Value) {
	count, entries := hashSize(m, source), m.Slot(hash, hashEntries)
	if old := entriesOf(m, source); source != hash || len(old) != count*entrySize {
		m.Arrays().Replace(entries, old)
		kept := 0
		for place := 0; place < len(old); place += entrySize {
			if old[place] != Nil {
				m.Arrays().SetElements(entries, kept, old[place:place+entrySize])
				kept += entrySize
			}
		}
		m.Arrays().Resize(entries, kept)
	}
	index := Nil
	if count > unindexedEntries {
		index = m.NewStore(1 << bits.Len(uint(3*count)))
		live := m.Elements(entries)
		for place := 0; place < len(live); place += entrySize {
			link(m, index, live, place)
		}
	}
	m.Spend(count)
	m.SetSlots(hash, hashIndex, []Value{index, Int(count), Int(0)})
}

func removeEntry(m *Machine, hash Value, place int) (value Value) {
	entries := entriesOf(m, hash)
	value, count := entries[place+entryValue], hashSize(m, hash)-1
	m.Arrays().SetElements(m.Slot(hash, hashEntries), place, []Value{Nil, Nil, Nil})
	first := m.Slot(hash, hashFirst).Int()
	for first < len(entries) && entries[first] == Nil {
		first += entrySize
	}
	m.SetSlots(hash, hashCount, []Value{Int(count), Int(first)})
	if len(entries)/entrySize > 4*count+unindexedEntries && m.Slot(hash, hashLoops) == Int(0) {
		rebuild(m, hash, hash)
	}
	return value
}
