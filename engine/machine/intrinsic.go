package machine

// An Intrinsic is an operation that the fast path can do in place of a call. A library says which
// of its methods mean which: see Core.Intrinsics. Each covers only the operands named here, and for
// any others the method is called after all.
type Intrinsic struct {
	op   fastOp
	args int
	// other is the second operand of a method that has no argument.
	other Value
	// swapped exchanges the operands, and negated the outcomes of a test.
	swapped, negated bool
}

// On small integers, where the result is one too. Those up to Less are also on floats.
var (
	Add      = Intrinsic{op: opAdd, args: 1} // which also joins two arrays
	Subtract = Intrinsic{op: opSubtract, args: 1}
	Multiply = Intrinsic{op: opMultiply, args: 1}
	Divide   = Intrinsic{op: opDivide, args: 1} // rounding down, for integers that are not negative
	Less     = Intrinsic{op: opLess, args: 1}

	Modulo     = Intrinsic{op: opModulo, args: 1} // likewise
	Abs        = Intrinsic{op: opAbs}
	Order      = Intrinsic{op: opOrder, args: 1} // -1, 0 or 1
	And        = Intrinsic{op: opAnd, args: 1}
	Or         = Intrinsic{op: opOr, args: 1}
	Xor        = Intrinsic{op: opXor, args: 1}
	ShiftRight = Intrinsic{op: opShiftRight, args: 1}
	ShiftLeft  = Intrinsic{op: opShiftLeft, args: 1} // which on an array is Push
	LacksBits  = Intrinsic{op: opBits, args: 1}
)

// On any value; Equal only on simple ones.
var (
	Truthy = Intrinsic{op: opBranch}
	Same   = Intrinsic{op: opSame, args: 1}
	Equal  = Intrinsic{op: opEqual, args: 1}
)

// On arrays, within their bounds. A negative index counts from the end.
var (
	Index    = Intrinsic{op: opIndex, args: 1}
	SetIndex = Intrinsic{op: opSetIndex, args: 2} // giving the element
	Push     = Intrinsic{op: opPush, args: 1}     // giving the array
	Pop      = Intrinsic{op: opPop}
	IsEmpty  = Intrinsic{op: opEmpty}
	Size     = Intrinsic{op: opSize} // also of a string, in characters
)

// With fixes the second operand, for a method that takes no argument.
func (i Intrinsic) With(other Value) Intrinsic {
	i.args, i.other = 0, other
	return i
}

// Swapped exchanges the receiver and the argument.
func (i Intrinsic) Swapped() Intrinsic {
	i.swapped = !i.swapped
	return i
}

// Negated gives the opposite of a test.
func (i Intrinsic) Negated() Intrinsic {
	i.negated = !i.negated
	return i
}
