package explain

import (
	"slices"

	"ambler/engine/solve"
)

// Budgets, in the solver's units of work. A million take about 30 ms in wasm.
const (
	million = 1_000_000
	// trialBudget is for one search among the many that a question needs.
	trialBudget = 20 * million
	// questionBudget is for all of them together.
	questionBudget = 150 * million
	// setupCost is charged for each search, on top of what it counts itself.
	setupCost = 200
)

// An outcome is what a search found within its budget.
type outcome struct {
	solutions int64
	// ended says that the search can go no further, and exhausted that there are no more.
	ended, exhausted bool
	fault            *Stop
}

// impossible says that there is certainly no solution.
func (o outcome) impossible() bool { return o.solutions == 0 && o.exhausted }

// A task answers a question by one search after another. Since it must be able to pause, it is written in
// continuation-passing style: each search is given with what to do next, in place of a loop around them.
type task struct {
	*problem
	// search is released when it is over, unless it is the one kept to be taken up again.
	search, kept searcher
	found        outcome
	wanted       int64
	// budget is what is left for this search, and total for the whole task.
	budget, total int
	next          func(outcome)
}

func newTask(p *problem) task {
	p.sortConstraints()
	return task{problem: p, total: questionBudget}
}

// count runs a search until it has found the wanted number of solutions, or spent its budget.
func (t *task) count(search searcher, wanted int64, budget int, next func(outcome)) {
	t.search, t.found, t.wanted, t.budget, t.next = search, outcome{}, wanted, min(budget, t.total), next
}

// try looks for one solution.
func (t *task) try(search searcher, next func(outcome)) { t.count(search, 1, trialBudget, next) }

// Advance does about that much work, in the solver's units, and says whether the task is done.
func (t *task) Advance(work int) (done bool) {
	for t.next != nil && work > 0 {
		allowed := min(work, t.budget)
		left := allowed
		switch t.search.Run(&left) {
		case solve.Solved:
			t.found.solutions++
		case solve.Exhausted:
			t.found.ended = true
			t.found.exhausted, t.found.fault = t.search.Ending()
		default:
		}
		spent := allowed - left
		t.budget -= spent
		if t.budget <= 0 || t.found.solutions == t.wanted || t.found.ended {
			spent += setupCost + t.Model.Size()/2
			next := t.next
			if t.next = nil; t.search != t.kept {
				t.search.Release()
			}
			next(t.found)
		}
		work -= spent
		t.total -= spent
	}
	return t.next == nil
}

// minimize shrinks a set for which there is no solution to a minimal unsatisfiable core: one from which no
// single member can be dropped. It deletes members in ever smaller runs, so a small core of a large set is
// found quickly. The result is not minimal if some search ran out of budget.
//
// In a model, fewer clues never mean fewer solutions, so a member that was needed once stays needed. A program
// need not be so: its own clue function may fail when it is given true. So where the program itself has been
// run, the members that were kept before a later one was dropped are tried again.
func (t *task) minimize(set []int, search func(subset []int) searcher, next func(core []int, minimal bool)) {
	minimal, monotonic, stale := true, true, false
	var drop func(from, length int)
	drop = func(from, length int) {
		if from >= len(set) && length > 1 {
			from, length = 0, length/2
		} else if from >= len(set) && stale && !monotonic {
			from, minimal, stale = 0, true, false
		}
		if from >= len(set) || t.total <= 0 {
			next(set, minimal && from >= len(set))
			return
		}
		rest := slices.Delete(slices.Clone(set), from, min(from+length, len(set)))
		trial := search(rest)
		if _, inModel := trial.(modelSearch); !inModel {
			monotonic = false
		}
		t.try(trial, func(found outcome) {
			if found.impossible() {
				set, stale = rest, stale || length == 1 && from > 0
				drop(from, length)
				return
			}
			if length == 1 && found.solutions == 0 && found.fault == nil {
				minimal = false
			}
			drop(from+length, length)
		})
	}
	drop(0, max(1, len(set)/2))
}
