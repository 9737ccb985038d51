package machine

import (
	"unsafe"

	"ambler/engine/code"
)

// In runFastPath, each of these stands in for the method of Machine that it is named after. They
// check no bounds, and find an object without a shift, since a Value is its offset in bytes.

func (f *fastPath) uncheckedSlotAddress(object Value, slot int) *Value {
	return (*Value)(unsafe.Add(unsafe.Add(unsafe.Add(f.heapBase, object), slot*wordSize), wordSize))
}

func (f *fastPath) uncheckedSlot(object Value, i int) Value {
	return *f.uncheckedSlotAddress(object, i)
}

func (f *fastPath) uncheckedSetWord(word int, v Value) {
	*(*Value)(unsafe.Add(f.heapBase, word*wordSize)) = v
}

func (f *fastPath) uncheckedSetRegisters(i int, a, b, c, d Value) {
	to := (*[4]Value)(unsafe.Add(unsafe.Add(f.stackBase, i*wordSize), code.Self*wordSize))
	to[0], to[1], to[2], to[3] = a, b, c, d
}

// uncheckedPushUndo counts on canTrail.
func (f *fastPath) uncheckedPushUndo(word int) {
	f.trail = f.trail[:len(f.trail)+1]
	f.trail[len(f.trail)-1] = undo{word << 1, *(*Value)(unsafe.Add(f.heapBase, word*wordSize))}
}

// Only tools/inliner calls them.
var _ = []any{
	(*fastPath).uncheckedSlot, (*fastPath).uncheckedSetWord, (*fastPath).uncheckedSetRegisters, (*fastPath).uncheckedPushUndo,
}
