package observe

import (
	"strconv"

	"ambler/engine/board"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// mostLeaves is how many values are read from all of a program's collections.
const mostLeaves = 8 * board.MostChoices

// collections takes the top-level arrays and hashes apart.
func (r *Run) collections() (variables []board.Variable) {
	top, left := r.machine.TopLevel(), mostLeaves
	for _, each := range top.Variables() {
		variable := board.Variable{Name: each.Name}
		if kind := r.machine.KindOf(each.Value); kind == machine.KindArray || kind == machine.KindHash {
			room := min(2*board.MostChoices, left)
			r.addLeaves(&variable, state.Path{Variable: each.Name}, each.Value, 0, &room)
			left -= len(variable.Leaves)
		}
		if assignment, ok := r.firstAssigned[variableKey{r.file.Scope, each.Name}].(*syntax.Assign); ok {
			if comment := r.file.TrailingComment(assignment.Span, r.positions); comment != nil {
				variable.Title = shorten(comment.Text, filledLength)
			}
			if literal, ok := assignment.Value.(*syntax.Hash); ok && each.Value == machine.Nil {
				variable.Leaves = r.literalLeaves(each.Name, literal, top)
			}
		}
		variables = append(variables, variable)
	}
	return variables
}

// literalLeaves reads a hash of numbers from the text, for when a search is slow to get that far.
func (r *Run) literalLeaves(name string, literal *syntax.Hash, top machine.Frame) (leaves []board.Leaf) {
	for _, pair := range literal.Pairs {
		key, isKey := reader{r, top}.key(pair.Key)
		number, isNumber := pair.Value.(*syntax.Int)
		if !isKey || !isNumber {
			return nil
		}
		leaves = append(leaves, board.Leaf{Path: state.Path{Variable: name}.Into(key), Value: strconv.FormatInt(number.Value, 10)})
	}
	return leaves
}

func (r *Run) addLeaves(variable *board.Variable, path state.Path, value machine.Value, depth int, room *int) {
	const deepest = 3
	add := func(key state.Key, element machine.Value) bool {
		*room--
		r.addLeaves(variable, path.Into(key), element, depth+1, room)
		return *room > 0
	}
	switch kind := r.machine.KindOf(value); {
	case kind == machine.KindArray && depth < deepest:
		for index, element := range r.machine.Elements(value) {
			if !add(core.IndexKey(index), element) {
				break
			}
		}
	case kind == machine.KindHash && depth < deepest:
		for key, element := range core.Pairs(r.machine, value) {
			if !add(core.KeyOf(r.machine, key, valueLength), element) {
				break
			}
		}
	case value == machine.Nil:
		variable.Leaves = append(variable.Leaves, board.Leaf{Path: path})
	default:
		variable.Leaves = append(variable.Leaves, board.Leaf{Path: path, Value: r.label(value)})
	}
}
