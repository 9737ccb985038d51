package strategy

import (
	"ambler/engine/data"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/timeline"
)

// An Opening is the work of getting a program ready to be stepped.
type Opening struct {
	*Analysis
	strategy    puzzle.Strategy
	search      *solve.Search
	planner     *data.Planner
	illustrated bool
}

// Open starts to open the program under any strategy but Auto.
func (a *Analysis) Open(strategy puzzle.Strategy) *Opening {
	return &Opening{Analysis: a, strategy: strategy}
}

// Source works for a while. It gives the run at step 0, or nil if there is more to do.
func (o *Opening) Source(work int) timeline.Source {
	if !o.LayOut(work) || !o.illustrate(work) {
		return nil
	}
	about, stop := o.Plan.About(), o.Puzzle.Stop
	if o.strategy == puzzle.Written {
		return o.Plan.Start()
	}
	if len(o.Puzzle.Choices) == 0 {
		note := noChoiceIsMade.With()
		if stop != nil && about.Searches && !about.Captures {
			note = unreadFrom.With(o.Line(stop.At), stop.Reason)
		} else if stop != nil {
			note = runsAsWritten.With(stop.Reason)
		}
		about.Note = &note
		return o.Plan.Start()
	}
	if o.search == nil {
		o.search = o.Puzzle.NewSearch(o.strategy)
	}
	if units := work/puzzle.WorkPerUnit + 1; o.search.Step(&units) == solve.Paused {
		return nil
	}
	about.Strategy = string(o.strategy)
	if stop != nil {
		note := machineTakesOver.With(o.Line(stop.At), stop.Reason)
		if o.Puzzle.Whole {
			note = machineFinishes.With(o.Line(stop.At), stop.Reason)
		}
		about.Note = &note
	}
	return newSolverRun(o.Analysis, o.search)
}

// illustrate works towards the pictures of the program's values.
func (o *Opening) illustrate(work int) (done bool) {
	if o.Puzzle.Whole && len(o.Puzzle.Choices) > 0 {
		o.Plan.IllustrateLater()
		return true
	}
	if o.planner == nil {
		o.planner = o.Plan.PlanData()
	}
	if !o.illustrated && o.planner.Advance(work) {
		o.Plan.Illustrate(o.planner.Plan())
		o.illustrated = true
	}
	return o.illustrated
}
