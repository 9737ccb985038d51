package engine

import (
	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// A study is what is found out about a program before it is shown or explained: how it
// reads as a puzzle and then, if that is asked for, how its board is laid out.
type study struct {
	program   *observe.Program
	positions *code.Positions
	seed      int64
	reader    *puzzle.Reader
	puzzle    *puzzle.Puzzle
	survey    *observe.Survey
	plan      *observe.Plan
}

func (e *Engine) newStudy(program *compile.Program, seed int64) *study {
	return &study{
		program: observe.NewProgram(e.library, program), seed: seed, positions: code.NewPositions(program.File.Source),
		reader: puzzle.NewReader(e.library, program, machine.Options{Seed: seed}),
	}
}

func (s *study) line(at code.Span) int { return s.positions.Line(at.Start) }

// read works towards s.puzzle.
func (s *study) read(work int) (done bool) {
	if s.puzzle == nil {
		if done, _ = s.reader.Advance(work); done {
			s.puzzle, s.reader = s.reader.Describe(), nil
		}
	}
	return s.puzzle != nil
}

// lay works towards s.plan.
func (s *study) lay(work int) (done bool) {
	if s.plan != nil || !s.read(work) {
		return s.plan != nil
	}
	if s.survey == nil {
		s.survey = s.program.Survey(s.seed, s.reading())
	}
	if s.survey.Advance(work) {
		s.plan = s.survey.Plan()
	}
	return s.plan != nil
}

// mostTestsShown is how many of the clue tests a board may draw from.
const mostTestsShown = 4096

func (s *study) reading() observe.Reading {
	p := s.puzzle
	reading := observe.Reading{Whole: p.Whole}
	for i := range p.Choices[:min(len(p.Choices), board.MostChoices)] {
		choice := state.Choice{Name: p.Choices[i].Name, Path: p.Choices[i].Path, Line: s.line(p.Choices[i].At), Total: int(p.Choices[i].Size)}
		for position := range min(p.Choices[i].Size, board.MostValues) {
			choice.Values = append(choice.Values, s.label(i, position))
		}
		reading.Choices = append(reading.Choices, choice)
	}
	for _, test := range p.Tests {
		if test.Clue != solve.NoClue && len(reading.Tests) < mostTestsShown {
			reading.Tests = append(reading.Tests, board.Test{Clue: test.Clue, Choices: p.Model.ChoicesOf(test.Condition)})
		}
	}
	return reading
}

// label gives a value of a choice that was read, as a board shows it.
func (s *study) label(choice int, position int64) string {
	label := observe.Shorten(s.puzzle.Choices[choice].Word(position))
	if s.plan == nil {
		return label
	}
	return board.Meaning(s.plan.About().Layout, label)
}

func (s *study) run(options puzzle.Options) *puzzle.Runner {
	options.Seed, options.DiscardOutput = s.seed, true
	if options.CluesOff == nil && s.puzzle != nil && (s.puzzle.Whole || options.Strategy != puzzle.Auto) { // Auto may read further
		options.Puzzle = s.puzzle
	}
	return puzzle.NewRunner(s.program.Library, s.program.Compiled, options)
}

// An opening is the job of looking a program over before it is stepped.
type opening struct {
	*study
	strategy puzzle.Strategy
	search   *solve.Search
	stepper  *Stepper
}

func (o *opening) Advance(work int) (done bool) {
	if o.stepper == nil && o.lay(work) {
		if source := o.source(work); source != nil {
			o.stepper = stepperOf(source)
		}
	}
	return o.stepper != nil
}

// source gives the run at step 0, or nil while the solver is still working out where it starts from.
func (o *opening) source(work int) timeline.Source {
	about, stop := o.plan.About(), o.puzzle.Stop
	if o.strategy == puzzle.Written {
		return o.plan.Start()
	}
	if len(o.puzzle.Choices) == 0 {
		note := noChoiceIsMade.With()
		if stop != nil && about.Searches && !about.Captures {
			note = unreadFrom.With(o.line(stop.At), stop.Reason)
		} else if stop != nil {
			note = runsAsWritten.With(stop.Reason)
		}
		about.Note = &note
		return o.plan.Start()
	}
	if o.search == nil {
		o.search = o.puzzle.NewSearch(o.strategy)
	}
	if units := work/puzzle.WorkPerUnit + 1; o.search.Step(&units) == solve.Paused {
		return nil
	}
	about.Strategy = string(o.strategy)
	if stop != nil {
		note := machineTakesOver.With(o.line(stop.At), stop.Reason)
		if o.puzzle.Whole {
			note = machineFinishes.With(o.line(stop.At), stop.Reason)
		}
		about.Note = &note
	}
	return newSolverRun(o.study, o.search)
}

func (o *opening) Progress() state.Progress { return unknownProgress }

func (o *opening) Value() *Stepper { return o.stepper }

var unknownProgress = state.Progress{Step: "0", Fraction: -1}
