package puzzle

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/solve"
	"ambler/engine/trait"
)

// store writes an element in a way that lets branches differ in it.
func (r *Reader) store(call machine.Call) Value {
	array, index, value := call.Self, call.Args[0], call.Args[len(call.Args)-1]
	switch {
	case len(call.Args) == 2 && index.IsUnknown():
		return r.splitArgument(call, 0)
	case len(call.Args) == 2 && index.IsInt() && index.Int() >= 0 && index.Int() < r.m.Len(array) && !r.m.IsFrozen(array):
		r.m.AssignElement(array, index.Int(), value)
		return value
	case len(call.Args) == 2 && index.IsInt(),
		!slices.ContainsFunc(call.Args[:len(call.Args)-1], r.holdsUnknown) && !value.IsUnknown():
		return r.m.RunNative(call)
	}
	return machine.Undefined
}

func (r *Reader) modelRangeMethod(role trait.Set, span Value, args []Value) Value {
	low, high := r.m.Slot(span, machine.RangeBegin), r.m.Slot(span, machine.RangeEnd)
	unknown := low.IsUnknown() || high.IsUnknown() || slices.ContainsFunc(args, Value.IsUnknown)
	if !unknown || r.sortOf(low)|r.sortOf(high)|r.sortOfAll(args) != integers {
		return machine.Undefined
	}
	switch role {
	case trait.HasIntegerEnds:
		return machine.True
	case trait.Covers:
		m, item, last := r.model, r.project(args[0], numberOf), r.project(high, numberOf)
		within := m.Not(m.Apply(solve.Less, last, item))
		if r.m.Slot(span, machine.RangeExclusive).Truthy() {
			within = m.Apply(solve.Less, item, last)
		}
		return r.boolean(m.Apply(solve.And, m.Not(m.Apply(solve.Less, item, r.project(low, numberOf))), within))
	}
	return machine.Undefined
}

func (r *Reader) modelArrayMethod(call machine.Call) Value {
	role, array, args, items := call.Traits.Role(), call.Self, call.Args, r.m.Elements(call.Self)
	switch role {
	case trait.Index:
		if len(args) == 1 && args[0].IsUnknown() {
			return r.element(call.Traits, items, r.integer(args[0]))
		}
	case trait.Flatten:
		if !slices.ContainsFunc(args, Value.IsUnknown) && r.flattensPlainly(items, deepest) {
			return r.m.RunNative(call)
		}
	case trait.Equal, trait.Includes, trait.Count, trait.Unique, trait.Sum, trait.Min, trait.Max, trait.Sort:
		if r.holdsUnknown(array) || slices.ContainsFunc(args, r.holdsUnknown) {
			return r.modelAggregate(role, array, args)
		}
	}
	return machine.Undefined
}

// element gives items[index], or Undefined if the index may be one for which the traits promise nothing.
func (r *Reader) element(traits trait.Set, items []Value, index solve.Node) Value {
	if index == inexpressible {
		return machine.Undefined
	}
	m, size := r.model, int64(len(items))
	mayBeBelow := func(least int64) bool { return !r.isInfeasible(m.Apply(solve.Less, index, m.Constant(least))) }
	if !traits.Has(trait.FromEnd) && mayBeBelow(0) ||
		!traits.Has(trait.NilOutside) && (mayBeBelow(-size) || !r.isInfeasible(m.Apply(solve.Less, m.Constant(size-1), index))) {
		return machine.Undefined
	}
	if low, _ := m.Bounds(index); low < -size-1 {
		index = m.Apply(solve.Max, index, m.Constant(-size-1))
	}
	if _, high := m.Bounds(index); high > size {
		index = m.Apply(solve.Min, index, m.Constant(size))
	}
	low, high := m.Bounds(index)
	var reached []Value
	for i := low; i <= high; i++ {
		item := machine.Nil
		if -size <= i && i < size {
			item = items[(i+size)%size]
		}
		reached = append(reached, item)
	}
	r.spend(len(reached) / 8)
	return r.selectFrom(m.Apply(solve.Subtract, index, m.Constant(low)), reached)
}

