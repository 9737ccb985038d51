package effect

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ambler/engine/lang"
	"ambler/engine/machine"
)

const none = machine.Undefined

// diff compares each touched object with what it was. Its time depends on what the step wrote or
// moved, and not on the size of the object.
func (r *reader) diff() {
	for _, touched := range r.touched {
		kind, first := r.KindOf(touched.object), len(r.Writes)
		if kind == lang.Scalar || kind > lang.Module {
			continue
		}
		listed := r.tracer.IsDetailed()
		switch {
		case !listed:
		case kind == lang.List:
			listed = r.diffList(touched)
		case kind == lang.Text:
			listed = r.diffText(touched)
		case kind == lang.Map, kind == lang.Set:
			r.diffTable(touched, kind)
		}
		if listed && kind >= lang.Record {
			r.diffFields(touched)
		}
		if !listed || len(r.Writes)-first > mostPlaces {
			r.Writes = append(r.Writes[:first], Write{Place: Place{Object: touched.object, Kind: Whole}, Old: none, New: none, origin: touched.origin})
		}
	}
}

// add leaves out a write that no picture would show.
func (r *reader) add(write Write) {
	if write.Old == write.New {
		return
	}
	if write.Old.IsObject() && write.New.IsObject() && r.KindOf(write.Old) <= lang.Text && markOf(r.Heap, write.Old).equals(markOf(r.Heap, write.New)) {
		return
	}
	r.Writes = append(r.Writes, write)
}

func (r *reader) record(touched touch, place Place, old, now machine.Value) {
	write := Write{Place: place, Old: old, New: now, origin: touched.origin}
	if write.Object = touched.object; old == none {
		write.Op = Insert
	} else if now == none {
		write.Op = Remove
	}
	r.add(write)
}

// splice records that some elements from an index have given way to others. It reports whether they were few enough.
func (r *reader) splice(touched touch, kind Kind, at int, old, now []machine.Value) bool {
	first := len(r.Writes)
	if len(old) != len(now) && len(old)+len(now) > mostPlaces {
		return false
	}
	for i := 0; i < len(old) && len(r.Writes)-first <= mostPlaces; i++ {
		replacement := none
		if len(old) == len(now) {
			replacement = now[i]
		}
		if old[i] != replacement {
			r.record(touched, Place{Kind: kind, Index: at + i}, old[i], replacement)
		}
	}
	for i := 0; i < len(now) && len(old) != len(now); i++ {
		r.record(touched, Place{Kind: kind, Index: at + i}, none, now[i])
	}
	return true
}

// common gives the lengths of what two lists share at the front, and then at the back.
func common[T comparable](a, b []T) (front, back int) {
	shorter := min(len(a), len(b))
	for front < shorter && a[front] == b[front] {
		front++
	}
	for front+back < shorter && a[len(a)-1-back] == b[len(b)-1-back] {
		back++
	}
	return front, back
}

func (r *reader) diffList(touched touch) bool {
	m, list := r.Machine, touched.object
	now := m.Elements(list)
	dropped, written, inPlace := r.tracer.Rewritten(list)
	var old, overwritten []machine.Value
	r.tracer.Before(func() {
		old = m.Elements(list)
		written = slices.DeleteFunc(written, func(i int) bool { return i+dropped < 0 || i+dropped >= len(old) })
		for _, i := range written {
			overwritten = append(overwritten, old[i+dropped])
		}
	})
	was := func(from, to int) (elements []machine.Value) {
		r.tracer.Before(func() { elements = slices.Clone(old[from:to]) })
		return elements
	}
	switch {
	case inPlace && dropped == 0 && len(old) == len(now):
		for at, i := range written {
			r.record(touched, Place{Index: i}, overwritten[at], now[i])
		}
		return true
	case inPlace && len(written) == 0 && dropped <= len(old) && -dropped <= len(now):
		// Only its ends have moved. What was kept went from old[from:to] to now[from-dropped:to-dropped].
		from := max(dropped, 0)
		to := max(min(len(old), len(now)+dropped), from)
		return len(old)-(to-from) <= mostPlaces &&
			r.splice(touched, Element, 0, was(0, from), nil) && r.splice(touched, Element, to, was(to, len(old)), nil) &&
			r.splice(touched, Element, 0, nil, now[:from-dropped]) && r.splice(touched, Element, to-dropped, nil, now[to-dropped:])
	}
	old = was(0, len(old))
	front, back := common(old, now)
	return r.splice(touched, Element, front, old[front:len(old)-back], now[front:len(now)-back])
}

