package text

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Directive is one % of a format string.
type Directive struct {
	Flags            string
	Width, Precision int // Precision is -1 when there is none
	// WidthGiven and PrecisionGiven are set by a *, which takes an argument.
	WidthGiven, PrecisionGiven bool
	// WidthPosition and PrecisionPosition say which argument that is, as in %*2$d, or are 0.
	WidthPosition, PrecisionPosition int
	// Position counts from 1, as in %2$s. Name is written with its brackets, as in %<a>d or %{a}.
	Position int
	Name     string
	Verb     byte
}

// ParseDirective reads what follows a %, and returns the text after it.
func ParseDirective(s string) (d Directive, rest string, err error) {
	d.Precision = -1
	for s != "" {
		switch c := s[0]; {
		case strings.IndexByte("-+ 0#", c) >= 0:
			if d.Width > 0 || d.WidthGiven || d.Precision >= 0 || d.PrecisionGiven {
				return d, "", errors.New("flag after width or precision")
			}
			if !d.has(c) {
				d.Flags += s[:1]
			}
			s = s[1:]
		case isDigit(c):
			number, after := cutCount(s)
			if s = strings.TrimPrefix(after, "$"); s != after {
				d.Position = number
			} else {
				d.Width = number
			}
		case c == '*':
			d.WidthGiven = true
			d.WidthPosition, s = cutPosition(s[1:])
		case strings.HasPrefix(s, ".*"):
			d.PrecisionGiven = true
			d.PrecisionPosition, s = cutPosition(s[2:])
		case c == '.':
			d.Precision, s = cutCount(s[1:])
		case c == '<' || c == '{':
			end := strings.IndexByte(s, c+2) + 1 // in ASCII, each bracket's partner is two on
			if end == 0 {
				return d, "", errors.New("malformed name - unmatched parenthesis")
			}
			if d.Name, s = s[:end], s[end:]; c == '{' {
				d.Verb = 's'
				return d, s, nil
			}
		case c == '%' && d != Directive{Precision: -1, Position: d.Position}:
			return d, "", errors.New("invalid format character - %")
		case strings.IndexByte("%cspdiuxXobBfeEgGaA", c) >= 0:
			d.Verb = c
			return d, s[1:], nil
		default:
			return d, "", errors.New("malformed format string - %" + s[:Offset(s, 1)])
		}
	}
	return d, "", errors.New("incomplete format specifier; use %% (double %) instead")
}

func cutCount(s string) (count int, rest string) {
	for ; s != "" && isDigit(s[0]); s = s[1:] {
		count = min(count*10+int(s[0]-'0'), math.MaxInt32)
	}
	return count, s
}

func cutPosition(s string) (position int, rest string) {
	if position, rest = cutCount(s); strings.HasPrefix(rest, "$") {
		return position, rest[1:]
	}
	return 0, s
}

func (d Directive) has(flag byte) bool { return strings.IndexByte(d.Flags, flag) >= 0 }

// Text cuts s to the precision and pads it to the width.
func (d Directive) Text(s string) string {
	if d.Precision >= 0 {
		s = s[:Offset(s, d.Precision)]
	}
	return d.pad(s)
}

func (d Directive) pad(s string) string {
	spaces := strings.Repeat(" ", max(0, d.Width-utf8.RuneCountInString(s)))
	if d.has('-') {
		return s + spaces
	}
	return spaces + s
}

