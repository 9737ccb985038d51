package core

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/precise"
	"ambler/engine/text"
	"ambler/engine/trait"
)

// numberMethods are those of both Integer and Float.
var numberMethods = []method{
	{"+", 1, 1, trait.Reads | trait.Add, func(m *Machine, self Value, args []Value) Value { return arithmetic(m, '+', self, args[0]) }},
	{"-", 1, 1, trait.Reads | trait.Subtract, func(m *Machine, self Value, args []Value) Value { return arithmetic(m, '-', self, args[0]) }},
	{"*", 1, 1, trait.Reads | trait.Multiply, func(m *Machine, self Value, args []Value) Value { return arithmetic(m, '*', self, args[0]) }},
	{"/", 1, 1, trait.Reads | trait.Divide, func(m *Machine, self Value, args []Value) Value { return arithmetic(m, '/', self, args[0]) }},
	{"%", 1, 1, trait.Reads | trait.Modulo, func(m *Machine, self Value, args []Value) Value { return arithmetic(m, '%', self, args[0]) }},
	{"**", 1, 1, trait.Reads | trait.Power, power},
	{"-@", 0, 0, trait.Reads | trait.Negate, negate},
	{"abs magnitude", 0, 0, trait.Reads | trait.Abs, func(m *Machine, self Value, _ []Value) Value {
		if math.Signbit(floatOf(m, self)) {
			return negate(m, self, nil)
		}
		return self
	}},
	{"<", 1, 1, trait.Reads | trait.Less, func(m *Machine, self Value, args []Value) Value { return relation(m, self, args[0], -1, -1) }},
	{"<=", 1, 1, trait.Reads | trait.LessOrEqual, func(m *Machine, self Value, args []Value) Value { return relation(m, self, args[0], -1, 0) }},
	{">=", 1, 1, trait.Reads | trait.GreaterOrEqual, func(m *Machine, self Value, args []Value) Value { return relation(m, self, args[0], 0, 1) }},
	{">", 1, 1, trait.Reads | trait.Greater, func(m *Machine, self Value, args []Value) Value { return relation(m, self, args[0], 1, 1) }},
	{"<=>", 1, 1, trait.Reads | trait.Compare, func(m *Machine, self Value, args []Value) Value {
		if !isNumber(m, args[0]) {
			return Decline
		}
		if order, ordered := compareNumbers(m, self, args[0]); ordered {
			return Int(order)
		}
		return Nil
	}},
	{"== ===", 1, 1, trait.Reads | trait.Equal, contentsEqual},
	{"eql?", 1, 1, trait.Reads | trait.Equal, contentsEql},
	{"hash", 0, 0, trait.Reads, contentsHash},
	{"to_f", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewFloat(floatOf(m, self)) }},
}

var integerMethods = []method{
	{"&", 1, 1, trait.Reads | trait.And, func(m *Machine, self Value, args []Value) Value { return bitwise(m, '&', self, args[0]) }},
	{"|", 1, 1, trait.Reads | trait.Or, func(m *Machine, self Value, args []Value) Value { return bitwise(m, '|', self, args[0]) }},
	{"^", 1, 1, trait.Reads | trait.Xor, func(m *Machine, self Value, args []Value) Value { return bitwise(m, '^', self, args[0]) }},
	{"<<", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value { return shift(m, self, placesOf(m, args[0])) }},
	{">>", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value { return shift(m, self, -placesOf(m, args[0])) }},
	{"to_s inspect", 0, 1, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value {
		if self.IsInt() && len(args) == 0 {
			var digits [20]byte
			return m.NewString(string(strconv.AppendInt(digits[:0], int64(self.Int()), 10)))
		}
		return m.NewString(integerText(m, self, radixOf(m, optional(args, 0, Int(10)))))
	}},
	{"chr", 0, 1, trait.Reads | trait.Changes, integerCharacter},
	{"gcd", 1, 1, trait.Reads, greatestDivisor},
	{"fdiv", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		if !isInteger(m, args[0]) || args[0] == Int(0) || self.IsInt() && args[0].IsInt() {
			return Decline
		}
		return m.NewFloat(ratio(m.Big(self), m.Big(args[0])))
	}},
	{"bit_length", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
		if self.IsInt() {
			return Int(bits.Len64(uint64(self.Int() ^ self.Int()>>63)))
		}
		n := m.Big(self)
		if n.Sign() < 0 {
			n = new(big.Int).Not(n)
		}
		return Int(n.BitLen())
	}},
	{"__sqrt", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
		spendOnProduct(m, m.Big(self), m.Big(self))
		return m.NewBig(new(big.Int).Sqrt(m.Big(self)))
	}},
}

