package core

import "ambler/engine/machine"

// The machine's operations, with Ruby's rules.
var (
	fastMultiply = machine.Multiply.Also(machine.OnFloats)
	fastLess     = machine.Less.Also(machine.OnFloats)
	fastEqual    = machine.Equal.Also(machine.OnSimple)
	fastIndex    = machine.Index.Also(machine.FromEnd)
	fastSize     = machine.Size.Also(machine.OnStrings)
)

// intrinsics are the methods whose common cases the machine may do without a call.
var intrinsics = map[string]machine.Intrinsic{
	"+": machine.Add.Also(machine.OnFloats | machine.OnArrays), "-": machine.Subtract.Also(machine.OnFloats),
	"*": fastMultiply, "/": machine.Divide.Also(machine.OnFloats), "%": machine.Modulo,
	"-@": fastMultiply.With(Int(-1)), "abs": machine.Abs,
	"&": machine.And, "|": machine.Or, "^": machine.Xor, ">>": machine.ShiftRight, "<<": machine.ShiftLeft.Also(machine.OnArrays),

	"==": fastEqual, "===": fastEqual, "!=": fastEqual.Negated(), "<=>": machine.Order,
	"<": fastLess, ">": fastLess.Swapped(), ">=": fastLess.Negated(), "<=": fastLess.Swapped().Negated(),
	"!": machine.Truthy.Negated(), "nil?": machine.Same.With(Nil), "zero?": machine.LacksBits.With(Int(-1)),
	"even?": machine.LacksBits.With(Int(1)), "odd?": machine.LacksBits.With(Int(1)).Negated(),

	"[]": fastIndex, "[]=": machine.SetIndex.Also(machine.FromEnd), "first": fastIndex.With(Int(0)), "last": fastIndex.With(Int(-1)),
	"size": fastSize, "length": fastSize, "empty?": machine.IsEmpty, "push": machine.Push, "pop": machine.Pop,
}
