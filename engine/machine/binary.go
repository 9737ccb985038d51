package machine

import (
	"unicode/utf8"

	"ambler/engine/message"
)

// MadeBytes names the global that the library sets once a run has made a binary string.
var MadeBytes = Symbol("$__made_bytes")

var interpolatedBytes = message.Entry{
	Key: "machine.interpolatedBytes",
	En:  "Interpolating a binary string beside text that is not ASCII is not supported",
	Zh:  "不支持把二进制字符串插入到非 ASCII 文本旁",
}

// CountBytesAsCharacters makes each byte of a string a character, as in a binary string.
func (m *Machine) CountBytesAsCharacters(s Value) {
	m.SetSlot(s, stringCharacters, m.Slot(s, stringLength))
}

// refuseJoinedBytes checks the parts of an interpolation whose result has a character of several bytes.
func (m *Machine) refuseJoinedBytes(parts []Value) {
	for _, part := range parts {
		if part == Undefined || m.KindOf(part) != KindString || m.Characters(part) != len(m.Text(part)) {
			continue
		}
		if text := m.Text(part); (countCharacters(text) != len(text) || !utf8.ValidString(text)) && m.Global(MadeBytes) == True {
			m.Stop(interpolatedBytes.With())
		}
	}
}
