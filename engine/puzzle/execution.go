package puzzle

import (
	"math"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/solve"
)

// An execution is one way to a program's solutions. The solver answers the part that can be read, and the machine
// replays each answer and goes on from it. With nothing read, the program runs as written.
type execution struct {
	program *lang.Program
	options Options
	// The machine starts when the reader is done, and so takes over its memory.
	reader  *Reader
	machine *machine.Machine
	puzzle  *Puzzle
	// With neither of these, the program runs as written.
	search  *solve.Search
	ordered *solve.Ordered

	// answer is the solver's latest, and replaying says that the machine is going on from it.
	answer    []int64
	replaying bool
	// scripts are used in turn, since the machine compares each with the one before.
	scripts [2][]int
	// notReplayed counts the solutions that the machine had no need to see.
	notReplayed int64
	// found counts all solutions, and spent the work.
	found, spent int64
	status       machine.Status
}

func newExecution(program *lang.Program, options Options) *execution {
	l := &execution{program: program, options: options, replaying: true}
	switch {
	case options.Strategy == Written:
		l.start(&Puzzle{})
	case options.Puzzle != nil:
		l.start(options.Puzzle)
	default:
		l.reader = NewReader(program, options.Options)
		l.reader.readsDependents, l.reader.skipsEpilogue = options.Strategy == Auto, true
	}
	return l
}

func (l *execution) start(p *Puzzle) {
	l.puzzle, l.reader, l.machine = p, nil, l.program.Start(l.options.Options)
	switch {
	case len(p.Choices) == 0:
	case l.options.Strategy != Auto:
		l.search, l.replaying = p.NewSearch(l.options.Strategy), false
	case p.Stop == nil && !l.options.Every && l.options.Wanted == math.MaxInt64:
		l.ordered, l.replaying = solve.NewCounting(p.Model), false
	case p.Stop == nil || p.hasClues():
		l.ordered, l.replaying = solve.NewOrdered(p.Model, int(min(l.options.Wanted, math.MaxInt32))), false
	}
}

func (l *execution) advance(work int) (rested bool, left int) {
	for work > 0 && !rested && l.status == machine.Running {
		switch {
		case l.reader != nil:
			var done bool
			if done, work = l.reader.Advance(work); done {
				l.start(l.reader.Puzzle())
			}
		case l.replaying:
			rested, work = l.replay(work)
		default:
			rested, work = l.solve(work)
		}
	}
	return rested || l.status != machine.Running, max(work, 0)
}

func (l *execution) isSolving() bool { return l.search != nil || l.ordered != nil }

func (l *execution) runsAsWritten() bool { return l.reader == nil && !l.isSolving() }

func (l *execution) release() {
	if l.reader != nil {
		l.reader.Puzzle()
	} else {
		l.machine.Release()
	}
}

func (l *execution) replay(work int) (solved bool, left int) {
	rested, left := l.machine.Advance(math.MaxInt64, work)
	if status := l.machine.Status(); status == machine.Exhausted && l.isSolving() && !l.machine.Exited() {
		l.replaying = false
	} else {
		l.status = status
	}
	return rested && l.replaying, left
}

func (l *execution) solve(work int) (solved bool, left int) {
	var event solve.Event
	units := work/WorkPerUnit + 1
	if l.ordered != nil {
		event = l.ordered.Run(&units)
		l.answer = l.ordered.Solution()
	} else if event = l.search.Run(&units); event == solve.Solved {
		l.answer = l.search.AppendSolution(l.answer[:0])
	}
	switch {
	case event == solve.Exhausted:
		l.status = machine.Exhausted
	case event != solve.Solved:
	case l.puzzle.Stop == nil && !l.options.Every && l.scripts[0] != nil:
		l.notReplayed++
		solved = true
	default:
		l.scripts[0], l.scripts[1] = l.puzzle.script(l.scripts[1][:0], l.answer), l.scripts[0]
		if l.replaying = true; l.options.Restarts {
			l.machine.Restart(l.scripts[0])
		} else {
			l.machine.Rescript(l.scripts[0])
		}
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

func (l *execution) outlook() machine.Status {
	if outlook := l.machine.Outlook(); !l.isSolving() || l.machine.Exited() || l.replaying && outlook == machine.Running {
		return outlook
	}
	if l.ordered != nil && !l.puzzle.isLast(l.answer) {
		return machine.Running
	}
	for depth := 0; l.search != nil && depth < l.search.Depth(); depth++ {
		if point := l.search.Point(depth); point.Rank+1 < point.Size {
			return machine.Running
		}
	}
	return machine.Exhausted
}

func (l *execution) counts() machine.Counts {
	if l.reader != nil {
		return machine.Counts{}
	}
	switch counts := l.machine.Counts(); {
	case l.search != nil:
		return l.puzzle.Total(l.search.Counts, counts, l.notReplayed)
	case l.ordered != nil:
		return l.puzzle.Total(l.ordered.Counts(), counts, l.notReplayed)
	default:
		return counts
	}
}

// Total adds the solver's counts to those of the machine that goes on from its answers.
func (p *Puzzle) Total(solver solve.Counts, counts machine.Counts, notReplayed int64) machine.Counts {
	if p.Stop == nil || p.seemsWhole {
		counts.Tests = 0 // they only repeat the solver's
	}
	counts.Choices += solver.Tried
	counts.Failures += solver.Failures
	counts.Tests += solver.Tests
	counts.Solutions += notReplayed
	counts.Steps += solver.Tried + solver.Failures
	return counts
}
