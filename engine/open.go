package engine

import (
	"cmp"

	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// An Engine runs programs. It keeps nothing from one to the next but Ruby's core library,
// which it compiles when first needed.
type Engine struct {
	library *machine.Library
}

// New makes an engine.
func New() *Engine { return &Engine{} }

// load compiles a program. A fault is the program's; an error is Ambler's own.
func (e *Engine) load(source string) (program *compile.Program, fault *state.Error, err error) {
	if e.library == nil {
		if e.library, err = core.NewLibrary(); err != nil {
			return nil, nil, err
		}
	}
	program, fault = observe.Compile(source)
	return program, fault, nil
}

// Open gives a Stepper at step 0 of a program. If the text does not parse, that step is the
// last, and holds the error.
func (e *Engine) Open(source string, options OpenOptions) (state.Job[*Stepper], error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	program, fault, err := e.load(source)
	if err != nil {
		return nil, err
	}
	if fault != nil {
		return state.Ready[*Stepper]{Outcome: stepperOf(observe.Broken{Error: fault})}, nil
	}
	strategy := cmp.Or(puzzle.Strategy(options.Strategy), puzzle.Written)
	return &opening{study: e.newStudy(program, options.Seed), strategy: strategy}, nil
}

func stepperOf(source timeline.Source) *Stepper {
	return &Stepper{timeline.New(source, timeline.Budget)}
}
