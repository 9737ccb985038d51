package core

import (
	"math"
	"math/big"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
)

// kinds is a set of machine.Kind.
type kinds uint32

func (k kinds) has(kind machine.Kind) bool { return k>>kind&1 != 0 }

const (
	integers kinds = 1<<machine.KindInt | 1<<machine.KindBig
	numbers  kinds = integers | 1<<machine.KindFloat
)

func isInteger(m *Machine, v Value) bool { return integers.has(m.KindOf(v)) }

func isNumber(m *Machine, v Value) bool { return numbers.has(m.KindOf(v)) }

func isFloat(m *Machine, v Value) bool { return m.KindOf(v) == machine.KindFloat }

func isArray(m *Machine, v Value) bool { return m.KindOf(v) == machine.KindArray }

func isString(m *Machine, v Value) bool { return m.KindOf(v) == machine.KindString }

func isRange(m *Machine, v Value) bool { return m.KindOf(v) == machine.KindRange }

// noun names a value as CRuby's conversion errors do.
func noun(m *Machine, v Value) string {
	if m.KindOf(v) == machine.KindConstant {
		return Describe(m, v, shortDescription)
	}
	return m.ClassName(v)
}

func refuseConversion(m *Machine, v Value, into string) {
	m.Raise("TypeError", "no implicit conversion of "+noun(m, v)+" into "+into)
}

// converts reports whether v is an object that the prelude must ask for a conversion.
func converts(m *Machine, v, conversion Value) bool {
	return m.KindOf(v) == machine.KindObject && object.MayAnswer(m, v, conversion)
}

// intOf reads an argument that is an index or a count.
func intOf(m *Machine, v Value) int {
	if v.IsInt() {
		return v.Int()
	}
	switch {
	case v == Nil:
		m.Raise("TypeError", "no implicit conversion from nil to integer")
	case isFloat(m, v) && !(math.Abs(m.Float(v)) < 1<<63):
		m.Raise("RangeError", "float "+Describe(m, v, shortDescription)+" out of range of integer")
	case isFloat(m, v):
		return intOf(m, truncate(m, m.Float(v)))
	case isInteger(m, v):
		m.Raise("RangeError", "bignum too big to convert into 'long'")
	case converts(m, v, symToInt):
		unsupported(m, "An instance of "+m.ClassName(v)+" in place of an Integer")
	}
	refuseConversion(m, v, "Integer")
	return 0
}

// textOf reads an argument that must be a string.
func textOf(m *Machine, v Value) string {
	if !isString(m, v) {
		if converts(m, v, symToStr) {
			unsupported(m, "An instance of "+m.ClassName(v)+" in place of a String")
		}
		refuseConversion(m, v, "String")
	}
	return m.Text(v)
}

// floatOf reads an Integer or a Float.
func floatOf(m *Machine, v Value) float64 {
	switch {
	case v.IsInt():
		return float64(v.Int())
	case isFloat(m, v):
		return m.Float(v)
	}
	return ratio(m.Big(v), big.NewInt(1))
}

// ratio divides two integers to the nearest float.
func ratio(top, bottom *big.Int) float64 {
	const bits = 62
	shift := bits - top.BitLen() + bottom.BitLen()
	quotient, rest := new(big.Int).Abs(top), new(big.Int).Abs(bottom)
	quotient.Lsh(quotient, uint(max(shift, 0)))
	quotient.QuoRem(quotient, new(big.Int).Lsh(rest, uint(max(-shift, 0))), rest)
	// A remainder sets the lowest bit, so that what only looks like a tie rounds up.
	size := math.Ldexp(float64(quotient.Uint64()|uint64(rest.Sign())), -shift)
	return size * float64(top.Sign()*bottom.Sign())
}

// truncate gives the Integer part of a float.
func truncate(m *Machine, f float64) Value {
	if math.Abs(f) < machine.MaxInt/2 {
		return Int(int(f))
	}
	if math.IsNaN(f) || math.IsInf(f, 0) {
		m.Raise("FloatDomainError", Describe(m, m.NewFloat(f), shortDescription))
	}
	fraction, exponent := math.Frexp(f)
	whole := big.NewInt(int64(math.Ldexp(fraction, 53)))
	return m.NewBig(whole.Lsh(whole, uint(exponent-53)))
}

// spanOf reads a range as a start and a count within length items. It is not ok if the start
// lies outside them. With beyond, the span may pass the end, and a start before 0 raises.
func spanOf(m *Machine, span Value, length int, beyond bool) (start, count int, ok bool) {
	end := length
	if first := m.Slot(span, machine.RangeBegin); first != Nil {
		start = fromEnd(intOf(m, first), length)
	}
	if last := m.Slot(span, machine.RangeEnd); last != Nil {
		end = fromEnd(intOf(m, last), length)
		if m.Slot(span, machine.RangeExclusive) == False {
			end++
		}
	}
	if beyond && start < 0 {
		refuseSpan(m, span)
	}
	if !beyond {
		end = min(end, length)
	}
	return start, max(0, end-start), beyond || 0 <= start && start <= length
}

func refuseSpan(m *Machine, span Value) {
	m.Raise("RangeError", Describe(m, span, shortDescription)+" out of range")
}

// sliceOf reads the arguments [range] or [start, count] of a slice of length items.
func sliceOf(m *Machine, args []Value, length int) (start, count int, ok bool) {
	if len(args) == 1 {
		return spanOf(m, args[0], length, false)
	}
	start, count = fromEnd(intOf(m, args[0]), length), intOf(m, args[1])
	return start, min(count, length-start), 0 <= start && start <= length && count >= 0
}

// fromEnd resolves a negative index.
func fromEnd(index, length int) int {
	if index < 0 {
		return index + length
	}
	return index
}

func optional(args []Value, i int, otherwise Value) Value {
	if i < len(args) {
		return args[i]
	}
	return otherwise
}
