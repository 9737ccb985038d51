package core

import (
	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/trait"
)

var rangeMethods = []method{
	{"begin", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, machine.RangeBegin) }},
	{"end", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, machine.RangeEnd) }},
	{"exclude_end?", 0, 0, trait.Looks, func(m *Machine, self Value, _ []Value) Value {
		return Bool(m.Slot(self, machine.RangeExclusive) == True)
	}},
	{"__setup", 3, 3, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		m.SetSlots(self, machine.RangeBegin, []Value{args[0], args[1], Bool(args[2].Truthy())})
		return self
	}},
	{"__integers?", 0, 0, trait.Reads | trait.HasIntegerEnds, func(m *Machine, self Value, _ []Value) Value {
		return Bool(isInteger(m, m.Slot(self, machine.RangeBegin)) && isInteger(m, m.Slot(self, machine.RangeEnd)))
	}},
	{"__stop", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
		if _, stop, ok := smallRange(m, self); ok {
			return m.NewInteger(stop)
		}
		return Decline
	}},
	{"=== include? member? cover?", 1, 1, trait.Reads | trait.Covers, func(m *Machine, self Value, args []Value) Value {
		if first, stop, ok := smallRange(m, self); ok && args[0].IsInt() {
			return Bool(first <= args[0].Int() && args[0].Int() < stop)
		}
		return Decline
	}},
	{"to_a entries __to_a", 0, 0, trait.Reads, rangeToArray},
	{"__span", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		if start, count, ok := spanOf(m, self, args[0].Int(), args[1].Truthy()); ok {
			return m.NewArray(Int(start), m.NewInteger(count))
		}
		return Nil
	}},
	{"hash", 0, 0, trait.Reads, contentsHash},
}

// smallRange gives the first member of a range of small integers, and one past its last.
func smallRange(m *Machine, span Value) (first, stop int, ok bool) {
	begin, end := m.Slot(span, machine.RangeBegin), m.Slot(span, machine.RangeEnd)
	if stop = end.Int(); m.Slot(span, machine.RangeExclusive) != True {
		stop++
	}
	return begin.Int(), stop, begin.IsInt() && end.IsInt()
}

func rangeToArray(m *Machine, self Value, _ []Value) Value {
	first, stop, ok := smallRange(m, self)
	if _, library := object.Owner(m, self, symEach); !ok || !library {
		return Decline
	}
	count := max(0, stop-first)
	if m.Reserve(count, valueSize); count > scanLength {
		return Decline
	}
	array := m.Arrays().NewArrayWithRoom(count)
	m.Arrays().Resize(array, count)
	for i := range count {
		m.Arrays().SetElement(array, i, Int(first+i))
	}
	return array
}