func (r *reader) diffText(touched touch) bool {
	m := r.Machine
	whole, kept := m.Text(touched.object), r.tracer.KeptBytes(touched.object)
	kept = max(kept-utf8.UTFMax, 0) // so that no character is cut
	var old string
	r.tracer.Before(func() { old = strings.Clone(m.Text(touched.object)[kept:]) })
	now := whole[kept:]
	front, back := common([]byte(old), []byte(now))
	cuts := func(text string, at int) bool { return at < len(text) && !utf8.RuneStart(text[at]) }
	for front > 0 && (cuts(old, front) || cuts(now, front)) {
		front--
	}
	for back > 0 && cuts(now, len(now)-back) {
		back--
	}
	old, now = old[front:len(old)-back], now[front:len(now)-back]
	index := kept + front
	if m.Characters(touched.object) != len(whole) {
		index = utf8.RuneCountInString(whole[:index])
	}
	return len(old)+len(now) <= mostPlaces*utf8.UTFMax && r.splice(touched, Character, index, characters(old), characters(now))
}

func characters(text string) (points []machine.Value) {
	for _, point := range text {
		points = append(points, machine.Int(int(point)))
	}
	return points
}

// diffTable looks at the entries that were written, or at all if they have moved.
func (r *reader) diffTable(touched touch, kind lang.Kind) {
	m := r.Machine
	entries := r.Language.Entries(m, touched.object)
	now := m.Elements(entries)
	var (
		old      []machine.Value
		written  []int
		dropped  int
		inPlace  bool
		wasThere machine.Value
	)
	r.tracer.Before(func() { wasThere = r.Language.Entries(m, touched.object) })
	if wasThere == entries {
		dropped, written, inPlace = r.tracer.Rewritten(entries)
	}
	if wasThere == machine.Nil {
		return
	}
	r.tracer.Before(func() {
		old = m.Elements(wasThere)
		if inPlace = inPlace && dropped == 0 && len(old) <= len(now); inPlace {
			old = entriesAt(old, written)
		} else {
			old = slices.Clone(old)
		}
	})
	if inPlace {
		now = entriesAt(now, written)
	}
	front, _ := common(old, now)
	front -= front % lang.EntrySize
	value := lang.EntryValue
	if kind == lang.Set {
		value = lang.EntryKey
	}
	earlier := map[machine.Value]machine.Value{}
	eachEntry := func(entries []machine.Value, visit func(key, value machine.Value)) {
		for entry := range slices.Chunk(entries[front:], lang.EntrySize) {
			if entry[0] != machine.Nil {
				visit(entry[lang.EntryKey], entry[value])
			}
		}
	}
	eachEntry(old, func(key, value machine.Value) { earlier[key] = value })
	eachEntry(now, func(key, value machine.Value) {
		was, known := earlier[key]
		if delete(earlier, key); !known {
			was = none
		}
		r.record(touched, Place{Kind: Entry, Key: key}, was, value)
	})
	eachEntry(old, func(key, value machine.Value) {
		if _, gone := earlier[key]; gone {
			r.record(touched, Place{Kind: Entry, Key: key}, value, none)
		}
	})
}

// entriesAt copies the entries that hold some of a list's indexes, which are in order.
func entriesAt(entries []machine.Value, indexes []int) (picked []machine.Value) {
	next := 0
	for _, index := range indexes {
		if first := index - index%lang.EntrySize; first >= next && first < len(entries) {
			next = first + lang.EntrySize
			picked = append(picked, entries[first:next]...)
		}
	}
	return picked
}

func (r *reader) diffFields(touched touch) {
	var old []lang.Part
	r.tracer.Before(func() { old = slices.Collect(r.Parts(touched.object, 0)) })
	// Fields keep their order, so those of old that are passed over have been removed.
	for part := range r.Parts(touched.object, 0) {
		was := none
		if at := slices.IndexFunc(old, func(earlier lang.Part) bool { return earlier.Name == part.Name }); at >= 0 {
			r.removeFields(touched, old[:at])
			was, old = old[at].Value, old[at+1:]
		}
		r.record(touched, Place{Kind: Field, Name: part.Name}, was, part.Value)
	}
	r.removeFields(touched, old)
}

func (r *reader) removeFields(touched touch, fields []lang.Part) {
	for _, field := range fields {
		r.record(touched, Place{Kind: Field, Name: field.Name}, field.Value, none)
	}
}
