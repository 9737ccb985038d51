package lang

import (
	"iter"
	"strconv"
	"strings"

	"ambler/engine/machine"
	"ambler/engine/state"
	"ambler/engine/text"
)

// A Heap is one machine's values as their language shows them. Its methods are those of Values.
type Heap struct {
	Language Language
	Machine  *machine.Machine
}

// Describe prints a value in at most limit characters.
func (h Heap) Describe(v machine.Value, limit int) string {
	return h.Language.Describe(h.Machine, v, limit)
}

// KindOf says what a value is made of.
func (h Heap) KindOf(v machine.Value) Kind { return h.Language.KindOf(h.Machine, v) }

// Len counts a value's characters or parts.
func (h Heap) Len(v machine.Value) int { return h.Language.Len(h.Machine, v) }

// Parts yields a value's parts, without the first few.
func (h Heap) Parts(v machine.Value, skip int) iter.Seq[Part] {
	return h.Language.Parts(h.Machine, v, skip)
}

// Part gives the part at a position.
func (h Heap) Part(v machine.Value, position int) (part Part, ok bool) {
	if position >= 0 {
		for part := range h.Parts(v, position) {
			return part, true
		}
	}
	return part, false
}

// Label gives a value as a picture shows it: like Describe, but a string or a symbol is its bare text.
func (h Heap) Label(v machine.Value, limit int) string {
	if word, ok := h.word(v, limit); ok {
		return word
	}
	return h.Describe(v, limit)
}

func (h Heap) word(v machine.Value, limit int) (word string, ok bool) {
	word, ok = h.Language.Text(h.Machine, v)
	return strings.Clone(Shorten(word, limit)), ok
}

// Shorten cuts words to at most limit characters, of which the last is then "…".
func Shorten(words string, limit int) string {
	if len(words) > limit && text.Offset(words, limit) < len(words) {
		return words[:text.Offset(words, limit-1)] + "…"
	}
	return words
}

// Key gives the step that an index or a Map's key takes into a collection.
func (h Heap) Key(v machine.Value, limit int) state.Key {
	if v.IsInt() {
		return state.Key{Code: h.Language.Subscript(strconv.Itoa(v.Int())), Literal: true, Indexes: []int{v.Int()}}
	}
	written, literal := h.Language.Literal(h.Machine, v, limit)
	key := state.Key{Code: h.Language.Subscript(written), Literal: literal}
	key.Word, _ = h.word(v, limit)
	if h.KindOf(v) == List && h.Len(v) <= limit {
		for part := range h.Parts(v, 0) {
			if !part.Value.IsInt() {
				key.Indexes = nil
				break
			}
			key.Indexes = append(key.Indexes, part.Value.Int())
		}
	}
	return key
}

// Into gives the path to a part of the value that a path leads to.
func (h Heap) Into(path state.Path, part Part, limit int) state.Path {
	if part.Name != "" {
		return path.Field(h.Language.Field(part.Name))
	}
	return path.Into(h.Key(part.Key, limit))
}