// flattensPlainly says that no unknown among nested items may be an array itself.
func (r *Reader) flattensPlainly(items []Value, depth int) bool {
	r.spend(1 + len(items)/8)
	return depth > 0 && r.budget > 0 && !slices.ContainsFunc(items, func(item Value) bool {
		if r.m.KindOf(item) == machine.KindArray {
			return !r.flattensPlainly(r.m.Elements(item), depth-1)
		}
		return item.IsUnknown() && r.sortOf(item)&others != 0
	})
}

// modelAggregate models the methods that reduce a whole array to one value, or sort it.
func (r *Reader) modelAggregate(role trait.Set, array Value, args []Value) Value {
	items := r.m.Elements(array)
	if role == trait.Sum && r.rules.booleansAreIntegers {
		items = slices.Clone(items)
		for i, item := range items {
			items[i] = r.promote(item)
		}
	}
	numeric := r.sortOfAll(items)|r.sortOfAll(args) == integers
	switch {
	case role == trait.Equal:
		return r.boolean(r.equal(array, args[0]))
	case role == trait.Includes:
		return r.boolean(r.includes(items, args[0]))
	case role == trait.Count && len(args) == 1:
		count := solve.False
		for _, item := range items {
			count = r.model.Apply(solve.Add, count, r.equal(item, args[0]))
		}
		return r.number(count)
	case role == trait.Unique:
		return r.unique(items)
	case role == trait.Sum && numeric:
		return r.fold(solve.Add, slices.Concat(args, items))
	case role == trait.Min && numeric && len(args) == 0:
		return r.fold(solve.Min, items)
	case role == trait.Max && numeric && len(args) == 0:
		return r.fold(solve.Max, items)
	case role == trait.Sort && args[2] == machine.True && r.sortOfAll(items) == integers:
		from, to := args[0].Int(), args[1].Int()
		if sorted := r.sorted(items[from:to]); sorted != nil {
			r.m.Arrays().SetElements(array, from, sorted)
			return machine.True
		}
	}
	return machine.Undefined
}

func (r *Reader) fold(op solve.Op, items []Value) Value {
	total := r.project(items[0], numberOf)
	for _, item := range items[1:] {
		total = r.model.Apply(op, total, r.project(item, numberOf))
	}
	r.spend(len(items))
	return r.number(total)
}

// fuseCount reads the size of a filtered list as a count, and that of a set made from a list as the size of its
// unique items, since a collection whose size is unknown cannot be built. It reports whether it has made the call.
func (r *Reader) fuseCount(index int) bool {
	in := r.instruction
	if in.Op != code.Send || len(in.Args) != 2 || len(r.unknowns) == 0 || !r.m.Operand(0).IsObject() {
		return false
	}
	function, _ := r.m.Next()
	next, list, block := &function.Code[index+1], r.m.Operand(0), r.m.Operand(1)
	chained := next.Op == code.Send && len(next.Args) == 2 && next.Args[0] == in.Dst && next.Args[1] < 0 &&
		int(in.Dst) >= function.Named && (next.Dst == in.Dst || !function.IsLive(index+2, in.Dst))
	if !chained || !r.isArray(list) && r.m.ClassOf(list) != machine.ClassRange {
		return false
	}
	skipped, name := 1, machine.Undefined
	switch r.m.TraitsOf(list, r.m.NextName()).Role() {
	case trait.Filter:
		if r.m.KindOf(block) == machine.KindProc && !mayBreak(r.m.ProcFunction(block).Ready()) {
			skipped, name = 2, r.m.NameFor(r.sample(others), trait.Count)
		}
		if name != machine.Undefined && r.m.TraitsOf(list, name).Role() != trait.Count {
			return false
		}
	case trait.ToSet:
		if block == machine.Nil && r.isArray(list) && !r.m.AmendsLibrary() && r.distinct(r.m.Elements(list)) != inexpressible {
			name = r.m.NameFor(list, trait.Unique)
		}
	}
	if name == machine.Undefined {
		return false
	}
	if role := r.m.TraitsOf(r.sample(others), r.m.Intern(next.Name)).Role(); role != trait.Size && role != trait.Count {
		return false
	}
	r.betweenInstructions = false
	r.m.Substitute(skipped, list, name, block)
	r.betweenInstructions = true
	return true
}

// mayBreak says whether a block can make the call that it was given to end with a value of its own.
func mayBreak(block *code.Function) bool {
	return slices.ContainsFunc(block.Code, func(in code.Instruction) bool { return in.Flags&code.IsBreak != 0 })
}
