package core

import (
	"strings"
	"unicode/utf8"

	"ambler/engine/text"
)

func stringCharacters(m *Machine, self Value, _ []Value) Value {
	if m.Calls().Block() != Nil || m.Characters(self) > walkLength {
		return Decline
	}
	characters, wide := m.Arrays().NewArrayWithRoom(m.Characters(self)), isWide(m, self)
	for rest := m.Text(self); rest != ""; {
		width := 1
		if wide {
			_, width = utf8.DecodeRuneInString(rest)
		}
		m.Arrays().Push(characters, m.NewString(rest[:width]))
		rest = rest[width:]
	}
	return characters
}

func stringBytes(m *Machine, self Value, _ []Value) Value {
	if m.Calls().Block() != Nil || m.Characters(self) > walkLength {
		return Decline
	}
	content := m.Text(self)
	bytes := m.Arrays().NewArrayWithRoom(len(content))
	for i := range len(content) {
		m.Arrays().Push(bytes, Int(int(content[i])))
	}
	return bytes
}

// stringPiece gives some tens of kilobytes from a byte on, ending between two characters.
func stringPiece(m *Machine, self Value, args []Value) Value {
	const pieceBytes = 1 << 16
	rest := m.Text(self)[args[0].Int():]
	end := min(pieceBytes, len(rest))
	for end < min(pieceBytes+utf8.UTFMax, len(rest)) && !utf8.RuneStart(rest[end]) {
		end++
	}
	return m.NewString(rest[:end])
}

// splitOn takes a list of fields, a byte to start from, a separator, the most fields wanted, and
// whether to split at blanks instead. It adds some fields, and gives the byte to go on from, or nil.
func splitOn(m *Machine, self Value, args []Value) Value {
	fields, separator, limit, atBlanks := args[0], textOf(m, args[2]), args[3].Int(), args[4].Truthy()
	content := m.Text(self)
	rest := content[args[1].Int():]
	if len(rest) == len(content) {
		refuseBytes(m, self)
	}
	if atBlanks && limit != 1 {
		rest = strings.TrimLeft(rest, text.Blanks)
	}
	for range sortLength {
		field, more := rest, m.Len(fields)+1 != limit
		if more {
			field, rest, more = cutField(rest, separator, atBlanks)
		}
		if m.Arrays().Push(fields, m.NewString(field)); !more {
			return Nil
		}
	}
	return Int(len(content) - len(rest))
}

func cutField(s, separator string, atBlanks bool) (field, rest string, found bool) {
	switch {
	case separator == "":
		width := text.Offset(s, 1)
		return s[:width], s[width:], width > 0
	case atBlanks:
		if end := strings.IndexAny(s, text.Blanks); end >= 0 {
			return s[:end], strings.TrimLeft(s[end:], text.Blanks), true
		}
		return s, "", false
	}
	return strings.Cut(s, separator)
}

func setOf(m *Machine, list Value, negatable bool) text.Set {
	set, err := text.ParseSet(textOf(m, list), negatable)
	if err != nil {
		m.Raise("ArgumentError", err.Error())
	}
	return set
}

func filterOf(m *Machine, lists []Value) text.Filter {
	sets := make([]text.Set, len(lists))
	for i, list := range lists {
		sets[i] = setOf(m, list, true)
	}
	return text.NewFilter(sets...)
}

func translate(m *Machine, self Value, args []Value, squeeze bool) Value {
	if isLong(m, self) && !squeeze {
		return Decline
	}
	return m.NewString(text.Translate(scanned(m, self), setOf(m, args[0], true), setOf(m, args[1], false), squeeze))
}

func stringCount(m *Machine, self Value, args []Value) Value {
	if isLong(m, self) {
		return Decline
	}
	filter := filterOf(m, args)
	return Int(filter.Count(scanned(m, self)))
}

func stringDelete(m *Machine, self Value, args []Value) Value { return without(m, self, args, false) }

func stringSqueeze(m *Machine, self Value, args []Value) Value { return without(m, self, args, true) }

func without(m *Machine, s Value, lists []Value, onlyRepeats bool) Value {
	filter := filterOf(m, lists)
	if isLong(m, s) {
		return Decline
	}
	return m.NewString(filter.Delete(scanned(m, s), onlyRepeats))
}
