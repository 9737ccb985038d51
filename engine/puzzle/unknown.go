package puzzle

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

// A Value is a value of the machine, which while reading may be an unknown.
type Value = machine.Value

// A form says what an unknown stands for.
type form uint8

const (
	// aNumber is the integer that its node gives, and aBoolean is true or false likewise.
	aNumber form = iota
	aBoolean
	// aSelect is the one of its items that its node indexes. They may be anything.
	aSelect
	// aUnique is an array of its items without their repeats, and aUniqueSize is the size of that.
	// Their node is the condition that the items were distinct when it was made.
	aUnique
	aUniqueSize
	// aRemainder is an array that is good only for choosing from: see Reader.remainders.
	aRemainder
)

// A sort is the set of types that a value may turn out to have.
type sort uint8

const (
	integers sort = 1 << iota
	booleans
	// atoms are nil, symbols and strings: things that can only be told apart.
	atoms
	others
)

// A projection is an integer expression that tells one thing about a value. Together they are all that the solver
// knows of it.
type projection uint8

const (
	// truthOf says whether it counts as true, and isNumber whether it is an integer.
	truthOf projection = iota
	isNumber
	// numberOf is that integer, and means nothing if it is none.
	numberOf
	// atomOf tells other values apart, and is 0 for an integer.
	atomOf
	projectionCount
)

const (
	// inexpressible stands for what the model cannot say.
	inexpressible = solve.TooLarge
	// dontCare is the numberOf what is never a number, and notBuilt a projection that nothing has asked for.
	dontCare solve.Node = -2
	notBuilt solve.Node = -3
	// deepest bounds the recursion through selects of selects, and through nested collections.
	deepest = 1000
)

// The atoms that every puzzle has.
const (
	falseAtom = 1 + iota
	trueAtom
	nilAtom
	firstFreeAtom
)

// An unknown is a symbolic value. Its projections are made only when asked for, since most selects come from
// merging registers that are never read again.
type unknown struct {
	form        form
	sort        sort
	node        solve.Node
	items       []Value
	projections [projectionCount]solve.Node
	// count is the size of aUnique, if that has been made.
	count solve.Node
}

func (r *Reader) newUnknown(form form, sort sort, node solve.Node, items []Value) Value {
	r.unknowns = append(r.unknowns, unknown{form, sort, node, items, [projectionCount]solve.Node{notBuilt, notBuilt, notBuilt, notBuilt}, notBuilt})
	return machine.Unknown(len(r.unknowns) - 1)
}

// number gives the value for an integer expression, or Undefined if it is inexpressible.
func (r *Reader) number(node solve.Node) Value {
	if node == inexpressible {
		return machine.Undefined
	}
	if value, ok := r.model.ConstantOf(node); ok {
		return machine.Int(int(value))
	}
	return r.newUnknown(aNumber, integers, node, nil)
}

// boolean gives the value for a condition, or Undefined if it is inexpressible.
func (r *Reader) boolean(node solve.Node) Value {
	switch node {
	case inexpressible:
		return machine.Undefined
	case solve.False, solve.True:
		return machine.Bool(node == solve.True)
	}
	return r.newUnknown(aBoolean, booleans, node, nil)
}

// selectFrom gives items[index], where the index is known to lie among them. It keeps the slice.
func (r *Reader) selectFrom(index solve.Node, items []Value) Value {
	if !slices.ContainsFunc(items, func(item Value) bool { return item != items[0] }) {
		return items[0]
	}
	return r.newUnknown(aSelect, r.sortOfAll(items), index, items)
}

func (r *Reader) sortOfAll(values []Value) (all sort) {
	for _, v := range values {
		all |= r.sortOf(v)
	}
	return all
}

func (r *Reader) sortOf(v Value) sort {
	switch {
	case v.IsUnknown():
		return r.unknowns[v.ID()].sort
	case v.IsInt() && max(v.Int(), -v.Int()) <= solve.Limit:
		return integers
	case v == machine.True || v == machine.False:
		return booleans
	case v == machine.Nil || v.IsSymbol() || r.isString(v):
		return atoms
	}
	return others
}

// isString and isArray hold only for the core classes themselves, whose methods isOverridden watches over.
func (r *Reader) isString(v Value) bool {
	return v.IsObject() && r.m.ClassOf(v) == machine.ClassString && !r.opaque[v]
}

func (r *Reader) isArray(v Value) bool { return v.IsObject() && r.m.ClassOf(v) == machine.ClassArray }

func (r *Reader) hasForm(v Value, form form) bool {
	return v.IsUnknown() && r.unknowns[v.ID()].form == form
}

// project gives the expression for one projection of a value, or inexpressible.
func (r *Reader) project(v Value, which projection) solve.Node {
	return r.projectWithin(v, which, deepest)
}

