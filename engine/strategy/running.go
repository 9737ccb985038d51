package strategy

import (
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/state"
)

// A Running is a program on its way to a Result. It is a state.Job whose Value may be asked for
// at any time, so that a run that is cut short still says what it had found.
type Running struct {
	program *lang.Program
	// runner is nil once the run is over.
	runner *puzzle.Runner
	// first is there while the first solution is being put into words.
	first *inspection
	// wanted is how many solutions to stop after.
	wanted int64
	result state.Result
	steps  int64
	tests  int64
	// output is all that has been printed, of which TakeOutput has given taken bytes.
	output state.Transcript
	taken  int
}

// Run starts a program towards its Result.
func Run(program *lang.Program, options puzzle.Options) *Running {
	return &Running{program: program, runner: puzzle.NewRunner(program, options), wanted: options.Wanted, result: state.Result{Variables: map[string]string{}}}
}

// Broken gives the run of a text that does not compile, which is over at once.
func Broken(fault *state.Error) *Running {
	return &Running{result: state.Result{Variables: map[string]string{}, Error: fault}}
}

// Advance runs for about so much work, and says whether the run is over.
func (r *Running) Advance(work int) (done bool) {
	for r.runner != nil && work > 0 {
		if r.first != nil {
			work = r.inspectNext(work)
			continue
		}
		var rested bool
		rested, work = r.runner.Advance(work)
		r.count()
		switch status := r.runner.Status(); {
		case status == machine.Failed:
			r.result.Error = observe.Fault(r.program, r.runner.Machine())
			r.finish(status)
		case status != machine.Running:
			r.finish(status)
		case rested && r.result.Solutions == 1:
			r.first = newInspection(r.program.Language, r.runner.Machine())
		case rested:
			r.finishIfEnough()
		}
	}
	return r.runner == nil
}

// inspectNext adds one of the first solution's variables to the result, or at last its value.
func (r *Running) inspectNext(work int) (left int) {
	first := r.first
	if len(first.variables) > 0 {
		variable := first.variables[0]
		first.variables = first.variables[1:]
		r.result.Variables[variable.Name], left = first.inspect(variable.Value, work)
		return left
	}
	value, left := first.inspect(first.machine.Event().Value, work)
	r.result.Value, r.first = &value, nil
	r.finishIfEnough()
	return left
}

func (r *Running) finishIfEnough() {
	if r.result.Solutions >= r.wanted {
		r.finish(r.runner.Outlook())
	}
}

func (r *Running) count() {
	counts := r.runner.Counts()
	totals := observe.Totals(counts)
	r.result.Solutions, r.result.Choices, r.result.Failures = totals.Solutions, totals.Choices, totals.Failures
	r.steps, r.tests, r.output = counts.Steps, totals.Tests, r.runner.Transcript()
}

func (r *Running) finish(status machine.Status) {
	r.result.Complete = status == machine.Exhausted
	r.runner.Release()
	r.runner = nil
}

// TakeOutput gives what has been printed since it was last called.
func (r *Running) TakeOutput() []state.Piece {
	fresh := r.output.Pieces(r.taken, r.output.End())
	r.taken = r.output.End()
	return fresh
}

// TakePart is TakeOutput for the next part of a long output, which the run then forgets.
// It gives nil if what is left is short enough for Value.
func (r *Running) TakePart() []state.Piece {
	from, to := r.taken, r.output.PartEnd(r.taken)
	if to == r.output.End() {
		return nil
	}
	part := r.output.Pieces(from, to)
	if r.taken = to; r.runner != nil {
		r.runner.Machine().ForgetOutput(to)
		r.output = r.runner.Transcript()
	}
	return part
}

// Progress gives the totals so far.
func (r *Running) Progress() state.Progress {
	counts := state.Counts{Choices: r.result.Choices, Tests: r.tests, Failures: r.result.Failures, Solutions: r.result.Solutions}
	return state.Progress{Step: strconv.FormatInt(r.steps, 10), Counts: counts, Fraction: -1}
}

// Value gives the result so far. Its output leaves out what has been taken.
func (r *Running) Value() state.Result {
	result := r.result
	result.Output, result.Stderr, result.Pieces = state.Streams(r.output.Pieces(r.taken, r.output.End()))
	return result
}
