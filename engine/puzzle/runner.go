package puzzle

import (
	"slices"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/solve"
	"ambler/engine/state"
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
	// Restarts replays each answer from the beginning, as a stepper does, so that the two count the same tests.
	Restarts bool
	// Puzzle saves reading the program, if that has been done with the same options.
	Puzzle *Puzzle
}

// A Runner finds a program's solutions under a strategy.
//
// The solver can be far slower than the text, as when each choice is a move in a game. So Auto is a portfolio of
// two: a search that has gone on for a while shares its time with a plain run. Both come to the same solutions and
// output, and whichever gets to the next solution first leads.
type Runner struct {
	// leader is one of the other two. asWritten is nil until it is needed.
	leader, withSolver, asWritten *execution
	// running is the execution whose turn it is, and turn the work that is left of that, out of turnWork.
	running        *execution
	turn, turnWork int
	// credit is the turns that the plain run is owed.
	credit float64
	// alone says that there has been no room for a plain run.
	alone    bool
	forecast forecast
}

const (
	// Turns are of one length whatever slices the caller gives, so that a run always goes the same way.
	usualTurnWork = 1 << 14
	// headStart is the turns after which the plain run starts: a few milliseconds.
	headStart = 32
	// However hopeless it seems, the plain run gets one turn for so many. It gets more if few solutions
	// are wanted, since those may come at any time.
	turnsForAll, turnsForFew = 32, 4
	fewSolutions             = 100
	// For one turn of the solver's, the plain run gets eagerness once the solver has taken as long as
	// the plain run still needs, and never more than mostTurns.
	eagerness, mostTurns = 4, 8
	// solverMemory is the size past which the solver gets no more turns.
	solverMemory = machine.MemoryLimit / 4
)

// NewRunner starts a program.
func NewRunner(program *lang.Program, options Options) *Runner {
	own := newExecution(program, options)
	return &Runner{leader: own, withSolver: own, turnWork: usualTurnWork}
}

// Advance runs for about so many of the machine's instructions. It rests at each solution,
// and when Status is no longer Running.
func (r *Runner) Advance(work int) (rested bool, left int) {
	if r.asWritten == nil && (r.withSolver.options.Strategy != Auto || r.withSolver.runsAsWritten()) {
		return r.withSolver.advance(work)
	}
	for work > 0 && r.Status() == machine.Running {
		if r.turn == 0 {
			r.running, r.turn = r.nextExecution(), r.turnWork
		}
		l, allowed := r.running, r.turn
		rested, r.turn = l.advance(allowed)
		l.spent += int64(allowed - r.turn)
		work -= allowed - r.turn
		if !rested {
			continue
		}
		if l.found++; l == r.leader || l.found > r.leader.found || l.status != machine.Running {
			r.leader = l
			return true, max(work, 0)
		}
	}
	return r.Status() != machine.Running, max(work, 0)
}

func (r *Runner) nextExecution() *execution {
	switch {
	case r.asWritten != nil && r.withSolver.runsAsWritten():
		// Nothing was read, so the two are the same run. The one that is further on stays.
		if r.asWritten.counts().Steps > r.withSolver.counts().Steps {
			r.withSolver, r.asWritten = r.asWritten, r.withSolver
		}
		r.asWritten.release()
		r.leader, r.asWritten = r.withSolver, nil
		return r.withSolver
	case r.asWritten != nil && (r.withSolver.isLarge() || r.asWritten.isLarge()) && !r.withSolver.solverIsLarge():
		// The two would have to share the memory limit, so the one that leads goes on alone.
		if r.leader == r.asWritten {
			r.withSolver, r.asWritten = r.asWritten, r.withSolver
		}
		r.asWritten.release()
		r.asWritten, r.alone = nil, true
		return r.withSolver
	case r.withSolver.spent < headStart*int64(r.turnWork) || r.withSolver.runsAsWritten():
		return r.withSolver
	case (r.alone || r.withSolver.isLarge()) && !r.withSolver.solverIsLarge():
		return r.withSolver
	case r.asWritten == nil:
		r.asWritten = newExecution(r.withSolver.program, Options{Options: r.withSolver.options.Options, Strategy: Written})
	}
	if r.withSolver.solverIsLarge() {
		return r.asWritten
	}
	if r.credit >= 1 {
		r.credit--
		r.forecast.update(r.asWritten)
		return r.asWritten
	}
	least := 1.0 / turnsForAll
	if wanted := r.withSolver.options.Wanted; wanted <= fewSolutions && r.leader.found < wanted {
		least = 1.0 / turnsForFew
	}
	r.credit += min(max(least, eagerness*float64(r.withSolver.spent)*r.forecast.speed), mostTurns)
	return r.withSolver
}

func (l *execution) isLarge() bool {
	if l.reader != nil {
		return l.reader.m.Machine != nil && l.reader.m.IsLarge()
	}
	return l.machine.IsLarge()
}

func (l *execution) solverIsLarge() bool { return l.ordered != nil && l.ordered.Bytes() > solverMemory }

// A forecast says how soon a run as written will have tried everything, from its recent pace.
type forecast struct {
	// speed is one over the work that remains, or 0 if it seems endless.
	speed float64
	// The run had got so far when it had spent so much.
	explored float64
	spent    int64
}

func (f *forecast) update(l *execution) {
	if l.spent <= 2*f.spent {
		return
	}
	explored, share := 0.0, 1.0
	for depth := 0; depth < l.machine.Depth() && share > 0; depth++ {
		choice := l.machine.Choice(depth)
		share /= float64(choice.Size)
		explored += share * float64(choice.Position)
	}
	// The first values are often dismissed at once, which says nothing of the rest.
	if f.spent > 0 && explored < 1 {
		f.speed = (explored - f.explored) / float64(l.spent-f.spent) / (1 - explored)
	}
	f.explored, f.spent = explored, l.spent
}

// Machine gives the machine at a rest. It holds any fault, and stands at the first solution or,
// with Every, at each. It may be another at the next rest.
func (r *Runner) Machine() *machine.Machine { return r.leader.machine }

// Transcript gives all that has been printed.
func (r *Runner) Transcript() state.Transcript {
	if r.leader.reader != nil {
		return state.Transcript{}
	}
	return r.leader.machine.Transcript()
}

// Status says whether the run can go on.
func (r *Runner) Status() machine.Status { return r.leader.status }

// Outlook is as the machine's, at a solution.
func (r *Runner) Outlook() machine.Status { return r.leader.outlook() }

// Counts gives the totals of the solver and the machine together.
func (r *Runner) Counts() machine.Counts { return r.leader.counts() }

// Release gives up the run's memory. It must not be used again.
func (r *Runner) Release() {
	if r.withSolver.release(); r.asWritten != nil {
		r.asWritten.release()
	}
}
