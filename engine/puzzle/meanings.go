package puzzle

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/solve"
)

// helper stands in for the natives that make no use of their receiver.
func (r *Reader) helper(call machine.Call) (Value, bool) {
	args, result := call.Args, machine.Undefined
	switch call.Name {
	case "Kernel.#distinct?":
		if r.isArray(args[0]) && r.holdsUnknown(args[0]) {
			result = r.truth(r.distinct(r.m.Elements(args[0])))
		}
	case "Kernel#__same?":
		if slices.ContainsFunc(args, r.holdsUnknown) {
			result = r.truth(r.equal(args[0], args[1]))
		}
	case "Kernel#__integer":
		if r.sortOf(args[0]) != integers {
			return machine.Nil, false
		}
		result = args[0]
	case "Kernel#__compare", "Kernel#__order":
	default:
		return machine.Nil, false
	}
	switch {
	case result != machine.Undefined:
		return result, true
	case slices.ContainsFunc(args, r.holdsUnknown):
		return machine.Decline, true
	}
	return r.m.RunNative(call), true
}

// meaning stands in for a native with a known receiver, where unknowns call for more than guard can do.
func (r *Reader) meaning(call machine.Call) (Value, bool) {
	self, args, result := call.Self, call.Args, machine.Undefined
	switch {
	case call.Name == "Proc#call" && r.wouldSpread(self, args):
		result = r.splitArgument(call, 0)
	case call.Name == "Proc#call":
		return r.m.RunNative(call), true
	case call.Name == "Array#[]=":
		result = r.store(call)
	case call.Name == "Module#===" && args[0].IsUnknown() && r.sortOf(args[0]) == integers:
		result = machine.Bool(r.m.IsA(machine.Int(0), self))
	case strings.HasPrefix(call.Name, "Range#"):
		result = r.rangeMeaning(methodName(call), self, args)
	case strings.HasPrefix(call.Name, "Array#") && call.Block == machine.Nil:
		result = r.arrayMeaning(call)
	case len(args) == 1 && args[0].IsUnknown() && r.sortOf(self) != others:
		return r.operate(methodName(call), call)
	}
	return result, result != machine.Undefined
}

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

func (r *Reader) rangeMeaning(name string, span Value, args []Value) Value {
	low, high := r.m.Slot(span, machine.RangeBegin), r.m.Slot(span, machine.RangeEnd)
	unknown := low.IsUnknown() || high.IsUnknown() || slices.ContainsFunc(args, Value.IsUnknown)
	if !unknown || r.sortOf(low)|r.sortOf(high)|r.sortOfAll(args) != integers {
		return machine.Undefined
	}
	switch name {
	case "__integers?":
		return machine.True
	case "===", "include?", "member?", "cover?":
		m, item, last := r.model, r.facet(args[0], numberOf), r.facet(high, numberOf)
		within := m.Not(m.Apply(solve.Less, last, item))
		if r.m.Slot(span, machine.RangeExclusive).Truthy() {
			within = m.Apply(solve.Less, item, last)
		}
		return r.truth(m.Apply(solve.And, m.Not(m.Apply(solve.Less, item, r.facet(low, numberOf))), within))
	}
	return machine.Undefined
}

func (r *Reader) arrayMeaning(call machine.Call) Value {
	name, array, args, items := methodName(call), call.Self, call.Args, r.m.Elements(call.Self)
	switch name {
	case "[]", "slice":
		if len(args) == 1 && args[0].IsUnknown() {
			return r.element(items, r.integer(args[0]))
		}
	case "flatten":
		if !slices.ContainsFunc(args, Value.IsUnknown) && r.flattensPlainly(items, deepest) {
			return r.m.RunNative(call)
		}
	case "==", "eql?", "include?", "count", "uniq", "sum", "min", "max", "__sort_span":
		if r.holdsUnknown(array) || slices.ContainsFunc(args, r.holdsUnknown) {
			return r.summarize(name, array, args)
		}
	}
	return machine.Undefined
}

// element gives items[index], which is nil out of range and counts back from the end if negative.
func (r *Reader) element(items []Value, index solve.Node) Value {
	if index == meaningless {
		return machine.Undefined
	}
	m, size := r.model, int64(len(items))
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
	return r.pick(m.Apply(solve.Subtract, index, m.Constant(low)), reached)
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

// summarize gives a meaning to the methods that sum an array up in one value.
func (r *Reader) summarize(name string, array Value, args []Value) Value {
	items := r.m.Elements(array)
	numeric := r.sortOfAll(items)|r.sortOfAll(args) == integers
	switch {
	case name == "==" || name == "eql?":
		return r.truth(r.equal(array, args[0]))
	case name == "include?":
		return r.truth(r.includes(items, args[0]))
	case name == "count" && len(args) == 1:
		count := solve.False
		for _, item := range items {
			count = r.model.Apply(solve.Add, count, r.equal(item, args[0]))
		}
		return r.number(count)
	case name == "uniq" && r.distinct(items) != meaningless:
		return r.add(aUniq, others, meaningless, slices.Clone(items))
	case name == "sum" && numeric:
		return r.fold(solve.Add, slices.Concat(args, items))
	case name == "min" && numeric && len(args) == 0:
		return r.fold(solve.Min, items)
	case name == "max" && numeric && len(args) == 0:
		return r.fold(solve.Max, items)
	case name == "__sort_span" && args[2] == machine.True && r.sortOfAll(items) == integers:
		from, to := args[0].Int(), args[1].Int()
		if sorted := r.sorted(items[from:to]); sorted != nil {
			r.m.SetElements(array, from, sorted)
			return machine.True
		}
	}
	return machine.Undefined
}

func (r *Reader) fold(op solve.Op, items []Value) Value {
	total := r.facet(items[0], numberOf)
	for _, item := range items[1:] {
		total = r.model.Apply(op, total, r.facet(item, numberOf))
	}
	r.spend(len(items))
	return r.number(total)
}

var (
	symCount = machine.Symbol("count")
	symUniq  = machine.Symbol("uniq")
)

// countsInstead reads "select { … }.size" as count and "to_set.size" as uniq.size, since
// a collection whose size is unknown cannot be built. It reports whether it has made the call.
func (r *Reader) countsInstead(index int) bool {
	in := r.instruction
	selects := in.Name == "select" || in.Name == "filter" || in.Name == "find_all"
	if !selects && in.Name != "to_set" || in.Op != code.Send || len(in.Args) != 2 || len(r.unknowns) == 0 {
		return false
	}
	function, _ := r.m.Next()
	next, list, block := &function.Code[index+1], r.m.Operand(0), r.m.Operand(1)
	sized := next.Op == code.Send && (next.Name == "size" || next.Name == "length" || next.Name == "count") &&
		len(next.Args) == 2 && next.Args[0] == in.Dst && next.Args[1] < 0 && int(in.Dst) >= function.Named &&
		(next.Dst == in.Dst || !function.IsLive(index+2, in.Dst))
	skipped, name, fits := 1, symUniq, block == machine.Nil && r.isArray(list)
	if selects {
		skipped, name = 2, symCount
		fits = r.m.KindOf(block) == machine.KindProc && (r.isArray(list) || r.m.ClassOf(list) == machine.ClassRange)
	}
	if !sized || !fits || r.file.Defines[in.Name] || r.file.Defines[next.Name] || r.file.Defines[r.m.SymbolName(name)] {
		return false
	}
	r.between = false
	r.m.Substitute(skipped, list, name, block)
	r.between = true
	return true
}
