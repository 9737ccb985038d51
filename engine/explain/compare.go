package explain

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/strategy"
)

// comparisonBudget is the work that each strategy gets, in the machine's instructions.
const comparisonBudget = 300_000_000

// newComparer starts each strategy that can be stepped.
func newComparer(a *strategy.Analysis) *comparer {
	r := &comparer{}
	for _, strategy := range []puzzle.Strategy{puzzle.Written, puzzle.Early, puzzle.Forward, puzzle.Propagate} {
		r.runners = append(r.runners, a.Run(puzzle.Options{Strategy: strategy, Restarts: true}))
		r.rows = append(r.rows, Totals{Strategy: string(strategy)})
	}
	return r
}

// A comparer runs the strategies in turn, a share of each slice at a time.
type comparer struct {
	// runners is nil where a strategy has finished.
	runners []*puzzle.Runner
	rows    []Totals
	// spent is the work that each of those still running has had.
	spent int
}

// Advance does some of the work, and says whether it is all done.
func (r *comparer) Advance(work int) (done bool) {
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

// Value is what has been found so far.
func (r *comparer) Value() Comparison {
	running := slices.ContainsFunc(r.runners, func(runner *puzzle.Runner) bool { return runner != nil })
	return Comparison{Rows: slices.Clone(r.rows), Done: !running}
}
