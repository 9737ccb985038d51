package engine

import (
	"cmp"

	"ambler/engine/board"
	"ambler/engine/explain"
	"ambler/engine/machine"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/state"
)

// An answer is work towards a value, which may be looked at before it is done.
type answer[T any] interface {
	Advance(work int) (done bool)
	Value() T
}

// A Question is the job of answering something about a program. Its Value may be asked for at
// any time. A text that does not parse is an error from the start; Err is one found on the way.
type Question[T any] struct {
	prepare func(work int) (done bool)
	start   func() (answer[T], error)
	answer  answer[T]
	err     error
}

// ask starts an answer once the program has been read.
func ask[T any](e *Engine, source string, seed int64, start func(*study) (answer[T], error)) (*Question[T], error) {
	return askAfter(e, source, seed, (*study).read, start)
}

func askAfter[T any](e *Engine, source string, seed int64, prepare func(*study, int) bool, start func(*study) (answer[T], error)) (*Question[T], error) {
	program, fault, err := e.load(source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return nil, fault
	}
	s := e.newStudy(program, seed)
	return &Question[T]{
		prepare: func(work int) bool { return prepare(s, work) },
		start:   func() (answer[T], error) { return start(s) },
	}, nil
}

// Advance does about so many instructions' worth of work.
func (q *Question[T]) Advance(work int) (done bool) {
	if q.answer == nil && q.err == nil && q.prepare(work) {
		q.answer, q.err = q.start()
	}
	return q.err != nil || q.answer != nil && q.answer.Advance(work)
}

// Progress is not known.
func (q *Question[T]) Progress() state.Progress { return unknownProgress }

// Value is the answer so far.
func (q *Question[T]) Value() (value T) {
	if q.answer != nil {
		value = q.answer.Value()
	}
	return value
}

// Err says why there is no answer, once Advance is done.
func (q *Question[T]) Err() error {
	if failer, ok := q.answer.(interface{ err() error }); ok {
		return failer.err()
	}
	return q.err
}

// inUnits is an answer that counts its work in the solver's units.
type inUnits[T any] struct{ answer[T] }

func (a inUnits[T]) Advance(work int) bool { return a.answer.Advance(work/puzzle.WorkPerUnit + 1) }

// Explain counts a program's solutions, and finds the clues that conflict or could be dropped.
func (e *Engine) Explain(source string, seed int64) (*Question[explain.Explanation], error) {
	return ask(e, source, seed, func(s *study) (answer[explain.Explanation], error) {
		return inUnits[explain.Explanation]{explain.Explain(s.explainable())}, nil
	})
}

// explainable gives the program that has been read, as package explain takes it.
func (s *study) explainable() *explain.Program {
	p := s.puzzle
	program := &explain.Program{
		Reading: explain.Reading{Whole: p.Whole && len(p.Choices) > 0}, Model: p.Model, Guards: p.Guards,
		Rerun: func(off []bool) explain.Search { return s.rerun(off, nil) },
	}
	if s.plan != nil && s.plan.About().Layout != nil {
		program.Words = s.words(s.plan.About().Layout)
	}
	if stop := cmp.Or(p.Obstacle, p.Stop); stop != nil {
		program.Reading.Stop = &explain.Stop{Line: s.line(stop.At), Reason: stop.Reason}
	}
	for i := range p.Choices {
		choice := &p.Choices[i]
		program.Values = append(program.Values, choice.Value)
		program.Reading.Choices = append(program.Reading.Choices, explain.Choice{
			Name: choice.Name, Line: s.line(choice.At), Values: choice.Labels(board.MostValues), Size: choice.Size,
		})
	}
	for _, clue := range s.program.Clues() {
		wording := explain.Wording{Line: clue.At.Line, Text: clue.Wording}
		if wording.Text == "" {
			wording.Text = clue.Code
		}
		program.Clues = append(program.Clues, wording)
	}
	return program
}

// words says what the board does, and falls back on the reader for what the board has no room for.
func (s *study) words(layout *state.Layout) explain.Words {
	name := func(choice int) string {
		if choice >= len(layout.Choices) {
			return s.puzzle.Choices[choice].Name
		}
		return layout.Choices[choice].Label
	}
	value := func(cell explain.Cell) string {
		if cell.Choice >= len(layout.Choices) || cell.Position >= len(layout.Choices[cell.Choice].Values) {
			return s.label(cell.Choice, int64(cell.Position))
		}
		choice := layout.Choices[cell.Choice]
		if len(choice.Slots) > 0 {
			return layout.Axis[choice.Slots[cell.Position]]
		}
		return choice.Values[cell.Position]
	}
	return explain.Words{Name: name, Value: value, Layout: layout}
}

// A rerun is a search of the program itself. If accepts is set, it yields only the solutions
// at which that accepts the machine.
type rerun struct {
	*study
	runner  *puzzle.Runner
	accepts func(*machine.Machine) bool
	fault   *explain.Stop
}

// firstFew is how many solutions a count should be quick to show.
const firstFew = 16

func (s *study) rerun(off []bool, accepts func(*machine.Machine) bool) *rerun {
	options := puzzle.Options{Options: machine.Options{CluesOff: off}, Strategy: puzzle.Auto, Wanted: firstFew, Every: accepts != nil}
	return &rerun{study: s, runner: s.run(options), accepts: accepts}
}

func (r *rerun) Run(units *int) solve.Event {
	for *units > 0 {
		rested, left := r.runner.Advance(*units * puzzle.WorkPerUnit)
		*units = min(left/puzzle.WorkPerUnit, *units-1)
		switch status := r.runner.Status(); {
		case status == machine.Failed && !r.runner.Machine().GaveUp():
			fault := r.program.Fault(r.runner.Machine())
			r.fault = &explain.Stop{Line: fault.Line, Reason: fault.Text}
			return solve.Exhausted
		case status != machine.Running:
			return solve.Exhausted
		case rested && (r.accepts == nil || r.accepts(r.runner.Machine())):
			return solve.Solved
		}
	}
	return solve.Paused
}

func (r *rerun) Ending() (exhausted bool, fault *explain.Stop) {
	status := r.runner.Status()
	return status == machine.Exhausted || status == machine.Failed && r.fault == nil, r.fault
}

func (r *rerun) Release() { r.runner.Release() }
