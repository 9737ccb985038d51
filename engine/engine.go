// Package engine is the one door to Ambler's logic, and holds none itself: it checks a call, picks
// the language, and hands on. Run takes a program to its result; Open and Hanoi give a Stepper, which
// goes to any step and answers the views' queries; Explain and its kin ask about a puzzle. Anything
// that may take long is a job that the caller advances in slices.
package engine

import (
	"cmp"

	"ambler/engine/lang"
	"ambler/engine/lang/ruby"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/strategy"
	"ambler/engine/timeline"
)

// An Engine runs programs. It keeps nothing from one to the next but each language's library, which it compiles
// when first needed.
type Engine struct {
	ruby lang.Language
}

// New makes an engine.
func New() *Engine { return &Engine{ruby.New()} }

// Run starts a program towards its first solution, all of them, or their count.
func (e *Engine) Run(source string, options RunOptions) (*strategy.Running, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	program, fault, err := lang.Load(e.ruby, source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return strategy.Broken(fault), nil
	}
	return strategy.Run(program, puzzle.Options{
		Options:  machine.Options{Seed: options.Seed, DiscardOutput: options.Find == findCount},
		Strategy: cmp.Or(puzzle.Strategy(options.Strategy), puzzle.Auto), Wanted: options.wanted(),
	}), nil
}

// Open gives a Stepper at step 0 of a program. If the text does not parse, that step is the
// last, and holds the error.
func (e *Engine) Open(source string, options OpenOptions) (state.Job[*Stepper], error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	program, fault, err := lang.Load(e.ruby, source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return state.Ready[*Stepper]{Outcome: stepperOf(observe.Broken{Error: fault})}, nil
	}
	analysis := strategy.NewAnalysis(program, options.Seed)
	return &opening{work: analysis.Open(cmp.Or(puzzle.Strategy(options.Strategy), puzzle.Written))}, nil
}

// An opening is the job of looking a program over before it is stepped.
type opening struct {
	work    *strategy.Opening
	stepper *Stepper
}

func (o *opening) Advance(work int) (done bool) {
	if o.stepper == nil {
		if source := o.work.Source(work); source != nil {
			o.stepper = stepperOf(source)
		}
	}
	return o.stepper != nil
}

func (o *opening) Progress() state.Progress { return state.Progress{Step: "0", Fraction: -1} }

func (o *opening) Value() *Stepper { return o.stepper }

func stepperOf(source timeline.Source) *Stepper {
	return &Stepper{timeline.New(source, timeline.Budget)}
}
