package puzzle

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/solve"
)

// The limits of a reading. Budgets are in symbolic instructions, each about a unit of the solver's work.
const (
	readingBudget = 10_000_000
	// branchingBudget is for one stretch in which the program has several branches.
	branchingBudget = 1_500_000
	// longStretch is how far a program is run symbolically before asking whether there is any need.
	longStretch = 20_000
	// longestConcreteRun is fixed, so that a reading does not depend on how it is sliced.
	longestConcreteRun = 256
	largestModel       = 1_000_000
	mostChoices        = 50_000
	largestHeap        = 128 << 20
	// mostCases is the most values of an unknown that are tried one by one.
	mostCases = 1024
)

// A Reader reads a program as a puzzle. The machine runs the instructions, and asks it before each (prepare) and
// at each call of a native (intercept).
type Reader struct {
	m       machine.Symbolic
	program *lang.Program
	options machine.Options
	model   *solve.Model
	puzzle  Puzzle
	rules   rules
	done    bool
	budget  int
	pauseAt int
	// giveUpAt is the budget at which to give up.
	giveUpAt int
	// reviewAt is the budget at which to ask again whether anything is left to read.
	reviewAt int
	mode     mode

	// instruction is the one that runs, and at the latest of the program's own.
	instruction *code.Instruction
	at          code.Span
	// betweenInstructions says that the machine is between two instructions, not in the middle of one.
	betweenInstructions bool
	reach               code.Reach

	unknowns []unknown
	atoms    map[atomKey]int64
	// compared holds the strings that have become atoms, as they were; touched is one that may have changed.
	compared map[Value]string
	touched  Value
	// branchDependent holds the strings that a branch has changed, whose text therefore depends on the branch.
	branchDependent map[Value]bool
	// definitions are those that were last found to leave the model true.
	definitions Value
	// hasOwnClues says that some clue has called a method of the program's own.
	hasOwnClues bool
	sortings    map[Value]sorting
	// readsDependents says that reading goes on through a choice whose values depend on another.
	readsDependents bool
	remainders      map[Value]remainder
	// samples are for Reader.sample.
	samples []Value

	branches
	proofs
	epilogue
}

// NewReader starts to read a program. The options give the seed, and the clues that are off.
func NewReader(program *lang.Program, options machine.Options) *Reader {
	r := &Reader{
		options: machine.Options{Seed: options.Seed, CluesOff: options.CluesOff},
		program: program, branchDependent: map[Value]bool{}, model: solve.NewModel(), budget: readingBudget, reviewAt: readingBudget - longStretch,
		atoms: map[atomKey]int64{}, compared: map[Value]string{}, sortings: map[Value]sorting{}, remainders: map[Value]remainder{},
	}
	r.puzzle.Model = r.model
	r.unknowns, r.puzzle.Choices = make([]unknown, 0, 64), make([]Choice, 0, 32)
	r.root = &path{condition: solve.True, full: solve.True, live: 1}
	r.path = r.root
	r.puzzle.Assumed = make([]bool, program.ClueCount)
	switch {
	case program.Names(code.Capture):
		r.done, r.puzzle.Stop = true, &Stop{program.Uses[code.Capture].At, ownCallcc.With()}
	case !program.Names(code.Choose):
		r.done, r.puzzle.Stop = true, &Stop{code.Span{}, noChoices.With()}
	default:
		r.m.Machine = program.Start(r.options)
		r.rules = r.askRules()
	}
	return r
}

// Advance reads on for about so many of the machine's instructions, and gives what is left of them.
func (r *Reader) Advance(work int) (done bool, left int) {
	r.pauseAt = r.budget - max(work/WorkPerUnit, 1)
	for !r.done && r.budget > r.pauseAt {
		if r.mode == runningAhead {
			r.runAhead()
			continue
		}
		r.m.RunSymbolic((*executor)(r))
		if r.m.Status() != machine.Running {
			r.giveUp(mayRaise)
		}
	}
	for r.isReplaying() && r.budget > r.pauseAt {
		r.replaySome()
	}
	return r.done && r.replayCheck == nil, max(r.budget-r.pauseAt, 0) * WorkPerUnit
}

// A mode says how the program is run. Long work before its first choice can run at full speed.
type mode uint8

const (
	starting mode = iota
	runningAhead
	symbolic
)

func (r *Reader) runAhead() {
	work := (r.budget - r.pauseAt) * WorkPerUnit
	rested, left := r.m.RunAhead((*executor)(r), work)
	r.spend((work-left)/WorkPerUnit + 1)
	if !rested && r.budget >= 0 {
		return
	}
	r.locate()
	switch {
	case r.m.Status() == machine.Failed:
		r.stop(mayRaise.With())
	case r.m.Status() != machine.Running:
		r.stop(neverHolds.With())
	case rested:
		r.finish()
	default:
		r.stop(tooLong.With())
	}
}

// locate finds out where running ahead has got to.
func (r *Reader) locate() {
	for frame := range r.m.Frames {
		if r.instruction = &frame.Function.Code[frame.Index]; !frame.Function.Library {
			r.at = r.instruction.Span
			return
		}
	}
}

