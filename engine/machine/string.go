package machine

import (
	"encoding/binary"
	"unicode/utf8"
	"unsafe"
)

// A string keeps its length in characters too, so that ASCII text is indexed directly.
const (
	stringBytes = 1 + iota
	stringLength
	stringCharacters
	stringBookmark
	stringSlots
)

// Strings is what a language's library needs in order to change strings in place, and to walk long ones.
type Strings struct{ *Machine }

// Strings gives that group of methods.
func (m *Machine) Strings() Strings { return Strings{m} }

const bookmarkShift = 30

func (m *Machine) rawBytes(object Value) []byte {
	words := m.heap[object.word():]
	return unsafe.Slice((*byte)(unsafe.Pointer(&words[1])), words[0].headerSlots()*wordSize)
}

func wordsFor(bytes int) int { return (bytes + wordSize - 1) / wordSize }

func (m *Machine) newBytes(room int, text string) Value {
	object := m.allocate(KindBytes, ClassObject, wordsFor(room))
	copy(m.rawBytes(object), text)
	return object
}

// countCharacters passes over ASCII a word at a time.
func countCharacters(text string) int {
	ascii := 0
	for ascii+wordSize <= len(text) && binary.LittleEndian.Uint64([]byte(text[ascii:ascii+wordSize]))&0x8080808080808080 == 0 {
		ascii += wordSize
	}
	return ascii + utf8.RuneCountInString(text[ascii:])
}

// NewString makes a String.
func (m *Machine) NewString(text string) Value { return m.newString(ClassString, text) }

func (m *Machine) newString(class Class, text string) Value {
	if len(text) > few {
		s, bytes := m.blankString(class, len(text), countCharacters(text))
		copy(bytes, text)
		return s
	}
	s, bytes := m.blankString(class, len(text), len(text))
	var seen byte
	for i := range len(text) { // as in copyFew
		bytes[i], seen = text[i], seen|text[i]
	}
	if seen >= utf8.RuneSelf {
		m.Slots(s)[stringCharacters] = Int(countCharacters(text))
	}
	return s
}

// RepeatString makes a String of one's text, so many times over, and then some more text.
// It builds nothing on Go's side, where a long text would take its memory twice.
func (m Strings) RepeatString(front Value, times int, back string) Value {
	m.Reserve(times, len(m.Text(front)))
	repeated := times * len(m.Text(front))
	m.Reserve(repeated+len(back), 1)
	s, bytes := m.blankString(ClassString, repeated+len(back), times*m.Characters(front)+countCharacters(back))
	for done := copy(bytes[:repeated], m.Text(front)); done < repeated; {
		done += copy(bytes[done:repeated], bytes[:done])
	}
	copy(bytes[repeated:], back)
	if startsMidCharacter(m.Text(front)) || startsMidCharacter(back) {
		m.Slots(s)[stringCharacters] = Int(countCharacters(m.Text(s)))
	}
	return s
}

// startsMidCharacter reports whether text could complete a character that comes before it.
func startsMidCharacter(text string) bool { return text != "" && !utf8.RuneStart(text[0]) }

// blankString makes a String whose bytes the caller fills.
func (m *Machine) blankString(class Class, length, characters int) (s Value, bytes []byte) {
	s, content := m.allocateWith(KindString, class, stringSlots, KindBytes, wordsFor(length))
	slots := m.Slots(s)
	slots[0], slots[stringBytes], slots[stringBookmark] = noIvars, content, Int(0)
	slots[stringLength], slots[stringCharacters] = Int(length), Int(characters)
	return s, m.rawBytes(content)
}

// Text gives a string's content without copying it. Clone what must outlive the native
// call, or a change to the same string.
func (m *Machine) Text(s Value) string {
	first := &m.heap[m.Slot(s, stringBytes).word()+1]
	return unsafe.String((*byte)(unsafe.Pointer(first)), m.Slot(s, stringLength).Int())
}

// Characters gives a string's length in characters. It equals len(m.Text(s)) for ASCII.
func (m *Machine) Characters(s Value) int { return m.Slot(s, stringCharacters).Int() }

// Bookmark gives a character of a string and the byte at which it starts, so that a walk
// through text that is not ASCII need not count from the beginning each time.
func (m Strings) Bookmark(s Value) (character, at int) {
	bookmark := m.Slot(s, stringBookmark).Int()
	return bookmark >> bookmarkShift, bookmark & (1<<bookmarkShift - 1)
}

// SetBookmark moves a string's bookmark. A change to the text before it sends it back to the start.
func (m Strings) SetBookmark(s Value, character, at int) {
	m.SetSlot(s, stringBookmark, Int(character<<bookmarkShift|at))
}

// SetText makes text the whole content of a string.
func (m Strings) SetText(s Value, text string) {
	m.SetSlots(s, stringBytes, []Value{m.newBytes(len(text), text), Int(len(text)), Int(countCharacters(text)), Int(0)})
}

// AppendText adds text at the end of a string, in amortised time proportional to text.
func (m Strings) AppendText(s Value, text string) {
	end := m.Slot(s, stringLength).Int()
	m.SpliceText(s, end, end, text)
}

// SpliceText replaces the bytes from start to end. It moves the rest only if the length changes.
func (m Strings) SpliceText(s Value, start, end int, text string) {
	old := m.Text(s)
	length := len(old) - (end - start) + len(text)
	characters := m.Characters(s) - countCharacters(old[start:end]) + countCharacters(text)
	content := m.Slot(s, stringBytes)
	if length > len(m.rawBytes(content)) || end < len(old) && length != len(old) {
		m.Reserve(length, 1)
		least, room := wordsFor(length), wordsFor(max(length, min(grownRoom(len(old)), 2*length)))
		if end < len(old) || !m.extendInPlace(content, least, room) {
			content = m.newBytes(m.affordable(least, room)*wordSize, old[:start])
			copy(m.rawBytes(content)[start+len(text):], old[end:])
		}
	}
	firstWord := start / wordSize
	m.remember(content.word()+1+firstWord, wordsFor(start+len(text))-firstWord, rawPlace)
	copy(m.rawBytes(content)[start:], text)
	if _, at := m.Bookmark(s); at > start {
		m.SetBookmark(s, 0, 0)
	}
	m.SetSlot(s, stringBytes, content)
	m.SetSlot(s, stringLength, Int(length))
	if startsMidCharacter(text) {
		characters = countCharacters(m.Text(s))
	}
	m.SetSlot(s, stringCharacters, Int(characters))
}

// CountBytesAsCharacters makes each byte of a string a character, as in a binary string.
func (m Strings) CountBytesAsCharacters(s Value) {
	m.SetSlot(s, stringCharacters, m.Slot(s, stringLength))
}
