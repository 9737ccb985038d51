package explain

import (
	"slices"

	"ambler/engine/solve"
)

// standingBudget keeps a judgement quick: a clue that is too hard to decide stays open.
const standingBudget = million / 4

// A checker says how each clue stands with a player's marks.
type checker struct {
	task
	grid *grid
	// marks are those that the clues are judged by, and clashing those that cannot stand.
	marks, clashing []mark
	placed          []int64
	satisfiable     bool
	result          Position
}

// newChecker starts to judge marks that fit. A clue is held if it is true however the rest is
// filled in, and broken if it is false however that is done.
func newChecker(p *problem, marks Marks) *checker {
	// Minimizing drops the earliest marks first, and a wrong tick says more than the crosses around it.
	all := marks.list()
	ticks := slices.DeleteFunc(slices.Clone(all), isCross)
	all = append(slices.DeleteFunc(all, func(m mark) bool { return m.ticked }), ticks...)

	j := &checker{task: newTask(p), grid: p.grid()}
	j.marks, j.clashing = j.grid.removeContradictions(all)
	implied := j.grid.implied(j.marks)
	j.placed, j.result.Implied = p.placements(slices.Concat(implied, j.marks)), marksOf(implied)
	j.setClashesAside()
	return j
}

func isCross(m mark) bool { return !m.ticked }

// Value is the judgement, once the task is done.
func (j *checker) Value() Position {
	result, clashing := j.result, marksOf(j.clashing)
	result.Clashes, result.ClashingLinks = clashing.cells(), clashing.Links
	return result
}

// setClashesAside leaves out of the judgement the marks that contradict each other, or the rules
// that are no clue's, since they would break every clue. Off a grid it goes by the placements alone.
func (j *checker) setClashesAside() {
	j.try(j.solve(nil, j.facts(j.marks)...), func(found outcome) {
		j.satisfiable = found.solutions > 0 && len(j.clashing) == 0
		switch {
		case found.solutions > 0:
			j.judge(0)
		case j.grid != nil && found.impossible() && len(j.marks) > 0:
			j.minimizeMarks(j.marks, nil, func(core []mark, _ bool) {
				j.addClashes(core...)
				// With no core, the rules cannot hold whatever is marked.
				j.marks = slices.DeleteFunc(j.marks, func(m mark) bool { return len(core) == 0 || slices.Contains(core, m) })
				j.setClashesAside()
			})
		default:
			j.addCulprits(j.Model.Culprits(j.background, j.placed))
			j.marks, j.background = slices.DeleteFunc(j.marks, isCross), nil
			j.judge(0)
		}
	})
}

func (j *checker) judge(clue int) {
	if clue == len(j.Clues) {
		unsettled := func(standing Standing) bool { return standing.Status != Held }
		j.result.Solved = j.satisfiable && !slices.Contains(j.placed, -1) && !slices.ContainsFunc(j.result.Clues, unsettled)
		return
	}
	standing := Standing{Choices: j.choicesOf(clue)}
	for _, choice := range standing.Choices {
		// On a grid a clue may be settled in any block, so it waits for no one item.
		if j.placed[choice] < 0 && j.grid == nil {
			standing.Waiting = append(standing.Waiting, choice)
		}
	}
	settle := func(status Status) {
		standing.Status = status
		j.result.Clues = append(j.result.Clues, standing)
		j.judge(clue + 1)
	}
	facts := j.facts(j.marks)
	j.count(j.solve([]int{clue}, facts...), 1, standingBudget, func(kept outcome) {
		if kept.impossible() {
			j.findClashes(clue, func() { settle(Broken) })
			return
		}
		breach := append(slices.Clip(facts), j.Model.Not(j.condition(clue)))
		j.count(j.solve(nil, breach...), 1, standingBudget, func(broken outcome) {
			if broken.impossible() {
				settle(Held)
			} else {
				settle(Open)
			}
		})
	})
}

// findClashes notes the marks that break a clue. Off a grid, those are the placed cells of the
// parts of it that are plainly false, or with no such part, all of its placed cells.
func (j *checker) findClashes(clue int, next func()) {
	if j.grid != nil {
		j.minimizeMarks(j.marks, []int{clue}, func(core []mark, _ bool) {
			j.addClashes(core...)
			next()
		})
		return
	}
	culprits := j.Model.Culprits(j.parts[clue], j.placed)
	if len(culprits) == 0 {
		culprits = append(culprits, j.condition(clue))
	}
	j.addCulprits(culprits)
	next()
}

func (j *checker) addCulprits(culprits []solve.Node) {
	for _, choice := range j.Model.ChoicesOf(culprits...) {
		if j.placed[choice] >= 0 {
			j.addClashes(mark{squareAt(Cell{choice, int(j.placed[choice])}), true})
		}
	}
}

func (j *checker) addClashes(marks ...mark) {
	for _, m := range marks {
		if !slices.Contains(j.clashing, m) {
			j.clashing = append(j.clashing, m)
		}
	}
}
