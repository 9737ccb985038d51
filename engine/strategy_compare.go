package engine

import (
	"slices"

	"ambler/engine/explain"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
)

// comparisonBudget is the work that each strategy gets, in the machine's instructions.
const comparisonBudget = 300_000_000

// Compare counts what it takes each strategy to find every solution.
func (e *Engine) Compare(source string, seed int64) (*Question[explain.Comparison], error) {
	return ask(e, source, seed, func(s *study) (answer[explain.Comparison], error) {
		r := &race{}
		for _, strategy := range []puzzle.Strategy{puzzle.Written, puzzle.Early, puzzle.Forward, puzzle.Propagate} {
			r.runners = append(r.runners, s.run(puzzle.Options{Strategy: strategy, Restarts: true}))
			r.rows = append(r.rows, explain.Totals{Strategy: string(strategy)})
		}
		return r, nil
	})
}

// A race runs the strategies in turn, a share of each slice at a time.
type race struct {
	// runners is nil where a strategy has finished.
	runners []*puzzle.Runner
	rows    []explain.Totals
	// spent is the work that each of those still running has had.
	spent int
}

func (r *race) Advance(work int) (done bool) {
	share := work/len(r.runners) + 1
	r.spent += share
	for i, runner := range r.runners {
		if runner == nil {
			continue
		}
		row := &r.rows[i]
		for left := share; left > 0 && runner.Status() == machine.Running; {
			_, left = runner.Advance(left)
			totals := observe.Totals(runner.Counts())
			if row.Solutions == 0 && totals.Solutions > 0 {
				row.ToFirst = totals.Choices
			}
			row.Choices, row.Tests, row.Failures, row.Solutions = totals.Choices, totals.Tests, totals.Failures, totals.Solutions
		}
		if row.Complete = runner.Status() == machine.Exhausted; runner.Status() != machine.Running || r.spent >= comparisonBudget {
			runner.Release()
			r.runners[i] = nil
		}
	}
	return r.Value().Done
}

func (r *race) Value() explain.Comparison {
	running := slices.ContainsFunc(r.runners, func(runner *puzzle.Runner) bool { return runner != nil })
	return explain.Comparison{Rows: slices.Clone(r.rows), Done: !running}
}
