package observe

import (
	"slices"
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// mostLeaves is how many values are read from all of a program's collections.
const mostLeaves = 8 * board.MostChoices

// collections takes the top-level lists and maps apart.
func (r *Run) collections() (variables []board.Variable) {
	top, left := r.machine.TopLevel(), mostLeaves
	for _, each := range top.Variables() {
		variable := board.Variable{Name: each.Name}
		if r.isCollection(each.Value) {
			room := min(2*board.MostChoices, left)
			r.addLeaves(&variable, state.Path{Variable: each.Name}, each.Value, 0, &room)
			left -= len(variable.Leaves)
		}
		if local := r.debug.Local(r.debug.Root, each.Name); local != nil && local.Assigned != nil {
			variable.Title = lang.Shorten(r.debug.Comments[local.Assigned], filledLength)
			if literal := local.Assigned.LastChild(); literal.Kind == code.MapNode && each.Value == machine.Nil {
				variable.Leaves = r.literalLeaves(each.Name, literal, top)
			}
		}
		variables = append(variables, variable)
	}
	return variables
}

func (r *Run) isCollection(value machine.Value) bool {
	kind := r.heap.KindOf(value)
	return kind == lang.List || kind == lang.Map
}

// literalLeaves reads a map of numbers from the text, for when a search is slow to get that far.
func (r *Run) literalLeaves(name string, literal *code.Node, top machine.Frame) (leaves []board.Leaf) {
	for pair := range slices.Chunk(literal.Children, 2) {
		key, isKey := r.scope(top).Key(pair[0])
		number := pair[1].Literal
		if !isKey || number == nil || number.Kind != code.SmallLiteral {
			return nil
		}
		leaves = append(leaves, board.Leaf{Path: state.Path{Variable: name}.Into(key), Value: strconv.Itoa(number.Int)})
	}
	return leaves
}

func (r *Run) addLeaves(variable *board.Variable, path state.Path, value machine.Value, depth int, room *int) {
	const deepest = 3
	switch {
	case r.isCollection(value) && depth < deepest:
		for part := range r.heap.Parts(value, 0) {
			*room--
			if r.addLeaves(variable, r.heap.Into(path, part, valueLength), part.Value, depth+1, room); *room <= 0 {
				break
			}
		}
	case value == machine.Nil:
		variable.Leaves = append(variable.Leaves, board.Leaf{Path: path})
	default:
		variable.Leaves = append(variable.Leaves, board.Leaf{Path: path, Value: r.label(value)})
	}
}
