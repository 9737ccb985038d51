package machine

// Arrays is what a language's library needs in order to change arrays in place. Every change can be undone.
type Arrays struct{ *Machine }

// Arrays gives that group of methods.
func (m *Machine) Arrays() Arrays { return Arrays{m} }

// NewArray makes an Array of the given elements.
func (m *Machine) NewArray(elements ...Value) Value {
	return m.newArray(ClassArray, len(elements), elements)
}

// NewArrayWithRoom makes an Array that can grow to room elements without moving them.
func (m Arrays) NewArrayWithRoom(room int, elements ...Value) Value {
	return m.newArray(ClassArray, room, elements)
}

func (m *Machine) newArray(class Class, room int, elements []Value) Value {
	array := m.allocate(KindArray, class, arrayWords(room)-1)
	m.layOutArray(array, class, len(elements), room)
	fillSlots(m.Slots(firstStore(array)), elements)
	return array
}

// leastShared is the length from which a part of an array is worth sharing.
const leastShared = 64

// Subarray makes an Array of some elements of another. If that is most of them, as when a recursion
// peels a list, the two share a store until one is written to. A symbolic run could not join that.
func (m Arrays) Subarray(array Value, start, count int) Value {
	if length := m.Len(array); count < max(leastShared, length/2) || count == length || m.symbolic.Executor != nil {
		return m.NewArray(m.Elements(array)[start : start+count]...)
	}
	part := m.New(KindArray, ClassArray, arraySlots-1)
	m.SetSlots(part, arrayStore, []Value{m.Slot(array, arrayStore), Int(count), Int(m.Slot(array, arrayStart).Int() + start)})
	m.setHeader(part, m.header(part)|sharedFlag)
	if !m.isShared(array) {
		m.setHeader(array, m.header(array)|sharedFlag)
	}
	return part
}

func (m *Machine) isShared(array Value) bool { return m.heap[array.word()]&sharedFlag != 0 }

// Len gives the number of elements of an array.
func (m *Machine) Len(array Value) int { return m.Slot(array, arrayLength).Int() }

// Elements gives an array's elements, for reading only.
func (m *Machine) Elements(array Value) []Value {
	// This is window, spelled without the accessors so that it is small enough to be inlined.
	slots := m.heap[array>>tagBits+1:]
	first := slots[arrayStore]>>tagBits + 1 + slots[arrayStart]>>1
	end := first + slots[arrayLength]>>1
	return m.heap[first:end:end]
}

// SetElement writes element i, which must exist.
func (m Arrays) SetElement(array Value, i int, v Value) {
	if m.isShared(array) {
		m.moveElements(array, 0, m.Len(array))
	}
	m.SetSlot(m.window(array), i, v)
}

// SetElements writes existing elements from i on. The values may be the array's own.
func (m Arrays) SetElements(array Value, i int, values []Value) {
	if m.isShared(array) {
		m.moveElements(array, 0, m.Len(array))
	}
	m.SetSlots(m.window(array), i, values)
}

// Push adds values at the end.
func (m Arrays) Push(array Value, values ...Value) {
	length := m.Len(array)
	m.lengthen(array, length+len(values))
	if len(values) > few {
		m.SetElements(array, length, values)
		return
	}
	first := m.window(array).slotWord(length)
	for i, v := range values {
		m.write(first+i, v)
	}
}

// Resize cuts an array short, or pads it with nil.
func (m Arrays) Resize(array Value, length int) {
	old := m.Len(array)
	m.lengthen(array, length)
	if length > old {
		first := m.window(array).slotWord(0)
		m.remember(first+old, length-old, 0)
		for word := first + old; word < first+length; word++ {
			m.heap[word] = Nil
		}
	}
}

// DropFirst removes the first count elements, which must exist.
func (m Arrays) DropFirst(array Value, count int) {
	m.SetSlot(array, arrayStart, Int(m.Slot(array, arrayStart).Int()+count))
	m.SetSlot(array, arrayLength, Int(m.Len(array)-count))
}

// Unshift adds values at the front.
func (m Arrays) Unshift(array Value, values ...Value) {
	if length := m.Len(array); m.Slot(array, arrayStart).Int() < len(values) || m.isShared(array) {
		front := len(values) + length/2
		m.moveElements(array, front, front+length+length/4)
	}
	m.DropFirst(array, -len(values))
	m.SetElements(array, 0, values)
}

// Replace makes elements the whole content of an array.
func (m Arrays) Replace(array Value, elements []Value) {
	m.SetSlots(array, arrayStore, []Value{m.NewStore(len(elements), elements...), Int(len(elements)), Int(0)})
}

func (m *Machine) lengthen(array Value, length int) {
	if length > m.arrayRoom(array) || m.isShared(array) && length > m.Len(array) {
		m.Reserve(length, wordSize)
		store, start := m.Slot(array, arrayStore), m.Slot(array, arrayStart).Int()
		if room := max(length, grownRoom(m.Len(array))); m.isShared(array) || start > 0 || !m.extendInPlace(store, length, room) {
			m.moveElements(array, 0, m.affordable(length, room))
		}
	}
	m.SetSlot(array, arrayLength, Int(length))
}

// grownRoom doubles what is small, and is thriftier where the memory limit is in sight.
func grownRoom(used int) int {
	if used > 1<<20 {
		return used + used/2
	}
	return 2*used + 4
}

func (m *Machine) moveElements(array Value, start, room int) {
	store := m.NewStore(room)
	copy(m.Slots(store)[start:], m.Elements(array))
	m.SetSlot(array, arrayStore, store)
	m.SetSlot(array, arrayStart, Int(start))
	if m.isShared(array) {
		m.setHeader(array, m.header(array)&^sharedFlag)
	}
}

// NewRange makes a Range without checking its ends.
func (m *Machine) NewRange(begin, end Value, exclusive bool) Value {
	object := m.allocate(KindRange, ClassRange, rangeSlots)
	m.layOutRange(object, begin, end, Bool(exclusive))
	return object
}
