package solve

import "math/bits"

// An Op is an operation on integers. Each has a value for all operands: division and
// modulo floor and give 0 for a zero divisor, and a negative power gives 0. It is for
// the model's maker to show that those cases do not matter.
type Op uint8

// The operations.
const (
	opConstant Op = iota
	opChoice
	opElement
	opDistinct
	opNot
	Add
	Subtract
	Multiply
	Divide
	Modulo
	Power
	Abs
	Min
	Max
	BitAnd
	BitOr
	BitXor
	Equal
	Less
	And
	Or
)

// saturated is where products stop growing: past Limit, yet safe to add to.
const saturated = 2 * Limit

func (op Op) commutes() bool {
	switch op {
	case Add, Multiply, Min, Max, BitAnd, BitOr, BitXor, Equal, And, Or:
		return true
	default:
		return false
	}
}

func (op Op) apply(x, y int64) int64 {
	switch op {
	case opNot:
		return 1 - x
	case Add:
		return x + y
	case Subtract:
		return x - y
	case Multiply:
		return multiply(x, y)
	case Divide:
		return floorDivide(x, y)
	case Modulo:
		if y == 0 {
			return 0
		}
		return x - y*floorDivide(x, y)
	case Power:
		return power(x, y)
	case Abs:
		return max(x, -x)
	case Min:
		return min(x, y)
	case Max:
		return max(x, y)
	case BitAnd, And:
		return x & y
	case BitOr, Or:
		return x | y
	case BitXor:
		return x ^ y
	case Equal:
		return truth(x == y)
	default:
		return truth(x < y)
	}
}

func truth(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// multiply saturates instead of overflowing, so that the bounds of a product can be compared with Limit.
func multiply(x, y int64) int64 {
	switch estimate := float64(x) * float64(y); {
	case estimate > saturated:
		return saturated
	case estimate < -saturated:
		return -saturated
	}
	return x * y
}

// floorDivide rounds down, where Go rounds towards 0. x^y < 0 says that the signs differ.
func floorDivide(x, y int64) int64 {
	if y == 0 {
		return 0
	}
	quotient := x / y
	if x^y < 0 && quotient*y != x {
		quotient--
	}
	return quotient
}

// power squares and multiplies, and saturates.
func power(base, exponent int64) int64 {
	if exponent < 0 {
		return 0
	}
	result := int64(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result = multiply(result, base)
		}
		base = multiply(base, base)
	}
	return result
}

// An interval is the integers low..high.
type interval struct{ low, high int64 }

// hull gives the least interval that holds both.
func (i interval) hull(other interval) interval {
	return interval{min(i.low, other.low), max(i.high, other.high)}
}

func (i interval) isDisjoint(other interval) bool { return i.high < other.low || other.high < i.low }

func (i interval) magnitude() int64 { return max(-i.low, i.high) }

func (i interval) abs() interval { return interval{max(i.low, -i.high, 0), i.magnitude()} }

// bounds gives limits on "x op y". They are exact when x and y are single values.
func (op Op) bounds(x, y interval) interval {
	if x.low == x.high && y.low == y.high {
		value := op.apply(x.low, y.low)
		return interval{value, value}
	}
	switch op {
	case Divide:
		return quotientBounds(x, y)
	case Modulo:
		// Within one period a remainder rises with x. Otherwise it lies between 0 and the divisor.
		if y.low == y.high && floorDivide(x.low, y.low) == floorDivide(x.high, y.low) {
			return op.corners(x, y)
		}
		return interval{min(0, y.low+1), max(0, y.high-1)}
	case Power:
		return powerBounds(x, y)
	case Abs:
		return x.abs()
	case BitAnd, BitOr, BitXor:
		// The result needs no more bits than the larger operand: all is the least 2ⁿ - 1 that covers both.
		all := int64(1)<<bits.Len64(uint64(max(x.magnitude(), y.magnitude()))) - 1
		if x.low < 0 || y.low < 0 {
			return interval{-all - 1, all}
		}
		return interval{0, all}
	case Equal:
		return interval{0, truth(!x.isDisjoint(y))}
	default:
		return op.corners(x, y)
	}
}

// corners bounds an operation that is monotonic in each operand, whose extremes are therefore at their ends.
func (op Op) corners(x, y interval) interval {
	a, b := op.apply(x.low, y.low), op.apply(x.low, y.high)
	c, d := op.apply(x.high, y.low), op.apply(x.high, y.high)
	return interval{min(a, b, c, d), max(a, b, c, d)}
}

// quotientBounds takes the negative and the positive divisors apart, since division is monotonic on each side of
// 0.
func quotientBounds(x, y interval) interval {
	if y.low > 0 || y.high < 0 {
		return Divide.corners(x, y)
	}
	span := interval{}
	if y.low < 0 {
		span = span.hull(Divide.corners(x, interval{y.low, -1}))
	}
	if y.high > 0 {
		span = span.hull(Divide.corners(x, interval{1, y.high}))
	}
	return span
}

// powerBounds uses that an even power is monotonic in |x|, and an odd one in x. Otherwise any sign is possible.
func powerBounds(x, y interval) interval {
	switch {
	case y.low == y.high && y.low&1 == 0:
		return Power.corners(x.abs(), y)
	case y.low == y.high, x.low >= 0 && y.low >= 0:
		return Power.corners(x, y)
	}
	largest := max(1, power(x.magnitude(), y.high))
	return interval{-largest, largest}
}
