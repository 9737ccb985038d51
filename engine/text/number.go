package text

import (
	"math"
	"strconv"
	"strings"
)

// Blanks are the characters that Ruby counts as white space.
const Blanks = " \t\n\v\f\r"

// Float gives what Float#to_s does.
func Float(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	case size != 0 && (size < 1e-4 || size >= 1e15 && size == math.Floor(size)):
		digits, exponent, _ := strings.Cut(strconv.FormatFloat(f, 'e', -1, 64), "e")
		return withPoint(digits) + "e" + exponent
	}
	return withPoint(strconv.FormatFloat(f, 'f', -1, 64))
}

func withPoint(digits string) string {
	if strings.Contains(digits, ".") {
		return digits
	}
	return digits + ".0"
}

var basePrefixes = map[string]int{"0b": 2, "0o": 8, "0d": 10, "0x": 16}

// ScanInteger finds the integer that s starts with, as a sign and digits in the base returned.
// Base 0 lets a prefix decide. Whole reports that there was a number and nothing else.
func ScanInteger(s string, base int) (digits string, inBase int, whole bool) {
	sign, rest := cutSign(strings.TrimLeft(s, Blanks))
	if len(rest) > 2 && rest[0] == '0' {
		if named := basePrefixes[strings.ToLower(rest[:2])]; named != 0 && (base == 0 || base == named) {
			base, rest = named, rest[2:]
		}
	}
	if base == 0 {
		base = 10
		if strings.HasPrefix(rest, "0") {
			base = 8
		}
	}
	digits, rest = cutDigits(rest, base)
	if digits == "" {
		return "0", base, false
	}
	return sign + digits, base, strings.Trim(rest, Blanks) == ""
}

// ScanFloat reads the number that s starts with. Whole reports that there was one and nothing else.
func ScanFloat(s string) (f float64, whole bool) {
	sign, rest := cutSign(strings.TrimLeft(s, Blanks))
	number, rest := cutDigits(rest, 10)
	if after, found := strings.CutPrefix(rest, "."); found {
		if fraction, after := cutDigits(after, 10); fraction != "" || number != "" {
			number, rest = number+"."+fraction, after
		}
	}
	if number == "" {
		return 0, false
	}
	if rest != "" && rest[0]|0x20 == 'e' {
		exponentSign, after := cutSign(rest[1:])
		if exponent, after := cutDigits(after, 10); exponent != "" {
			number, rest = number+"e"+exponentSign+exponent, after
		}
	}
	f, _ = strconv.ParseFloat(sign+number, 64) // out of range is infinite, as in Ruby
	return f, strings.Trim(rest, Blanks) == ""
}

func cutSign(s string) (sign, rest string) {
	if s != "" && (s[0] == '-' || s[0] == '+') {
		return s[:1], s[1:]
	}
	return "", s
}

// cutDigits takes the leading digits, which single underscores may separate.
func cutDigits(s string, base int) (digits, rest string) {
	end := 0
	for at := range len(s) {
		if digitValue(s[at]) < base {
			end = at + 1
		} else if s[at] != '_' || at == 0 || end != at {
			break
		}
	}
	return strings.ReplaceAll(s[:end], "_", ""), s[end:]
}

func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case isLetter(c):
		return int(c|0x20-'a') + 10
	}
	return math.MaxInt
}
