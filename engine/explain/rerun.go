package explain

import (
	"cmp"

	"ambler/engine/board"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/strategy"
)

// newProblem gives what there is to explain of a program that has been read.
func newProblem(a *strategy.Analysis) *problem {
	p := a.Puzzle
	program := &problem{
		Reading: Reading{Whole: p.Whole && len(p.Choices) > 0}, Model: p.Model, Assumed: p.Assumed,
		Rerun: func(off []bool) searcher { return newRerun(a, off, nil) },
	}
	if a.Plan != nil && a.Plan.About().Layout != nil {
		value := func(cell Cell) string { return a.ValueName(cell.Choice, cell.Position) }
		program.Words = vocabulary{Name: a.ChoiceName, Value: value, Layout: a.Plan.About().Layout}
	}
	if stop := cmp.Or(p.Obstacle, p.Stop); stop != nil {
		program.Reading.Stop = &Stop{Line: a.Line(stop.At), Reason: stop.Reason}
	}
	for i := range p.Choices {
		choice := &p.Choices[i]
		program.Values = append(program.Values, choice.Value)
		program.Reading.Choices = append(program.Reading.Choices, Choice{
			Name: choice.Name, Line: a.Line(choice.At), Values: choice.Labels(board.MostValues), Size: choice.Size,
		})
	}
	for _, clue := range a.Program.Clues() {
		wording := clueText{Line: clue.At.Line, Text: clue.Wording}
		if wording.Text == "" {
			wording.Text = clue.Code
		}
		program.Clues = append(program.Clues, wording)
	}
	return program
}

// A rerun is a search of the program itself.
type rerun struct {
	*strategy.Analysis
	runner *puzzle.Runner
	// filter, if set, says whether to yield the solution at which the machine rests. Unknown ends the
	// search, with nothing proved.
	filter func(*machine.Machine) Verdict
	fault  *Stop
}

// firstFew is how many solutions a count should be quick to show.
const firstFew = 16

func newRerun(a *strategy.Analysis, off []bool, filter func(*machine.Machine) Verdict) *rerun {
	options := puzzle.Options{Options: machine.Options{CluesOff: off}, Strategy: puzzle.Auto, Wanted: firstFew, Every: filter != nil}
	return &rerun{Analysis: a, runner: a.Run(options), filter: filter}
}

func (r *rerun) Run(units *int) solve.Event {
	for *units > 0 {
		rested, left := r.runner.Advance(*units * puzzle.WorkPerUnit)
		*units = min(left/puzzle.WorkPerUnit, *units-1)
		switch status := r.runner.Status(); {
		case status == machine.Failed && !r.runner.Machine().GaveUp():
			fault := observe.Fault(r.Program.Program, r.runner.Machine())
			r.fault = &Stop{Line: fault.Line, Reason: fault.Text}
			return solve.Exhausted
		case status != machine.Running:
			return solve.Exhausted
		case rested && r.filter == nil:
			return solve.Solved
		case rested:
			verdict := r.filter(r.runner.Machine())
			if verdict == Unknown {
				return solve.Exhausted
			}
			if verdict == Possible {
				return solve.Solved
			}
		}
	}
	return solve.Paused
}

func (r *rerun) Ending() (exhausted bool, fault *Stop) {
	status := r.runner.Status()
	return status == machine.Exhausted || status == machine.Failed && r.fault == nil, r.fault
}

func (r *rerun) Release() { r.runner.Release() }
