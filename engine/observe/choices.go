package observe

import (
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A savedValue is a value that can be kept while the heap changes: itself if it is simple, and
// otherwise its label.
type savedValue struct {
	simple machine.Value
	label  string
}

func (r *Run) save(value machine.Value) savedValue {
	if value.IsSimple() {
		return savedValue{simple: value}
	}
	return savedValue{machine.Undefined, r.label(value)}
}

func (r *Run) labelOf(kept savedValue) string {
	if kept.simple == machine.Undefined {
		return kept.label
	}
	return r.label(kept.simple)
}

// label gives a value as a board shows it: 3, red, Ann.
func (r *Run) label(value machine.Value) string { return r.Label(r.machine, value) }

// candidates are the values that a call was given to choose from.
type candidates struct {
	// listed holds the first of them; with none, they are the integers from first.
	listed []savedValue
	first  int
	// total is -1 if they never end.
	total int
}

// candidatesIn takes a range of integers or a list apart. It gives nil for anything else.
func (r *Run) candidatesIn(collection machine.Value) *candidates {
	if m := r.machine; m.KindOf(collection) == machine.KindRange {
		if first, size, ok := m.IntegerRange(collection); ok {
			return &candidates{first: first.Int(), total: sizeOf(size)}
		}
	}
	if r.heap.KindOf(collection) != lang.List {
		return nil
	}
	found := &candidates{total: r.heap.Len(collection)}
	found.listed = make([]savedValue, min(found.total, board.MostValues))
	position := 0
	for part := range r.heap.Parts(collection, 0) {
		found.listed[position] = r.save(part.Value)
		if position++; position == len(found.listed) {
			break
		}
	}
	return found
}

// candidatesOf finds what a call of the program's own amb was given: its first collection.
func (r *Run) candidatesOf(entry machine.Frame) *candidates {
	for _, variable := range entry.Variables() {
		if !variable.Parameter || entry.Function.Kind != code.MethodKind {
			continue
		}
		if found := r.candidatesIn(variable.Value); found != nil {
			// amb(1..5) into *values is most often spread again.
			if found.total == 1 && entry.Function.Params.Rest && len(found.listed) == 1 {
				only, _ := r.heap.Part(variable.Value, 0)
				if inner := r.candidatesIn(only.Value); inner != nil {
					return inner
				}
			}
			return found
		}
	}
	return nil
}

// candidate labels the value at a position among candidates, if that is known.
func (r *Run) candidate(from *candidates, position int) (label string, ok bool) {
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

// A choiceView is a point of either sort, seen from outside.
type choiceView struct {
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

// choice labels values as the board does, once there is one.
func (r *Run) choice(index int) choiceView {
	made := r.choiceAsWritten(index)
	if valueAt := made.valueAt; board.Pinned(r.about.Layout) != nil && r.choiceAt(index) >= 0 {
		made.valueAt = func(position int) (string, bool) {
			label, ok := valueAt(position)
			return board.Meaning(r.about.Layout, label), ok
		}
	}
	return made
}

func (r *Run) choiceAsWritten(index int) choiceView {
	if !r.ownAmb {
		choice := r.machine.Choice(index)
		return choiceView{choice.Position, sizeOf(choice.Size), func(position int) (string, bool) {
			if position >= choice.Size {
				return "", false
			}
			return r.label(choice.Value(position)), true
		}}
	}
	own := &r.own[index]
	return choiceView{own.tried - 1, own.total(), func(position int) (string, bool) {
		if position == own.tried-1 {
			return r.labelOf(own.value), true
		}
		return r.candidate(own.values, position)
	}}
}

func (c choiceView) value() string {
	label, _ := c.valueAt(c.position)
	return label
}

// labels gives at most count values from a position on, as far as they are known.
func (c choiceView) labels(from, count int) (labels []string) {
	for position := from; position < from+count; position++ {
		label, ok := c.valueAt(position)
		if !ok {
			break
		}
		labels = append(labels, label)
	}
	return labels
}
