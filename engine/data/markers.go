package data

import (
	"slices"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// mostMarkers is how many an axis has.
const mostMarkers = 6

// A marker is a variable of a running call, and one use of it, on the object that its collection now is.
type marker struct {
	*binding
	use
	object machine.Value
}

// findMarkers gives them all, the innermost first.
func (d *drawing) findMarkers() (markers []marker) {
	collections := map[ref][]machine.Value{}
	for _, each := range d.bindings {
		if each.live && each.kind != lang.Scalar {
			collections[each.ref] = appendNew(collections[each.ref], each.value)
		}
	}
	for i := range d.bindings {
		variable := &d.bindings[i]
		if !variable.live || variable.echo {
			continue
		}
		// A size or an offset that never varies is no position.
		fixed := d.numbers[variable.ref] == variable.value && variable.value.IsInt()
		first := len(markers)
		for _, each := range d.usage.uses[variable.ref] {
			for _, object := range collections[each.collection] {
				if !fixed || each.role != leads || variable.parameter && d.usage.bounds(variable.ref) {
					markers = append(markers, marker{variable, each, object})
				}
			}
		}
		minisort.Stable(markers[first:], func(a, b marker) int { return int(a.role) - int(b.role) })
	}
	return markers
}

// bounds says that a variable is compared with another that has a use on the same collection.
func (u *usage) bounds(variable ref) bool {
	return slices.ContainsFunc(u.compared, func(pair [2]ref) bool {
		return slices.Contains(pair[:], variable) && pair[0].declared != nil && pair[1].declared != nil && pair[0].declared.Owner == pair[1].declared.Owner &&
			len(u.uses[pair[0]]) > 0 && len(u.uses[pair[1]]) > 0
	})
}

// selected gives the index on an axis of an object that the innermost variable selects, or else comes near.
func (d *drawing) selected(object machine.Value, axis int) (position int, ok bool) {
	for _, furthest := range []role{selects, leads} {
		for _, each := range d.markers {
			if each.object == object && each.axis == axis && each.role <= furthest && each.value.IsInt() {
				return each.value.Int(), true
			}
		}
	}
	return 0, false
}

// An axis is one direction of a picture, along which markers stand.
type axis struct {
	onRows bool
	// locate gives where a marker stands, if it belongs to this axis.
	locate func(marker) (at int, ok bool)
	// touched holds the places along it that the step reads or writes.
	touched []int
}

// mark adds an axis's markers to the picture, and gives them. Those that select a place that the step
// touches are active, or else the innermost that selects any.
func (c *canvas) mark(along axis) (placed []marker) {
	first, innermost := len(c.Markers), -1
	for _, each := range c.markers {
		if len(placed) == mostMarkers || slices.ContainsFunc(placed, func(other marker) bool { return other.name == each.name }) {
			continue
		}
		at, ok := along.locate(each)
		if !ok {
			continue
		}
		exact := each.role != halves && each.role != leads
		if exact && innermost < 0 {
			innermost = len(c.Markers)
		}
		active := exact && slices.Contains(along.touched, at)
		placed, c.marked[each.ref] = append(placed, each), true
		c.Markers = append(c.Markers, state.Marker{Name: each.name, Value: c.text(each.value), OnRows: along.onRows, At: at, Active: active})
	}
	if innermost >= 0 && !slices.ContainsFunc(c.Markers[first:], func(each state.Marker) bool { return each.Active }) {
		c.Markers[innermost].Active = true
	}
	slices.Reverse(c.Markers[first:])
	return placed
}

// touchedIn gives the places among some entries that the step reads or writes.
func touchedIn(entries []entry) (places []int) {
	for at, each := range entries {
		if each.mark != "" {
			places = append(places, at)
		}
	}
	return places
}

// among gives the way to locate a marker among some entries of an object: by index, by key, or
// by being the element that a loop has come to.
func (d *drawing) among(object machine.Value, entries []entry, within window) func(marker) (int, bool) {
	byIndex := d.KindOf(object) <= lang.List
	return func(m marker) (int, bool) {
		if m.object != object || m.axis != 0 || m.role == stored {
			return 0, false
		}
		if byIndex && m.role != iterates {
			at := slices.IndexFunc(entries, func(e entry) bool { return machine.Int(e.index) == m.value && e.mark != state.Removed })
			if at < 0 && m.value.Int() >= within.from {
				at = len(slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.mark == state.Removed && e.index >= within.total }))
			}
			return at, m.value.IsInt()
		}
		wanted := d.text(m.value)
		matches := func(e entry) bool {
			if e.kind == lang.List {
				return e.Value == m.value && m.kind < lang.List
			}
			return !byIndex && e.key == wanted || byIndex && d.textIn(e.kind, e.Value) == wanted
		}
		at := slices.IndexFunc(entries, matches)
		return at, at >= 0 && (m.role == selects || m.role == iterates) && !slices.ContainsFunc(entries[at+1:], matches)
	}
}

// span gives the stretch between two markers that a call works within, both ends included.
func (d *drawing) span(placed []marker) (low, high int, ok bool) {
	for i, upper := range placed {
		for _, lower := range placed[i+1:] {
			if lower.declared == nil || upper.declared == nil || lower.declared.Owner != upper.declared.Owner || lower.role == iterates || upper.role == iterates {
				continue
			}
			areCompared := slices.Contains(d.usage.compared, [2]ref{lower.ref, upper.ref}) || slices.Contains(d.usage.compared, [2]ref{upper.ref, lower.ref})
			if lower.role == halves && upper.role == halves || lower.parameter && upper.parameter && areCompared {
				return lower.value.Int(), upper.value.Int(), lower.value.Int() <= upper.value.Int()+1
			}
		}
	}
	return 0, 0, false
}
