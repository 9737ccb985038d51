package core

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/text"
	"ambler/engine/trait"
)

var stringMethods = []method{
	{"size length", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value { return Int(m.Characters(self)) }},
	{"bytesize", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value { return Int(len(m.Text(self))) }},
	{"empty?", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value { return Bool(m.Text(self) == "") }},
	{"== ===", 1, 1, trait.Reads | trait.Equal | trait.Text, func(m *Machine, self Value, args []Value) Value {
		switch {
		case isString(m, args[0]):
			return Bool(sameText(m, self, args[0]))
		case m.KindOf(args[0]) == machine.KindObject && m.Classes().RespondsTo(args[0], symToStr):
			return Decline
		}
		return False
	}},
	{"eql?", 1, 1, trait.Reads | trait.Equal, contentsEql},
	{"hash", 0, 0, trait.Reads, contentsHash},
	{"<=>", 1, 1, trait.Reads, sameKindOrder},
	{"inspect", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value {
		if isLong(m, self) {
			return Decline
		}
		m.Spend(len(m.Text(self)) >> 2)
		return m.NewString(quoted(m, self, m.Text(self), true))
	}},
	{"__not_unicode", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value { return notUnicode(m, self) }},
	{"__as_unicode", 0, 0, trait.Reads | trait.Changes, asUnicode},
	{"[] slice", 1, 2, trait.Reads, stringAt},
	{"[]=", 2, 3, trait.Reads | trait.Changes, stringStore},
	{"+", 1, 1, trait.Reads | trait.Text, stringPlus},
	{"*", 1, 1, trait.Reads | trait.Text, stringTimes},
	{"%", 1, 1, trait.Reads | trait.Text | trait.Template, func(m *Machine, self Value, args []Value) Value {
		if isArray(m, args[0]) {
			args = m.Elements(args[0])
		} else if converts(m, args[0], symToAry) {
			return Decline
		}
		return plainFormat(m, self, args)
	}},
	{"<<", 1, 1, trait.Reads | trait.Changes | trait.Text, stringAppend},
	{"replace initialize_copy", 1, 1, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
		m.MustBeMutable(self)
		if !isString(m, args[0]) {
			return Decline
		}
		m.Strings().SetText(self, m.Text(args[0]))
		keepBytes(m, self, args[0])
		return self
	}},
	{"to_sym intern", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Intern(scanned(m, self)) }},
	{"to_i", 0, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		n, _ := parseInteger(m, scanned(m, self), optional(args, 0, Int(10)))
		return n
	}},
	{"to_f", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
		f, _ := text.ScanFloat(scanned(m, self))
		return m.NewFloat(f)
	}},
	{"valid_encoding?", 0, 0, trait.Reads, isValid},
	{"getbyte", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
		content := m.Text(self)
		if at := fromEnd(intOf(m, args[0]), len(content)); 0 <= at && at < len(content) {
			return Int(int(content[at]))
		}
		return Nil
	}},
	{"ord", 0, 0, trait.Reads, stringOrd},
	{"include?", 1, 1, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value {
		if !isString(m, args[0]) {
			return Decline
		}
		return Bool(strings.Contains(scanned(m, self), m.Text(args[0])))
	}},
	{"start_with?", 0, many, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return hasAny(m, self, args, strings.HasPrefix) }},
	{"end_with?", 0, many, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return hasAny(m, self, args, strings.HasSuffix) }},
	{"index", 1, 2, trait.Reads, stringIndex},
	{"rindex", 1, 2, trait.Reads, stringLastIndex},
	{"upcase", 0, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return changeCase(m, self, args, text.Upper) }},
	{"downcase", 0, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return changeCase(m, self, args, text.Lower) }},
	{"capitalize", 0, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return changeCase(m, self, args, text.Capital) }},
	{"swapcase", 0, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return changeCase(m, self, args, text.Swapped) }},
	{"reverse", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value {
		if isLong(m, self) {
			return Decline
		}
		return m.NewString(text.Reverse(scanned(m, self)))
	}},
	{"strip", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value {
		return m.NewString(strings.Trim(m.Text(self), stripped))
	}},
	{"lstrip", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value {
		return m.NewString(strings.TrimLeft(m.Text(self), stripped))
	}},
	{"rstrip", 0, 0, trait.Reads | trait.Text, func(m *Machine, self Value, _ []Value) Value {
		return m.NewString(strings.TrimRight(m.Text(self), stripped))
	}},
	{"ljust", 1, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return pad(m, self, args, 0) }},
	{"center", 1, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return pad(m, self, args, 1) }},
	{"rjust", 1, 2, trait.Reads | trait.Text, func(m *Machine, self Value, args []Value) Value { return pad(m, self, args, 2) }},
	{"succ next", 0, 0, trait.Reads, stringSuccessor},
	{"chars", 0, 0, trait.Reads, stringCharacters},
	{"bytes", 0, 0, trait.Reads, stringBytes},
	{"__piece", 1, 1, trait.Reads, stringPiece},
	{"__split_on", 5, 5, trait.Reads | trait.Changes, splitOn},
	{"tr", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value { return translate(m, self, args, false) }},
	{"tr_s", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value { return translate(m, self, args, true) }},
	{"count", 1, many, trait.Reads, stringCount},
	{"delete", 1, many, trait.Reads, stringDelete},
	{"squeeze", 0, many, trait.Reads, stringSqueeze},
}