var floatMethods = []method{
	{"to_s inspect", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewString(text.Float(m.Float(self))) }},
	{"to_i to_int", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return truncate(m, m.Float(self)) }},
	{"floor", 0, 1, trait.Reads, rounder(math.Floor)},
	{"ceil", 0, 1, trait.Reads, rounder(math.Ceil)},
	{"round", 0, 2, trait.Reads, rounder(math.Round)},
	{"__floor", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewFloat(math.Floor(m.Float(self))) }},
	{"__round", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewFloat(math.Round(m.Float(self))) }},
}

// rounder makes a native that rounds to an Integer, and leaves decimal places to the prelude.
func rounder(round func(float64) float64) machine.Native {
	return func(m *Machine, self Value, args []Value) Value {
		if len(args) > 0 {
			return Decline
		}
		return truncate(m, round(m.Float(self)))
	}
}

func arithmetic(m *Machine, operator byte, a, b Value) Value {
	switch {
	case !isNumber(m, b):
		return Decline
	case operator == '/' && b == Int(0) && !isFloat(m, a), operator == '%' && m.KindOf(b) != machine.KindBig && floatOf(m, b) == 0:
		m.Raise("ZeroDivisionError", "divided by 0")
	case isFloat(m, a) || isFloat(m, b):
		return m.NewFloat(floatArithmetic(operator, floatOf(m, a), floatOf(m, b)))
	case a&b&1 != 0:
		if result, fits := smallArithmetic(operator, a.Int(), b.Int()); fits {
			return m.NewInteger(result)
		}
	}
	return bigArithmetic(m, operator, a, b)
}

func floatArithmetic(operator byte, x, y float64) float64 {
	switch operator {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	case '/':
		return x / y
	}
	rest := math.Mod(x, y)
	if rest*y < 0 {
		rest += y
	}
	return rest
}

func smallArithmetic(operator byte, x, y int) (result int, fits bool) {
	switch operator {
	case '+':
		return x + y, true
	case '-':
		return x - y, true
	case '*':
		return x * y, math.Abs(float64(x)*float64(y)) < machine.MaxInt
	}
	quotient, rest := x/y, x%y
	if rest != 0 && rest^y < 0 {
		quotient, rest = quotient-1, rest+y
	}
	if operator == '/' {
		return quotient, true
	}
	return rest, true
}

func negate(m *Machine, self Value, _ []Value) Value {
	if isFloat(m, self) {
		return m.NewFloat(-m.Float(self))
	}
	return arithmetic(m, '-', Int(0), self)
}

// relation says whether a <=> b lies from low to high.
func relation(m *Machine, a, b Value, low, high int) Value {
	if !isNumber(m, b) {
		return Decline
	}
	order, ordered := compareNumbers(m, a, b)
	return Bool(ordered && low <= order && order <= high)
}

func power(m *Machine, base Value, args []Value) Value {
	exponent := args[0]
	if !isNumber(m, exponent) {
		return Decline
	}
	x, y := floatOf(m, base), floatOf(m, exponent)
	switch {
	case isFloat(m, base) || isFloat(m, exponent):
		if x < 0 && y != math.Round(y) {
			unsupported(m, "Complex")
		}
		return m.NewFloat(precise.Pow(x, y))
	case y < 0:
		return Decline
	case base == Int(2) && y <= machine.IntegerBitLimit:
		return shift(m, Int(1), exponent.Int())
	case base.IsInt() && float64(bits.Len64(uint64(math.Abs(x))|1))*y < 62:
		result := 1
		for range exponent.Int() {
			result *= base.Int()
		}
		return Int(result)
	case math.Abs(x) > 1:
		size := min(math.Log2(math.Abs(x)), float64(m.Big(base).BitLen()))
		m.ReserveBits(int(min(size*y, machine.IntegerBitLimit+1)))
	}
	result := new(big.Int).Exp(m.Big(base), m.Big(exponent), nil)
	spendOnProduct(m, result, result)
	return m.NewBig(result)
}

