package data

import (
	"slices"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A layer is a way in which one subject is laid over another.
type layer uint8

const (
	noLayer    layer = iota
	dotsLayer        // its elements or keys are places or nodes
	pathLayer        // and each leads to the next
	maskLayer        // it has a flag for each place or node
	valueLayer       // it has a value for each node
)

// mostSpots is how many elements of a collection are laid over a picture: the last.
const mostSpots = 4096

// findLayers lays collections of places over the first grid that has room for them, and collections
// of nodes over the first graph that has them. Places then need no picture of their own.
func findLayers(subjects []*subject, u *usage) {
	for _, over := range subjects {
		for _, base := range subjects {
			if over.layer != noLayer || over.family != nil || over.standing != drawn || base == over || base.standing != drawn || base.layer != noLayer {
				continue
			}
			switch base.forms[0] {
			case gridForm:
				if over.layer = layerOnGrid(over, base); over.layer != noLayer {
					over.standing = offered
				}
			case adjacencyForm, matrixForm, edgesForm:
				over.layer = layerOnGraph(over, base, u)
			default:
			}
			if over.layer != noLayer {
				base.layers = append(base.layers, over)
			}
		}
	}
}

// sizeOf gives the rows and columns of a grid.
func sizeOf(grid *subject) (size [2]int) {
	if width := side(grid.largest.length); slices.Contains(grid.forms, foldedForm) && !slices.Contains(grid.forms, gridForm) {
		return [2]int{width, width}
	}
	for _, row := range grid.largest.parts {
		size = [2]int{grid.largest.length, max(size[1], row.length)}
	}
	return size
}

func layerOnGrid(over, grid *subject) layer {
	size := sizeOf(grid)
	if over.forms[0] == gridForm {
		isMask := len(alphabet(over.first)) == 1 && len(alphabet(over.largest)) <= 2 && over.largest.all(func(row *sketch) bool {
			return row.all(func(cell *sketch) bool { return cell.isFlag() || cell.text == "0" || cell.text == "1" })
		})
		if isMask && over.changes && sizeOf(over) == size && len(alphabet(grid.first)) > 1 && gatherCellStats(over).fresh == 1 {
			return maskLayer
		}
		return noLayer
	}
	places, longest := over.largest.places(), max(size[0], size[1])
	outside := func(at [2]int) bool { return min(at[0], at[1]) < 0 || max(at[0], at[1]) >= longest }
	isMemo := over.largest.kind == lang.Map && over.largest.some(func(value *sketch) bool { return value.isInt() })
	switch {
	case places == nil || isMemo || len(over.history) == 1 || slices.ContainsFunc(places, outside):
		return noLayer
	case over.largest.isList() && isWalk(places):
		return pathLayer
	}
	return dotsLayer
}

// isWalk says that each place is a king's move from the one before, or each a knight's.
func isWalk(places [][2]int) bool {
	kings, knights := true, true
	for i := 1; i < len(places); i++ {
		down, across := places[i][0]-places[i-1][0], places[i][1]-places[i-1][1]
		squared := down*down + across*across
		kings, knights = kings && (squared == 1 || squared == 2), knights && squared == 5
	}
	return kings || knights
}

func layerOnGraph(over, base *subject, u *usage) layer {
	value, g := over.largest, graphOf(base.largest, base.forms[0])
	isNode := func(name string) bool { _, known := g.index[name]; return known }
	sharesIndex := u.exists(func(v ref) bool {
		return u.has(v, over.refs, 0, selects) && (u.has(v, base.refs, 0, selects) || u.has(v, base.refs, 1, selects, iterates))
	})
	switch {
	case !over.changes && over.callers == 0:
	case value.kind == lang.Map && value.all(func(entry *sketch) bool { return isNode(entry.key) && entry.isLeaf() }),
		value.isList() && value.isFlat() && value.length == len(g.names) && sharesIndex:
		if value.all((*sketch).isFlag) {
			return maskLayer
		}
		return valueLayer
	case value.isFlat() && value.all(func(node *sketch) bool { return isNode(node.text) }):
		if value.isList() && over.always(func(seen *sketch) bool {
			return g.isWalk(seen.texts()) && (over.changes || seen.length == 0 || seen.parts[0].text == value.parts[0].text)
		}) {
			return pathLayer
		}
		if over.changes {
			return dotsLayer
		}
	}
	return noLayer
}

// layered yields the picture's layers that exist at this step, with their last entries.
func (c *canvas) layered(yield func(*subject, []entry) bool) {
	for _, over := range c.subject.layers {
		if held := c.values[over]; held != nil && !slices.Contains(c.query.Hide, over.id) {
			total := c.Len(held.value)
			if !yield(over, c.entries(held.value, window{max(total-mostSpots, 0), total, total})) {
				return
			}
		}
	}
}

func (c *canvas) overlayOf(over *subject) state.Overlay {
	return state.Overlay{Names: c.names[c.values[over].value], Path: over.layer == pathLayer}
}

// flagMark gives the mark of a mask's entry, and whether it is drawn: if it is set, or has just been cleared.
func flagMark(flag entry) (mark state.Touch, isDrawn bool) {
	isSet := func(v machine.Value) bool { return v.Truthy() && v != machine.Int(0) && v != machine.Undefined }
	if isSet(flag.Value) {
		return flag.mark, true
	}
	return state.Removed, isSet(flag.old)
}

// addPlaces lays the layers over a grid or, if none is a path, the places that the open calls are at.
func (c *canvas) addPlaces(shown view) {
	refs, hasPath := c.subject.refs, false
	isSwapped := slices.ContainsFunc(c.usage.paired, func(pair [2]ref) bool {
		return c.usage.has(pair[0], refs, 1, selects) && c.usage.has(pair[1], refs, 0, selects) && !c.usage.has(pair[0], refs, 0, selects)
	})
	for over, entries := range c.layered {
		overlay := c.overlayOf(over)
		add := func(at [2]int, mark state.Touch) {
			if spot, visible := shown.spot(at, mark); visible {
				overlay.Spots = append(overlay.Spots, spot)
			}
		}
		for _, each := range entries {
			if over.layer != maskLayer {
				key := each.Value
				if each.kind == lang.Map {
					key = each.Key
				}
				if at := placeOf(c.Heap, key); at.axes == 2 && (each.kind != lang.Map || each.Value != machine.False) {
					if isSwapped {
						slices.Reverse(at.index[:])
					}
					add(at.index, each.mark)
				}
			} else if length := c.Len(each.Value); each.index >= shown[0].from && each.index < shown[0].to && length > shown[1].from {
				for _, flag := range c.entries(each.Value, window{shown[1].from, min(shown[1].to, length), length}) {
					if mark, isDrawn := flagMark(flag); isDrawn {
						add([2]int{each.index, flag.index}, mark)
					}
				}
			}
		}
		c.Overlays, hasPath = append(c.Overlays, overlay), hasPath || overlay.Path
	}
	if trail := c.trail(); !hasPath && c.subject.looks.givens == nil && len(trail) > 1 && isWalk(trail) {
		overlay := state.Overlay{Path: true}
		for _, at := range slices.Backward(trail) {
			if spot, visible := shown.spot(at, ""); visible {
				overlay.Spots = append(overlay.Spots, spot)
			}
		}
		c.Overlays = append(c.Overlays, overlay)
	}
}

// trail gives the row and the column that each open call was given, the innermost first.
func (c *canvas) trail() (places [][2]int) {
	var at [2]int
	var found [2]bool
	call, axes := -1, map[ref][2]bool{}
	for i := range c.bindings {
		each := &c.bindings[i]
		if !each.parameter || !each.value.IsInt() {
			continue
		}
		if each.call != call {
			call, found = each.call, [2]bool{}
		}
		selecting, known := axes[each.ref]
		if !known {
			selecting = [2]bool{c.usage.has(each.ref, c.subject.refs, 0, selects), c.usage.has(each.ref, c.subject.refs, 1, selects)}
			axes[each.ref] = selecting
		}
		for axis := range at {
			if selecting[axis] && !found[axis] {
				at[axis], found[axis] = each.value.Int(), true
				// A helper may be asked about the same place, or about the next.
				if found[1-axis] && (len(places) == 0 || places[len(places)-1] != at) {
					places = append(places, at)
				}
				break
			}
		}
	}
	return places
}