var symbolMethods = []method{
	{"to_s id2name", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewString(m.SymbolName(self)) }},
	{"inspect", 0, 0, trait.Reads, inspectContents},
	{"__label", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewString(text.Label(m.SymbolName(self))) }},
	{"<=>", 1, 1, trait.Reads, sameKindOrder},
	{"== ===", 1, 1, trait.Reads | trait.Equal, func(_ *Machine, self Value, args []Value) Value { return Bool(self == args[0]) }},
}

const stripped = text.Blanks + "\x00"

func sameKindOrder(m *Machine, self Value, args []Value) Value {
	switch {
	case m.KindOf(self) == m.KindOf(args[0]):
		return contentsOrder(m, self, args)
	case isString(m, self) && m.KindOf(args[0]) == machine.KindObject:
		return Decline
	}
	return Nil
}

// scanned gives the text of a string that is about to be read through.
func scanned(m *Machine, s Value) string {
	m.Spend(len(m.Text(s)) >> 2)
	refuseBytes(m, s)
	return m.Text(s)
}

// isLong reports whether a job on each character of s must be done in pieces, so that it can pause.
func isLong(m *Machine, s Value) bool { return len(m.Text(s)) > scanLength }

func changeCase(m *Machine, s Value, options []Value, to text.Case) Value {
	onlyASCII := false
	for _, option := range options {
		switch name := Describe(m, option, shortDescription); {
		case name == ":ascii" && len(options) == 1:
			onlyASCII = true
		case name == ":fold" && len(options) == 1 && to == text.Lower:
			to = text.Folded
		default:
			unsupported(m, "Changing case with "+name)
		}
	}
	if isLong(m, s) {
		return Decline
	}
	changed, unknown := text.ChangeCase(scanned(m, s), to, onlyASCII)
	if unknown != 0 {
		unsupported(m, "Changing the case of "+string(unknown))
	}
	return m.NewString(changed)
}

// byteSpan gives the bytes of count characters from start.
func byteSpan(m *Machine, s Value, start, count int) (from, to int) {
	content := m.Text(s)
	if len(content) == m.Characters(s) {
		return start, start + count
	}
	if len(content) > longText {
		from = offsetFromBookmark(m, s, start)
	} else {
		from = text.Offset(content, start)
	}
	return from, from + text.Offset(content[from:], count)
}

// longText is how many bytes make a string worth a bookmark.
const longText = 512

func offsetFromBookmark(m *Machine, s Value, wanted int) int {
	content := m.Text(s)
	character, at := m.Strings().Bookmark(s)
	if wanted < character/2 {
		character, at = 0, 0
	}
	m.Spend(max(wanted-character, character-wanted))
	for ; character > wanted; character-- {
		_, size := utf8.DecodeLastRuneInString(content[:at])
		at -= size
	}
	at += text.Offset(content[at:], wanted-character)
	m.Strings().SetBookmark(s, wanted, at)
	return at
}

// characterAt gives the number of the character that starts at a byte, or nil for -1.
func characterAt(m *Machine, s Value, at int) Value {
	if content := m.Text(s); at > 0 && len(content) != m.Characters(s) {
		m.Spend(at >> 2)
		return Int(utf8.RuneCountInString(content[:at]))
	}
	return indexOrNil(at)
}

// locate reads the arguments of [] as bytes.
func locate(m *Machine, s Value, args []Value) (from, to int, ok bool) {
	length := m.Characters(s)
	var start, count int
	switch {
	case len(args) == 2 || isRange(m, args[0]):
		start, count, ok = sliceOf(m, args, length)
	case isString(m, args[0]):
		from = strings.Index(scanned(m, s), m.Text(args[0]))
		return from, from + len(m.Text(args[0])), from >= 0
	default:
		start, count = fromEnd(intOf(m, args[0]), length), 1
		ok = 0 <= start && start < length
	}
	if ok {
		from, to = byteSpan(m, s, start, count)
	}
	return from, to, ok
}

func stringAt(m *Machine, self Value, args []Value) Value {
	content := m.Text(self)
	if at := args[0].Int(); len(args) == 1 && args[0].IsInt() && uint(at) < uint(len(content)) && len(content) == m.Characters(self) {
		return m.NewString(content[at : at+1])
	}
	if from, to, ok := locate(m, self, args); ok {
		return keepBytes(m, m.NewString(content[from:to]), self)
	}
	return Nil
}