func bitwise(m *Machine, operator byte, a, b Value) Value {
	if !isInteger(m, b) {
		return Decline
	}
	return bigArithmetic(m, operator, a, b)
}

// placesOf reads how far to shift. No integer has as many bits as a big one counts.
func placesOf(m *Machine, v Value) int {
	if isFloat(m, v) {
		v = truncate(m, m.Float(v))
	}
	if m.KindOf(v) == machine.KindBig {
		return m.Big(v).Sign() * 2 * machine.IntegerBitLimit
	}
	return intOf(m, v)
}

// shift moves n's bits left, or right if places is negative.
func shift(m *Machine, n Value, places int) Value {
	switch {
	case n.IsInt() && places <= 0:
		return Int(n.Int() >> -places)
	case n.IsInt() && n.Int()<<places>>places == n.Int():
		return m.NewInteger(n.Int() << places)
	}
	return bigArithmetic(m, '<', n, Int(places))
}

func greatestDivisor(m *Machine, self Value, args []Value) Value {
	other := args[0]
	if !isInteger(m, other) {
		m.Raise("TypeError", "not an integer")
	}
	if self&other&1 == 0 {
		spendOnProduct(m, m.Big(self), m.Big(other))
		return m.NewBig(new(big.Int).GCD(nil, nil, m.Big(self), m.Big(other)))
	}
	x, y := self.Int(), other.Int()
	for y != 0 {
		x, y = y, x%y
	}
	return m.NewInteger(max(x, -x))
}

func radixOf(m *Machine, v Value) int {
	radix := intOf(m, v)
	if radix < 2 || radix > 36 {
		m.Raise("ArgumentError", "invalid radix "+strconv.Itoa(radix))
	}
	return radix
}

func integerText(m *Machine, n Value, radix int) string {
	if n.IsInt() {
		return strconv.FormatInt(int64(n.Int()), radix)
	}
	spendOnProduct(m, m.Big(n), m.Big(n))
	return m.Big(n).Text(radix)
}

// parseInteger reads the integer that s starts with; whole says that nothing else follows.
// Radix 0 lets a prefix decide.
func parseInteger(m *Machine, s string, base Value) (n Value, whole bool) {
	radix := 0
	if base != Int(0) {
		radix = radixOf(m, base)
	}
	digits, radix, whole := text.ScanInteger(s, radix)
	if small, err := strconv.ParseInt(digits, radix, 64); err == nil {
		return m.NewInteger(int(small)), whole
	}
	m.ReserveBits(int(float64(len(digits)-2) * math.Log2(float64(radix))))
	large, _ := new(big.Int).SetString(digits, radix)
	spendOnProduct(m, large, large)
	return m.NewBig(large), whole
}

func integerCharacter(m *Machine, self Value, args []Value) Value {
	limit := math.MaxUint8
	if len(args) > 0 {
		if limit = 0x10ffff; !strings.EqualFold(textOf(m, args[0]), "UTF-8") {
			unsupported(m, "Encoding")
		}
	}
	if !self.IsInt() || self.Int() < 0 || self.Int() > limit {
		m.Raise("RangeError", integerText(m, self, 10)+" out of char range")
	}
	if len(args) > 0 {
		if !utf8.ValidRune(rune(self.Int())) {
			m.Raise("RangeError", "invalid codepoint 0x"+strings.ToUpper(integerText(m, self, 16))+" in UTF-8")
		}
		return m.NewString(string(rune(self.Int())))
	}
	return byteString(m, byte(self.Int()))
}
