package explain

import (
	"math"
	"slices"
)

const (
	// firstCountBudget is how long counting may keep the other explanations waiting.
	firstCountBudget = 30 * million
	lastCountBudget  = 1000 * million
	// Every clue gets a short search before any gets a longer one.
	firstPassBudget  = million / 4
	secondPassBudget = 10 * million
	// mostKept is the number of solutions that can be browsed.
	mostKept = 1000
)

// An explainer works out an Explanation.
type explainer struct {
	task
	result Explanation
	// extra holds, for each clue, the solutions that only it rules out, where the model shows them.
	extra []*Count
}

// newExplainer starts to explain a program.
func newExplainer(p *problem) *explainer {
	e := &explainer{task: newTask(p), extra: make([]*Count, len(p.Clues))}
	e.kept = p.Rerun(nil)
	e.result = Explanation{Reading: p.Reading, Counting: true}
	for _, clue := range p.Clues {
		e.result.Clues = append(e.result.Clues, Clue{Line: clue.Line, Need: Pending})
	}
	e.countOn(firstCountBudget, func() {
		if e.result.Counting && e.result.Count.Solutions > 0 && p.Reading.Whole {
			e.findNeeds(func() { e.countOn(lastCountBudget, e.finish) })
		} else {
			e.countOn(lastCountBudget, e.explainCount)
		}
	})
	return e
}

// Value is what has been found so far.
func (e *explainer) Value() Explanation {
	result := e.result
	if e.next != nil && e.search == e.kept {
		result.Count.Solutions += e.found.solutions
	}
	result.Kept = int(min(result.Count.Solutions, mostKept))
	result.Clues = slices.Clone(result.Clues)
	for clue, extra := range e.extra {
		if extra != nil {
			result.Clues[clue].Without = Count{result.Count.Solutions + extra.Solutions, result.Count.Exact && extra.Exact}
		}
	}
	return result
}

// countOn counts further solutions, if there may be any.
func (e *explainer) countOn(budget int, next func()) {
	if !e.result.Counting {
		next()
		return
	}
	e.total = budget
	e.count(e.kept, math.MaxInt64, budget, func(found outcome) {
		e.result.Count = Count{e.result.Count.Solutions + found.solutions, found.exhausted}
		e.result.Error = found.fault
		e.result.Counting = !found.ended && budget < lastCountBudget
		e.total = 2 * questionBudget
		next()
	})
}

func (e *explainer) explainCount() {
	switch count := e.result.Count; {
	case count.Exact && count.Solutions == 0:
		e.minimize(e.allClues(), e.problem.search, func(core []int, minimal bool) {
			e.result.Conflict, e.result.Minimal = core, minimal
			e.finish()
		})
	case count.Solutions > 0 && e.result.Error == nil:
		e.findNeeds(e.finish)
	default:
		e.finish()
	}
}

func (e *explainer) finish() {
	e.result.Done = true
	e.kept.Release()
}

// findNeeds finds whether each clue is needed: all of them on a small budget, then the harder ones on a larger.
func (e *explainer) findNeeds(next func()) {
	var again []int
	var visit func(clues []int, budget int)
	visit = func(clues []int, budget int) {
		switch {
		case len(clues) > 0 && e.total > 0:
			e.countWithout(clues[0], budget, func(settled bool) {
				if !settled && budget == firstPassBudget {
					again = append(again, clues[0])
				}
				visit(clues[1:], budget)
			})
		case budget == firstPassBudget && len(again) > 0:
			visit(again, min(secondPassBudget, max(e.total/len(again), firstPassBudget+1)))
		default:
			for i := range e.result.Clues {
				if clue := &e.result.Clues[i]; clue.Need == Pending {
					clue.Need = Undecided
				}
			}
			next()
		}
	}
	visit(e.allClues(), firstPassBudget)
}

// countWithout counts the solutions without a clue. With a model it counts just those that break
// the clue, so that the first of them shows it to be needed, however many the others are.
func (e *explainer) countWithout(index, budget int, next func(settled bool)) {
	clue, others := &e.result.Clues[index], without(e.allClues(), index)
	judge := func(found outcome, needed bool) {
		if needed {
			clue.Need = Needed
		} else if found.exhausted {
			clue.Need = Redundant
		}
		next(found.ended)
	}
	if e.modelSuffices(others) {
		broken := e.Model.Not(e.condition(index))
		e.count(e.solve(others, broken), math.MaxInt64, budget, func(found outcome) {
			e.extra[index] = &Count{found.solutions, found.exhausted}
			judge(found, found.solutions > 0)
		})
		return
	}
	e.count(e.rerun(others), math.MaxInt64, budget, func(found outcome) {
		count := e.result.Count
		clue.Without = Count{found.solutions, found.exhausted}
		if found.fault != nil {
			clue.Without = Count{}
		}
		changed := found.solutions > count.Solutions || found.exhausted && found.solutions < count.Solutions
		// Against a count that is not exact, neither more nor as many proves anything.
		found.exhausted = found.exhausted && count.Exact
		judge(found, found.fault != nil || count.Exact && changed)
	})
}
