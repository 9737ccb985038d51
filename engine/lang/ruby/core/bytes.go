package core

import (
	"strings"
	"unicode/utf8"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
	"ambler/engine/text"
)

// Every string is UTF-8 here, but what chr and pack make is ASCII or binary in CRuby. That shows
// in two ways: inspect writes a control character as \x01 and not \u0001, and bytes that are joined
// stay one character each. A run that has made such strings follows CRuby in both, or refuses.
var (
	symMadeControls = machine.Hidden("$__made_controls")
	symNotUnicode   = machine.Hidden("@__not_unicode")
	// symBornBinary marks a String.new, which is binary until it is given wide text.
	symBornBinary = machine.Hidden("@__born_binary")
)

func madeBytes(m *Machine) bool { return m.Global(object.MadeBytes) == True }

// byteString gives what chr does.
func byteString(m *Machine, b byte) Value {
	s := m.NewString(string([]byte{b}))
	switch {
	case b >= utf8.RuneSelf:
		m.SetGlobal(object.MadeBytes, True)
	case text.QuotesAsUnicode(rune(b)):
		m.SetGlobal(symMadeControls, True)
		notUnicode(m, s)
	}
	return s
}

func notUnicode(m *Machine, s Value) Value {
	m.SetIvar(s, symNotUnicode, True)
	return s
}

func asUnicode(m *Machine, self Value, _ []Value) Value {
	m.SetIvar(self, symNotUnicode, False)
	m.Strings().SetText(self, m.Text(self))
	return self
}

// isWide reports whether a string has a character of several bytes.
func isWide(m *Machine, s Value) bool { return len(m.Text(s)) != m.Characters(s) }

func isASCII(s string) bool {
	var seen byte
	for i := range len(s) {
		seen |= s[i]
	}
	return seen < utf8.RuneSelf
}

// isBinary reports whether a string counts singly some bytes that UTF-8 would read as one character.
func isBinary(m *Machine, s Value) bool {
	return !isWide(m, s) && !isASCII(m.Text(s)) && utf8.RuneCountInString(m.Text(s)) != m.Characters(s)
}

// takesBytes reports whether a number appended to a string would be a byte, and not a character.
func takesBytes(m *Machine, s Value) bool {
	marked := m.Ivar(s, symNotUnicode)
	return marked != False && !isWide(m, s) && (marked == True || m.Ivar(s, symBornBinary) == True || madeBytes(m) && !isASCII(m.Text(s)))
}

func refuseBytes(m *Machine, s Value) {
	if isBinary(m, s) {
		unsupported(m, "Reading a binary string as text")
	}
}

// keepBytes makes a copy or a part of a string binary if that is.
func keepBytes(m *Machine, part, whole Value) Value {
	if isWide(m, part) && !isWide(m, whole) {
		m.Strings().CountBytesAsCharacters(part)
	}
	return part
}

// joinsBytes reports whether two strings make a binary one.
func joinsBytes(m *Machine, front, back Value) bool {
	if !madeBytes(m) {
		return false
	}
	if isWide(m, front) && !isWide(m, back) && !isASCII(m.Text(back)) || isWide(m, back) && !isWide(m, front) && !isASCII(m.Text(front)) {
		unsupported(m, "Joining a binary string to one that is not ASCII")
	}
	return !isWide(m, front) && !isWide(m, back)
}

func sameText(m *Machine, a, b Value) bool {
	return m.Text(a) == m.Text(b) && m.Characters(a) == m.Characters(b)
}

// quoted gives the inspect of some of a string's text. With exact, it refuses to guess.
func quoted(m *Machine, s Value, content string, exact bool) string {
	marked := m.Ivar(s, symNotUnicode)
	if marked == True && !isWide(m, s) || !isWide(m, s) && !isASCII(content) && madeBytes(m) {
		return text.QuoteBytes(content)
	}
	if exact && marked != False && !isWide(m, s) && strings.ContainsFunc(content, text.QuotesAsUnicode) && m.Global(symMadeControls) == True {
		unsupported(m, "Inspecting a string that may hold a control character from chr")
	}
	return text.Quote(content)
}

func isValid(m *Machine, self Value, _ []Value) Value {
	valid := utf8.ValidString(scanned(m, self))
	if !valid && madeBytes(m) && m.Ivar(self, symNotUnicode) != False {
		unsupported(m, "valid_encoding? of a string that may be binary")
	}
	return Bool(valid)
}
