package engine

import (
	"math/big"

	"ambler/engine/state"
)

// A Stepper is an open run. Errors from its methods are wrong calls, never the program's faults.
type Stepper struct {
	run state.Run
}

// About is what stays the same throughout the run.
func (s *Stepper) About() *state.About { return s.run.About() }

// State is the current state.
func (s *Stepper) State() *state.State { return s.run.State() }

// Extent is how much of the run is known.
func (s *Stepper) Extent() state.Extent { return s.run.Extent() }

// Step goes forward by a number of steps, or back if it is negative, stopping at either end.
func (s *Stepper) Step(count int64) state.Travel {
	step, _ := new(big.Int).SetString(s.State().Step, 10)
	if step.Add(step, big.NewInt(count)).Sign() < 0 {
		step.SetInt64(0)
	}
	return s.run.Seek(step)
}

// Seek goes to a State's Place, or to a step in decimal: the last one if there are fewer.
func (s *Stepper) Seek(step string) (state.Travel, error) {
	if place, ok := state.ParsePlace(step); ok {
		return s.run.Visit(place), nil
	}
	number, err := wholeNumber(step)
	if err != nil {
		return nil, err
	}
	return s.run.Seek(number), nil
}

// Jump goes to the next or previous step of a kind: by default, the next solution.
func (s *Stepper) Jump(target state.Target) (state.Travel, error) {
	target, err := checkTarget(target)
	if err != nil {
		return nil, err
	}
	return s.run.Jump(target), nil
}

// Explore runs ahead as far as a step, or the end, to widen the Extent. The state stays put.
func (s *Stepper) Explore(steps int64) state.Job[state.Extent] { return s.run.Explore(steps) }

// Tree gives the unfolded part of the search tree or the call tree.
func (s *Stepper) Tree(query state.TreeQuery) (state.Job[state.Tree], error) {
	if query.Kind != state.SearchTree && query.Kind != state.CallTree {
		return nil, wrongCall(unknownTree.With(query.Kind))
	}
	return s.run.Tree(query), nil
}

// Outline gives the shape of the search tree as far as the Extent, in at most limit nodes.
func (s *Stepper) Outline(limit int) state.Job[state.Outline] { return s.run.Outline(max(limit, 1)) }

// Frames gives frames of one of the current stacks, such as those that State folds away.
func (s *Stepper) Frames(query state.FramesQuery) state.Job[[]state.Frame] {
	query.From, query.Count = max(query.From, 0), max(query.Count, 0)
	return s.run.Frames(query)
}

// Data draws the program's values as they are at the current step.
func (s *Stepper) Data(query state.DataQuery) state.Job[state.Data] { return s.run.Data(query) }

// Changes says whether the program changes data and takes writes back, judging by the start of its run.
func (s *Stepper) Changes() state.Job[state.Changes] { return s.run.Changes() }

// Written lists what the innermost open calls have written and not yet taken back. It is empty
// for a program that takes nothing back.
func (s *Stepper) Written() state.Job[[]state.CallWrites] { return s.run.Written() }

// Output gives the output so far between two byte offsets.
func (s *Stepper) Output(from, to int) state.Job[state.Output] {
	return s.run.Output(max(from, 0), max(from, to, 0))
}

// Close frees the run. Jobs that are under way then end at once, with no value.
func (s *Stepper) Close() { s.run.Close() }
