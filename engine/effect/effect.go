// Package effect says what a step does to a program's data: which places it reads and writes, and
// whether a write takes back one that the same call made before it recursed.
//
// The machine rests before the line that is lit. The effect of a step is therefore what happens
// from that rest until the next, and is found by running on and undoing it.
package effect

import (
	"strconv"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A Kind is a sort of Place.
type Kind uint8

// The kinds of place.
const (
	Element   Kind = iota // of a list, at Index
	Character             // of a text, at Index
	Entry                 // of a map, or a member of a set, under Key
	Field                 // of a record, by Name
	Variable              // a global, or one that a function shares with the code around it, by Name
	Whole                 // all of an object, or more of it than is worth listing
)

// A Place is a part of an object, as the user sees that.
type Place struct {
	Object machine.Value
	Kind   Kind
	Index  int
	Key    machine.Value
	Name   string
}

// An Op is what a Write does to its place.
type Op uint8

// The ways to write.
const (
	Replace Op = iota
	Insert
	Remove // whose Index is the one that the element had
)

// A Write is a difference between an object before a step and after it.
type Write struct {
	Place
	Op Op
	// Old and New are Undefined where there is none. A character is its code point, and a set's member itself.
	Old, New machine.Value
	// TakesBack says that it undoes what its call wrote before recursing.
	TakesBack bool
	origin
}

// An origin is where in the program a write is made.
type origin struct {
	at code.Span
	// height is that of the user's frame. site tells apart the ways in which a recursive function
	// comes to that line, such as two calls of one helper.
	height int
	site   uint64
	stage  stage
}

// An Effect is what a step reads and writes. Its values last as long as the call that gives it.
type Effect struct {
	Reads  []Place
	Writes []Write
}

// mostPlaces is how many reads, and how many writes to one object, are listed for a step.
const mostPlaces = 256

// A Cell is a Place in terms that outlast the heap, and are the same by every route to a step.
type Cell struct {
	// Object is a serial number, or 0 for a variable.
	Object int
	// Part is an index, unless Keyed says that it is the digest of a key or a name.
	Part  uint64
	Keyed bool
}

func cellOf(heap lang.Heap, place Place) Cell {
	cell := Cell{Part: uint64(place.Index), Keyed: place.Kind >= Entry}
	if place.Kind != Variable {
		cell.Object = heap.Machine.Observer().Serial(place.Object)
	}
	switch {
	case place.Kind == Entry && heap.KindOf(place.Key) == lang.Record:
		cell.Part = uint64(heap.Machine.Observer().Serial(place.Key))
	case place.Kind == Entry:
		cell.Part = markOf(heap, place.Key).digest
	case cell.Keyed:
		cell.Part = mixText(0, place.Name)
	}
	return cell
}

// Name gives a place as state.Target.Cell takes it.
func Name(heap lang.Heap, place Place) string {
	cell, separator := cellOf(heap, place), "."
	if cell.Keyed {
		separator = ":"
	}
	return strconv.Itoa(cell.Object) + separator + strconv.FormatUint(cell.Part, 36)
}

// ParseCell reads what Name wrote.
func ParseCell(name string) (cell Cell, ok bool) {
	at := strings.IndexAny(name, ".:")
	if at < 0 {
		return cell, false
	}
	object, badObject := strconv.Atoi(name[:at])
	part, badPart := strconv.ParseUint(name[at+1:], 36, 64)
	return Cell{object, part, name[at] == ':'}, badObject == nil && badPart == nil
}

// A Change is a Write in terms that outlast the heap.
type Change struct {
	cell          Cell
	kind          Kind
	op            Op
	key, old, new mark
	site          uint64
	stage         stage
	// suffix is what follows the object's name to name the place.
	suffix string
}

// Alters reports whether the change may give a cell another value, as by moving the elements of a list along.
func (c *Change) Alters(cell Cell) bool {
	shifts := c.op != Replace && !c.cell.Keyed && !cell.Keyed && c.cell.Part < cell.Part
	return c.cell == cell || c.cell.Object == cell.Object && (shifts || c.kind == Whole)
}
