package machine

import (
	"cmp"
	"slices"
	"sort"

	"ambler/engine/code"
)

// A Branch is one of several states that a symbolic run is in at once, each for other values of
// its unknowns. Branches share the heap: each has its own stack, and its own version of the
// words written since they began. What one allocates, the others cannot reach.
type Branch struct {
	pc, fp, dst, room int
	below             Value
	stack             []Value
	// writes holds the branch's values, by rising place.
	writes []undo
	// visible lists, in order, what it can reach of the heap.
	visible []extent
}

// An extent is the words of the heap from start up to end.
type extent struct{ start, end int }

// extended adds an extent that starts no earlier than the others. It leaves the list, which is shared, as it was.
func extended(list []extent, added extent) []extent {
	if last := len(list) - 1; last >= 0 && added.start <= list[last].end {
		list, added = list[:last], extent{list[last].start, max(list[last].end, added.end)}
	}
	return append(slices.Clip(list), added)
}

func (b *Branch) sees(word int) bool {
	at := sort.Search(len(b.visible), func(i int) bool { return b.visible[i].end > word })
	return at < len(b.visible) && b.visible[at].start <= word
}

// seenByAny gives the union of what some branches can reach.
func seenByAny(branches []*Branch) []extent {
	var all []extent
	for _, b := range branches {
		all = append(all, b.visible...)
	}
	slices.SortFunc(all, func(a, b extent) int { return a.start - b.start })
	union := all[:1]
	for _, next := range all[1:] {
		if last := &union[len(union)-1]; next.start <= last.end {
			last.end = max(last.end, next.end)
		} else {
			union = append(union, next)
		}
	}
	return union
}

// A Position says how far a branch has got. Of two, the one that is deeper in calls, or else
// earlier in its function, is behind.
type Position struct{ depth, fp, pc int }

// Compare is negative if p is behind other, and 0 if they are at the same instruction.
func (p Position) Compare(other Position) int {
	return cmp.Or(other.depth-p.depth, other.fp-p.fp, p.pc-other.pc)
}

// Position gives that of the running branch.
func (m Symbolic) Position() Position { return Position{m.bottomDepth(), m.fp, m.pc} }

// BeginBranching starts to keep apart what is written from now on.
func (m Symbolic) BeginBranching() {
	m.symbolic.fork, m.symbolic.visible, m.symbolic.entered = len(m.trail), nil, 0
	if m.symbolic.assigned == nil {
		m.symbolic.assigned = map[int]bool{}
	}
}

// Branch copies the running state, between instructions or inside a native.
func (m Symbolic) Branch() *Branch {
	b := &Branch{pc: m.pc, fp: m.fp, dst: m.dst, room: m.room, below: m.below, visible: m.symbolic.visible}
	if m.top > m.symbolic.entered {
		b.visible = extended(b.visible, extent{m.symbolic.entered, m.top})
	}
	b.stack = slices.Clone(m.stack[:m.fp+int(m.code[m.pc].frame)/wordSize])
	for _, entry := range m.trail[m.symbolic.fork:] {
		b.writes = append(b.writes, undo{entry.place, m.heap[entry.place>>1]})
	}
	if len(b.writes) > 1 {
		sort.Slice(b.writes, func(x, y int) bool { return b.writes[x].place < b.writes[y].place })
	}
	b.writes = slices.Compact(b.writes)
	m.oldTop = m.top
	return b
}

// Size counts the words that a branch holds.
func (b *Branch) Size() int { return len(b.stack) + 2*len(b.writes) + len(b.visible) }

// Enter makes a branch the running state, even after a fault. It may be entered again.
func (m Symbolic) Enter(b *Branch) {
	m.enterStack(b)
	for _, write := range b.writes {
		m.rewrite(write)
	}
}

func (m Symbolic) enterStack(b *Branch) {
	m.undoTo(m.symbolic.fork)
	m.pc, m.fp, m.dst, m.room, m.below = b.pc, b.fp, b.dst, b.room, b.below
	m.stepsTaken, m.oldTop, m.status, m.pending = 0, m.top, Running, pending{}
	m.symbolic.visible, m.symbolic.entered = b.visible, m.top
	copy(m.stack, b.stack)
}

func (m Symbolic) rewrite(write undo) {
	m.trail = append(m.trail, undo{write.place, m.heap[write.place>>1]})
	m.heap[write.place>>1] = write.old
}

// AssignElement writes an element that exists, in a way that Join can merge.
func (m Symbolic) AssignElement(array Value, i int, v Value) {
	if m.Arrays().SetElement(array, i, v); m.symbolic.assigned != nil {
		m.noteSlot(m.Slot(array, arrayStore), m.Slot(array, arrayStart).Int()+i)
	}
}

func (m Symbolic) noteSlot(store Value, slot int) { m.symbolic.assigned[store.word()+1+slot] = true }

// noteAssignment marks the variable that an instruction is about to write, if that exists.
func (m Symbolic) noteAssignment(in *instruction) {
	holder := m.Slot(roots, rootGlobals)
	switch in.kind {
	case code.SetEnv:
		m.noteSlot(m.outerEnv(m.register(code.Env), m.source(in).Hops), envVariables+m.source(in).Index)
	case code.SetIvar:
		holder = m.register(code.Self)
		fallthrough
	case code.SetGlobal:
		if slot := m.findIvar(m.shapeOf(holder), in.name); slot != 0 {
			m.noteSlot(m.Slot(holder, 0), slot)
		}
	default:
	}
}

