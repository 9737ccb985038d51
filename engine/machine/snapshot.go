package machine

import (
	"slices"
	"unsafe"
)

// A Snapshot is a copy of a run's state. It holds only what differs from the library.
type Snapshot struct {
	control control
	heap    []Value
	// changes holds the present values of the library's words that the program has written.
	changes []undo
	stack   []Value
	trail   []undo
	choices []choicePoint
}

// Snapshot copies the state. It may be taken whenever Advance has returned.
func (m Observer) Snapshot() *Snapshot {
	s := &Snapshot{
		control: m.control, heap: slices.Clone(m.heap[m.base:m.top]), stack: m.copyStack(),
		trail: slices.Clone(m.trail), choices: slices.Clone(m.choices),
	}
	for _, entry := range m.trail {
		if word := entry.place >> 1; word < m.base {
			s.changes = append(s.changes, undo{entry.place, m.heap[word]})
		}
	}
	return s
}

// copyStack copies enough for the running frame, whether it is before pc or at it.
func (m *Machine) copyStack() []Value {
	size := stackSlack / 2
	for _, in := range m.code[max(m.pc-1, 0):min(m.pc+1, len(m.code))] {
		size = max(size, int(in.frame)/wordSize)
	}
	return slices.Clone(m.stack[:min(m.fp+size, len(m.stack))])
}

// Restore returns to a snapshot of this same machine. Output is not copied: a run is
// deterministic, so whatever is printed again lands on the same bytes.
func (m Observer) Restore(s *Snapshot) {
	m.undoTo(0)
	m.top, m.choices = m.base, m.choices[:0]
	least := capacity{max(s.control.top, s.control.threshold), len(s.trail), len(s.choices) + 1}
	if m.threshold, m.trailLimit = s.control.threshold, s.control.trailLimit; !m.fit(least, true) {
		// Other runs have taken its room. Going back cannot be refused, and a snapshot is not large.
		least.heap += heapSlack
		m.growSlices(least)
	}
	longest := m.output
	m.control = s.control
	if cap(longest) > cap(m.output) {
		m.output = longest[:len(m.output)]
	}
	copy(m.heap[m.base:], s.heap)
	copy(m.stack, s.stack)
	for _, change := range s.changes {
		m.heap[change.place>>1] = change.old
	}
	m.trail, m.choices = append(m.trail, s.trail...), append(m.choices[:0], s.choices...)
	m.keepLimitsInside()
	m.forgetCaches()
}

// SnapshotBytes is about how much memory a snapshot taken now would hold.
func (m Observer) SnapshotBytes() int {
	return int(unsafe.Sizeof(Snapshot{})) + (m.top-m.base+m.fp+stackSlack)*wordSize +
		len(m.trail)*int(unsafe.Sizeof(undo{})) + len(m.choices)*int(unsafe.Sizeof(choicePoint{}))
}
