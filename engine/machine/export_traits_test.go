package machine

import (
	"slices"

	"ambler/engine/trait"
)

// Effects are what a native has done besides giving its result.
type Effects struct {
	// Changed says that it wrote to an object older than the call. It is not judged where the native gave
	// an object its Identity or handed over to another function, since those writes are the machine's,
	// and a string's bookmark is only a cache.
	Changed bool
	// Escaped says that it printed, or made or dropped a choice point.
	Escaped bool
}

// RunAndWatch is RunNative, and reports the native's effects even if it raises.
func (m Symbolic) RunAndWatch(call Call, report func(Effects)) (result Value) {
	oldTop, top, trail := m.oldTop, m.top, len(m.trail)
	printed, choices, nextID := len(m.Output()), len(m.choices), m.Slot(roots, rootNextID)
	m.oldTop = top // so that the write barrier trails every write to an older object
	defer func() {
		effects := Effects{Escaped: len(m.Output()) != printed || len(m.choices) != choices}
		effects.Changed = result != transferred && call.Traits.Role() != trait.Send && m.Slot(roots, rootNextID) == nextID &&
			slices.ContainsFunc(m.trail[trail:], func(write undo) bool {
				isBookmark := m.KindOf(call.Self) == KindString && write.place>>1 == call.Self.slotWord(stringBookmark)
				return !isBookmark && m.heap[write.place>>1] != write.old
			})
		needed := slices.DeleteFunc(m.trail[trail:], func(write undo) bool { return write.place>>1 >= oldTop })
		m.trail, m.oldTop = m.trail[:trail+len(needed)], oldTop
		report(effects)
	}()
	return m.RunNative(call)
}

// NativeName names the native of an intercepted call.
func (m Symbolic) NativeName(call Call) string { return m.nativeOf(call.method).Name }
