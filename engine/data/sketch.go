package data

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ambler/engine/lang"
	"ambler/engine/machine"
)

const (
	// A sketch has at most so many parts in all, at its top level, and at each level below.
	sketchParts = 2600
	sketchTop   = 256
	sketchInner = 48
	sketchDepth = 4
	// labelLength is the most characters in a cell.
	labelLength = 20
)

// A sketch is a bounded copy of a value, which outlasts the step at which it was made.
type sketch struct {
	kind lang.Kind
	// simple is the value itself if that is not in the heap, and otherwise Undefined.
	simple machine.Value
	// text is the label of a scalar or a string, or the type of a record.
	text string
	// key names it within a map or a record, and at is that key as a place.
	key string
	at  place
	// length counts all its parts, and size those that were copied, at any depth.
	length, size int
	parts        []sketch
}

// A place is one or two indexes, or with no axes, none.
type place struct {
	axes  int
	index [2]int
}

func sketchOf(h lang.Heap, value machine.Value) *sketch {
	made, room := &sketch{}, sketchParts
	made.fill(h, value, 0, &room)
	return made
}

func (s *sketch) fill(h lang.Heap, value machine.Value, depth int, room *int) {
	if s.simple, s.size = machine.Undefined, 1; value.IsSimple() {
		s.simple, s.text = value, label(h, value, labelLength)
		return
	}
	s.kind = h.KindOf(value)
	switch s.length = h.Len(value); s.kind {
	case lang.Record, lang.Module:
		s.text = h.Language.TypeName(h.Machine, value)
	case lang.List, lang.Map, lang.Set:
	default:
		s.text = label(h, value, sketchInner)
		return
	}
	count := min(s.length, *room, sketchInner)
	if depth == 0 {
		count = min(s.length, sketchTop)
	}
	if count <= 0 || depth == sketchDepth {
		return
	}
	*room -= count
	s.parts = make([]sketch, 0, count)
	for part := range h.Parts(value, 0) {
		s.parts = append(s.parts, sketch{key: part.Name})
		copied := &s.parts[len(s.parts)-1]
		if s.kind == lang.Map {
			copied.key, copied.at = label(h, part.Key, labelLength), placeOf(h, part.Key)
		}
		copied.fill(h, part.Value, depth+1, room)
		if s.size += copied.size; len(s.parts) == count || *room <= 0 {
			break
		}
	}
}

func label(h lang.Heap, value machine.Value, limit int) string {
	if value.IsInt() {
		return strconv.Itoa(value.Int())
	}
	if text := h.Label(value, limit); text != "" {
		return text
	}
	return h.Describe(value, limit)
}

// placeOf reads an integer, a pair of them, or text that joins two: "2,3".
func placeOf(h lang.Heap, value machine.Value) place {
	if value.IsInt() {
		return place{1, [2]int{value.Int()}}
	}
	switch kind := h.KindOf(value); {
	case kind == lang.List && h.Len(value) == 2:
		first, _ := h.Part(value, 0)
		second, _ := h.Part(value, 1)
		return pairOf(first.Value, second.Value)
	case kind == lang.Text:
		text, _ := h.Language.Text(h.Machine, value)
		if joint := strings.IndexAny(text[:min(len(text), labelLength)], ",:|_- "); joint > 0 {
			first, firstErr := strconv.Atoi(text[:joint])
			second, secondErr := strconv.Atoi(strings.TrimLeftFunc(text[joint+1:], unicode.IsSpace))
			if firstErr == nil && secondErr == nil {
				return place{2, [2]int{first, second}}
			}
		}
	}
	return place{}
}

func pairOf(first, second machine.Value) place {
	if !first.IsInt() || !second.IsInt() {
		return place{}
	}
	return place{2, [2]int{first.Int(), second.Int()}}
}

func (s *sketch) equal(other *sketch) bool {
	if s.text != other.text || s.key != other.key || s.length != other.length || s.size != other.size || len(s.parts) != len(other.parts) {
		return false
	}
	for i := range s.parts {
		if !s.parts[i].equal(&other.parts[i]) {
			return false
		}
	}
	return true
}

// all says that there are parts, and that each passes a test.
func (s *sketch) all(test func(*sketch) bool) bool {
	return len(s.parts) > 0 && !s.some(func(part *sketch) bool { return !test(part) })
}

func (s *sketch) some(test func(*sketch) bool) bool {
	for i := range s.parts {
		if test(&s.parts[i]) {
			return true
		}
	}
	return false
}

func (s *sketch) isLeaf() bool { return s.kind < lang.List || s.kind > lang.Module }
func (s *sketch) isInt() bool  { return s.simple.IsInt() }
func (s *sketch) isList() bool { return s.kind == lang.List }

// isFlag says that it is true, false or nothing.
func (s *sketch) isFlag() bool { return !s.isInt() && s.simple <= machine.True }

// isFlat says that it is a list or a set with no collection in it.
func (s *sketch) isFlat() bool {
	return (s.kind == lang.List || s.kind == lang.Set) && (s.length == 0 || s.all((*sketch).isLeaf))
}

func (s *sketch) pair() place {
	if !s.isList() || len(s.parts) != 2 {
		return place{}
	}
	return pairOf(s.parts[0].simple, s.parts[1].simple)
}

// places gives the pairs that are its elements or its keys, or nil if any is not one.
func (s *sketch) places() (places [][2]int) {
	for i := range s.parts {
		at := s.parts[i].pair()
		if s.kind == lang.Map {
			at = s.parts[i].at
		}
		if at.axes != 2 {
			return nil
		}
		places = append(places, at.index)
	}
	return places
}

// texts gives the labels of its parts, or its characters.
func (s *sketch) texts() []string {
	if s.kind == lang.Text {
		return strings.Split(s.text, "")
	}
	texts := make([]string, len(s.parts))
	for i := range s.parts {
		texts[i] = s.parts[i].text
	}
	return texts
}

// chars is about the length of its label.
func (s *sketch) chars() int {
	if s.isLeaf() {
		return min(widthOf(s.text), labelLength)
	}
	total := 0
	for i := range s.parts {
		total += s.parts[i].chars() + len(", ")
	}
	return min(max(total, len("[]")), labelLength)
}

// isNest says that it is a tree made of bare lists or maps.
func (s *sketch) isNest() bool {
	shallowest, deepest := s.depths(s.kind)
	if s.kind == lang.Map {
		return deepest >= 3
	}
	return s.isList() && deepest > shallowest && (deepest >= 3 || s.some(func(part *sketch) bool { return part.isLeaf() && !part.isFlag() }))
}

// depths gives the fewest and the most collections of a kind that lie above one of its other parts.
func (s *sketch) depths(kind lang.Kind) (shallowest, deepest int) {
	if s.kind != kind {
		return 0, 0
	}
	if len(s.parts) == 0 {
		return sketchDepth, 1
	}
	shallowest = sketchDepth
	for i := range s.parts {
		low, high := s.parts[i].depths(kind)
		shallowest, deepest = min(shallowest, low), max(deepest, high)
	}
	return shallowest + 1, deepest + 1
}

func appendNew[T comparable](list []T, added T) []T {
	if slices.Contains(list, added) {
		return list
	}
	return append(list, added)
}