func stringStore(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	place, value := args[:len(args)-1], args[len(args)-1]
	from, to, ok := locate(m, self, place)
	switch {
	case ok:
	case isString(m, place[0]):
		m.Raise("IndexError", "string not matched")
	case isRange(m, place[0]):
		refuseSpan(m, place[0])
	case len(place) == 2 && intOf(m, place[1]) < 0:
		m.Raise("IndexError", "negative length "+strconv.Itoa(intOf(m, place[1])))
	case intOf(m, place[0]) == m.Characters(self):
		from, to = len(m.Text(self)), len(m.Text(self))
	default:
		m.Raise("IndexError", "index "+strconv.Itoa(intOf(m, place[0]))+" out of string")
	}
	m.Strings().SpliceText(self, from, to, textOf(m, value))
	return value
}

func stringPlus(m *Machine, self Value, args []Value) Value {
	if !isString(m, args[0]) {
		return Decline
	}
	joined := m.Strings().RepeatString(self, 1, m.Text(args[0]))
	if isWide(m, joined) && joinsBytes(m, self, args[0]) {
		m.Strings().CountBytesAsCharacters(joined)
	}
	return joined
}

func stringTimes(m *Machine, self Value, args []Value) Value {
	if converts(m, args[0], symToInt) {
		return Decline
	}
	times := intOf(m, args[0])
	if times < 0 {
		m.Raise("ArgumentError", "negative argument")
	}
	return m.Strings().RepeatString(self, times, "")
}

func stringAppend(m *Machine, self Value, args []Value) Value {
	m.MustBeMutable(self)
	added := args[0]
	if isInteger(m, added) {
		if added.IsInt() && added.Int() >= utf8.RuneSelf && takesBytes(m, self) {
			unsupported(m, "Appending a number above 127 to a binary string")
		}
		added = integerCharacter(m, added, []Value{m.NewString("UTF-8")})
	}
	if !isString(m, added) {
		return Decline
	}
	more := m.Text(added)
	bytes := more != "" && (more[0] >= utf8.RuneSelf || isWide(m, added)) && joinsBytes(m, self, added)
	if m.Strings().AppendText(self, more); bytes {
		m.Strings().CountBytesAsCharacters(self)
	}
	return self
}

// pad puts so many halves of the missing width in front of a string, and the rest behind it.
func pad(m *Machine, self Value, args []Value, halvesInFront int) Value {
	refuseBytes(m, self)
	missing, filler := max(0, intOf(m, args[0])-m.Characters(self)), " "
	if len(args) > 1 {
		if filler = textOf(m, args[1]); filler == "" {
			m.Raise("ArgumentError", "zero width padding")
		}
	}
	m.Reserve(missing, 1)
	front, length := missing*halvesInFront/2, utf8.RuneCountInString(filler)
	if missing < scanLength && len(m.Text(self)) < scanLength {
		fill := func(width int) string {
			return strings.Repeat(filler, width/length) + filler[:text.Offset(filler, width%length)]
		}
		return m.NewString(fill(front) + m.Text(self) + fill(missing-front))
	}
	// A long one is built in the heap, where it counts towards the limit.
	piece, padded := strings.Repeat(filler, max(1, scanLength/len(filler))), m.NewString("")
	fill := func(width int) {
		for rest := width/length*len(filler) + text.Offset(filler, width%length); rest > 0; rest -= len(piece) {
			m.Strings().AppendText(padded, piece[:min(rest, len(piece))])
		}
	}
	fill(front)
	m.Strings().AppendText(padded, m.Text(self))
	fill(missing - front)
	return padded
}

func stringOrd(m *Machine, self Value, _ []Value) Value {
	content := m.Text(self)
	r, width := utf8.DecodeRuneInString(content)
	if !isWide(m, self) {
		width = min(width, 1)
	}
	switch width {
	case 0:
		m.Raise("ArgumentError", "empty string")
	case 1:
		r = rune(content[0])
	}
	return Int(int(r))
}

func hasAny(m *Machine, self Value, parts []Value, has func(s, part string) bool) Value {
	for _, part := range parts {
		if has(m.Text(self), textOf(m, part)) {
			return True
		}
	}
	return False
}

func stringIndex(m *Machine, self Value, args []Value) Value {
	wanted, start := textOf(m, args[0]), fromEnd(intOf(m, optional(args, 1, Int(0))), m.Characters(self))
	if start < 0 || start > m.Characters(self) {
		return Nil
	}
	from, _ := byteSpan(m, self, start, 0)
	skipped, _, found := strings.Cut(m.Text(self)[from:], wanted)
	if m.Spend(len(skipped) >> 2); !found {
		return Nil
	}
	return Int(start + utf8.RuneCountInString(skipped))
}

func stringLastIndex(m *Machine, self Value, args []Value) Value {
	length := m.Characters(self)
	wanted, start := textOf(m, args[0]), fromEnd(intOf(m, optional(args, 1, Int(length))), length)
	if start < 0 {
		return Nil
	}
	content := scanned(m, self)
	from, _ := byteSpan(m, self, min(start, length), 0)
	return characterAt(m, self, strings.LastIndex(content[:min(from+len(wanted), len(content))], wanted))
}

func stringSuccessor(m *Machine, self Value, _ []Value) Value {
	next, ok := text.Successor(scanned(m, self))
	if !ok {
		unsupported(m, "String#succ of "+Describe(m, self, shortDescription))
	}
	return m.NewString(next)
}
