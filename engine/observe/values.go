package observe

import (
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/machine"
)

// A keepsake is a value that can be kept while the heap changes: itself if it is simple, and
// otherwise its label.
type keepsake struct {
	simple machine.Value
	label  string
}

func (r *Run) keep(value machine.Value) keepsake {
	if value.IsSimple() {
		return keepsake{simple: value}
	}
	return keepsake{machine.Undefined, r.label(value)}
}

func (r *Run) labelOf(kept keepsake) string {
	if kept.simple == machine.Undefined {
		return kept.label
	}
	return r.label(kept.simple)
}

// label gives a value as a board shows it: 3, red, Ann.
func (r *Run) label(value machine.Value) string { return LabelOf(r.machine, value) }

// An offer is the values that a call was given to choose from.
type offer struct {
	// listed holds the first of them; with none, they are the integers from first.
	listed []keepsake
	first  int
	// total is -1 if they never end.
	total int
}

// offerIn takes a range of integers or an array apart. It gives nil for anything else.
func (r *Run) offerIn(collection machine.Value) *offer {
	switch m := r.machine; m.KindOf(collection) {
	case machine.KindRange:
		if first, size, ok := m.IntegerRange(collection); ok {
			return &offer{first: first.Int(), total: sizeOf(size)}
		}
	case machine.KindArray:
		elements := m.Elements(collection)
		found := &offer{total: len(elements), listed: make([]keepsake, min(len(elements), board.MostValues))}
		for index := range found.listed {
			found.listed[index] = r.keep(elements[index])
		}
		return found
	default:
	}
	return nil
}

// offerOf finds what a call of the program's own amb was given: its first collection.
func (r *Run) offerOf(entry machine.Frame) *offer {
	for _, variable := range entry.Variables() {
		if !variable.Parameter || entry.Function.Kind != code.MethodKind {
			continue
		}
		if found := r.offerIn(variable.Value); found != nil {
			// amb(1..5) into *values is most often spread again.
			if found.total == 1 && entry.Function.Params.Rest && len(found.listed) == 1 {
				if inner := r.offerIn(r.machine.Elements(variable.Value)[0]); inner != nil {
					return inner
				}
			}
			return found
		}
	}
	return nil
}

// offered labels the value at a position of an offer, if that is known.
func (r *Run) offered(from *offer, position int) (label string, ok bool) {
	switch {
	case from == nil || from.total >= 0 && position >= from.total:
		return "", false
	case len(from.listed) == 0:
		return strconv.Itoa(from.first + position), true
	case position < len(from.listed):
		return r.labelOf(from.listed[position]), true
	}
	return "", false
}

// A chosen is a point of either sort, seen from outside.
type chosen struct {
	position, total int
	// valueAt labels any of its values, if it can.
	valueAt func(position int) (label string, ok bool)
}

// depth is how many points have a value.
func (r *Run) depth() int {
	if last := len(r.own) - 1; last >= 0 && r.own[last].tried == 0 {
		return last
	}
	return len(r.points)
}

// chosen labels values as the board does, once there is one.
func (r *Run) chosen(index int) chosen {
	made := r.chosenAsWritten(index)
	if valueAt := made.valueAt; board.Pinned(r.about.Layout) != nil && r.choiceAt(index) >= 0 {
		made.valueAt = func(position int) (string, bool) {
			label, ok := valueAt(position)
			return board.Meaning(r.about.Layout, label), ok
		}
	}
	return made
}

func (r *Run) chosenAsWritten(index int) chosen {
	if !r.ownAmb {
		choice := r.machine.Choice(index)
		return chosen{choice.Position, sizeOf(choice.Size), func(position int) (string, bool) {
			if position >= choice.Size {
				return "", false
			}
			return r.label(choice.Value(position)), true
		}}
	}
	own := &r.own[index]
	return chosen{own.tried - 1, own.total(), func(position int) (string, bool) {
		if position == own.tried-1 {
			return r.labelOf(own.value), true
		}
		return r.offered(own.offered, position)
	}}
}

func (c chosen) value() string {
	label, _ := c.valueAt(c.position)
	return label
}

// labels gives at most count values from a position on, as far as they are known.
func (c chosen) labels(from, count int) (labels []string) {
	for position := from; position < from+count; position++ {
		label, ok := c.valueAt(position)
		if !ok {
			break
		}
		labels = append(labels, label)
	}
	return labels
}
