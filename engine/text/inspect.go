// Package text holds Ruby's algorithms on plain Go strings and numbers: quoting, printing and
// reading numbers, format directives, character sets and successors. It knows nothing of the machine.
package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ambler/engine/minifmt"
)

// Quote gives what String#inspect does.
func Quote(s string) string { return quote(s, true) }

// QuoteBytes is Quote for a string that is ASCII or binary.
func QuoteBytes(s string) string { return quote(s, false) }

const special, letters = "\"\\\n\r\t\f\v\b\a\x1b", `"\nrtfvbae`

// QuotesAsUnicode reports whether r is an ASCII character on which Quote and QuoteBytes differ.
func QuotesAsUnicode(r rune) bool {
	return (r < ' ' || r == unicode.MaxASCII) && !strings.ContainsRune(special, r)
}

func quote(s string, isUnicode bool) string {
	quoted := append(make([]byte, 0, len(s)+2), '"')
	for at := 0; at < len(s); {
		r, width := utf8.DecodeRuneInString(s[at:])
		switch escape := strings.IndexByte(special, s[at]); {
		case escape >= 0:
			quoted = append(quoted, '\\', letters[escape])
		case r == '#' && at+1 < len(s) && strings.IndexByte("{$@", s[at+1]) >= 0:
			quoted = append(quoted, `\#`...)
		case r == utf8.RuneError && width == 1, !isUnicode && (r < ' ' || r > '~'):
			width = 1
			quoted = append(quoted, minifmt.Sprintf(`\x%02X`, s[at])...)
		case printable(r):
			quoted = append(quoted, s[at:at+width]...)
		case r > 0xffff:
			quoted = append(quoted, minifmt.Sprintf(`\u{%X}`, r)...)
		default:
			quoted = append(quoted, minifmt.Sprintf(`\u%04X`, r)...)
		}
		at += width
	}
	return string(append(quoted, '"'))
}

func printable(r rune) bool {
	if r <= unicode.MaxASCII {
		return ' ' <= r && r <= '~'
	}
	return unicode.IsGraphic(r) || unicode.In(r, unicode.Cf, unicode.Co)
}

var operators = strings.Fields("+ - * / % ** +@ -@ ! ~ & | ^ << >> < <= > >= <=> == === != =~ !~ [] []= `")

// QuoteSymbol gives what Symbol#inspect does.
func QuoteSymbol(name string) string {
	sigils := len(name) - len(strings.TrimPrefix(strings.TrimPrefix(name, "@"), "@"))
	if strings.HasPrefix(name, "$") {
		sigils = 1
	}
	if isWord(name[sigils:], "") || isSpecialGlobal(name) || isWord(name, "?!=") || slices.Contains(operators, name) {
		return ":" + name
	}
	return ":" + Quote(name)
}

// isSpecialGlobal reports whether name is like $~, $1 or $-w.
func isSpecialGlobal(name string) bool {
	rest, isGlobal := strings.CutPrefix(name, "$")
	switch {
	case !isGlobal || rest == "":
		return false
	case rest[0] == '-':
		return len(rest) == 2 && (isAlphanumeric(rest[1]) || rest[1] == '_')
	case len(rest) == 1:
		return strings.ContainsAny(rest, "~*$?!@/\\;,.=:<>\"&`'+0123456789")
	}
	return rest[0] != '0' && strings.Trim(rest, "0123456789") == ""
}

// Label gives a symbol as Hash#inspect shows it for a key, with its colon.
func Label(name string) string {
	if isWord(name, "?!") {
		return name + ":"
	}
	return Quote(name) + ":"
}

// isWord reports whether name is an identifier, perhaps followed by one of endings.
func isWord(name, endings string) bool {
	if name != "" && strings.IndexByte(endings, name[len(name)-1]) >= 0 {
		name = name[:len(name)-1]
	}
	return name != "" && !isDigit(name[0]) && !strings.ContainsFunc(name, func(r rune) bool {
		if r > unicode.MaxASCII {
			return !printable(r)
		}
		return r != '_' && !isAlphanumeric(byte(r))
	})
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isAlphanumeric(c byte) bool { return isDigit(c) || isLetter(c) }
