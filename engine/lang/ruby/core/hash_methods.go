package core

import (
	"ambler/engine/machine"
	"ambler/engine/trait"
)

var hashMethods = []method{
	{"initialize", 0, many, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		if m.Calls().HasKeywords() || len(args) > 1 || len(args) == 1 && m.Calls().Block() != Nil {
			return Decline
		}
		m.MustBeMutable(self)
		m.SetSlots(self, hashDefault, []Value{optional(args, 0, Nil), m.Calls().Block()})
		return self
	}},
	{"[]", 1, 1, trait.Looks | trait.ReadsKey, hashAt},
	{"[]= store __put", 2, 2, trait.Keeps | trait.ReadsKey | trait.Changes, hashStore},
	{"key? has_key? include? member?", 1, 1, trait.Looks | trait.ReadsKey, hashHas},
	{"fetch", 1, 2, trait.Keeps | trait.ReadsKey, hashFetch},
	{"__get", 2, 2, trait.Keeps | trait.ReadsKey, hashFetch},
	{"delete", 1, 1, trait.Looks | trait.ReadsKey | trait.Changes, hashDelete},
	{"update merge!", 0, many, trait.Reads | trait.Changes, hashUpdate},
	{"shift", 0, 0, trait.Looks | trait.Changes, hashShift},
	{"clear", 0, 0, trait.Looks | trait.Changes, hashClear},
	{"replace initialize_copy", 1, 1, trait.Looks | trait.Changes, hashReplace},
	{"==", 1, 1, trait.Reads, contentsEqual},
	{"eql?", 1, 1, trait.Reads, contentsEql},
	{"hash", 0, 0, trait.Reads, contentsHash},
	{"inspect to_s", 0, 0, trait.Reads, inspectContents},
	{"size length", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, hashCount) }},
	{"empty?", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return Bool(hashSize(m, self) == 0) }},
	{"keys", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return hashColumn(m, self, entryKey) }},
	{"values", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return hashColumn(m, self, entryValue) }},
	{"to_a", 0, 0, trait.Looks, hashToArray},
	{"default_proc", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, hashMaker) }},
	{"__default", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, hashDefault) }},
	{"__entries", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, hashEntries) }},
	{"compare_by_identity?", 0, 0, trait.Looks | trait.KeysByIdentity, func(m *Machine, self Value, _ []Value) Value {
		return Bool(m.Slot(self, hashIdentity) == True)
	}},
	{"__use_identity", 0, 0, trait.Looks | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
		m.SetSlot(self, hashIdentity, True)
		return self
	}},
	{"__set_default", 2, 2, trait.Keeps | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		m.MustBeMutable(self)
		m.SetSlots(self, hashDefault, args)
		return self
	}},
	{"__place", 1, 1, trait.Looks | trait.ReadsKey, hashPlace},
	{"__candidates", 1, 1, trait.Reads, hashCandidates},
	{"__append", 3, 3, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		appendEntry(m, self, args[0], args[1], args[2])
		return self
	}},
	{"__remove", 1, 1, trait.Looks | trait.Changes, func(m *Machine, self Value, args []Value) Value { return removeEntry(m, self, intOf(m, args[0])) }},
	{"__enter", 0, 0, trait.Looks | trait.Changes, hashEnter},
	{"__looping?", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return Bool(looping(m, self)) }},
	{"__leave", 0, 0, trait.Looks | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
		m.SetSlot(self, hashLoops, Int(max(0, m.Slot(self, hashLoops).Int()-1)))
		return self
	}},
}

func hashAt(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	switch place, _ := w.find(self, args[0]); {
	case place >= 0:
		return w.result(entriesOf(m, self)[place+entryValue])
	case m.Slot(self, hashMaker) != Nil || m.ClassOf(self) != machine.ClassHash:
		return Decline
	}
	return w.result(m.Slot(self, hashDefault))
}

func hashStore(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	if !put(m, self, args[0], args[1]) {
		return Decline
	}
	return args[1]
}

func hashHas(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	place, _ := w.find(self, args[0])
	return w.result(Bool(place >= 0))
}

func hashPlace(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	place, _ := w.find(self, args[0])
	return w.result(indexOrNil(place))
}

func hashFetch(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	if place, _ := w.find(self, args[0]); place >= 0 {
		return w.result(entriesOf(m, self)[place+entryValue])
	}
	if m.Calls().Block() != Nil {
		return Decline
	}
	return w.result(optional(args, 1, Decline))
}

