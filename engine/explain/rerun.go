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

// NewProgram gives what there is to explain of a program that has been read.
func NewProgram(s *strategy.Study) *Program {
	p := s.Puzzle
	program := &Program{
		Reading: Reading{Whole: p.Whole && len(p.Choices) > 0}, Model: p.Model, Guards: p.Guards,
		Rerun: func(off []bool) Search { return newRerun(s, off, nil) },
	}
	if s.Plan != nil && s.Plan.About().Layout != nil {
		value := func(cell Cell) string { return s.ValueName(cell.Choice, cell.Position) }
		program.Words = Words{Name: s.ChoiceName, Value: value, Layout: s.Plan.About().Layout}
	}
	if stop := cmp.Or(p.Obstacle, p.Stop); stop != nil {
		program.Reading.Stop = &Stop{Line: s.Line(stop.At), Reason: stop.Reason}
	}
	for i := range p.Choices {
		choice := &p.Choices[i]
		program.Values = append(program.Values, choice.Value)
		program.Reading.Choices = append(program.Reading.Choices, Choice{
			Name: choice.Name, Line: s.Line(choice.At), Values: choice.Labels(board.MostValues), Size: choice.Size,
		})
	}
	for _, clue := range s.Program.Clues() {
		wording := Wording{Line: clue.At.Line, Text: clue.Wording}
		if wording.Text == "" {
			wording.Text = clue.Code
		}
		program.Clues = append(program.Clues, wording)
	}
	return program
}

// A rerun is a search of the program itself. If accepts is set, it yields only the solutions
// at which that accepts the machine.
type rerun struct {
	*strategy.Study
	runner  *puzzle.Runner
	accepts func(*machine.Machine) bool
	fault   *Stop
}

// firstFew is how many solutions a count should be quick to show.
const firstFew = 16

func newRerun(s *strategy.Study, off []bool, accepts func(*machine.Machine) bool) *rerun {
	options := puzzle.Options{Options: machine.Options{CluesOff: off}, Strategy: puzzle.Auto, Wanted: firstFew, Every: accepts != nil}
	return &rerun{Study: s, runner: s.Run(options), accepts: accepts}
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
		case rested && (r.accepts == nil || r.accepts(r.runner.Machine())):
			return solve.Solved
		}
	}
	return solve.Paused
}

func (r *rerun) Ending() (exhausted bool, fault *Stop) {
	status := r.runner.Status()
	return status == machine.Exhausted || status == machine.Failed && r.fault == nil, r.fault
}

func (r *rerun) Release() { r.runner.Release() }
