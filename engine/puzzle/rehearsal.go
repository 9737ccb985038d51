package puzzle

import (
	"math"

	"ambler/engine/machine"
	"ambler/engine/solve"
)

const (
	rehearsalBudget = 2_000_000
	// rehearsalSlice is fixed, so that the outcome does not depend on the caller's slices.
	rehearsalSlice = 4096
)

// A rehearsal is the second way to the program's end, for an epilogue that cannot be read symbolically, as when
// it sorts the answer. If the model has few answers, the program is simply run from each. That
// shows nothing about what it would do with a clue switched off, so every clue becomes a guard.
type rehearsal struct {
	search  *solve.Search
	machine *machine.Machine
	// taken evaluates the path conditions of the clue tests that were read.
	taken func(answer []int64) []int64
	// While busy, the machine is on its way to the end, where it must have made so many tests in all.
	busy  bool
	tests int64
	// passed counts the answers that have got there.
	passed int
}

// rehearses reports whether a rehearsal is under way, and starts one if the reading has just ended short.
func (r *Reader) rehearses() bool {
	if r.done && !r.rehearsed {
		r.rehearsed = true
		if !r.puzzle.Whole && r.puzzle.seemsWhole && !r.skipsEpilogue && !r.hasOwnClues && len(r.puzzle.Choices) > 0 {
			r.rehearsal = &rehearsal{
				search: solve.NewSearch(r.puzzle.Model, solve.Quickest), taken: r.puzzle.Model.Evaluator(r.testPaths),
				machine: r.program.Start(r.options),
			}
			r.floor = r.budget - rehearsalBudget
		}
	}
	return r.rehearsal != nil
}

// rehearse does one slice.
func (r *Reader) rehearse() {
	h, units := r.rehearsal, rehearsalSlice
	over := r.budget < r.floor
	if h.busy {
		rested, left := h.machine.Advance(math.MaxInt64, units*WorkPerUnit)
		if units = left / WorkPerUnit; rested {
			h.busy, h.passed = false, h.passed+1
			over = over || h.machine.Status() != machine.Running || h.machine.Exited() ||
				h.machine.Depth() != len(r.puzzle.Choices) || h.machine.Counts().Tests != h.tests
		}
	} else if event := h.search.Run(&units); event == solve.Solved {
		r.rehearseFrom(h.search.AppendSolution(nil))
	} else if event == solve.Exhausted {
		if over = true; h.passed > 0 {
			for clue := range r.puzzle.Guards {
				r.puzzle.Guards[clue] = true
			}
			r.finish()
		}
	}
	if r.spend(max(rehearsalSlice-units, 1)); over {
		h.machine.Release()
		r.rehearsal = nil
	}
}

func (r *Reader) rehearseFrom(answer []int64) {
	h := r.rehearsal
	// The reader's own machine has counted the tests that it ran ahead through.
	h.busy, h.tests = true, h.machine.Counts().Tests+r.m.Counts().Tests
	values := h.taken(answer)
	for _, condition := range r.testPaths {
		h.tests += values[condition]
	}
	r.spend(r.puzzle.Model.Size() / 8)
	h.machine.Restart(Script(nil, answer))
}
