package data

import (
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
	"ambler/engine/text"
)

// An entry is a part of a value, with what the step does to it.
type entry struct {
	lang.Part
	// index is its position. A part that was just removed has the one that it had, or else -1.
	index int
	// key is its index, key or field as text; for a set, the element.
	key  string
	mark state.Touch
	old  machine.Value
	// owner and kind are those of the collection. In a Text, values are characters.
	owner machine.Value
	kind  lang.Kind
}

// A window is the part of a collection that is drawn.
type window struct{ from, to, total int }

// windowOn gives one of a size around a position. It moves by halves, so that it is seldom seen to.
func windowOn(total, size, focus int) window {
	if total <= size+size/2 {
		return window{0, total, total}
	}
	half := max(size/2, 1)
	from := min(max(focus-size/4, 0)/half*half, total-size)
	return window{from, from + size, total}
}

func (w window) size() int       { return w.to - w.from }
func (w window) isPartial() bool { return w.size() < w.total }

// locate gives the place in the window of a position, or else the place just outside it.
func (w window) locate(position int) int { return min(max(position-w.from, -1), w.size()) }

func (d *drawing) keyOf(kind lang.Kind, part lang.Part) string {
	switch {
	case part.Name != "":
		return part.Name
	case kind == lang.Set:
		return d.text(part.Value)
	}
	return d.text(part.Key)
}

// entries gives the parts of a collection or a string that are in a window, and any just removed from there.
func (d *drawing) entries(value machine.Value, within window) []entry {
	kind, entries := d.KindOf(value), make([]entry, 0, within.size()+1)
	add := func(part lang.Part) {
		entries = append(entries, entry{Part: part, index: within.from + len(entries), key: d.keyOf(kind, part), old: machine.Undefined, owner: value, kind: kind})
	}
	if characters, _ := d.Language.Text(d.Machine, value); kind == lang.Text {
		for _, character := range characters[text.Offset(characters, within.from):] {
			if len(entries) == within.size() {
				break
			}
			add(lang.Part{Key: machine.Int(within.from + len(entries)), Value: machine.Int(int(character))})
		}
	} else {
		for part := range d.Parts(value, within.from) {
			if len(entries) == within.size() {
				break
			}
			add(part)
		}
	}
	var removed []entry
	for _, each := range d.touches[value] {
		at := each.index - within.from
		if each.index < 0 {
			at = slices.IndexFunc(entries, func(e entry) bool { return e.key == each.key })
		}
		switch {
		case each.mark == state.Removed && (each.index < 0 || at >= 0 && (at < within.size() || within.to == within.total)):
			removed = append(removed, entry{each.part, each.index, each.key, state.Removed, machine.Undefined, value, kind})
		case each.mark != state.Removed && at >= 0 && at < len(entries):
			entries[at].mark, entries[at].old = each.mark, each.old
		}
	}
	minisort.Stable(removed, func(a, b entry) int { return a.index - b.index })
	for _, each := range removed[:min(len(removed), mostRemoved)] {
		at := len(entries)
		if each.index >= 0 {
			at = min(each.index-within.from, at)
		}
		entries = slices.Insert(entries, at, each)
	}
	return entries
}

// mostRemoved is how many parts of a collection are drawn after they have gone.
const mostRemoved = 4

// text gives a value as a cell shows it. A node of a family goes by its own text.
func (d *drawing) text(value machine.Value) string {
	if family := d.families.of(d.Heap, value); family != nil {
		if text, _ := family.wordsOf(d.Heap, value, appendParts(nil, d.Heap, value, mostFields)); text != "" {
			return text
		}
	}
	return label(d.Heap, value, labelLength)
}

func (d *drawing) textIn(kind lang.Kind, value machine.Value) string {
	if kind == lang.Text {
		return string(rune(value.Int()))
	}
	return d.text(value)
}

func (d *drawing) cell(from entry) state.DataCell {
	cell := state.DataCell{Text: d.textIn(from.kind, from.Value), Mark: from.mark, Place: d.placeName(from.owner, from.kind, from.Part)}
	if from.old != machine.Undefined {
		cell.Was = d.textIn(from.kind, from.old)
	}
	if from.Value.IsObject() {
		if owner := d.owners[from.Value]; owner != nil {
			cell.Link = owner.id
		}
	}
	return cell
}

func (d *drawing) cells(entries []entry) []state.DataCell {
	cells := make([]state.DataCell, len(entries))
	for i, each := range entries {
		cells[i] = d.cell(each)
	}
	return cells
}

// focus gives the position in a collection where the action is: what the step touches, or else
// what a variable selects, or else the end of one that grows.
func (c *canvas) focus(value machine.Value) int {
	for _, each := range slices.Backward(c.touches[value]) {
		if each.index >= 0 {
			return each.index
		}
		if position, ok := c.positionOfKey(value, each.key); ok {
			return position
		}
	}
	if position, ok := c.selected(value, 0); ok && c.KindOf(value) <= lang.List {
		return position
	}
	if c.subject.grows && value == c.value {
		return c.Len(value)
	}
	return 0
}

// searchedKeys bounds the search of a map or a set, which starts so far from its end.
const searchedKeys = 1 << 12

func (d *drawing) positionOfKey(value machine.Value, key string) (position int, ok bool) {
	kind := d.KindOf(value)
	position = max(d.Len(value)-searchedKeys, 0)
	for part := range d.Parts(value, position) {
		if d.keyOf(kind, part) == key {
			return position, true
		}
		position++
	}
	return 0, false
}

// windowOf gives the window of so many parts on a collection.
func (c *canvas) windowOf(value machine.Value, size int) window {
	within := windowOn(c.Len(value), size*c.scale, 0)
	if within.isPartial() {
		c.Partial, within = true, windowOn(within.total, size*c.scale, c.focus(value))
	}
	return within
}

func indexes(within window) []string {
	labels := make([]string, within.size())
	for i := range labels {
		labels[i] = strconv.Itoa(within.from + i)
	}
	return labels
}
