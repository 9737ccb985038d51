package machine

import (
	"runtime"
	"slices"
	"sync"
	"unsafe"
	"weak"
)

// A small run keeps its heap, trail and choice points in three ordinary slices. A large one cannot:
// each slice would leave a copy behind as it grew, and wasm never gives memory back. So all the
// large runs of a library share one block of memory, the arena, which is made once. Each leases a
// stretch of it, laid out as
//
//	| heap | trail | choice points |
//
// and grows by lengthening its lease. The heap then stays where it is, and the two lists move up.
// Whatever fills them, and however many runs there are, they take no more than the arena.
const (
	// smallWords is the most that a run keeps outside the arena.
	smallWords = 16 << 20 / wordSize
	// Beyond what a program may keep alive, the arena has room for what it does between two collections.
	garbageWords = 18 << 20 / wordSize
	// mostGarbage is what a run that is further from its limit may leave between them.
	mostGarbage = 34 << 20 / wordSize
	trailRoom   = 8 << 20 / wordSize / undoWords
	arenaWords  = limitWords + 32<<20/wordSize
	// trailSlack is for the single writes of one native, which are appended with no check for room.
	trailSlack = 1 << 17

	undoWords   = int(unsafe.Sizeof(undo{})) / wordSize
	choiceWords = int(unsafe.Sizeof(choicePoint{})) / wordSize
)

type arena struct {
	sync.Mutex
	words []Value
	// leases are in order of place.
	leases []lease
}

// A lease is the words from start to end. It lapses if its holder is dropped without a Release.
type lease struct {
	start, end int
	holder     weak.Pointer[Machine]
}

func (a *arena) indexOf(m *Machine) int {
	return slices.IndexFunc(a.leases, func(l lease) bool { return l.holder.Value() == m })
}

// lease gives a machine so many words in place of those it has, or nil if they are not to be had.
// They overlap its old ones only if they start at the same place, or if mayShift is set.
func (a *arena) lease(m *Machine, size int, mayShift bool) []Value {
	a.Lock()
	defer a.Unlock()
	if size > arenaWords {
		return nil
	}
	if a.words == nil {
		a.words = make([]Value, arenaWords)
	}
	start, ok := a.extend(m, size)
	if !ok {
		if len(a.leases) > 0 {
			runtime.GC() // which finds the holders that have been dropped
			a.leases = slices.DeleteFunc(a.leases, func(l lease) bool { return l.holder.Value() == nil })
		}
		if start, ok = a.extend(m, size); !ok {
			start, ok = a.findGap(m, size, mayShift)
		}
	}
	if !ok {
		return nil
	}
	a.forget(m)
	at, _ := slices.BinarySearchFunc(a.leases, start, func(l lease, start int) int { return l.start - start })
	a.leases = slices.Insert(a.leases, at, lease{start, start + size, weak.Make(m)})
	return a.words[start : start+size]
}

// extend reports whether a machine's lease can have a size where it starts now.
func (a *arena) extend(m *Machine, size int) (start int, ok bool) {
	own, limit := a.indexOf(m), arenaWords
	if own < 0 {
		return 0, false
	}
	if own+1 < len(a.leases) {
		limit = a.leases[own+1].start
	}
	return a.leases[own].start, a.leases[own].start+size <= limit
}

// findGap picks a place in the widest gap: its middle, if a lease below it may want to grow too.
func (a *arena) findGap(m *Machine, size int, mayShift bool) (start int, ok bool) {
	from, widest := 0, 0
	for _, next := range append(slices.Clip(a.leases), lease{start: arenaWords}) {
		if mayShift && next.holder.Value() == m {
			continue
		}
		if width := next.start - from; width > widest {
			if widest, start = width, from; from > 0 {
				start += (width - size) / 2
			}
		}
		from = next.end
	}
	return start, widest >= size
}

func (a *arena) forget(m *Machine) {
	if own := a.indexOf(m); own >= 0 {
		a.leases = slices.Delete(a.leases, own, own+1)
	}
}

func (a *arena) release(m *Machine) {
	a.Lock()
	defer a.Unlock()
	a.forget(m)
}

// A capacity is room for so many words of heap, entries of the trail and choice points.
type capacity struct{ heap, trail, choices int }

func (c capacity) words() int { return c.heap + c.trail*undoWords + c.choices*choiceWords }

