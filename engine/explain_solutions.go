package engine

import (
	"math"
	"slices"
	"strings"

	"ambler/engine/explain"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// Solution gives a program's solution by its index, marked where it differs from another, or from none if that is -1.
func (e *Engine) Solution(source string, seed int64, index, against int) (*Question[explain.Solution], error) {
	if index < 0 {
		return nil, wrongCall(noSuchSolution.With(index + 1))
	}
	return askAfter(e, source, seed, (*study).lay, func(s *study) (answer[explain.Solution], error) {
		b := &browsing{study: s, index: index, against: against, states: map[int]*state.State{}}
		if s.plan.About().Captures {
			b.replay = s.plan.Start()
		} else {
			b.runner = s.run(puzzle.Options{Strategy: puzzle.Auto, Wanted: int64(max(index, against)) + 1, Every: true})
		}
		return b, nil
	})
}

// browsing finds two solutions, and replays each under observation. A program with its own
// callcc has no path that could be replayed, so it is observed all the way.
type browsing struct {
	*study
	index, against int
	runner         *puzzle.Runner
	replay         *observe.Run
	// passed counts the solutions found, and states holds those of the two.
	passed int
	states map[int]*state.State
	over   bool
}

func (b *browsing) Advance(work int) (done bool) {
	for work > 0 && !b.over {
		if b.replay == nil {
			work = b.find(work)
			continue
		}
		var step *timeline.Step
		if work, step = b.replay.Advance(math.MaxInt64, timeline.Stops{}, work, nil); step == nil {
			break
		}
		if step.Kind&timeline.Solution != 0 {
			b.reach()
		}
		b.over = b.over || step.Kind&timeline.Last != 0 && b.replay != nil
	}
	return b.over
}

func (b *browsing) isWanted() bool { return b.passed == b.index || b.passed == b.against }

func (b *browsing) find(work int) (left int) {
	rested, left := b.runner.Advance(work)
	switch m := b.runner.Machine(); {
	case b.runner.Status() != machine.Running:
		b.over = true
	case rested && b.isWanted():
		path := make([]int, m.Depth())
		for depth := range path {
			path[depth] = m.Choice(depth).Position
		}
		b.replay = b.plan.Start()
		b.replay.Restart(path)
	case rested:
		b.passed++
	}
	return left
}

func (b *browsing) reach() {
	if b.isWanted() {
		b.states[b.passed] = b.replay.State()
	}
	b.passed++
	if b.over = b.passed > max(b.index, b.against); b.runner != nil {
		b.replay = nil
	}
}

func (b *browsing) err() error {
	if b.states[b.index] == nil {
		return wrongCall(noSuchSolution.With(b.index + 1))
	}
	return nil
}

func (b *browsing) Value() explain.Solution {
	solution, own, other := explain.Solution{Index: b.index}, b.states[b.index], b.states[b.against]
	if own == nil {
		return solution
	}
	if other == nil {
		other = own
	}
	solution.Value, solution.Output, solution.Pieces = own.Answer.Value, own.Answer.Output, own.Answer.Pieces
	for i, cell := range own.Search.Cells {
		solution.Picks = append(solution.Picks, explain.Pick{
			Name: b.plan.About().Layout.Choices[i].Name, Value: cell.Value, Position: cell.Position,
			Differs: cell.Value != other.Search.Cells[i].Value,
		})
	}
	for i, variable := range own.Answer.Variables {
		differs := variable.Value != other.Answer.Variables[i].Value
		solution.Variables = append(solution.Variables, explain.Variable{Name: variable.Name, Value: variable.Value, Differs: differs})
	}
	return solution
}

// WhyNot says whether some solution has a cell of the board, and if none has, which clues rule it out.
func (e *Engine) WhyNot(source string, seed int64, cell explain.Cell) (*Question[explain.WhyNot], error) {
	return askAfter(e, source, seed, (*study).lay, func(s *study) (answer[explain.WhyNot], error) {
		layout := s.plan.About().Layout
		if !hasChoices(layout, cell.Choice) || cell.Position < 0 || cell.Position >= len(layout.Choices[cell.Choice].Values) {
			return nil, wrongCall(noSuchCell.With())
		}
		// Values that depend on other choices move about, so a cell is known by its label.
		label := layout.Choices[cell.Choice].Values[cell.Position]
		rerun, err := e.rerunWhere(s, []int{cell.Choice}, func(labels []string) bool { return labels[0] == label })
		if err != nil {
			return nil, err
		}
		return inUnits[explain.WhyNot]{explain.AskWhyNot(s.explainable(), cell, rerun)}, nil
	})
}

// WhyApart is WhyNot for a logic grid's square between two choices.
func (e *Engine) WhyApart(source string, seed int64, a, b int) (*Question[explain.WhyNot], error) {
	return askAfter(e, source, seed, (*study).lay, func(s *study) (answer[explain.WhyNot], error) {
		if !hasChoices(s.plan.About().Layout, a, b) {
			return nil, wrongCall(noSuchCell.With())
		}
		rerun, err := e.rerunWhere(s, []int{a, b}, func(labels []string) bool { return labels[0] == labels[1] })
		if err != nil {
			return nil, err
		}
		return inUnits[explain.WhyNot]{explain.AskWhyApart(s.explainable(), a, b, rerun)}, nil
	})
}

func hasChoices(layout *state.Layout, choices ...int) bool {
	return layout != nil && slices.Min(choices) >= 0 && slices.Max(choices) < len(layout.Choices)
}

// rerunWhere gives searches of the program that yield only the solutions where some choices have accepted labels.
func (e *Engine) rerunWhere(s *study, choices []int, accepted func(labels []string) bool) (func(off []bool) explain.Search, error) {
	asked, valuesOf := s, func(m *machine.Machine) (values []machine.Value) {
		for _, choice := range choices {
			if choice < m.Depth() {
				values = append(values, m.Choice(choice).Value(m.Choice(choice).Position))
			}
		}
		return values
	}
	if s.plan.About().Captures {
		// The machine knows nothing of an own amb's choices, so the program is asked for them by name.
		var names []string
		for _, choice := range choices {
			names = append(names, s.plan.About().Layout.Choices[choice].Name)
		}
		var err error
		if asked, err = e.extended(s, "["+strings.Join(names, ", ")+"]"); err != nil {
			return nil, err
		}
		valuesOf = func(m *machine.Machine) []machine.Value {
			if m.KindOf(m.Event().Value) != machine.KindArray {
				return nil
			}
			return m.Elements(m.Event().Value)
		}
	}
	accepts := func(m *machine.Machine) bool {
		var labels []string
		for _, value := range valuesOf(m) {
			labels = append(labels, observe.LabelOf(m, value))
		}
		return len(labels) == len(choices) && accepted(labels)
	}
	return func(off []bool) explain.Search { return asked.rerun(off, accepts) }, nil
}

// extended gives a study, not yet begun, of the same program with one more expression at its end.
func (e *Engine) extended(s *study, expression string) (*study, error) {
	program, fault, err := e.load(withLastExpression(s.program.Compiled.File.Source, expression))
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return nil, fault
	}
	return &study{program: observe.NewProgram(e.library, program), seed: s.seed}, nil
}

func withLastExpression(source, expression string) string {
	code, _, _ := strings.Cut(source, "\n__END__")
	return code + "\n;" + expression + "\n"
}
