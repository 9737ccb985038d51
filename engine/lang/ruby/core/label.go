package core

import (
	"strconv"
	"strings"

	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/text"
)

// Label gives a value as a picture shows it: like Describe, but a string or symbol is its bare text.
func Label(m *Machine, v Value, limit int) string {
	if word, ok := wordOf(m, v, limit); ok {
		return word
	}
	return Describe(m, v, limit)
}

func wordOf(m *Machine, v Value, limit int) (word string, ok bool) {
	switch m.KindOf(v) {
	case machine.KindString:
		word = m.Text(v)
	case machine.KindSymbol:
		word = m.SymbolName(v)
	default:
		return "", false
	}
	if text.Offset(word, limit) < len(word) {
		return word[:text.Offset(word, limit-1)] + "…", true
	}
	return strings.Clone(word), true
}

// IndexKey gives the step to an array's element.
func IndexKey(index int) state.Key {
	return state.Key{Code: "[" + strconv.Itoa(index) + "]", Indexes: []int{index}}
}

// KeyOf gives the step to a hash's value.
func KeyOf(m *Machine, v Value, limit int) state.Key {
	key := state.Key{Code: "[" + Describe(m, v, limit) + "]"}
	key.Word, _ = wordOf(m, v, limit)
	parts := []Value{v}
	if m.KindOf(v) == machine.KindArray {
		parts = m.Elements(v)
	}
	for _, part := range parts {
		if !part.IsInt() || len(parts) > limit {
			key.Indexes = nil
			break
		}
		key.Indexes = append(key.Indexes, part.Int())
	}
	return key
}