// A Joiner knows about unknowns, on behalf of Join.
type Joiner interface {
	// Merge gives one value for a place, given its value in each branch. It may keep the slice.
	Merge(values []Value) Value
	// Inside lists the values that an unknown may lead to.
	Inside(unknown Value) []Value
	// Forget is offered a string whose text differs between the branches. It reports whether it can do without that text.
	Forget(text Value) bool
}

// Join makes one running state of branches that have the same Position.
// Live variables and elements that differ are merged. If anything else
// that can still be reached differs, Join reports false and leaves the first branch running.
func (m Symbolic) Join(branches []*Branch, joiner Joiner) bool {
	first := branches[0]
	m.enterStack(first)
	m.symbolic.visible = seenByAny(branches)
	joined := m.joinStacks(branches, joiner) && !m.reachesAny(m.joinWrites(branches, joiner), joiner)
	if !joined {
		m.Enter(first)
	}
	return joined
}

func (m Symbolic) joinStacks(branches []*Branch, joiner Joiner) bool {
	first, shared := branches[0], m.fp+int(code.FirstParam)
	for _, b := range branches[1:] {
		if b.below != first.below || !slices.Equal(b.stack[:shared], first.stack[:shared]) {
			return false
		}
	}
	function, index := m.Next()
	for register := code.FirstParam; int(register) < function.Registers; register++ {
		at := m.fp + int(register)
		differs := func(b *Branch) bool { return b.stack[at] != first.stack[at] }
		if slices.ContainsFunc(branches, differs) && function.IsLive(index, register) {
			values := make([]Value, len(branches))
			for i, b := range branches {
				values[i] = b.stack[at]
			}
			m.stack[at] = joiner.Merge(values)
		}
	}
	return true
}

// joinWrites gives the words that differ and cannot be merged, in order.
func (m Symbolic) joinWrites(branches []*Branch, joiner Joiner) (spoilt []int) {
	versions := map[int][]Value{}
	var places []int
	for i, b := range branches {
		for _, write := range b.writes {
			if versions[write.place] == nil {
				versions[write.place] = m.unwritten(write, branches)
				places = append(places, write.place)
			}
			versions[write.place][i] = write.old
		}
	}
	slices.Sort(places)
	for _, place := range places {
		switch values := versions[place]; {
		case !slices.ContainsFunc(values, func(other Value) bool { return other != values[0] }):
			m.rewrite(undo{place, values[0]})
		case m.symbolic.assigned[place>>1]:
			m.rewrite(undo{place, joiner.Merge(values)})
		default:
			spoilt = append(spoilt, place>>1)
		}
	}
	return spoilt
}

// unwritten gives a word's value in each branch, supposing that none has written it. A branch that cannot
// reach the word, since another made its object, has no say: it agrees with the given write.
func (m Symbolic) unwritten(write undo, branches []*Branch) []Value {
	values := make([]Value, len(branches))
	for i, b := range branches {
		if values[i] = write.old; b.sees(write.place >> 1) {
			values[i] = m.heap[write.place>>1]
		}
	}
	return values
}

// reachesAny reports whether the program can still get at any of some words, given in order.
// A loop that was left early by one branch and run on by another has often spoilt its own
// scratch arrays, which no longer matter.
func (m Symbolic) reachesAny(words []int, joiner Joiner) bool {
	if len(words) == 0 || words[0] < m.base {
		return len(words) > 0
	}
	seen, pending := map[Value]bool{}, []Value{}
	visit := func(values []Value) {
		m.work -= len(values) >> 2
		for _, v := range values {
			if (v.IsUnknown() || v.IsObject() && v.word() >= m.base) && !seen[v] {
				seen[v], pending = true, append(pending, v)
			}
		}
	}
	// spoilt looks at an object's words from first to last, of which 0 is its header.
	spoilt := func(object Value, first, last int) bool {
		at, _ := slices.BinarySearch(words, object.word()+first)
		return at < len(words) && words[at] <= object.word()+last
	}
	m.eachStackRoot(visit)
	visit([]Value{m.below})
	for _, entry := range m.trail {
		if word := entry.place >> 1; word < m.base && entry.place&rawPlace == 0 {
			visit(m.heap[word : word+1])
		}
	}
	for ; len(pending) > 0; m.work -= slowWork {
		v := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; v.IsUnknown() {
			visit(joiner.Inside(v))
			continue
		}
		if m.KindOf(v) == KindString && !spoilt(v, 0, 1) {
			bytes := m.Slot(v, stringBytes)
			if (spoilt(v, 1+stringBytes, len(m.Slots(v))) || spoilt(bytes, 0, len(m.Slots(bytes)))) && !joiner.Forget(v) {
				return true
			}
			visit(m.Slots(v)[:1])
			continue
		}
		if spoilt(v, 0, len(m.Slots(v))) {
			return true
		}
		if m.KindOf(v) > KindBytes {
			visit(m.references(v))
		}
	}
	return false
}
