package machine

import "unsafe"

// A small integer n is the word 2n+1, so most arithmetic needs no untagging: the comments give the
// sums. A result that would not fit in 63 bits fails a guard, and the method makes a big integer.

func bothInts(a, b Value) bool { return a&b&1 != 0 }

// add is (2x+1) + (2y+1) - 1. It has overflowed if the sum's sign is neither operand's.
func (f *fastPath) add() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.mixed(a, b)
	}
	sum := a + (b - 1)
	if int64((a^sum)&(b^sum)) < 0 {
		return f.send()
	}
	return f.result(sum)
}

// subtract has overflowed if the operands differ in sign, and the difference has the second's.
func (f *fastPath) subtract() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.mixed(a, b)
	}
	difference := a - (b - 1)
	if int64((a^b)&(a^difference)) < 0 {
		return f.send()
	}
	return f.result(difference)
}

// multiply is 2x·y + 1. Two words of 32 bits cannot overflow, nor can two whose product as floats is under 2⁶³.
func (f *fastPath) multiply() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.mixed(a, b)
	}
	if ((a+1<<31)|(b+1<<31))>>32 != 0 {
		if estimate := float64(int64(a)) * float64(int64(b)); estimate >= 1<<63 || estimate <= -1<<63 {
			return f.send()
		}
	}
	return f.result((a-1)*Value(b.Int()) + 1)
}

// divide and modulo leave negative operands to the method, since languages round them differently.
func (f *fastPath) divide() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.mixed(a, b)
	}
	if int64(a|b) < 0 || b>>1 == 0 {
		return f.send()
	}
	return f.result((a>>1/(b>>1))<<1 | 1)
}

func (f *fastPath) modulo() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) || int64(a|b) < 0 || b>>1 == 0 {
		return f.send()
	}
	return f.result((a>>1%(b>>1))<<1 | 1)
}

func (f *fastPath) abs() outcome {
	a := f.a()
	if !a.IsInt() || a.Int() == MinInt {
		return f.send()
	}
	if int64(a) < 0 {
		a = 2 - a
	}
	return f.result(a)
}

func (f *fastPath) and() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.send()
	}
	return f.result(a & b)
}

func (f *fastPath) or() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.send()
	}
	return f.result(a | b)
}

func (f *fastPath) xor() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.send()
	}
	return f.result(a ^ b | 1)
}

// The shifts compare the count as an unsigned word, which rules out a negative one too.

func (f *fastPath) shiftRight() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) || b > Int(63) {
		return f.send()
	}
	return f.result(Value(int64(a)>>(b>>1&63)) | 1)
}

// shiftLeft has lost no bits if shifting back gives what it started with.
func (f *fastPath) shiftLeft() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		if f.covers(OnArrays) {
			return f.push()
		}
		return f.send()
	}
	shifted := (a - 1) << (b >> 1 & 63)
	if b > Int(63) || int64(shifted)>>(b>>1&63) != int64(a-1) {
		return f.send()
	}
	return f.result(shifted | 1)
}

// order gives -1, 0 or 1.
func (f *fastPath) order() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.send()
	}
	sign := Int(0)
	if int64(a) < int64(b) {
		sign = Int(-1)
	} else if a != b {
		sign = Int(1)
	}
	return f.result(sign)
}

// Tests.

func (f *fastPath) branch() outcome {
	if f.a().Truthy() {
		return f.holds()
	}
	return f.fails()
}

// truth is branch by any language's rule. It leaves the rarer kinds of value to IsTrue, or to a method.
func (f *fastPath) truth() outcome {
	v, falsy := f.a(), f.language.Falsy
	if v == False || v == Nil && falsy&FalsyNil != 0 || v == Int(0) && falsy&FalsyZero != 0 {
		return f.fails()
	}
	if !f.isCompound(v) || falsy <= FalsyNil {
		return f.holds()
	}
	if !f.isArray(v) {
		return f.send()
	}
	if f.Slot(v, arrayLength) == Int(0) && falsy&FalsyEmpty != 0 {
		return f.fails()
	}
	return f.holds()
}

func (f *fastPath) same() outcome {
	if f.a() == f.b() {
		return f.holds()
	}
	return f.fails()
}

// equal compares words, unless a is no simple value, or is an integer that b might equal in another form.
func (f *fastPath) equal() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) && (!f.covers(OnSimple) || f.isCompound(a) || a.IsInt() && f.isCompound(b)) {
		return f.send()
	}
	if a == b {
		return f.holds()
	}
	return f.fails()
}

func (f *fastPath) isCompound(v Value) bool { return v&3 == 0 && v > True }

func (f *fastPath) less() outcome {
	a, b := f.a(), f.b()
	if !bothInts(a, b) {
		return f.mixed(a, b)
	}
	if int64(a) < int64(b) {
		return f.holds()
	}
	return f.fails()
}

// bits holds if the integer a has none of the bits of the mask b.
func (f *fastPath) bits() outcome {
	a := f.a()
	if !a.IsInt() {
		return f.send()
	}
	if a&f.b() == Int(0) {
		return f.holds()
	}
	return f.fails()
}

// Floats.

const floatHeader = Value(KindFloat) | Value(ClassFloat)<<classShift | 1<<slotsShift

// mixed is arithmetic or less, for operands that are not both small integers.
func (f *fastPath) mixed(a, b Value) outcome {
	if !f.isReal(a) || !f.isReal(b) || !f.covers(OnFloats) {
		if f.in.op == opAdd && f.isArray(a) && f.isArray(b) && f.covers(OnArrays) {
			return f.join(a, b)
		}
		return f.send()
	}
	x := f.asFloat(a)
	y := f.asFloat(b)
	switch f.in.op {
	case opAdd:
		return f.floatResult(x + y)
	case opSubtract:
		return f.floatResult(x - y)
	case opMultiply:
		return f.floatResult(x * y)
	case opDivide:
		return f.floatResult(x / y)
	default:
		return f.floatLess(x, y)
	}
}

// floatLess leaves NaN to the method: the test may stand for "not at least", which is false of it too.
func (f *fastPath) floatLess(x, y float64) outcome {
	if x < y {
		return f.holds()
	}
	if x >= y {
		return f.fails()
	}
	return f.send()
}

// isReal picks floats, and the integers that a float holds exactly.
func (f *fastPath) isReal(v Value) bool {
	return v.isReference() && f.headerOf(v) == floatHeader || v.IsInt() && (v+1<<53)>>54 == 0
}

func (f *fastPath) asFloat(v Value) float64 {
	var x float64
	if v.IsInt() {
		x = float64(v.Int())
	} else {
		x = *(*float64)(unsafe.Pointer(f.slotAddress(v, 0)))
	}
	return x
}

func (f *fastPath) floatResult(x float64) outcome {
	if !f.hasRoom(2) {
		return f.bail()
	}
	object := f.claim(2)
	f.initSlot(object, headerSlot, floatHeader)
	*(*float64)(unsafe.Pointer(f.slotAddress(object, 0))) = x
	return f.result(object)
}

func (f *fastPath) floatLiteral() outcome {
	return f.floatResult(*(*float64)(unsafe.Pointer(&f.in.cached)))
}
