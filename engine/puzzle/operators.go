package puzzle

import (
	"ambler/engine/machine"
	"ambler/engine/solve"
	"ambler/engine/trait"
)

// modelOperator models a method of an integer, a boolean or an atom, if it can. The receiver or the argument is
// unknown.
func (r *Reader) modelOperator(role trait.Set, call machine.Call) (Value, bool) {
	self, result := call.Self, machine.Undefined
	switch sort := r.sortOf(self); {
	case role == trait.Unknown || call.Block != machine.Nil || len(call.Args) > 1:
	case r.hasForm(self, aUnique) && len(call.Args) == 0 && (role == trait.Size || role == trait.Count):
		result = r.sizeOfUnique(self)
	case len(call.Args) == 1 && (role == trait.Equal || role == trait.NotEqual || role == trait.Identical):
		result = r.boolean(r.compareAs(role, self, call.Args[0]))
	case sort&others != 0:
	case len(call.Args) == 0 && role == trait.Not:
		result = r.boolean(r.model.Not(r.project(self, truthOf)))
	case len(call.Args) == 0 && role == trait.IsNil:
		result = r.boolean(r.equal(self, machine.Nil))
	case len(call.Args) == 1 && sort == booleans && r.isLogical(role, call.Args[0]):
		result = r.boolean(r.logic(role, r.project(self, truthOf), r.project(call.Args[0], truthOf)))
	case len(call.Args) == 1:
		return r.modelArithmetic(role, r.promote(self), r.promote(call.Args[0]))
	case sort&integers != 0:
		result = r.unary(role, self)
	}
	return result, result != machine.Undefined
}

func (r *Reader) compareAs(role trait.Set, a, b Value) solve.Node {
	switch role {
	case trait.Identical:
		return r.identical(a, b)
	case trait.NotEqual:
		return r.model.Not(r.equal(a, b))
	}
	return r.equal(a, b)
}

// identical gives the condition that two values are the very same, where that is no different from being equal.
func (r *Reader) identical(a, b Value) solve.Node {
	if !r.isSimple(a) && !r.isSimple(b) || r.mayPromote(a, b) {
		return inexpressible
	}
	return r.equal(a, b)
}

// isSimple says that whatever equals a value is the very same object.
func (r *Reader) isSimple(v Value) bool {
	return r.sortOf(v)&(atoms|others) == 0 || !v.IsUnknown() && v.IsSimple()
}

// isLogical says whether an operation on a boolean takes its argument as a condition, and not both as numbers.
func (r *Reader) isLogical(role trait.Set, argument Value) bool {
	return (role == trait.And || role == trait.Or || role == trait.Xor) && (!r.rules.booleansAreIntegers || r.sortOf(argument) == booleans)
}

func (r *Reader) logic(role trait.Set, a, b solve.Node) solve.Node {
	switch role {
	case trait.And:
		return r.model.Apply(solve.And, a, b)
	case trait.Or:
		return r.model.Apply(solve.Or, a, b)
	}
	return r.model.Not(r.model.Apply(solve.Equal, a, b))
}

func (r *Reader) unary(role trait.Set, v Value) Value {
	m := r.model
	switch role {
	case trait.Negate:
		return r.number(m.Apply(solve.Subtract, solve.False, r.integer(v)))
	case trait.Abs:
		return r.number(m.Apply(solve.Abs, r.integer(v), solve.False))
	case trait.Even, trait.Odd:
		return r.boolean(m.Apply(solve.Equal, m.Apply(solve.Modulo, r.integer(v), m.Constant(2)), r.condition(role == trait.Odd)))
	}
	return machine.Undefined
}

var arithmetic = map[trait.Set]solve.Op{
	trait.Add: solve.Add, trait.Subtract: solve.Subtract, trait.Multiply: solve.Multiply, trait.Divide: solve.Divide,
	trait.Modulo: solve.Modulo, trait.Power: solve.Power, trait.And: solve.BitAnd, trait.Or: solve.BitOr, trait.Xor: solve.BitXor,
	trait.Less: solve.Less, trait.Greater: solve.Less, trait.LessOrEqual: solve.Less, trait.GreaterOrEqual: solve.Less, trait.Compare: solve.Less,
}

// modelArithmetic models an operator on two integers, where it is proved neither to raise nor to leave the
// solver's range.
func (r *Reader) modelArithmetic(role trait.Set, left, right Value) (Value, bool) {
	op, known := arithmetic[role]
	if !known || r.sortOf(left)&r.sortOf(right)&integers == 0 {
		return machine.Nil, false
	}
	m, a, b := r.model, r.integer(left), r.integer(right)
	switch {
	case a == inexpressible || b == inexpressible:
		return machine.Nil, false
	case op == solve.Less:
		return r.order(role, a, b), true
	case (op == solve.Divide || op == solve.Modulo) && !r.isInfeasible(m.Apply(solve.Equal, b, solve.False)):
		return r.giveUp(mayDivideByZero), true
	case op == solve.Power && !r.isInfeasible(m.Apply(solve.Less, b, solve.False)):
		return r.giveUp(negativePower), true
	}
	if result := r.number(m.Apply(op, a, b)); result != machine.Undefined {
		return result, true
	}
	return r.giveUp(tooLarge), true
}

// order writes each comparison in terms of Less. Compare is (b < a) - (a < b).
func (r *Reader) order(role trait.Set, a, b solve.Node) Value {
	m := r.model
	switch role {
	case trait.Less:
		return r.boolean(m.Apply(solve.Less, a, b))
	case trait.Greater:
		return r.boolean(m.Apply(solve.Less, b, a))
	case trait.LessOrEqual:
		return r.boolean(m.Not(m.Apply(solve.Less, b, a)))
	case trait.GreaterOrEqual:
		return r.boolean(m.Not(m.Apply(solve.Less, a, b)))
	}
	return r.number(m.Apply(solve.Subtract, m.Apply(solve.Less, b, a), m.Apply(solve.Less, a, b)))
}
