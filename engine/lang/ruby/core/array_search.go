package core

import (
	"math"
	"slices"

	"ambler/engine/machine"
)

// scanLength is the most elements that a native looks through without pausing.
const scanLength = 1 << 20

// position gives the index of the first item equal to wanted, or -1.
func (w *walk) position(items []Value, wanted Value, strict bool) int {
	if w.stuck = w.stuck || len(items) > scanLength; w.stuck {
		return -1
	}
	w.m.Spend(len(items) >> 2)
	for i, item := range items {
		if item&wanted&1 != 0 && item != wanted {
			continue
		}
		if w.equal(item, wanted, strict) || w.stuck {
			return i
		}
	}
	return -1
}

func arrayInclude(m *Machine, self Value, args []Value) Value {
	w := walk{m: m}
	return w.result(Bool(w.position(m.Elements(self), args[0], false) >= 0))
}

func arrayIndex(m *Machine, self Value, args []Value) Value {
	if len(args) == 0 {
		return Decline
	}
	w := walk{m: m}
	return w.result(indexOrNil(w.position(m.Elements(self), args[0], false)))
}

func arrayCount(m *Machine, self Value, args []Value) Value {
	if len(args) == 0 || m.Len(self) > scanLength {
		return Decline
	}
	w, count := walk{m: m}, 0
	m.Spend(m.Len(self))
	for _, item := range m.Elements(self) {
		if w.equal(item, args[0], false) {
			count++
		}
	}
	return w.result(Int(count))
}

// shortList is the length up to which comparing every pair beats building a table.
const shortList = 16

// fewWords reports whether items are cheaper to search word by word than through a table.
func fewWords(items []Value) bool {
	for _, item := range items {
		if !item.IsSimple() || item.IsUnknown() || len(items) > 4*shortList {
			return false
		}
	}
	return true
}

// tableOf makes a Hash whose keys and values are the first of each group of equal items.
func (w *walk) tableOf(items []Value) Value {
	if !w.enter(len(items)) {
		return Nil
	}
	table := newHash(w.m, machine.ClassHash, min(len(items), shortList))
	for i := 0; i < len(items) && !w.stuck; i++ {
		if place, code := w.find(table, items[i]); place < 0 {
			appendEntry(w.m, table, code, items[i], items[i])
		}
	}
	w.leave()
	return table
}

func arrayUniq(m *Machine, self Value, _ []Value) Value {
	items := m.Elements(self)
	switch {
	case m.Calls().Block() != Nil:
		return Decline
	case fewWords(items):
		kept := make([]Value, 0, shortList)
		for _, item := range items {
			if !slices.Contains(kept, item) {
				kept = append(kept, item)
			}
		}
		return m.NewArray(kept...)
	}
	w := walk{m: m}
	if table := w.tableOf(items); !w.stuck {
		return hashColumn(m, table, entryValue)
	}
	return Decline
}

func isDistinct(m *Machine, _ Value, args []Value) Value {
	if !isArray(m, args[0]) {
		return Decline
	}
	items := m.Elements(args[0])
	if fewWords(items) {
		for i, item := range items {
			if slices.Contains(items[:i], item) {
				return False
			}
		}
		return True
	}
	w := walk{m: m}
	if table := w.tableOf(items); !w.stuck {
		return Bool(hashSize(m, table) == len(items))
	}
	return Decline
}

// arraySift keeps the items that are among those of another array, or else the rest.
func arraySift(m *Machine, self, other Value, among bool) Value {
	if !isArray(m, other) || m.Len(self) > walkLength {
		return Decline
	}
	w, others, table := walk{m: m}, m.Elements(other), Nil
	if len(others) > shortList && !fewWords(others) {
		table = w.tableOf(others)
	}
	kept := make([]Value, 0, shortList)
	for _, item := range m.Elements(self) {
		var place int
		if table == Nil {
			place = w.position(others, item, true)
		} else {
			place, _ = w.find(table, item)
		}
		if place >= 0 == among {
			kept = append(kept, item)
		}
	}
	return w.result(m.NewArray(kept...))
}

func arrayFlatten(m *Machine, self Value, args []Value) Value {
	depth := optional(args, 0, Int(-1))
	if !depth.IsInt() {
		return Decline
	}
	w, flat := walk{m: m}, m.Arrays().NewArrayWithRoom(m.Len(self))
	w.flatten(flat, m.Elements(self), depth.Int())
	return w.result(flat)
}

func (w *walk) flatten(flat Value, items []Value, depth int) {
	if !w.enter(len(items)) {
		return
	}
	for _, item := range items {
		switch kind := w.m.KindOf(item); {
		case kind == machine.KindArray && depth != 0:
			w.flatten(flat, w.m.Elements(item), depth-1)
		case kind == machine.KindObject && converts(w.m, item, symToAry):
			w.stuck = true
		default:
			w.m.Arrays().Push(flat, item)
		}
	}
	w.leave()
}

func arraySum(m *Machine, self Value, args []Value) Value {
	total := optional(args, 0, Int(0))
	if m.Calls().Block() != Nil || !total.IsInt() || m.Len(self) > scanLength {
		return Decline
	}
	m.Spend(m.Len(self) >> 2)
	for i, item := range m.Elements(self) {
		if !item.IsInt() {
			return floatSum(m, total, m.Elements(self)[i:])
		}
		sum := total.Int() + item.Int()
		if sum < machine.MinInt || sum > machine.MaxInt {
			return Decline
		}
		total = Int(sum)
	}
	return total
}

// floatSum adds numbers, the first of them a Float, with Kahan and Babuška's compensation.
func floatSum(m *Machine, start Value, items []Value) Value {
	if !isFloat(m, items[0]) || !isNumber(m, start) {
		return Decline
	}
	total, lost := floatOf(m, start), 0.0
	for _, item := range items {
		if !isNumber(m, item) {
			return Decline
		}
		large, small := total, floatOf(m, item)
		if math.Abs(large) < math.Abs(small) {
			large, small = small, large
		}
		if total = large + small; !math.IsInf(large, 0) {
			lost += large - total + small
		}
	}
	return m.NewFloat(total + lost)
}

func arrayExtreme(m *Machine, self Value, args []Value, sign int) Value {
	items := m.Elements(self)
	if len(args) > 0 || m.Calls().Block() != Nil || len(items) == 0 || len(items) > scanLength {
		return Decline
	}
	m.Spend(len(items))
	w, best := walk{m: m}, items[0]
	for _, item := range items[1:] {
		if w.order(item, best)*sign < 0 {
			best = item
		}
	}
	return w.result(best)
}
