package core

import "slices"

// sortLength is the most elements that a native sorts without pausing.
const sortLength = 1 << 13

// A sorter orders items by themselves, or, where they are indexes, by the keys that they name.
type sorter struct {
	walk
	keys, spare []Value
}

func newSorter(m *Machine, keys Value, length int) sorter {
	s := sorter{walk: walk{m: m}, spare: make([]Value, length/2+1)}
	if isArray(m, keys) {
		s.keys = m.Elements(keys)
	}
	return s
}

func (s *sorter) sort(items []Value) {
	if middle := len(items) / 2; middle > 0 && !s.stuck {
		s.sort(items[:middle])
		s.sort(items[middle:])
		s.merge(items, middle)
	}
}

func (s *sorter) merge(items []Value, middle int) {
	s.m.Spend(len(items))
	waiting, out := s.spare[:copy(s.spare, items[:middle])], 0
	for ; len(waiting) > 0 && middle < len(items); out++ {
		left, right := waiting[0], items[middle]
		if s.keys != nil {
			left, right = s.keys[left.Int()], s.keys[right.Int()]
		}
		after := int64(left) > int64(right)
		if left&right&1 == 0 {
			if after = s.order(left, right) > 0; s.stuck {
				return
			}
		}
		if after {
			items[out] = items[middle]
			middle++
		} else {
			items[out], waiting = waiting[0], waiting[1:]
		}
	}
	copy(items[out:], waiting)
}

// commit writes the sorted items back, and says whether it could.
func (s *sorter) commit(array Value, from int, items []Value) Value {
	if !s.stuck {
		s.m.Arrays().SetElements(array, from, items)
	}
	return Bool(!s.stuck)
}

// fitsKeys reports whether a span and its keys are all there: a continuation can come back to a list that has changed.
func fitsKeys(m *Machine, items, keys Value, to int) bool {
	return to <= m.Len(items) && (!isArray(m, keys) || m.Len(keys) >= m.Len(items))
}

func arraySortSpan(m *Machine, self Value, args []Value) Value {
	from, to := args[0].Int(), args[1].Int()
	if to-from > sortLength || !fitsKeys(m, self, args[2], to) {
		return False
	}
	s, items := newSorter(m, args[2], to-from), slices.Clone(m.Elements(self)[from:to])
	s.sort(items)
	return s.commit(self, from, items)
}

func arrayMergeSpan(m *Machine, self Value, args []Value) Value {
	from, middle, to := args[0].Int(), args[1].Int(), args[2].Int()
	if to-from > scanLength || !fitsKeys(m, self, args[3], to) {
		return False
	}
	s, items := newSorter(m, args[3], to-from), slices.Clone(m.Elements(self)[from:to])
	s.merge(items, middle-from)
	return s.commit(self, from, items)
}
