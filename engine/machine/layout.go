package machine

import "ambler/engine/code"

// How new objects are laid out, for execute and the fast path alike. Each function fills words that
// its caller has just taken from the heap. Like all that the fast path uses, they keep to what
// tools/inliner can paste.

// headerSlot is where an object's header is, counted as its slots are.
const headerSlot = -1

// isReference reports whether v is an offset in the heap, as even nil and false are.
func (v Value) isReference() bool { return v&tagMask == 0 }

// slotWord gives the index in the heap of an object's slot.
func (v Value) slotWord(i int) int { return int(v>>tagBits) + 1 + i }

func (m *Machine) slotAddress(object Value, i int) *Value { return &m.heap[object.slotWord(i)] }

// initSlot writes a slot of a new object, which needs no undo.
func (m *Machine) initSlot(object Value, i int, v Value) { *m.slotAddress(object, i) = v }

// An array is a window on a store, so that both ends grow and shrink in constant time.
const (
	arrayStore = 1 + iota
	arrayLength
	arrayStart
	arraySlots
)

// arrayWords is the size of a new array, with its store straight after it.
func arrayWords(room int) int { return 2 + arraySlots + room }

func firstStore(array Value) Value { return array + (1+arraySlots)*wordSize }

func (m *Machine) layOutArray(array Value, class Class, length, room int) {
	m.initSlot(array, headerSlot, makeHeader(KindArray, class, arraySlots))
	m.initSlot(array, 0, noIvars)
	m.initSlot(array, arrayStore, firstStore(array))
	m.initSlot(array, arrayLength, Int(length))
	m.initSlot(array, arrayStart, Int(0))
	m.initSlot(firstStore(array), headerSlot, makeHeader(KindStore, ClassObject, room))
}

// window gives what would be an object if an array's elements were its slots. It has no header.
func (m *Machine) window(array Value) Value {
	return m.Slot(array, arrayStore) + m.Slot(array, arrayStart)>>1*wordSize
}

// arrayRoom gives the length to which an array can grow without moving.
func (m *Machine) arrayRoom(array Value) int {
	return m.Slot(m.Slot(array, arrayStore), headerSlot).headerSlots() - m.Slot(array, arrayStart).Int()
}

// The slots of a Range.
const (
	RangeBegin = 1 + iota
	RangeEnd
	RangeExclusive
	rangeSlots
)

func (m *Machine) layOutRange(object, begin, end, exclusive Value) {
	m.initSlot(object, headerSlot, makeHeader(KindRange, ClassRange, rangeSlots))
	m.initSlot(object, 0, noIvars)
	m.initSlot(object, RangeBegin, begin)
	m.initSlot(object, RangeEnd, end)
	m.initSlot(object, RangeExclusive, exclusive)
}

// The slots of a Closure.
const (
	procRoutine = 1 + iota
	procSelf
	procBlock
	procEnv
	procSlots
)

func (m *Machine) layOutProc(proc Value, id Routine, self, block, env Value) {
	m.initSlot(proc, headerSlot, makeHeader(KindProc, ClassProc, procSlots))
	m.initSlot(proc, 0, noIvars)
	m.initSlot(proc, procRoutine, Int(int(id)))
	m.initSlot(proc, procSelf, self)
	m.initSlot(proc, procBlock, block)
	m.initSlot(proc, procEnv, env)
}

// An environment is a store: the environment around it, then its variables.
const (
	envOuter = iota
	envVariables
)

func envSlots(function *code.Function) int { return envVariables + function.EnvSize }

func (m *Machine) layOutEnv(env, outer Value, slots int) {
	m.initSlot(env, headerSlot, makeHeader(KindStore, ClassObject, slots))
	m.initSlot(env, envOuter, outer)
	for i := envVariables; i < slots; i++ {
		m.initSlot(env, i, Nil)
	}
}