func (d Directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

// zeroWidth is the width that the 0 flag asks to have filled.
func (d Directive) zeroWidth() int {
	if d.has('0') && !d.has('-') {
		return d.Width
	}
	return 0
}

func padLeft(digits, filler string, width int) string {
	return strings.Repeat(filler, max(0, width-len(digits))) + digits
}

// Decimal is the quick way for the verb d with no precision.
func (d Directive) Decimal(n int) string { return d.number(n < 0, strconv.Itoa(max(n, -n))) }

// Integer formats n for the verbs d, i, u, x, X, o, b and B.
func (d Directive) Integer(n *big.Int) string {
	base, prefix := 10, ""
	if at := strings.IndexByte("box", d.Verb|0x20); at >= 0 {
		base = []int{2, 8, 16}[at]
		if d.has('#') && n.Sign() != 0 {
			prefix = []string{"0b", "0", "0x"}[at]
		}
	}
	digits, filler, least := strings.TrimPrefix(n.Text(base), "-"), "0", d.Precision
	if n.Sign() == 0 && least == 0 && (base != 8 || !d.has('#')) {
		digits = ""
	}
	if base == 8 && (least > len(digits) || n.Sign() < 0 && d.sign(false) == "") {
		prefix = ""
	}
	if n.Sign() < 0 && base != 10 && d.sign(false) == "" {
		// Without a sign, Ruby shows the two's complement, whose top digit repeats for ever.
		filler = strconv.FormatInt(int64(base-1), base)
		modulus := new(big.Int).Exp(big.NewInt(int64(base)), big.NewInt(int64(len(digits)+1)), nil)
		digits = filler + strings.TrimLeft(modulus.Add(modulus, n).Text(base), filler)
		prefix, least = prefix+"..", least-len("..")
	} else {
		prefix = d.sign(n.Sign() < 0) + prefix
	}
	if d.Precision < 0 {
		least = d.zeroWidth() - len(prefix)
	}
	return d.pad(d.cased(prefix + padLeft(digits, filler, least)))
}

func (d Directive) cased(s string) string {
	if d.Verb < 'a' {
		return strings.ToUpper(s)
	}
	return s
}

// Float formats f for the verbs f, e, E, g and G.
func (d Directive) Float(f float64) string {
	switch {
	case math.IsNaN(f):
		return d.pad(d.sign(false) + "NaN")
	case math.IsInf(f, 0):
		return d.pad(d.sign(f < 0) + "Inf")
	}
	size := math.Abs(f)
	moved := d.breakTie(size)
	digits := strconv.FormatFloat(moved, d.Verb|0x20, d.decimals(), 64)
	if d.Verb|0x20 == 'g' && moved < size && d.keepsZeros(size, digits) {
		digits = withZeros(digits, max(d.decimals(), 1))
	}
	return d.number(math.Signbit(f), d.cased(digits))
}

// keepsZeros reports whether a tie that was rounded down to digits keeps its trailing zeros in
// CRuby's %g. It does if it is a whole number, or in fact above the tie.
func (d Directive) keepsZeros(f float64, digits string) bool {
	return f == math.Trunc(f) || strconv.FormatFloat(f, 'g', d.decimals(), 64) != digits
}

// withZeros pads a number to so many significant digits.
func withZeros(number string, count int) string {
	end := strings.IndexByte(number+"e", 'e')
	digits, missing := number[:end], count-len(strings.TrimLeft(strings.ReplaceAll(number[:end], ".", ""), "0"))
	if missing > 0 && !strings.Contains(digits, ".") {
		digits += "."
	}
	return digits + strings.Repeat("0", max(missing, 0)) + number[end:]
}

// breakTie follows CRuby, which rounds to an even digit whatever looks like a tie in floating-point
// arithmetic: 2.675 to 2.68, though it is just below. It moves such a number to the side that wins.
func (d Directive) breakTie(f float64) float64 {
	const quickDigits = 14
	_, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	count := max(d.decimals(), 1)
	switch d.Verb | 0x20 {
	case 'f':
		count = power + 1 + d.decimals()
	case 'e':
		count = d.decimals() + 1
	}
	if count < 1 || count > quickDigits || max(power, -power) > quickDigits {
		return f
	}
	rest := f / math.Pow10(power)
	if power < 0 {
		rest = f * math.Pow10(-power)
	}
	doubt := (2*rest + 7) * 0x1p-52 * math.Pow10(count-1)
	digit, rest := math.Modf(rest)
	for range count - 1 {
		digit, rest = math.Modf(rest * 10)
	}
	if math.Abs(rest-0.5) > doubt {
		return f
	}
	return f + (math.Mod(digit, 2)-0.5)*0.5*math.Pow10(power+1-count)
}

// Exact formats an integer or a fraction for the verb f, without going through a float.
func (d Directive) Exact(numerator, denominator *big.Int) string {
	places := d.decimals()
	scaled := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	scaled.Abs(scaled.Mul(scaled, numerator))
	scaled.Quo(scaled.Add(scaled, new(big.Int).Rsh(denominator, 1)), denominator)
	digits := padLeft(scaled.Text(10), "0", places+1)
	if places > 0 {
		digits = digits[:len(digits)-places] + "." + digits[len(digits)-places:]
	}
	return d.number(numerator.Sign() < 0, digits)
}

func (d Directive) decimals() int {
	if d.Precision < 0 {
		return 6
	}
	return d.Precision
}

func (d Directive) number(negative bool, digits string) string {
	sign := d.sign(negative)
	return d.pad(sign + padLeft(digits, "0", d.zeroWidth()-len(sign)))
}
