package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Case is what upcase, downcase, capitalize, swapcase or downcase(:fold) makes.
type Case uint8

// The cases.
const (
	Upper Case = iota
	Lower
	Capital
	Swapped
	Folded
)

// irregular holds, as pairs of first and last, the letters whose cases would take a table of their own.
const irregular = "\u0149\u0149\u01f0\u01f0\u0390\u0390\u03b0\u03b0\u0587\u0587\u1e96\u1e9a\u1f50\u1f56\u1f80\u1ffc\ufb13\ufb17"

var ligatures = []string{"ff", "fi", "fl", "ffi", "ffl", "st", "st"}

// ChangeCase maps s letter by letter, or else gives the first letter that it cannot map.
func ChangeCase(s string, to Case, onlyASCII bool) (changed string, unknown rune) {
	out := make([]byte, 0, len(s))
	for at := 0; at < len(s); {
		r, width := utf8.DecodeRuneInString(s[at:])
		want := to
		switch {
		case to == Capital && at > 0, to == Swapped && unicode.IsUpper(r):
			want = Lower
		case to == Swapped:
			want = Upper
		}
		switch {
		case r < utf8.RuneSelf:
			out = append(out, asciiCase(byte(r), want))
		case onlyASCII || width == 1:
			out = append(out, s[at:at+width]...)
		case want != Lower && isIrregular(r), to == Swapped && unicode.IsTitle(r), to == Folded && isCherokee(r):
			return "", r
		default:
			out = append(out, wideCase(r, want)...)
		}
		at += width
	}
	return string(out), 0
}

func asciiCase(c byte, to Case) byte {
	switch {
	case !isLetter(c):
		return c
	case to == Upper || to == Capital:
		return c &^ 0x20
	}
	return c | 0x20
}

func isIrregular(r rune) bool {
	low, inside := rune(0), false
	for _, bound := range irregular {
		if inside && low <= r && r <= bound {
			return true
		}
		low, inside = bound, !inside
	}
	return false
}

// Cherokee alone folds to capitals.
func isCherokee(r rune) bool { return 0x13a0 <= r && r <= 0x13fd || 0xab70 <= r && r <= 0xabbf }

func wideCase(r rune, to Case) string {
	several := ""
	switch {
	case r == 'İ' && (to == Lower || to == Folded):
		return "i\u0307"
	case r == 'ß', r == 'ẞ' && to == Folded:
		several = "ss"
	case 'ﬀ' <= r && r <= 'ﬆ':
		several = ligatures[r-'ﬀ']
	}
	switch {
	case to == Lower, to == Folded && r == 'ı':
		return string(unicode.ToLower(r))
	case several != "" && to == Capital:
		return strings.ToUpper(several[:1]) + several[1:]
	case several != "":
		changed, _ := ChangeCase(several, to, true)
		return changed
	case to == Folded:
		return string(unicode.ToLower(unicode.ToUpper(r)))
	case to == Capital:
		return string(unicode.ToTitle(r))
	}
	return string(unicode.ToUpper(r))
}