// Puzzle gives the outcome, once Advance is done, and ends the reader.
func (r *Reader) Puzzle() *Puzzle {
	if r.m.Machine != nil {
		r.m.Release()
		r.m.Machine = nil
	}
	puzzle := r.puzzle
	if !puzzle.Whole && puzzle.Obstacle == nil {
		puzzle.Obstacle = puzzle.Stop
	}
	return &puzzle
}

func (r *Reader) spend(work int) { r.budget -= work }

// An executor is a Reader as the machine sees it.
type executor Reader

func (g *executor) Ready() bool {
	g.betweenInstructions = true
	ready := (*Reader)(g).ready()
	g.betweenInstructions = false
	return ready
}

func (g *executor) Intercept(call machine.Call) (Value, bool) { return (*Reader)(g).intercept(call) }

// ready brings the branch that is furthest behind to an instruction that the machine can run.
func (r *Reader) ready() bool {
	for !r.done && r.budget > r.pauseAt {
		r.spend(max(1, r.m.Worked()/WorkPerUnit))
		switch {
		case len(r.m.Output()) > 0 && !r.inEpilogue:
			r.stop(prints.With())
		case len(r.unknowns) > 0 && r.isOverridden():
			r.stop(redefines.With())
		case r.touched != machine.False && r.compared[r.touched] != r.m.Text(r.touched):
			r.stop(changesString.With())
		case r.budget < r.giveUpAt || r.model.Size() > largestModel || len(r.puzzle.Choices) > mostChoices || r.m.Allocated() > largestHeap:
			r.stop(tooLong.With())
		case r.mode == starting && r.budget < readingBudget-longStretch:
			r.mode = runningAhead
			return false
		case r.budget < r.reviewAt && r.path == r.root && !r.inEpilogue:
			if r.reviewAt = r.budget - longStretch; !r.maySearchOn() {
				r.readPast(usesAnswer)
			}
		case r.path != r.root && r.switchBranch():
		default:
			r.touched = machine.False
			if r.mode == symbolic && r.path == r.root && !r.inEpilogue {
				ran, inFunction := r.m.RunConcrete(longestConcreteRun)
				if r.spend(ran); !inFunction {
					return true
				}
			}
			function, index := r.m.Next()
			if r.instruction = &function.Code[index]; !function.Library {
				r.at = r.instruction.Span
			}
			if r.prepare(index) {
				return true
			}
		}
	}
	return false
}

// isOverridden says whether the program has redefined something that the model takes for granted.
func (r *Reader) isOverridden() bool {
	if r.definitions == r.m.Definitions() {
		return false
	}
	// A string that has been given methods of its own is no atom any more.
	isStale := func(u unknown) bool { return u.sort&(atoms|others) == atoms && r.sortOfAll(u.items)&others != 0 }
	if r.spend(len(r.unknowns) / 8); r.m.OverridesCore() || slices.ContainsFunc(r.unknowns, isStale) {
		return true
	}
	r.definitions = r.m.Definitions()
	return false
}

// giveUp abandons the running branch. That ends the reading, unless its path condition cannot hold.
func (r *Reader) giveUp(reason message.Entry) Value {
	if !r.dropIfInfeasible() {
		r.stop(reason.With())
	}
	return machine.Nil
}

func (r *Reader) dropIfInfeasible() (dropped bool) {
	if dropped = len(r.waiting) > 0 && r.isInfeasible(solve.True); dropped {
		r.dropBranch()
	}
	return dropped
}

// stop ends the reading short of the program's end.
func (r *Reader) stop(reason message.Text) {
	if r.done {
		return
	}
	r.done, r.puzzle.Obstacle = true, &Stop{r.places()[0], reason}
	if !r.inEpilogue {
		r.puzzle.Stop, r.puzzle.seemsWhole = r.puzzle.Obstacle, !r.maySearchOn()
	}
}

// finish ends a reading whose every path has reached the program's end. Nothing else makes a puzzle Whole.
func (r *Reader) finish() {
	r.done, r.puzzle.Whole, r.puzzle.Obstacle = true, true, nil
	if stop := r.puzzle.Stop; stop != nil && stop.Reason.Key != prints.Key {
		stop.Reason = usesAnswer.With()
	}
}

// places lists where each of the program's own frames stands, innermost first.
func (r *Reader) places() []code.Span {
	var places []code.Span
	top, index := r.m.Next()
	if !r.betweenInstructions {
		index = max(index-1, 0)
	}
	innermost := true
	for frame := range r.m.Frames {
		switch {
		case innermost && !top.Library:
			places = append(places, top.Code[index].Span)
		case !innermost && !frame.Function.Library:
			places = append(places, frame.Span())
		}
		innermost = false
	}
	return append(places, r.at)[:max(len(places), 1)]
}

// maySearchOn guesses whether a choice or a clue may be still to come.
func (r *Reader) maySearchOn() bool {
	if r.reach == nil {
		r.reach = r.program.Reach()
	}
	places := r.places()
	r.spend(len(places))
	return r.reach.SearchesAfter(places[0], false) ||
		slices.ContainsFunc(places[1:], func(at code.Span) bool { return r.reach.SearchesAfter(at, true) })
}
