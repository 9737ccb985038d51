package observe

import (
	"slices"
	"strings"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// This file puts values in place of the variables in a condition, and finds the choices that it reads.

// filledLength is how long a value may be and still stand in for its name.
const filledLength = 48

func (r *Run) scope(frame machine.Frame) lang.Scope { return lang.Scope{Heap: r.heap, Frame: frame} }

// culprit gives the condition on account of which a call fails: that of the conditional
// around it, or else its last argument. It is nil for a call that just fails.
func (p *Program) culprit(call code.Span) *code.Node {
	for node := p.debug.At(call); node != nil && node.Kind != code.FunctionNode && node.Kind != code.ClosureNode; node = node.Parent {
		if node.Span == call && len(node.Arguments) > 0 {
			return node.Arguments[len(node.Arguments)-1]
		}
		if isConditional(node) && !node.Children[0].Contains(call) {
			return node.Children[0]
		}
	}
	return nil
}

// A substitution is a part of a condition that reads a place, with the value there.
type substitution struct {
	at   code.Span
	path state.Path
	// value is empty if it is too long, or cannot be written as code.
	value string
}

// fill gives a condition with values in place of its variables, and the places that it reads.
func (r *Run) fill(frame machine.Frame, condition *code.Node) (filled string, read []state.Path) {
	var substitutions []substitution
	condition.Walk(func(node *code.Node) bool {
		// A variable of a closure inside the condition has no one value.
		if local := node.Variable; local != nil && local.Owner != nil && local.Owner.Kind == code.ClosureNode && condition.Contains(local.Owner.Span) {
			return false
		}
		found, ok := r.substitute(r.scope(frame), node)
		if !ok || !condition.Contains(node.Span) {
			return true
		}
		if read = append(read, found.path); found.value != "" {
			substitutions = append(substitutions, found)
		}
		return false
	})
	// The tree is not always in the order of the text, and lowered code repeats nodes.
	minisort.Stable(substitutions, func(a, b substitution) int { return a.at.Start - b.at.Start })
	var written strings.Builder
	copied := condition.Start
	for _, each := range substitutions {
		if each.at.Start >= copied {
			written.WriteString(r.source[copied:each.at.Start] + each.value)
			copied = each.at.End
		}
	}
	return lang.Shorten(OneLine(written.String()+r.source[copied:condition.End]), 2*codeLength), read
}

// substitute works out a variable, an element, a size, or a map's values. A field stays as it is written.
func (r *Run) substitute(scope lang.Scope, node *code.Node) (found substitution, ok bool) {
	if node.Calls(code.Values) && !node.Overridden {
		return r.substituteValues(scope, node)
	}
	result, ok := scope.Evaluate(node)
	if !ok || result.Path.Variable == "" || r.heap.KindOf(result.Value) >= lang.Module || node.Has(func(inner *code.Node) bool { return inner.Calls(code.Field) }) {
		return found, false
	}
	return substitution{node.Span, result.Path, r.spell(result.Value, r.isItem(result))}, true
}

func (r *Run) substituteValues(scope lang.Scope, call *code.Node) (found substitution, ok bool) {
	collection, ok := scope.Evaluate(call.Operands[0])
	if !ok || r.heap.KindOf(collection.Value) != lang.Map {
		return found, false
	}
	found = substitution{at: call.Span, path: collection.Path}
	var values []string
	for part := range r.heap.Parts(collection.Value, 0) {
		value := r.spell(part.Value, r.isItemOf(collection.Path, part.Key))
		if values = append(values, value); value == "" || len(values) > filledLength {
			return found, true
		}
	}
	if list := r.Language.List(values); lang.Shorten(list, filledLength) == list {
		found.value = list
	}
	return found, true
}

// spell gives a value as code, if it can; or, for the place of an item, what the board calls that place.
func (r *Run) spell(value machine.Value, isItem bool) string {
	if isItem {
		return board.Meaning(r.about.Layout, r.label(value))
	}
	if literal, ok := r.Language.Literal(r.machine, value, filledLength); ok {
		return literal
	}
	return ""
}

// isItem says that something read is a choice, or an item that is pinned to its place.
func (r *Run) isItem(read lang.Result) bool {
	if board.Pinned(r.about.Layout) == nil {
		return false
	}
	isIt := func(choice state.Choice) bool { return isAt(choice, read.Path) }
	return slices.ContainsFunc(r.choices, isIt) || read.Key != machine.Undefined && r.label(read.Key) == board.Meaning(r.about.Layout, r.label(read.Value))
}

// isAt says that a choice is the one that a place holds. Those that share a place in turn have numbered names.
func isAt(choice state.Choice, place state.Path) bool {
	return len(choice.Path.Keys) == len(place.Keys) && place.Contains(choice.Path) && choice.Name == choice.Path.String()
}

// isItemOf says that a key of a map is a choice's. A helper that fills the map has its own name for it.
func (r *Run) isItemOf(collection state.Path, key machine.Value) bool {
	if board.Pinned(r.about.Layout) == nil {
		return false
	}
	isTopLevel := len(collection.Keys) == 0 && slices.ContainsFunc(r.facts.Variables, func(variable board.Variable) bool { return variable.Name == collection.Variable })
	return slices.ContainsFunc(r.about.Layout.Choices, func(choice state.Choice) bool {
		return choice.Label == r.label(key) && (!isTopLevel || choice.Path.Variable == collection.Variable)
	})
}

// pathTo gives a target with its indexes worked out, where they can be: paint, :wa.
func (r *Run) pathTo(frame machine.Frame, target *code.Node) state.Path {
	if target.Calls(code.Subscript) && len(target.Operands) == 2 {
		if key, ok := r.scope(frame).Key(target.Operands[1]); ok {
			return r.pathTo(frame, target.Operands[0]).Into(key)
		}
	}
	root := target
	for root.Calls(code.Subscript) {
		root = root.Operands[0]
	}
	if root == target || root.Start != target.Start {
		return state.Path{Variable: r.code(target.Span)}
	}
	return state.Path{Variable: r.code(root.Span)}.Into(state.Key{Code: r.code(code.Span{Start: root.End, End: target.End})})
}

// withSources adds to the places that a condition reads the variables that those were made from,
// so that "floors" stands for the choices in "floors = [baker, cooper]".
func (p *Program) withSources(condition *code.Node, read []state.Path) []state.Path {
	const mostFollowed = 64
	followed := map[*code.Declaration]bool{}
	var follow func(expression *code.Node)
	follow = func(expression *code.Node) {
		expression.Walk(func(node *code.Node) bool {
			variable := node.Variable
			if variable == nil || followed[variable] || len(followed) >= mostFollowed {
				return true
			}
			followed[variable] = true
			whole := state.Path{Variable: variable.Name}
			if expression != condition {
				read = append(read, whole)
			}
			// What makes a choice itself owes nothing to other variables.
			isRead := slices.ContainsFunc(read, func(path state.Path) bool { return path.Contains(whole) })
			if isRead && variable.Assigned != nil && !variable.Assigned.LastChild().Has(p.chooses) {
				follow(variable.Assigned.LastChild())
			}
			return true
		})
	}
	follow(condition)
	return read
}

func (p *Program) chooses(node *code.Node) bool {
	return node.Calls(code.Choose) || node.Kind == code.CallNode && p.ambNames[node.Name]
}

// choicesIn finds the choices that are at some places, or inside them.
func choicesIn(choices []state.Choice, places []state.Path) (found []int) {
	for index, choice := range choices {
		if slices.ContainsFunc(places, func(place state.Path) bool {
			return isAt(choice, place) || len(place.Keys) < len(choice.Path.Keys) && place.Contains(choice.Path)
		}) {
			found = append(found, index)
		}
	}
	return found
}