func hashDelete(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	w := walk{m: m}
	switch place, _ := w.find(self, args[0]); {
	case w.stuck || place < 0 && m.Calls().Block() != Nil:
		return Decline
	case place >= 0:
		return removeEntry(m, self, place)
	}
	return Nil
}

func hashShift(m *Machine, self Value, _ []Value) Value {
	m.MustBeMutable(self)
	if hashSize(m, self) == 0 {
		return Nil
	}
	first := m.Slot(self, hashFirst).Int()
	key := entriesOf(m, self)[first+entryKey]
	return m.NewArray(key, removeEntry(m, self, first))
}

func hashClear(m *Machine, self Value, _ []Value) Value {
	m.MustBeMutable(self)
	m.Arrays().Replace(m.Slot(self, hashEntries), nil)
	m.SetSlots(self, hashIndex, []Value{Nil, Int(0), Int(0)})
	return self
}

func hashReplace(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	source := args[0]
	if m.KindOf(source) != machine.KindHash {
		return Decline
	}
	if source != self {
		if looping(m, self) {
			m.Raise("RuntimeError", "can't replace hash during iteration")
		}
		rebuild(m, self, source)
		m.SetSlots(self, hashDefault, m.Slots(source)[hashDefault:hashMaker+1])
		m.SetSlot(self, hashIdentity, m.Slot(source, hashIdentity))
	}
	return self
}

func hashColumn(m *Machine, hash Value, part int) Value {
	column, entries := m.Arrays().NewArrayWithRoom(hashSize(m, hash)), entriesOf(m, hash)
	for place := 0; place < len(entries); place += entrySize {
		if entries[place] != Nil {
			m.Arrays().Push(column, entries[place+part])
		}
	}
	return column
}

func hashToArray(m *Machine, self Value, _ []Value) Value {
	if hashSize(m, self) > walkLength {
		return Decline
	}
	pairs := m.Arrays().NewArrayWithRoom(hashSize(m, self))
	for key, value := range Pairs(m, self) {
		m.Arrays().Push(pairs, m.NewArray(key, value))
	}
	return pairs
}

func hashCandidates(m *Machine, self Value, args []Value) Value {
	places := m.NewArray()
	for place, cursor := probe(m, self, args[0], 0); place >= 0; place, cursor = probe(m, self, args[0], cursor) {
		m.Arrays().Push(places, Int(place))
	}
	return places
}

// hashEnter begins a loop, and gives the place at which it starts.
func hashEnter(m *Machine, self Value, _ []Value) Value {
	loops := 1
	if looping(m, self) {
		loops += m.Slot(self, hashLoops).Int()
	}
	m.SetSlots(self, hashLoops, []Value{Int(loops), Int(int(m.Counts().Resumes))})
	return m.Slot(self, hashFirst)
}

func indexOrNil(index int) Value {
	if index < 0 {
		return Nil
	}
	return Int(index)
}

// keywordValues takes the keywords given, the names of the parameters, how many of the first are
// required, and whether other keywords are allowed. It gives each name's value, or Undefined.
func keywordValues(m *Machine, _ Value, args []Value) Value {
	if args[0] == Nil {
		return Decline
	}
	list := m.NewArray(m.Elements(args[1])...) // new, so it is written with no barrier
	entries, values, found := entriesOf(m, args[0]), m.Elements(list), 0
	for i, name := range values {
		values[i] = machine.Undefined
		for place := 0; place+entryValue < len(entries); place += entrySize {
			if entries[place+entryKey] == name {
				values[i] = entries[place+entryValue]
				found++
			}
		}
		if found == i && i < args[2].Int() {
			return Decline
		}
	}
	if m.Spend(len(values) * len(entries) / 8); found < hashSize(m, args[0]) && args[3] == False {
		return Decline
	}
	return list
}

func hashLiteral(m *Machine, _ Value, args []Value) Value {
	if hash := smallLiteral(m, args); hash != Nil {
		return hash
	}
	hash := newHash(m, machine.ClassHash, len(args)/2)
	for i := 0; i < len(args); i += 2 {
		if !put(m, hash, args[i], args[i+1]) {
			return Decline
		}
	}
	return hash
}

// hashUpdate may decline halfway, since to put a pair twice does no harm.
func hashUpdate(m *Machine, self Value, args []Value) Value {
	if len(args) != 1 || m.Calls().Block() != Nil || m.KindOf(args[0]) != machine.KindHash || hashSize(m, args[0]) > scanLength {
		return Decline
	}
	m.MustBeMutable(self)
	m.Spend(4 * hashSize(m, args[0]))
	for key, value := range Pairs(m, args[0]) {
		if !put(m, self, key, value) {
			return Decline
		}
	}
	return self
}
