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
		if choice.Value = r.project(choice.unknown, numberOf); !numeric && r.sortOf(choice.unknown) != integers {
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
		if items[i] = r.project(choice.values[i], numberOf); items[i] == dontCare {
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
	assigned := findAssignments(r.program.Debug().Root)
	give := func(place lang.Place) {
		if choice := unnamed[place.Value]; choice != nil {
			choice.Name, choice.Path, choice.holder = place.Path.String(), place.Path, assigned.ifOnce(place.Variable)
			delete(unnamed, place.Value)
		}
	}
	variables := r.variables()
	for _, variable := range variables {
		if !assigned.inLoop[variable.Path.Variable] {
			give(variable)
		}
	}
	seen := map[Value]bool{}
	for _, variable := range variables {
		r.visitParts(variable, deepestName, seen, give)
	}
	r.nameByTargets(assigned)
}

// nameByTargets names the choices that no variable holds any more, and numbers those that would share a name.
func (r *Reader) nameByTargets(assigned assignments) {
	made, taken := map[code.Span]int{}, map[string]bool{}
	for _, choice := range r.puzzle.Choices {
		made[choice.At]++
		taken[choice.Name] = true
	}
	next := map[string]int{}
	for i := range r.puzzle.Choices {
		choice := &r.puzzle.Choices[i]
		base, target := "choice", assigned.targets[choice.At]
		if target != nil {
			base = target.Name
		}
		isAlone := target != nil && made[choice.At] == 1
		if isAlone {
			choice.target = assigned.ifOnce(target)
		}
		if choice.Name != "" {
			continue
		}
		for choice.Name = base; taken[choice.Name] || choice.Name == base && !isAlone; {
			next[base]++
			choice.Name = base + " " + strconv.Itoa(next[base])
		}
		taken[choice.Name], choice.Path.Variable = true, choice.Name
	}
}

// assignments is what the text says of how its variables get their values.
type assignments struct {
	// targets holds the local that each expression is assigned to.
	targets map[code.Span]*code.Declaration
	// inLoop holds the names of the locals that a loop at the top level assigns.
	inLoop map[string]bool
	count  map[*code.Declaration]int
}

func findAssignments(root *code.Node) assignments {
	found := assignments{map[code.Span]*code.Declaration{}, map[string]bool{}, map[*code.Declaration]int{}}
	root.Walk(func(node *code.Node) bool {
		switch node.Kind {
		case code.TargetsNode:
			for _, target := range node.Children {
				found.count[target.Variable]++
			}
		case code.UpdateNode:
			found.count[node.Children[0].Variable]++
		case code.AssignNode, code.ForNode:
			variable := node.Children[0].Variable
			if found.count[variable]++; variable == nil || variable.Storage != code.Local {
				break
			}
			if node.Kind == code.AssignNode {
				found.targets[node.LastChild().Span] = variable
			}
			if node.Kind == code.ForNode || variable.Owner == root && repeats(node) {
				found.inLoop[variable.Name] = true
			}
		default:
		}
		return true
	})
	return found
}

// ifOnce gives a variable back, or nil if more than one place assigns it.
func (a assignments) ifOnce(variable *code.Declaration) *code.Declaration {
	if a.count[variable] > 1 {
		return nil
	}
	return variable
}

func repeats(node *code.Node) bool {
	return node != nil && (node.Kind == code.WhileNode || node.Kind == code.ForNode || node.Kind == code.ClosureNode || repeats(node.Parent))
}

func (r *Reader) heap() lang.Heap {
	return lang.Heap{Language: r.program.Language, Machine: r.m.Machine}
}

// variables lists the top-level variables, then those of the methods that are running.
func (r *Reader) variables() []lang.Place {
	debug := r.program.Debug()
	variables, frames := r.heap().TopLevel(debug), slices.Collect(r.m.Frames)
	if _, index := r.m.Next(); index == 0 {
		frames = frames[1:] // it has not begun, so Frames cannot tell what it is
	}
	for _, frame := range slices.Backward(frames) {
		if frame.Function.Kind == code.MethodKind && !frame.Function.Library {
			for _, binding := range frame.Variables() {
				declared := debug.Local(debug.NodeOf(frame.Function), binding.Name)
				variables = append(variables, lang.Place{Variable: declared, Path: state.Path{Variable: binding.Name}, Value: binding.Value})
			}
		}
	}
	return variables
}

// visitParts visits the places inside one that may hold a choice.
func (r *Reader) visitParts(place lang.Place, depth int, seen map[Value]bool, visit func(lang.Place)) {
	if !place.Value.IsObject() || depth == 0 || seen[place.Value] {
		return
	}
	seen[place.Value] = true
	heap := r.heap()
	if kind := heap.KindOf(place.Value); kind != lang.List && kind != lang.Map && kind != lang.Record {
		return
	}
	for part := range heap.Parts(place.Value, 0) {
		if part.Value.IsUnknown() || part.Value.IsObject() && heap.KindOf(part.Value) != lang.Text {
			inner := lang.Place{Variable: place.Variable, Path: heap.Into(place.Path, part, longestKey), Value: part.Value}
			visit(inner)
			r.visitParts(inner, depth-1, seen, visit)
		}
	}
}
