package engine

import (
	"ambler/engine/explain"
	"ambler/engine/lang"
	"ambler/engine/strategy"
)

// Explain counts a program's solutions, and finds the clues that conflict or could be dropped.
func (e *Engine) Explain(source string, seed int64) (*explain.Question[explain.Explanation], error) {
	return ask(e, source, seed, explain.Explain())
}

// Solution gives a program's solution by its index, marked where it differs from another, or from none if that is -1.
func (e *Engine) Solution(source string, seed int64, index, against int) (*explain.Question[explain.Solution], error) {
	return ask(e, source, seed, explain.Browse(index, against))
}

// WhyNot says whether some solution has a cell of the board, and if none has, which clues rule it out.
func (e *Engine) WhyNot(source string, seed int64, cell explain.Cell) (*explain.Question[explain.WhyNot], error) {
	return ask(e, source, seed, explain.AskWhyNot(cell))
}

// WhyApart is WhyNot for a logic grid's square between two choices.
func (e *Engine) WhyApart(source string, seed int64, a, b int) (*explain.Question[explain.WhyNot], error) {
	return ask(e, source, seed, explain.AskWhyApart(a, b))
}

// Narrow ranks conditions, which are code for the end of the program, as clues to add: those
// that all hold in one of its solutions but not in every one, the one that leaves fewest first.
func (e *Engine) Narrow(source string, seed int64, candidates []string) (*explain.Question[[]explain.Narrowing], error) {
	return ask(e, e.ruby.WithConditions(source, candidates), seed, explain.Narrow(len(candidates)))
}

// Compare counts what it takes each strategy to find every solution.
func (e *Engine) Compare(source string, seed int64) (*explain.Question[explain.Comparison], error) {
	return ask(e, source, seed, explain.Compare())
}

// Check says how each clue of a puzzle stands with a player's marks.
func (e *Engine) Check(source string, seed int64, marks explain.Marks) (*explain.Question[explain.Position], error) {
	return ask(e, source, seed, explain.Check(marks))
}

// Hint gives the deduction that needs fewest clues from a player's marks, or points at a wrong one.
func (e *Engine) Hint(source string, seed int64, marks explain.Marks) (*explain.Question[explain.Hint], error) {
	return ask(e, source, seed, explain.FindHint(marks))
}

// ask puts a question about a program. A text that does not compile is an error from the start.
func ask[T any](e *Engine, source string, seed int64, question *explain.Question[T]) (*explain.Question[T], error) {
	program, fault, err := lang.Load(e.ruby, source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return nil, fault
	}
	return question.About(strategy.NewAnalysis(program, seed)), nil
}
