package observe

import (
	"math"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// This file holds what a solver's run shares with the Run that goes on from its answers.

// StartUnderSolver makes the Run that goes on from a solver's answers. Its steps are the values
// tried, failures and solutions, and it has no call tree.
func (p *Plan) StartUnderSolver() *Run {
	run := p.start(func(*code.Function) bool { return false })
	run.underSolver = true
	p.about.BreakLines = p.breakLines(p.breakable.choices, p.breakable.clues)
	return run
}

// GoOn is Advance for such a run, after so many of the solver's steps. It says how many there
// have been by the time it returns. It may rest after a step that is none of the solver's.
func (r *Run) GoOn(from, until int64, stops timeline.Stops, work int, trace *timeline.Trace) (reached int64, left int, step *timeline.Step) {
	// Each takes at least one of the machine's steps, so that many more cannot go too far.
	const near = 64
	limit := r.machine.Counts().Steps + min(until-from, math.MaxInt32)
	if stops.Kinds&(timeline.Any|timeline.Move) != 0 || until-from < near {
		limit, stops = math.MaxInt64, timeline.Stops{Kinds: timeline.Choice | timeline.Failure}
	}
	r.solverSteps = from
	stops.Kinds &= timeline.Choice | timeline.Failure
	left, step = r.Advance(limit, stops, work, trace)
	return r.solverSteps, left, step
}

// numbered gives the trace's number for a step that a solver would count too.
func (r *Run) numbered(step int64) int64 {
	if !r.underSolver {
		return step
	}
	if r.solverSteps++; r.moveUntold {
		r.trace.Move(r.solverSteps)
		r.moveUntold = false
	}
	return r.solverSteps
}

// Machine is for reading only.
func (r *Run) Machine() *machine.Machine { return r.machine }

// Failures counts the failures so far, by clue and by line.
func (r *Run) Failures() (byClue []int64, byLine []state.LineCount) {
	for _, clue := range r.clues {
		byClue = append(byClue, clue.failures)
	}
	return byClue, r.failuresByLine()
}

// OutputTail is as much of the output as a State holds.
func (r *Run) OutputTail() state.Output {
	printed := len(r.machine.Output())
	return r.Output(printed-outputTail, printed)
}

// Shorten cuts a label to the length of those that Label gives.
func Shorten(label string) string { return lang.Shorten(label, labelLength) }

// NameClue gives a clue as the subject of a sentence.
func NameClue(clue state.Clue) message.Text {
	if clue.Wording != "" {
		return clueByWording.With(lang.Shorten(clue.Wording, codeLength))
	}
	return clueByCode.With(clue.Code)
}
