package object

import (
	"unicode/utf8"

	"ambler/engine/machine"
	"ambler/engine/message"
)

// MadeBytes names the global that the library sets once a run has made a binary string.
var MadeBytes = machine.Hidden("$__made_bytes")

var interpolatedBytes = message.Entry{
	Key: "object.interpolatedBytes",
	En:  "Interpolating a binary string beside text that is not ASCII is not supported",
	Zh:  "不支持把二进制字符串插入到非 ASCII 文本旁",
}

// refuseJoinedBytes checks the parts of an interpolation whose result has a character of several bytes.
func refuseJoinedBytes(m *Machine, parts []Value) {
	for _, part := range parts {
		if part == Undefined || m.KindOf(part) != machine.KindString || m.Characters(part) != len(m.Text(part)) {
			continue
		}
		if text := m.Text(part); (utf8.RuneCountInString(text) != len(text) || !utf8.ValidString(text)) && m.Global(MadeBytes) == True {
			m.Stop(interpolatedBytes.With())
		}
	}
}
