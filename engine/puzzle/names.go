package puzzle

import (
	"slices"
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/solve"
	"ambler/engine/state"
)

const (
	longestLabel = 40
	longestKey   = 200
	// deepestName is how far inside collections a choice is looked for.
	deepestName = 4
)

// A holder is a variable, or a place inside one.
type holder struct {
	path  state.Path
	value Value
}

// Describe is Puzzle, with each choice's name, labels and Value.
func (r *Reader) Describe() *Puzzle {
	if len(r.puzzle.Choices) > 0 && !r.inEpilogue {
		r.describe()
	}
	return r.Puzzle()
}

func (r *Reader) describe() {
	numeric := true
	for i := range r.puzzle.Choices {
		choice := &r.puzzle.Choices[i]
		for _, v := range choice.values {
			choice.labels = append(choice.labels, r.heap().Describe(v, longestLabel))
			choice.words = append(choice.words, r.heap().Label(v, longestLabel))
		}
		numeric = numeric && r.sortOf(choice.unknown) == integers
	}
	codes := map[string]int64{}
	for i := range r.puzzle.Choices {
		choice := &r.puzzle.Choices[i]
		if choice.Value = r.facet(choice.unknown, numberOf); !numeric && r.sortOf(choice.unknown) != integers {
			choice.Value = r.codeOfLabel(choice, codes)
		}
	}
	r.name()
}

// codeOfLabel numbers a choice's values by how they look, clear of any integer that a puzzle would use.
func (r *Reader) codeOfLabel(choice *Choice, codes map[string]int64) solve.Node {
	items := make([]solve.Node, len(choice.labels))
	for i, label := range choice.labels {
		if _, met := codes[label]; !met {
			codes[label] = solve.Limit/2 + int64(len(codes))
		}
		if items[i] = r.facet(choice.values[i], numberOf); items[i] == unneeded {
			items[i] = r.model.Constant(codes[label])
		}
	}
	return r.model.Element(r.unknowns[choice.unknown.ID()].node, items)
}

// name finds each choice in the variables: in a plain one if there is such, else in the first
// collection that has it, else by the variable that its call of choose is assigned to.
func (r *Reader) name() {
	unnamed := map[Value]*Choice{}
	for i := range r.puzzle.Choices {
		unnamed[r.puzzle.Choices[i].unknown] = &r.puzzle.Choices[i]
	}
	give := func(h holder) {
		if choice := unnamed[h.value]; choice != nil {
			choice.Name, choice.Path = h.path.String(), h.path
			delete(unnamed, h.value)
		}
	}
	targets, reused := assignments(r.program.Debug().Root)
	variables := r.variables()
	for _, variable := range variables {
		if !reused[variable.path.Variable] {
			give(variable)
		}
	}
	seen := map[Value]bool{}
	for _, variable := range variables {
		r.visitParts(variable, deepestName, seen, give)
	}
	made, taken := map[code.Span]int{}, map[string]bool{}
	for _, choice := range r.puzzle.Choices {
		made[choice.At]++
		taken[choice.Name] = true
	}
	next := map[string]int{}
	for i := range r.puzzle.Choices {
		choice := &r.puzzle.Choices[i]
		if choice.Name != "" {
			continue
		}
		base, assigned := targets[choice.At]
		if !assigned {
			base = "choice"
		}
		for choice.Name = base; taken[choice.Name] || choice.Name == base && (made[choice.At] > 1 || !assigned); {
			next[base]++
			choice.Name = base + " " + strconv.Itoa(next[base])
		}
		taken[choice.Name], choice.Path.Variable = true, choice.Name
	}
}

// assignments gives the local that each expression is assigned to, and those that a loop at the top level assigns.
func assignments(root *code.Node) (targets map[code.Span]string, reused map[string]bool) {
	targets, reused = map[code.Span]string{}, map[string]bool{}
	root.Walk(func(node *code.Node) bool {
		if node.Kind != code.AssignNode && node.Kind != code.ForNode {
			return true
		}
		if local := node.Children[0].Variable; local != nil && local.Storage == code.Local {
			if node.Kind == code.AssignNode {
				targets[node.LastChild().Span] = local.Name
			}
			reused[local.Name] = reused[local.Name] || node.Kind == code.ForNode || local.Owner == root && repeats(node)
		}
		return true
	})
	return targets, reused
}

func repeats(node *code.Node) bool {
	return node != nil && (node.Kind == code.WhileNode || node.Kind == code.ForNode || node.Kind == code.ClosureNode || repeats(node.Parent))
}

func (r *Reader) heap() lang.Heap {
	return lang.Heap{Language: r.program.Language, Machine: r.m.Machine}
}

// variables lists the top-level variables, then those of the methods that are running.
func (r *Reader) variables() []holder {
	var variables []holder
	for _, binding := range r.m.TopLevel().Variables() {
		variables = append(variables, holder{state.Path{Variable: binding.Name}, binding.Value})
	}
	for _, name := range r.m.IvarNames(r.m.Main()) {
		variables = append(variables, holder{state.Path{Variable: r.m.SymbolName(name)}, r.m.Ivar(r.m.Main(), name)})
	}
	for _, name := range r.m.GlobalNames() {
		variables = append(variables, holder{state.Path{Variable: r.m.SymbolName(name)}, r.m.Global(name)})
	}
	for _, statement := range r.program.Debug().Root.Children {
		if statement.Kind != code.AssignNode {
			continue
		}
		if target := statement.Children[0].Variable; target != nil && target.Storage == code.Constant {
			variables = append(variables, holder{state.Path{Variable: target.Name}, r.m.Constant(target.Name)})
		}
	}
	frames := slices.Collect(r.m.Frames)
	if _, index := r.m.Next(); index == 0 {
		frames = frames[1:] // it has not begun, so Frames cannot tell what it is
	}
	for _, frame := range slices.Backward(frames) {
		if frame.Function.Kind == code.MethodKind && !frame.Function.Library {
			for _, binding := range frame.Variables() {
				variables = append(variables, holder{state.Path{Variable: binding.Name}, binding.Value})
			}
		}
	}
	return variables
}

func (r *Reader) visitParts(h holder, depth int, seen map[Value]bool, visit func(holder)) {
	if !h.value.IsObject() || depth == 0 || seen[h.value] {
		return
	}
	seen[h.value] = true
	heap := r.heap()
	if kind := heap.KindOf(h.value); kind != lang.List && kind != lang.Map && kind != lang.Record {
		return
	}
	for part := range heap.Parts(h.value, 0) {
		if part.Value.IsUnknown() || part.Value.IsObject() && heap.KindOf(part.Value) != lang.Text {
			inner := holder{heap.Into(h.path, part, longestKey), part.Value}
			visit(inner)
			r.visitParts(inner, depth-1, seen, visit)
		}
	}
}
