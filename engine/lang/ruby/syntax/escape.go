package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// backslash reads the backslash at p.offset and what it applies to.
func (p *parser) backslash(q *quoting) string {
	next := p.source[p.offset+1]
	switch {
	case q.words && next < utf8.RuneSelf && p.spaceAt(p.offset+1):
	case q.interpolates:
		return p.escape()
	case q.close == 0 || next != '\\' && next != q.close && next != q.open:
		p.offset++
		return `\`
	}
	p.offset += 2
	return string(next)
}

// escape reads an escape of a double-quoted string.
func (p *parser) escape() string {
	start := p.offset
	letter, size := utf8.DecodeRuneInString(p.source[start+1:])
	p.offset += 1 + size
	if index := strings.IndexRune("ntsreabfv", letter); index >= 0 {
		return "\n\t \r\x1b\a\b\f\v"[index : index+1]
	}
	switch {
	case letter == '\n' || letter == '\r':
		p.offset = p.afterLine(start)
		return ""
	case letter == 'u':
		return p.unicodeEscape(start)
	case letter == 'x':
		return string([]byte{byte(p.escapeDigits(start, 16, 1, 2))})
	case '0' <= letter && letter <= '7':
		p.offset--
		return string([]byte{byte(p.escapeDigits(start, 8, 1, 3))})
	case letter == 'c' || letter == 'C' || letter == 'M':
		fail(Span{Start: start, End: p.offset}, unsupported.With(quoted.With(p.source[start:p.offset])))
	}
	return string(letter)
}

func (p *parser) unicodeEscape(start int) string {
	if p.byteAt(p.offset) != '{' {
		return p.codePoint(start, 4, 4)
	}
	var text strings.Builder
	for p.offset++; p.byteAt(p.offset) != '}'; {
		if p.byteAt(p.offset) == ' ' {
			p.offset++
		} else {
			text.WriteString(p.codePoint(start, 1, 6))
		}
	}
	p.offset++
	return text.String()
}

func (p *parser) codePoint(start, fewest, most int) string {
	character := rune(p.escapeDigits(start, 16, fewest, most))
	if !utf8.ValidRune(character) {
		p.failAtEscape(start)
	}
	return string(character)
}

func (p *parser) escapeDigits(start, base, fewest, most int) int {
	value, count := 0, 0
	for ; count < most; count++ {
		digit, err := strconv.ParseUint(string(rune(p.byteAt(p.offset))), base, 8)
		if err != nil {
			break
		}
		value = value*base + int(digit)
		p.offset++
	}
	if count < fewest {
		p.failAtEscape(start)
	}
	return value
}

func (p *parser) failAtEscape(start int) {
	fail(Span{Start: start, End: p.offset}, invalidEscape.With(p.source[start:p.offset]))
}
