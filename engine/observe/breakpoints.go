package observe

import (
	"cmp"
	"slices"

	"ambler/engine/code"
)

// breakable is where in a program a run can stop for a breakpoint.
type breakable struct {
	// statements, clues, choices and functions are the spans whose first lines can stop it.
	statements, clues, choices, functions []code.Span
	// passed holds the statements that do not, as they share a line with a function that stops at each call.
	passed map[code.Span]bool
}

func (t *text) findBreakable(main *code.Function) breakable {
	found := breakable{passed: map[code.Span]bool{}}
	var search func(*code.Function)
	search = func(function *code.Function) {
		methods := map[int]code.Span{}
		for _, child := range function.Children {
			if search(child); child.Kind == code.MethodKind {
				methods[t.line(child.Node.Extent())] = child.Node.Extent()
			}
		}
		opening := 0
		if isCalled(function) {
			found.functions, opening = append(found.functions, function.Node.Extent()), t.line(function.Node.Extent())
		}
		for _, instruction := range function.Code {
			if instruction.Clue > 0 {
				found.clues = append(found.clues, instruction.Span)
			} else if instruction.Op == code.Send && instruction.Name == "choose" {
				found.choices = append(found.choices, instruction.Span)
			}
			for _, step := range instruction.Steps {
				if step.Kind != code.StatementStep {
					continue
				}
				found.statements = append(found.statements, step.Span)
				line := t.line(step.Span)
				if method, ok := methods[line]; line == opening || ok && step.Span.Contains(method) {
					found.passed[step.Span] = true
				}
			}
		}
	}
	search(main)
	return found
}

// breakLines gives for each line the one where a breakpoint on it stops, which is the first of one
// of some spans. It is the next within the innermost span around it, or else the one before: so
// "else" leads to its branch, and a continued line to the start of its statement.
func (t *text) breakLines(kinds ...[]code.Span) []int {
	spans := slices.Concat(kinds...)
	slices.SortFunc(spans, func(a, b code.Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	lines := make([]int, t.positions.Line(len(t.file.Source)))
	var ends []int
	previous := 0
	for index := range lines {
		for ; len(spans) > 0 && t.line(spans[0]) == index+1; spans = spans[1:] {
			previous, ends = index+1, append(ends, t.positions.Line(spans[0].End))
		}
		for len(ends) > 0 && ends[len(ends)-1] <= index {
			ends = ends[:len(ends)-1]
		}
		lines[index] = previous
		if previous <= index && len(spans) > 0 && (len(ends) == 0 || t.line(spans[0]) <= ends[len(ends)-1]) {
			lines[index] = t.line(spans[0])
		}
	}
	return lines
}
