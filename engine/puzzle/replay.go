package puzzle

import (
	"math"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

const (
	replayBudget = 2_000_000
	// replaySlice is fixed, so that the outcome does not depend on the caller's slices.
	replaySlice = 4096
)

// A replayCheck is the second way to the program's end, for an epilogue that cannot be read symbolically, as when
// it sorts the answer. If the model has few answers, the program is simply run from each. That
// shows nothing about what it would do with a clue switched off, so every clue is Assumed.
type replayCheck struct {
	search  *solve.Search
	machine *machine.Machine
	// taken evaluates the path conditions of the clue tests that were read.
	taken func(answer []int64) []int64
	// While running, the machine is on its way to the end, where it must have made so many tests in all.
	running bool
	tests   int64
	// passed counts the answers that have got there.
	passed int
}

// isReplaying reports whether a replayCheck is under way, and starts one if the reading has just ended short.
func (r *Reader) isReplaying() bool {
	if r.done && !r.triedReplay {
		r.triedReplay = true
		if !r.puzzle.Whole && r.puzzle.seemsWhole && !r.skipsEpilogue && !r.hasOwnClues && len(r.puzzle.Choices) > 0 {
			r.replayCheck = &replayCheck{
				search: solve.NewSearch(r.puzzle.Model, solve.Quickest), taken: r.puzzle.Model.Evaluator(r.testPaths),
				machine: r.program.Start(r.options),
			}
			r.giveUpAt = r.budget - replayBudget
		}
	}
	return r.replayCheck != nil
}

// replaySome does one slice.
func (r *Reader) replaySome() {
	check, units := r.replayCheck, replaySlice
	over := r.budget < r.giveUpAt
	if check.running {
		rested, left := check.machine.Advance(math.MaxInt64, units*WorkPerUnit)
		if units = left / WorkPerUnit; rested {
			check.running, check.passed = false, check.passed+1
			over = over || check.machine.Status() != machine.Running || check.machine.Exited() ||
				check.machine.Depth() != len(r.puzzle.Choices) || check.machine.Counts().Tests != check.tests
		}
	} else if event := check.search.Run(&units); event == solve.Solved {
		r.replayAnswer(check.search.AppendSolution(nil))
	} else if event == solve.Exhausted {
		if over = true; check.passed > 0 {
			for clue := range r.puzzle.Assumed {
				r.puzzle.Assumed[clue] = true
			}
			r.finish()
		}
	}
	if r.spend(max(replaySlice-units, 1)); over {
		check.machine.Release()
		r.replayCheck = nil
	}
}

func (r *Reader) replayAnswer(answer []int64) {
	check := r.replayCheck
	// The reader's own machine has counted the tests that it ran ahead through.
	check.running, check.tests = true, check.machine.Counts().Tests+r.m.Counts().Tests
	values := check.taken(answer)
	for _, condition := range r.testPaths {
		check.tests += values[condition]
	}
	r.spend(r.puzzle.Model.Size() / 8)
	check.machine.Restart(Script(nil, answer))
}
