package explain

import (
	"slices"
	"sort"

	"ambler/engine/solve"
)

// smallClue is the number of choices up to which a hint gives all that one clue rules out.
const smallClue = 12

// generalize gathers what else the same clues rule out, so that one hint says it all. It searches the squares
// nearby, and for a single clue adds what propagation shows anywhere.
func (h *hinter) generalize(first *candidate, clues []int) {
	near := []int{first.Choice}
	if first.isPair() {
		near = append(near, first.other)
	}
	if len(clues) == 1 {
		if involved := h.choicesOf(clues[0]); len(involved) <= smallClue {
			near = append(near, involved...)
		}
	}
	if first.verdict = RuledOut; len(clues) <= 1 {
		h.addPropagated(clues)
	}
	var visit func(rest []*candidate)
	visit = func(rest []*candidate) {
		next := slices.IndexFunc(rest, func(c *candidate) bool {
			return c.verdict == "" && (slices.Contains(near, c.Choice) || slices.Contains(near, c.other))
		})
		if next < 0 {
			h.conclude(clues)
			return
		}
		h.count(h.searchWith(rest[next], clues), 1, standingBudget, func(found outcome) {
			if found.impossible() {
				rest[next].verdict = RuledOut
			} else if found.solutions > 0 {
				for _, c := range h.candidatesIn(h.assignment()) {
					c.verdict = Possible
				}
			}
			visit(rest[next+1:])
		})
	}
	visit(h.open)
}

// addPropagated adds the open cells that propagation strikes.
func (h *hinter) addPropagated(clues []int) {
	search, work := h.solve(clues, h.given...), standingBudget
	if search.Step(&work) != solve.Started {
		return
	}
	for _, c := range h.open {
		if !c.isPair() && !search.Allows(c.Choice, int64(c.Position)) {
			c.verdict = RuledOut
		}
	}
}

// conclude ticks the squares that are left alone in a line, or with none, crosses out those ruled out.
func (h *hinter) conclude(clues []int) {
	var marks []mark
	for _, line := range h.lines {
		isLeft := func(c *candidate) bool { return c.verdict != RuledOut }
		if at := slices.IndexFunc(line.open, isLeft); at >= 0 && line.whole && !slices.ContainsFunc(line.open[at+1:], isLeft) {
			marks = append(marks, mark{line.open[at].square, true})
		}
	}
	sort.SliceStable(marks, func(a, b int) bool { return marks[a].Choice < marks[b].Choice })
	move, verb := Place, mustBe
	if len(marks) == 0 {
		move, verb = Cross, cannotBe
		for _, c := range h.open {
			if c.verdict == RuledOut {
				marks = append(marks, mark{c.square, false})
			}
		}
	}
	if h.grid != nil {
		marks = h.grid.essential(h.marks, h.byRelevance(marks, clues))
	}
	h.suggest(move, marks, h.because(clues, h.statements(verb, marks), byYourMarks))
	h.result.Clues = clues
}

// byRelevance puts first the marks on the clues' own items.
func (h *hinter) byRelevance(marks []mark, clues []int) []mark {
	involved := make([]int, h.Model.Choices())
	for _, clue := range clues {
		for _, choice := range h.choicesOf(clue) {
			involved[choice] = 1
		}
	}
	relevance := func(m mark) int { return involved[m.Choice] + involved[max(m.Choice, m.other)] }
	sort.SliceStable(marks, func(a, b int) bool { return relevance(marks[a]) > relevance(marks[b]) })
	return marks
}
