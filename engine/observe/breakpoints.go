package observe

import (
	"cmp"
	"slices"

	"ambler/engine/code"
	"ambler/engine/minisort"
)

// breakable is where in a program a run can stop for a breakpoint.
type breakable struct {
	// statements, clues, choices and functions are the spans whose first lines can stop it.
	statements, clues, choices, functions []code.Span
	// passed holds the statements that do not, as they share a line with a function that stops at each call.
	passed map[code.Span]bool
}

func (p *Program) findBreakable() breakable {
	found := breakable{passed: map[code.Span]bool{}}
	p.debug.Root.Walk(func(node *code.Node) bool {
		if node.Calls(code.Choose) {
			found.choices = append(found.choices, node.Span)
		}
		return true
	})
	var search func(*code.Function)
	search = func(function *code.Function) {
		methods := map[int]code.Span{}
		for _, child := range function.Children {
			if search(child); child.Kind == code.MethodKind {
				methods[p.line(child.Span)] = child.Span
			}
		}
		opening := 0
		if function.Called {
			found.functions, opening = append(found.functions, function.Span), p.line(function.Span)
		}
		for _, instruction := range function.Code {
			if instruction.Clue > 0 {
				found.clues = append(found.clues, instruction.Span)
			}
			for _, step := range instruction.Steps {
				if step.Kind != code.StatementStep {
					continue
				}
				found.statements = append(found.statements, step.Span)
				line := p.line(step.Span)
				if method, ok := methods[line]; line == opening || ok && step.Span.Contains(method) {
					found.passed[step.Span] = true
				}
			}
		}
	}
	search(p.Main)
	return found
}

// breakLines gives for each line the one where a breakpoint on it stops, which is the first of one
// of some spans. It is the next within the innermost span around it, or else the one before: so
// "else" leads to its branch, and a continued line to the start of its statement.
func (p *Program) breakLines(kinds ...[]code.Span) []int {
	spans := slices.Concat(kinds...)
	minisort.Stable(spans, func(a, b code.Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	lines := make([]int, p.positions.Line(len(p.source)))
	var ends []int
	previous := 0
	for index := range lines {
		for ; len(spans) > 0 && p.line(spans[0]) == index+1; spans = spans[1:] {
			previous, ends = index+1, append(ends, p.positions.Line(spans[0].End))
		}
		for len(ends) > 0 && ends[len(ends)-1] <= index {
			ends = ends[:len(ends)-1]
		}
		lines[index] = previous
		if previous <= index && len(spans) > 0 && (len(ends) == 0 || p.line(spans[0]) <= ends[len(ends)-1]) {
			lines[index] = p.line(spans[0])
		}
	}
	return lines
}
