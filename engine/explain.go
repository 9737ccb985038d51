package engine

import (
	"slices"
	"strings"

	"ambler/engine/explain"
	"ambler/engine/state"
	"ambler/engine/strategy"
)

// Explain counts a program's solutions, and finds the clues that conflict or could be dropped.
func (e *Engine) Explain(source string, seed int64) (*Question[explain.Explanation], error) {
	return ask(e, source, seed, func(s *strategy.Study) (answer[explain.Explanation], error) {
		return inUnits[explain.Explanation]{explain.Explain(explain.NewProgram(s))}, nil
	})
}

// Solution gives a program's solution by its index, marked where it differs from another, or from none if that is -1.
func (e *Engine) Solution(source string, seed int64, index, against int) (*Question[explain.Solution], error) {
	if index < 0 {
		return nil, wrongCall(noSuchSolution.With(index + 1))
	}
	return askAfter(e, source, seed, (*strategy.Study).Lay, func(s *strategy.Study) (answer[explain.Solution], error) {
		return browsing{explain.Browse(s, index, against), index}, nil
	})
}

type browsing struct {
	*explain.Browser
	index int
}

func (b browsing) err() error {
	if !b.Found() {
		return wrongCall(noSuchSolution.With(b.index + 1))
	}
	return nil
}

// WhyNot says whether some solution has a cell of the board, and if none has, which clues rule it out.
func (e *Engine) WhyNot(source string, seed int64, cell explain.Cell) (*Question[explain.WhyNot], error) {
	return askAfter(e, source, seed, (*strategy.Study).Lay, func(s *strategy.Study) (answer[explain.WhyNot], error) {
		layout := s.Plan.About().Layout
		if !hasChoices(layout, cell.Choice) || cell.Position < 0 || cell.Position >= len(layout.Choices[cell.Choice].Values) {
			return nil, wrongCall(noSuchCell.With())
		}
		// Values that depend on other choices move about, so a cell is known by its label.
		label := layout.Choices[cell.Choice].Values[cell.Position]
		rerun, err := explain.RerunWhere(s, []int{cell.Choice}, func(labels []string) bool { return labels[0] == label })
		if err != nil {
			return nil, err
		}
		return inUnits[explain.WhyNot]{explain.AskWhyNot(explain.NewProgram(s), cell, rerun)}, nil
	})
}

// WhyApart is WhyNot for a logic grid's square between two choices.
func (e *Engine) WhyApart(source string, seed int64, a, b int) (*Question[explain.WhyNot], error) {
	return askAfter(e, source, seed, (*strategy.Study).Lay, func(s *strategy.Study) (answer[explain.WhyNot], error) {
		if !hasChoices(s.Plan.About().Layout, a, b) {
			return nil, wrongCall(noSuchCell.With())
		}
		rerun, err := explain.RerunWhere(s, []int{a, b}, func(labels []string) bool { return labels[0] == labels[1] })
		if err != nil {
			return nil, err
		}
		return inUnits[explain.WhyNot]{explain.AskWhyApart(explain.NewProgram(s), a, b, rerun)}, nil
	})
}

func hasChoices(layout *state.Layout, choices ...int) bool {
	return layout != nil && slices.Min(choices) >= 0 && slices.Max(choices) < len(layout.Choices)
}

// Narrow ranks conditions, which are Ruby for the end of the program, as clues to add: those
// that all hold in one of its solutions but not in every one, the one that leaves fewest first.
func (e *Engine) Narrow(source string, seed int64, candidates []string) (*Question[[]explain.Narrowing], error) {
	var list strings.Builder
	for _, candidate := range candidates {
		list.WriteString("((" + candidate + "\n) rescue false),\n")
	}
	unread := func(*strategy.Study, int) bool { return true }
	return askAfter(e, explain.WithLastExpression(source, "["+list.String()+"]"), seed, unread, func(s *strategy.Study) (answer[[]explain.Narrowing], error) {
		return inUnits[[]explain.Narrowing]{explain.Narrow(s, len(candidates))}, nil
	})
}

// Compare counts what it takes each strategy to find every solution.
func (e *Engine) Compare(source string, seed int64) (*Question[explain.Comparison], error) {
	return ask(e, source, seed, func(s *strategy.Study) (answer[explain.Comparison], error) {
		return explain.Compare(s), nil
	})
}
