package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

// mostPaired is the length of the longest list whose items are compared pair by pair.
const mostPaired = 200

// equal gives the condition that two values are equal, as trait.Equal defines that. It can express it for
// integers, atoms, booleans and arrays of those.
func (r *Reader) equal(a, b Value) solve.Node { return r.equalWithin(a, b, deepest) }

func (r *Reader) equalWithin(a, b Value, depth int) solve.Node {
	if r.hasForm(b, aUnique) || r.hasForm(b, aUniqueSize) && !a.IsUnknown() {
		a, b = b, a
	}
	if r.mayPromote(a, b) {
		if a, b = r.promote(a), r.promote(b); r.mayPromote(a, b) {
			return inexpressible
		}
	}
	m, sortA, sortB := r.model, r.sortOf(a), r.sortOf(b)
	r.spend(1)
	switch {
	case depth == 0 || r.budget < 0:
		return inexpressible
	case r.hasForm(a, aUniqueSize) && b.IsInt() && b.Int() == len(r.unknowns[a.ID()].items):
		return r.unknowns[a.ID()].node
	case r.hasForm(a, aUnique) && r.isArray(b) && slices.Equal(r.unknowns[a.ID()].items, r.m.Elements(b)):
		return r.unknowns[a.ID()].node
	case r.isArray(a) && r.isArray(b):
		return r.equalLists(r.m.Elements(a), r.m.Elements(b), depth-1)
	case (sortA|sortB)&others != 0:
		return inexpressible
	case sortA&sortB == 0:
		return solve.False
	case sortA|sortB == booleans:
		return m.Apply(solve.Equal, r.project(a, truthOf), r.project(b, truthOf))
	case sortA&sortB == integers:
		both := m.Apply(solve.And, r.project(a, isNumber), r.project(b, isNumber))
		return m.Apply(solve.And, both, m.Apply(solve.Equal, r.project(a, numberOf), r.project(b, numberOf)))
	}
	same := m.Apply(solve.Equal, r.project(a, atomOf), r.project(b, atomOf))
	if sortA&sortB&integers == 0 {
		return same
	}
	sameNumber := m.Apply(solve.Equal, r.project(a, numberOf), r.project(b, numberOf))
	return m.Apply(solve.And, same, m.Apply(solve.Or, m.Not(r.project(a, isNumber)), sameNumber))
}

func (r *Reader) equalLists(a, b []Value, depth int) solve.Node {
	if all, ok := r.equalSorted(a, b); ok {
		return all
	}
	if all, ok := r.equalSorted(b, a); ok {
		return all
	}
	all := r.condition(len(a) == len(b))
	for i := 0; i < len(a) && all != solve.False && all != inexpressible; i++ {
		all = r.model.Apply(solve.And, all, r.equalWithin(a[i], b[i], depth))
	}
	return all
}

// distinct gives the condition that no two of the items are equal.
func (r *Reader) distinct(items []Value) solve.Node {
	which := numberOf
	switch sort := r.sortOfAll(items); {
	case sort&(integers|others) == 0:
		which = atomOf
	case sort != integers:
		all := solve.True
		for _, first := range r.firstOccurrences(items) {
			all = r.model.Apply(solve.And, all, first)
		}
		return all
	}
	members := make([]solve.Node, len(items))
	for i, item := range items {
		members[i] = r.project(item, which)
	}
	r.spend(len(items))
	return r.model.Distinct(members)
}

// unique gives the unknown for the items without their repeats, or Undefined.
func (r *Reader) unique(items []Value) Value {
	distinct := r.distinct(items)
	if distinct == inexpressible {
		return machine.Undefined
	}
	list := r.newUnknown(aUnique, others, distinct, slices.Clone(items))
	if r.sortOfAll(items)&others != 0 { // they may change, so they cannot be counted later
		r.unknowns[list.ID()].count = r.countDistinct(items)
	}
	return list
}

func (r *Reader) sizeOfUnique(list Value) Value {
	u := r.unknowns[list.ID()]
	size := r.newUnknown(aUniqueSize, integers, u.node, u.items)
	r.unknowns[size.ID()].projections[numberOf] = u.count
	return size
}

func (r *Reader) countDistinct(items []Value) solve.Node {
	count := solve.False
	for _, first := range r.firstOccurrences(items) {
		count = r.model.Apply(solve.Add, count, first)
	}
	return count
}

// firstOccurrences gives for each item the condition that no earlier one equals it.
func (r *Reader) firstOccurrences(items []Value) []solve.Node {
	if len(items) > mostPaired {
		return []solve.Node{inexpressible}
	}
	firsts := make([]solve.Node, len(items))
	for i, item := range items {
		firsts[i] = solve.True
		for _, earlier := range items[:i] {
			firsts[i] = r.model.Apply(solve.And, firsts[i], r.model.Not(r.equal(item, earlier)))
		}
	}
	return firsts
}

// A sorting is a list of unknown integers, and the same in order.
type sorting struct{ items, sorted []Value }

// sorted puts integers in order by a network of min and max. It gives nil if they are too many.
func (r *Reader) sorted(items []Value) []Value {
	if len(items) > mostPaired {
		return nil
	}
	var nodes []solve.Node
	for _, item := range items {
		carried := r.project(item, numberOf)
		for i, placed := range nodes {
			nodes[i], carried = r.model.Apply(solve.Min, placed, carried), r.model.Apply(solve.Max, placed, carried)
		}
		nodes = append(nodes, carried)
	}
	if slices.Contains(nodes, inexpressible) {
		return nil
	}
	sorted := make([]Value, len(nodes))
	for i, node := range nodes {
		sorted[i] = r.number(node)
	}
	r.spend(len(items) * len(items))
	r.sortings[sorted[0]] = sorting{slices.Clone(items), sorted}
	return sorted
}

// equalSorted sees "the items, sorted, are [1, 2, 3]" for the all-different that it is, which propagates far better.
func (r *Reader) equalSorted(list, wanted []Value) (all solve.Node, ok bool) {
	if len(list) == 0 || len(list) != len(wanted) || !slices.Equal(r.sortings[list[0]].sorted, list) {
		return 0, false
	}
	for i, value := range wanted {
		if !value.IsInt() || i > 0 && value.Int() <= wanted[i-1].Int() {
			return 0, false
		}
	}
	items := r.sortings[list[0]].items
	all = r.distinct(items)
	for _, item := range items {
		all = r.model.Apply(solve.And, all, r.includes(wanted, item))
	}
	return all, true
}

func (r *Reader) includes(items []Value, wanted Value) solve.Node {
	found := solve.False
	for _, item := range items {
		found = r.model.Apply(solve.Or, found, r.equal(item, wanted))
	}
	return found
}