func (r *Reader) projectWithin(v Value, which projection, depth int) solve.Node {
	if !v.IsUnknown() {
		return r.projectConcrete(v, which)
	}
	u := &r.unknowns[v.ID()]
	switch {
	case u.projections[which] != notBuilt:
	case which == isNumber && (u.sort == integers || u.sort&integers == 0):
		return r.condition(u.sort == integers)
	case which == truthOf && !r.mayBeFalse(u.sort):
		return solve.True
	case which == truthOf && u.sort == integers:
		return r.model.Not(r.model.Apply(solve.Equal, r.projectWithin(v, numberOf, depth), solve.False))
	case which == truthOf && u.sort&others != 0 && r.rules.emptyIsFalse:
		return inexpressible // a collection may be filled or emptied after its projection is made
	case which == numberOf && u.sort&integers == 0:
		return dontCare
	case which == atomOf && u.sort == integers:
		return solve.False
	case which == atomOf && u.sort == booleans:
		return r.model.Apply(solve.Add, r.projectWithin(v, truthOf, depth), r.model.Constant(falseAtom))
	case u.form == aUnique || u.form == aRemainder || depth == 0:
		return inexpressible
	case u.form == aUniqueSize:
		u.projections[which] = r.countDistinct(u.items)
	case u.form == aSelect:
		u.projections[which] = r.projectSelect(u, which, depth-1)
	default:
		return u.node
	}
	return u.projections[which]
}

func (r *Reader) condition(holds bool) solve.Node {
	if holds {
		return solve.True
	}
	return solve.False
}

func (r *Reader) projectConcrete(v Value, which projection) solve.Node {
	sort := r.sortOf(v)
	switch {
	case v == machine.Undefined:
		return inexpressible
	case which == truthOf:
		return r.condition(r.m.IsTrue(v))
	case which == isNumber:
		return r.condition(sort == integers)
	case which == numberOf && sort == integers:
		return r.model.Constant(int64(v.Int()))
	case which == numberOf:
		return dontCare
	case sort == others || r.branchDependent[v]:
		return inexpressible
	case sort == integers:
		return solve.False
	}
	return r.model.Constant(r.atom(v))
}

func (r *Reader) projectSelect(u *unknown, which projection, depth int) solve.Node {
	nodes := make([]solve.Node, len(u.items))
	filler := dontCare
	for i, item := range u.items {
		if nodes[i] = r.projectWithin(item, which, depth); nodes[i] != dontCare {
			filler = nodes[i]
		}
	}
	for i, node := range nodes {
		if node == dontCare {
			nodes[i] = filler
		}
	}
	r.spend(len(nodes))
	if low, high := r.model.Bounds(u.node); len(nodes) == 2 && low >= 0 && high <= 1 {
		return r.model.If(u.node, nodes[1], nodes[0])
	}
	return r.model.Element(u.node, nodes)
}

// atom numbers the values that are no integers, in the order met. Equal strings get the same number.
func (r *Reader) atom(v Value) int64 {
	switch v {
	case machine.False:
		return falseAtom
	case machine.True:
		return trueAtom
	case machine.Nil:
		return nilAtom
	}
	key := atomKey{symbol: v}
	if !v.IsSymbol() {
		key = atomKey{text: string([]byte(r.m.Text(v)))}
		r.compared[v] = key.text
	}
	if _, met := r.atoms[key]; !met {
		r.atoms[key] = int64(firstFreeAtom + len(r.atoms))
	}
	return r.atoms[key]
}

type atomKey struct {
	symbol Value
	text   string
}

// integer gives the expression for a value that is certainly an integer, or inexpressible.
func (r *Reader) integer(v Value) solve.Node {
	if sort := r.sortOf(v); sort != integers && (sort&integers == 0 || !r.isInfeasible(r.model.Not(r.project(v, isNumber)))) {
		return inexpressible
	}
	return r.project(v, numberOf)
}

// cases lists what an unknown may be, with the expression that picks among them, if they are few.
func (r *Reader) cases(v Value) (index solve.Node, items []Value, ok bool) {
	switch u := &r.unknowns[v.ID()]; u.form {
	case aSelect:
		return u.node, u.items, true
	case aBoolean:
		return u.node, []Value{machine.False, machine.True}, true
	case aUnique, aRemainder:
		return inexpressible, nil, false
	default:
		node := r.project(v, numberOf)
		if node == inexpressible {
			return inexpressible, nil, false
		}
		low, high := r.model.Bounds(node)
		if high-low >= mostCases {
			return inexpressible, nil, false
		}
		for value := low; value <= high; value++ {
			items = append(items, machine.Int(int(value)))
		}
		return r.model.Apply(solve.Subtract, node, r.model.Constant(low)), items, true
	}
}
