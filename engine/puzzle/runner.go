package puzzle

import (
	"math"
	"slices"

	"ambler/engine/compile"
	"ambler/engine/machine"
	"ambler/engine/solve"
)

// A Strategy is a way to run a program, by its public name.
type Strategy string

// The strategies.
const (
	Written   Strategy = "written"
	Early     Strategy = "early"
	Forward   Strategy = "forward"
	Propagate Strategy = "propagate"
	Auto      Strategy = "auto"
)

// NewSearch starts the search of a strategy that is neither Written nor Auto.
func (p *Puzzle) NewSearch(strategy Strategy) *solve.Search {
	return solve.NewSearch(p.Model, solve.Strategy(slices.Index([]Strategy{Early, Forward, Propagate}, strategy)))
}

// Options say how a Runner runs a program.
type Options struct {
	machine.Options
	Strategy Strategy
	// Wanted is about how many solutions will be asked for, or math.MaxInt64 for all.
	Wanted int64
	// Every brings the machine to every solution. Otherwise that is sure only of the first.
	Every bool
	// Puzzle saves reading the program, if that has been done with the same options.
	Puzzle *Puzzle
}

// A Runner finds a program's solutions. The solver answers the part that can be read, and
// the machine goes on from each answer.
type Runner struct {
	options Options
	machine *machine.Machine
	reader  *Reader
	puzzle  *Puzzle
	// With neither of these, the program runs as written.
	search  *solve.Search
	ordered *solve.Ordered

	// answer is the solver's latest, and busy says that the machine is going on from it.
	answer []int64
	busy   bool
	// scripts are used in turn, since the machine compares each with the one before.
	scripts [2][]int
	// unplayed counts the solutions that the machine had no need to see.
	unplayed int64
	status   machine.Status
}

// NewRunner starts a program.
func NewRunner(library *machine.Library, program *compile.Program, options Options) *Runner {
	r := &Runner{options: options, machine: library.Start(program, options.Options), busy: true}
	switch {
	case options.Strategy == Written:
	case options.Puzzle != nil:
		r.begin(options.Puzzle)
	default:
		r.reader = NewReader(library, program, options.Options)
		r.reader.readsDependents = options.Strategy == Auto
	}
	return r
}

func (r *Runner) begin(p *Puzzle) {
	r.puzzle, r.reader = p, nil
	switch {
	case len(p.Choices) == 0:
	case r.options.Strategy != Auto:
		r.search, r.busy = p.NewSearch(r.options.Strategy), false
	case p.Stop == nil && !r.options.Every && r.options.Wanted == math.MaxInt64:
		r.ordered, r.busy = solve.NewCounting(p.Model), false
	case p.Stop == nil || p.hasClues():
		r.ordered, r.busy = solve.NewOrdered(p.Model, int(min(r.options.Wanted, math.MaxInt32))), false
	}
}

// Advance runs for about so many of the machine's instructions. It rests at each solution,
// and when Status is no longer Running.
func (r *Runner) Advance(work int) (rested bool, left int) {
	for work > 0 && !rested && r.status == machine.Running {
		switch {
		case r.reader != nil:
			var done bool
			if done, work = r.reader.Advance(work); done {
				r.begin(r.reader.Puzzle())
			}
		case r.busy:
			rested, work = r.play(work)
		default:
			rested, work = r.solve(work)
		}
	}
	return rested || r.status != machine.Running, max(work, 0)
}

func (r *Runner) isSolving() bool { return r.search != nil || r.ordered != nil }

func (r *Runner) play(work int) (solved bool, left int) {
	rested, left := r.machine.Advance(math.MaxInt64, work)
	if status := r.machine.Status(); status == machine.Exhausted && r.isSolving() && !r.machine.Exited() {
		r.busy = false
	} else {
		r.status = status
	}
	return rested && r.busy, left
}

func (r *Runner) solve(work int) (solved bool, left int) {
	var event solve.Event
	units := work/WorkPerUnit + 1
	if r.ordered != nil {
		event = r.ordered.Run(&units)
		r.answer = r.ordered.Solution()
	} else if event = r.search.Run(&units); event == solve.Solved {
		r.answer = r.search.AppendSolution(r.answer[:0])
	}
	switch {
	case event == solve.Exhausted:
		r.status = machine.Exhausted
	case event != solve.Solved:
	case r.puzzle.Stop == nil && !r.options.Every && r.scripts[0] != nil:
		r.unplayed++
		solved = true
	default:
		r.scripts[0], r.scripts[1] = r.puzzle.script(r.scripts[1][:0], r.answer), r.scripts[0]
		r.machine.Rescript(r.scripts[0])
		r.busy = true
	}
	return solved, (units - 1) * WorkPerUnit
}

// Script appends an answer of the solver's, as the machine takes it.
func Script(to []int, answer []int64) []int {
	for _, position := range answer {
		to = append(to, int(position))
	}
	return to
}

// Machine holds the output and any fault, and rests at the first solution or, with Every, at each.
func (r *Runner) Machine() *machine.Machine { return r.machine }

// Status says whether the run can go on.
func (r *Runner) Status() machine.Status { return r.status }

// Outlook is as the machine's, at a solution.
func (r *Runner) Outlook() machine.Status {
	if outlook := r.machine.Outlook(); !r.isSolving() || r.machine.Exited() || r.busy && outlook == machine.Running {
		return outlook
	}
	if r.ordered != nil && !r.puzzle.isLast(r.answer) {
		return machine.Running
	}
	for depth := 0; r.search != nil && depth < r.search.Depth(); depth++ {
		if point := r.search.Point(depth); point.Rank+1 < point.Size {
			return machine.Running
		}
	}
	return machine.Exhausted
}

// Counts gives the totals of the solver and the machine together.
func (r *Runner) Counts() machine.Counts {
	switch counts := r.machine.Counts(); {
	case r.search != nil:
		return r.puzzle.Total(r.search.Counts, counts, r.unplayed)
	case r.ordered != nil:
		return r.puzzle.Total(r.ordered.Counts(), counts, r.unplayed)
	default:
		return counts
	}
}

// Total adds the solver's counts to those of the machine that goes on from its answers.
func (p *Puzzle) Total(solver solve.Counts, counts machine.Counts, unplayed int64) machine.Counts {
	if p.Whole {
		counts.Tests = 0 // they only repeat the solver's
	}
	counts.Choices += solver.Tried
	counts.Failures += solver.Failures
	counts.Tests += solver.Tests
	counts.Solutions += unplayed
	counts.Steps += solver.Tried + solver.Failures
	return counts
}

// Release gives up the run's memory. It must not be used again.
func (r *Runner) Release() { r.machine.Release() }
