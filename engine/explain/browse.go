package explain

import (
	"math"

	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/strategy"
	"ambler/engine/timeline"
)

// newBrowser starts to find a solution by its index, and another to compare it with, or none if that is -1.
func newBrowser(a *strategy.Analysis, index, against int) *browser {
	b := &browser{Analysis: a, index: index, against: against, states: map[int]*state.State{}}
	if a.Plan.About().Captures {
		b.replay = a.Plan.Start()
	} else {
		b.runner = a.Run(puzzle.Options{Strategy: puzzle.Auto, Wanted: int64(max(index, against)) + 1, Every: true})
	}
	return b
}

// A browser finds two solutions, and replays each under observation. A program with its own
// callcc has no path that could be replayed, so it is observed all the way.
type browser struct {
	*strategy.Analysis
	index, against int
	runner         *puzzle.Runner
	replay         *observe.Run
	// passed counts the solutions found, and states holds those of the two.
	passed int
	states map[int]*state.State
	over   bool
}

// Advance does some of the work, and says whether it is all done.
func (b *browser) Advance(work int) (done bool) {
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

func (b *browser) isWanted() bool { return b.passed == b.index || b.passed == b.against }

func (b *browser) find(work int) (left int) {
	rested, left := b.runner.Advance(work)
	switch m := b.runner.Machine(); {
	case b.runner.Status() != machine.Running:
		b.over = true
	case rested && b.isWanted():
		path := make([]int, m.Depth())
		for depth := range path {
			path[depth] = m.Choice(depth).Position
		}
		b.replay = b.Plan.Start()
		b.replay.Restart(path)
	case rested:
		b.passed++
	}
	return left
}

func (b *browser) reach() {
	if b.isWanted() {
		b.states[b.passed] = b.replay.State()
	}
	b.passed++
	if b.over = b.passed > max(b.index, b.against); b.runner != nil {
		b.replay = nil
	}
}

// err says that there is no such solution, once Advance is done.
func (b *browser) err() error {
	if b.states[b.index] == nil {
		return unanswerable(noSuchSolution.With(b.index + 1))
	}
	return nil
}

// Value is what has been found so far.
func (b *browser) Value() Solution {
	solution, own, other := Solution{Index: b.index}, b.states[b.index], b.states[b.against]
	if own == nil {
		return solution
	}
	if other == nil {
		other = own
	}
	solution.Value, solution.Output, solution.Pieces = own.Answer.Value, own.Answer.Output, own.Answer.Pieces
	for i, cell := range own.Search.Cells {
		solution.Picks = append(solution.Picks, Pick{
			Name: b.Plan.About().Layout.Choices[i].Name, Value: cell.Value, Position: cell.Position,
			Differs: cell.Value != other.Search.Cells[i].Value,
		})
	}
	for i, variable := range own.Answer.Variables {
		differs := variable.Value != other.Answer.Variables[i].Value
		solution.Variables = append(solution.Variables, Variable{Name: variable.Name, Value: variable.Value, Differs: differs})
	}
	return solution
}
