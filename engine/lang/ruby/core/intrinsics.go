package core

import "ambler/engine/machine"

// intrinsics are the methods whose common cases the machine may do without a call.
var intrinsics = map[string]machine.Intrinsic{
	"+": machine.Add, "-": machine.Subtract, "*": machine.Multiply, "/": machine.Divide, "%": machine.Modulo,
	"-@": machine.Multiply.With(Int(-1)), "abs": machine.Abs,
	"&": machine.And, "|": machine.Or, "^": machine.Xor, ">>": machine.ShiftRight, "<<": machine.ShiftLeft,

	"==": machine.Equal, "===": machine.Equal, "!=": machine.Equal.Negated(), "<=>": machine.Order,
	"<": machine.Less, ">": machine.Less.Swapped(), ">=": machine.Less.Negated(), "<=": machine.Less.Swapped().Negated(),
	"!": machine.Truthy.Negated(), "nil?": machine.Same.With(Nil), "zero?": machine.LacksBits.With(Int(-1)),
	"even?": machine.LacksBits.With(Int(1)), "odd?": machine.LacksBits.With(Int(1)).Negated(),

	"[]": machine.Index, "[]=": machine.SetIndex, "first": machine.Index.With(Int(0)), "last": machine.Index.With(Int(-1)),
	"size": machine.Size, "length": machine.Size, "empty?": machine.IsEmpty, "push": machine.Push, "pop": machine.Pop,
}
