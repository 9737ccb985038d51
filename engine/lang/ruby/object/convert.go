package object

import (
	"ambler/engine/code"
	"ambler/engine/machine"
)

var (
	symNew      = machine.Symbol("new")
	symToS      = machine.Symbol("to_s")
	symToText   = machine.Hidden("__to_text")
	symToAry    = machine.Symbol("to_ary")
	symSpreadBy = machine.Hidden("__to_ary")
	symSplat    = machine.Hidden("__splat")
	symToProc   = machine.Symbol("to_proc")
	symToBlock  = machine.Hidden("__to_block")
)

// coerce makes the implicit conversions of a range literal, a multiple assignment and an interpolation.
func coerce(m *Machine, op code.Op, args []Value) Value {
	switch v := args[0]; {
	case op == code.NewRange:
		return m.TailCall(m.Module(machine.ClassRange), symNew, Nil, args...)
	case op == code.Spread && MayAnswer(m, v, symToAry):
		return m.TailCall(Nil, symSpreadBy, Nil, args...)
	case op == code.Spread:
		return m.NewArray(v)
	case op == code.Concat:
		return m.NewString("#<" + m.ClassName(v) + ">")
	case m.KindOf(v) == machine.KindObject: // whose to_s may give something else
		return m.TailCall(Nil, symToText, Nil, args...)
	default:
		return m.TailCall(v, symToS, Nil)
	}
}

func splat(m *Machine, _ machine.Site, args []Value) Value {
	if m.KindOf(args[0]) == machine.KindArray {
		return args[0]
	}
	return m.TailCall(Nil, symSplat, Nil, args[0])
}

// concatArrays adds the second array to the first or, if the third argument says so, to a copy.
func concatArrays(m *Machine, _ machine.Site, args []Value) Value {
	array := args[0]
	if args[2] == True {
		array = m.Arrays().NewArrayWithRoom(m.Len(array)+m.Len(args[1]), m.Elements(array)...)
	}
	m.Arrays().Push(array, m.Elements(args[1])...)
	return array
}

// restBounds gives the part of an array that a splat gets, between so many targets before and after it.
func restBounds(m *Machine, args []Value) (start, end int) {
	start = min(args[1].Int(), m.Len(args[0]))
	return start, max(start, m.Len(args[0])-args[2].Int())
}

func restOfArray(m *Machine, _ machine.Site, args []Value) Value {
	start, end := restBounds(m, args)
	return m.Arrays().Subarray(args[0], start, end-start)
}

func afterRest(m *Machine, _ machine.Site, args []Value) Value {
	_, end := restBounds(m, args)
	return elementOrNil(m.Elements(args[0]), end+args[3].Int())
}

func toBlock(m *Machine, in machine.Site, args []Value) Value {
	switch {
	case args[0] == Nil || m.KindOf(args[0]) == machine.KindProc:
		return args[0]
	case args[0].IsSymbol() && (in.InLibrary || !overrides(m, args[0], symToProc)):
		return symbolToProc(m, args[0], nil)
	}
	return m.TailCall(Nil, symToBlock, Nil, args[0])
}
