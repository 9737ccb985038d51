package machine

// An Intrinsic is an operation that the fast path can do in place of a call. A language says which of
// its methods mean which: see Language.Intrinsics. Each covers only the cases on which languages
// agree, and those that one asks for with Also. For any other operands the method is called after all,
// and so it decides how to round, what lies out of range, and what to raise.
type Intrinsic struct {
	op    fastOp
	args  int
	cases Cases
	// other is the second operand of a method that has no argument.
	other Value
	// swapped exchanges the operands, and negated the outcomes of a test.
	swapped, negated bool
}

// On small integers, where the result is one too or a boolean.
var (
	Add        = Intrinsic{op: opAdd, args: 1}
	Subtract   = Intrinsic{op: opSubtract, args: 1}
	Multiply   = Intrinsic{op: opMultiply, args: 1}
	Divide     = Intrinsic{op: opDivide, args: 1} // dropping the remainder, if neither is negative
	Modulo     = Intrinsic{op: opModulo, args: 1} // if neither is negative
	Abs        = Intrinsic{op: opAbs}
	Less       = Intrinsic{op: opLess, args: 1}
	Equal      = Intrinsic{op: opEqual, args: 1}
	Order      = Intrinsic{op: opOrder, args: 1} // -1, 0 or 1
	And        = Intrinsic{op: opAnd, args: 1}
	Or         = Intrinsic{op: opOr, args: 1}
	Xor        = Intrinsic{op: opXor, args: 1}
	ShiftRight = Intrinsic{op: opShiftRight, args: 1}
	ShiftLeft  = Intrinsic{op: opShiftLeft, args: 1}
	LacksBits  = Intrinsic{op: opBits, args: 1}
)

// On any value.
var (
	// Truthy is Machine.IsTrue. Where zero or what is empty is false, it leaves objects to the method.
	Truthy = Intrinsic{op: opBranch}
	Same   = Intrinsic{op: opSame, args: 1}
)

// On arrays, within their bounds.
var (
	Index    = Intrinsic{op: opIndex, args: 1}
	SetIndex = Intrinsic{op: opSetIndex, args: 2} // giving the element
	Push     = Intrinsic{op: opPush, args: 1}     // giving the array
	Pop      = Intrinsic{op: opPop}
	IsEmpty  = Intrinsic{op: opEmpty}
	Size     = Intrinsic{op: opSize}
)

// For a Primitive that converts its operand: they give it back if it is an array, or a closure or nil.
var (
	KeepArray   = Intrinsic{op: opSpread}
	KeepClosure = Intrinsic{op: opToBlock}
)

// Cases are rules on which languages differ.
type Cases uint8

// The cases, with the intrinsics that know them.
const (
	OnFloats  Cases = 1 << iota // Add, Subtract, Multiply, Divide (keeping the fraction) and Less, if either operand is one
	OnArrays                    // Add joins two, and ShiftLeft is Push
	OnStrings                   // Size counts characters
	OnSimple                    // Equal: nil, the booleans and symbols each equal only themselves
	FromEnd                     // Index and SetIndex count a negative index from the end
	GivingNil                   // SetIndex and Push
)

// Also widens an intrinsic.
func (i Intrinsic) Also(cases Cases) Intrinsic {
	i.cases |= cases
	return i
}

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
