package strategy

import (
	"cmp"
	"math"
	"slices"

	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// A solverRun is a program under one of the solver's strategies, as a timeline.Source. Its
// steps are values tried, failures and solutions: the solver's, and below each of its answers
// those of the machine, which first retraces the answer unseen.
type solverRun struct {
	*Analysis
	machineRun *observe.Run
	solverState
}

// solverState is the part of a solverRun that changes, the machine aside.
type solverState struct {
	search *solve.Search
	// event is the solver's latest. While it is Solved, the machine is going on from that answer.
	event solve.Event
	step  timeline.Step
	// failures counts the solver's by clue.
	failures []int64
}

func newSolverRun(a *Analysis, search *solve.Search) *solverRun {
	failures := make([]int64, len(a.Plan.About().Clues))
	return &solverRun{a, a.Plan.StartUnderSolver(), solverState{search: search, event: solve.Started, failures: failures}}
}

func (r *solverRun) About() *state.About { return r.Plan.About() }

func (r *solverRun) Advance(until int64, stops timeline.Stops, work int, trace *timeline.Trace) (left int, step *timeline.Step) {
	if len(stops.Lines) > 0 || stops.Under > 0 || stops.Kinds&timeline.Any != 0 {
		stops = timeline.Stops{Kinds: timeline.Any}
	}
	for step = &r.step; work > 0; {
		if r.event == solve.Solved {
			work = r.advanceMachine(until, stops, work, trace)
		} else {
			work = r.advanceSolver(until, stops, work, trace)
		}
		if step.Kind != 0 {
			// Each step arrives at the line of its choice or clue.
			step.Kind |= timeline.Statement
			step.Counts = observe.Totals(r.Puzzle.Total(r.search.Counts, r.machineRun.Machine().Counts(), 0))
			return work, step
		}
	}
	return work, nil
}

// advanceSolver and advanceMachine leave the step with no kind unless they rest after it.
func (r *solverRun) advanceSolver(until int64, stops timeline.Stops, work int, trace *timeline.Trace) (left int) {
	step, units := &r.step, work/puzzle.WorkPerUnit+1
	deepest := cmp.Or(stops.Deepest, math.MaxInt)
	for step.Kind = 0; (step.Kind&stops.Kinds == 0 || r.search.Depth() > deepest) && step.Number < until; {
		switch r.event = r.search.Step(&units); r.event {
		case solve.Tried:
			point := r.search.Point(r.search.Depth() - 1)
			step.Number, step.Kind = step.Number+1, timeline.Choice|timeline.Any
			turn := state.Turn{Choice: point.Choice, Position: int(point.Position)}
			trace.Choose(step.Number, r.search.Depth(), int(point.Rank), int(point.Size), turn)
		case solve.Failed:
			step.Number, step.Kind, step.Clue = step.Number+1, timeline.Failure|timeline.Any, r.search.Failure().Constraint.Clue
			if trace.Fail(step.Number, step.Clue); step.Clue != solve.NoClue {
				r.failures[step.Clue]++
			}
		case solve.Exhausted:
			step.Number, step.Kind, step.Line = step.Number+1, timeline.Last, 0
			return (units - 1) * puzzle.WorkPerUnit
		default:
			if step.Kind = 0; r.event == solve.Solved {
				r.machineRun.Restart(puzzle.Script(nil, r.search.AppendSolution(nil)))
			}
			return (units - 1) * puzzle.WorkPerUnit
		}
	}
	if step.Line = 0; r.event == solve.Tried {
		step.Line = r.Line(r.Puzzle.Choices[r.search.Point(r.search.Depth()-1).Choice].At)
	} else if step.Clue != solve.NoClue {
		step.Line = r.About().Clues[step.Clue].At.Line
	}
	return (units - 1) * puzzle.WorkPerUnit
}

func (r *solverRun) advanceMachine(until int64, stops timeline.Stops, work int, trace *timeline.Trace) (left int) {
	step := &r.step
	reached, left, taken := r.machineRun.GoOn(step.Number, until, stops, work, trace)
	if step.Number, step.Kind = reached, 0; taken == nil {
		return left
	}
	step.Kind, step.Line, step.Clue = taken.Kind&(timeline.Choice|timeline.Failure|timeline.Solution), taken.Line, taken.Clue
	if step.Kind&(timeline.Choice|timeline.Failure) == 0 {
		step.Line = 0
	}
	switch m := r.machineRun.Machine(); {
	case m.Status() == machine.Failed:
		step.Number, step.Kind = reached+1, timeline.Last|timeline.Fault
	case m.Exited():
		step.Kind |= timeline.Last
	case m.Status() != machine.Running:
		r.event = solve.Paused
	}
	return left
}

type solverSnapshot struct {
	solverState
	rest timeline.Snapshot
}

func (r *solverRun) SnapshotBytes() int {
	return r.search.Bytes() + r.machineRun.SnapshotBytes() + 8*len(r.failures)
}

func (s *solverState) clone() solverState {
	copied := *s
	copied.search, copied.failures = s.search.Clone(), slices.Clone(s.failures)
	return copied
}

func (r *solverRun) Snapshot() timeline.Snapshot {
	return &solverSnapshot{r.clone(), r.machineRun.Snapshot()}
}

func (r *solverRun) Restore(from timeline.Snapshot) {
	if snapshot, ok := from.(*solverSnapshot); ok {
		r.solverState = snapshot.clone()
		r.machineRun.Restore(snapshot.rest)
	}
}

// Remember has nothing to do: the solver marks its own fresh strikes.
func (r *solverRun) Remember() {}

func (r *solverRun) Frames(query state.FramesQuery) []state.Frame {
	if r.event != solve.Solved {
		return nil
	}
	return r.machineRun.Frames(query)
}

// Data shows the program as far as it can run with the choices that the solver has made.
func (r *solverRun) Data(query state.DataQuery) state.Data {
	if r.event == solve.Solved {
		return r.machineRun.Data(query)
	}
	made := r.assignment()
	if unmade := slices.Index(made, -1); unmade >= 0 {
		made = made[:unmade]
	}
	return r.Plan.DataAfter(puzzle.Script(nil, made), query)
}

func (r *solverRun) Close() { r.machineRun.Close() }

func (r *solverRun) Output(from, to int) state.Output { return r.machineRun.Output(from, to) }