// IsLarge reports whether the run has moved into the memory that all large runs share.
func (m *Machine) IsLarge() bool { return m.leased }

// makeRoom sees to it that there is room for a heap of so many words, and for so many more entries
// of the trail and choice points. It may move the two lists. It never overwrites the old heap,
// of which a native may hold slices.
func (m *Machine) makeRoom(heap, entries, choices int) {
	m.mustFit(capacity{heap, len(m.trail) + entries, len(m.choices) + choices}, false)
}

func (m *Machine) mustFit(least capacity, mayShift bool) {
	switch {
	case m.fit(least, mayShift):
	case least.words() > limitWords:
		m.Stop(outOfMemory.With(MemoryLimit >> 20))
	default:
		m.Stop(memoryIsShared.With(MemoryLimit >> 20))
	}
}

// fit gives the run at least some capacity, and if it can, enough to last until the next collection.
func (m *Machine) fit(least capacity, mayShift bool) bool {
	least.heap += heapSlack
	if !m.leased && (least.heap <= len(m.heap) && least.trail <= cap(m.trail) && least.choices <= cap(m.choices) || least.words() <= smallWords) {
		m.growSlices(least)
		return true
	}
	least.trail, least.choices = least.trail+trailSlack, least.choices+few
	planned := capacity{max(least.heap, m.threshold+heapSlack), max(least.trail, m.trailLimit+trailSlack), least.choices}
	ample := capacity{planned.heap + planned.heap/64, planned.trail + planned.trail/8, planned.choices + planned.choices/8}
	for _, wanted := range [...]capacity{ample, planned, least} {
		if words := m.library.arena.lease(m, wanted.words(), mayShift); words != nil {
			m.moveInto(words, wanted)
			m.keepLimitsInside()
			return true
		}
	}
	m.keepLimitsInside()
	return false
}

// keepLimitsInside brings the next collection forward if there is less room than was planned.
func (m *Machine) keepLimitsInside() {
	if m.threshold = min(m.threshold, len(m.heap)-heapSlack); m.leased {
		m.trailLimit = min(m.trailLimit, max(cap(m.trail)-trailSlack, len(m.trail)))
	}
}

// growSlices doubles what is too short, since append's smaller steps leave far more garbage.
func (m *Machine) growSlices(least capacity) {
	if least.heap > len(m.heap) {
		grown := make([]Value, max(least.heap, min(max(least.heap+least.heap/8, 2*len(m.heap)), smallWords)))
		copy(grown, m.heap[:m.top])
		m.heap = grown
	}
	if least.trail > cap(m.trail) {
		m.trail = slices.Grow(m.trail, least.trail)
	}
	if least.choices > cap(m.choices) {
		m.choices = slices.Grow(m.choices, least.choices)
	}
}

// moveInto lays the run out in a lease, which may overlap its present one.
func (m *Machine) moveInto(words []Value, size capacity) {
	heap, trail, choices := words[:size.heap:size.heap], words[size.heap:], words[size.heap+size.trail*undoWords:]
	moves := [...]struct{ to, from []Value }{
		{heap, m.heap[:m.top]}, {trail, recast[Value](m.trail)}, {choices, recast[Value](m.choices)},
	}
	// What moves down goes first, lowest first; then what moves up, highest first. So none lands on another.
	address := func(words []Value) uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(words))) }
	for _, move := range moves {
		if address(move.to) < address(move.from) {
			copy(move.to, move.from)
		}
	}
	for _, move := range slices.Backward(moves[:]) {
		if address(move.to) > address(move.from) {
			copy(move.to, move.from)
		}
	}
	m.heap, m.leased = heap, true
	m.trail, m.choices = recast[undo](trail)[:len(m.trail):size.trail], recast[choicePoint](choices)[:len(m.choices):size.choices]
}

// recast sees the same memory as a list of another type. Neither type may hold a pointer.
func recast[To, From any](list []From) []To {
	bytes := uintptr(len(list)) * unsafe.Sizeof(*new(From))
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(list))), bytes/unsafe.Sizeof(*new(To)))
}

// Release gives the machine's memory to the next one. It must not be used again.
func (m *Machine) Release() {
	if m.leased {
		m.library.arena.release(m)
	} else if len(m.heap) < 16*nurseryWords && len(m.code) < nurseryWords {
		m.library.spare.Put(m)
	}
}
