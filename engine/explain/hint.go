package explain

import (
	"slices"
	"sort"

	"ambler/engine/message"
	"ambler/engine/solve"
)

// exactBudget is for finding the very fewest clues. After it, any minimal set will do.
const exactBudget = 40 * million

// A candidate is an open square that the clues may rule out.
type candidate struct {
	square
	// correctionSets each hold just the clues that some assignment with this square breaks.
	correctionSets [][]int
	// known and ticked say how the player's marks leave it, and verdict what the hint's clues do.
	known, ticked bool
	verdict       Verdict
	// listed and ordered say that it is in the hinter's open, and in its order.
	listed, ordered bool
}

// A line is a row or column that still lacks its tick.
type line struct {
	open []*candidate
	// whole is false for a choice with more values than are listed.
	whole bool
}

// A hinter finds the deduction that needs fewest clues, by implicit hitting sets. Clues that rule a square out
// must hit every one of its correction sets. So it takes a smallest set of clues that hits those known so far, and
// searches under it: either that rules the square out, or the assignment found shows one more correction set.
type hinter struct {
	task
	grid  *grid
	marks []mark
	given []solve.Node
	lines []line
	// open holds the candidates choice by choice, and order from the most nearly decided line on.
	open, order []*candidate
	conditions  []solve.Node
	result      Hint
}

// newHinter starts to look for a hint, from marks that fit.
func newHinter(p *problem, marks Marks) *hinter {
	h := &hinter{task: newTask(p), grid: p.grid(), marks: marks.list(), result: Hint{Move: NoMove, Sentence: tooHardToHint.With()}}
	h.given = p.facts(h.marks)
	h.try(p.solve(p.allClues(), h.given...), func(found outcome) {
		if found.impossible() {
			h.findWrongMark()
		} else if found.solutions > 0 {
			h.deduce(h.assignment())
		}
	})
	return h
}

// Value is the hint, once the task is done.
func (h *hinter) Value() Hint { return h.result }

// assignment gives the position of each choice, as the latest search has just found them.
func (h *hinter) assignment() []int64 {
	search, _ := h.search.(modelSearch)
	return search.AppendSolution(nil)
}

func (h *hinter) suggest(move Move, marks []mark, sentence message.Text) {
	suggested := marksOf(marks)
	h.result = Hint{Move: move, Cells: suggested.cells(), Links: suggested.Links, Sentence: sentence}
}

// findWrongMark points at a mark of a minimal set that no solution agrees with.
func (h *hinter) findWrongMark() {
	h.minimizeMarks(h.marks, h.allClues(), func(core []mark, minimal bool) {
		if len(core) == 0 {
			h.result.Sentence = noSolution.With()
		}
		if len(core) == 0 || !minimal {
			return
		}
		wrong, sentence := core[len(core)-1], wrongCross
		if wrong.ticked {
			sentence = wrongTick
		}
		h.suggest(Erase, []mark{wrong}, sentence.With(h.name(wrong.Choice), h.phrase(wrong.square)))
		underClues := func(clues []int) searcher { return h.solve(clues, h.facts(core)...) }
		h.minimize(h.allClues(), underClues, func(clues []int, _ bool) { h.result.Clues = clues })
	})
}

// deduce looks for a square to rule out by no clue, then by one, and so on.
func (h *hinter) deduce(solution []int64) {
	known := slices.Concat(h.marks, h.grid.implied(h.marks))
	first := slices.Index(h.placements(known), -1)
	if first < 0 {
		h.result.Sentence = alreadySolved.With()
		return
	}
	h.listCandidates(known)
	if slices.ContainsFunc(h.lines, func(l line) bool { return len(l.open) == 1 && l.whole }) {
		h.conclude(nil)
		return
	}
	h.learn(solution)
	guess := squareAt(Cell{first, int(solution[first])})
	var search func(size int, rest []*candidate)
	search = func(size int, rest []*candidate) {
		for ; h.total > questionBudget-exactBudget; rest = rest[1:] {
			if len(rest) == 0 {
				if h.order = slices.DeleteFunc(h.order, (*candidate).isPossible); len(h.order) == 0 {
					break
				}
				size, rest = size+1, h.order
			}
			if clues, ok := h.hittingSet(rest[0].correctionSets, nil, size); ok {
				h.test(rest[0], clues, size > 2, func(ruledOut bool) {
					if ruledOut {
						h.generalize(rest[0], clues)
					} else {
						search(size, rest)
					}
				})
				return
			}
		}
		h.findAnyDeduction(h.order, guess)
	}
	search(0, h.order)
}

func (h *hinter) listCandidates(known []mark) {
	cells, pairs := make([][]candidate, h.Model.Choices()), map[square]*candidate{}
	for choice := range cells {
		cells[choice] = make([]candidate, len(h.Reading.Choices[choice].Values))
		for position := range cells[choice] {
			cells[choice][position].square = squareAt(Cell{choice, position})
		}
	}
	at := func(s square) *candidate {
		if !s.isPair() && s.Position < len(cells[s.Choice]) {
			return &cells[s.Choice][s.Position]
		}
		if pairs[s] == nil {
			pairs[s] = &candidate{square: s}
		}
		return pairs[s]
	}
	for _, m := range known {
		c := at(m.square)
		c.known, c.ticked = true, m.ticked
	}
	for choice, placed := range h.placements(known) {
		if placed < 0 {
			size := len(cells[choice])
			h.addLine(size, h.Model.Values(choice) == int64(size), func(i int) *candidate { return &cells[choice][i] })
		}
	}
	if h.grid != nil {
		for _, squares := range h.grid.lines() {
			h.addLine(len(squares), true, func(i int) *candidate { return at(squares[i]) })
		}
		sort.SliceStable(h.open, func(a, b int) bool { return h.open[a].Choice < h.open[b].Choice })
	}
	sort.SliceStable(h.lines, func(a, b int) bool { return len(h.lines[a].open) < len(h.lines[b].open) })
	h.order = make([]*candidate, 0, len(h.open))
	for _, each := range h.lines {
		for _, c := range each.open {
			if !c.ordered {
				h.order, c.ordered = append(h.order, c), true
			}
		}
	}
	h.addFirstCorrectionSets()
}

// addLine lists the open squares of a line, unless it has its tick.
func (h *hinter) addLine(size int, whole bool, at func(int) *candidate) {
	open := make([]*candidate, 0, size)
	for i := range size {
		if c := at(i); c.ticked {
			return
		} else if !c.known {
			open = append(open, c)
		}
	}
	for _, c := range open {
		if !c.listed {
			h.open, c.listed = append(h.open, c), true
		}
	}
	h.lines = append(h.lines, line{open, whole})
}

// addFirstCorrectionSets notes that whatever rules a cell out must mention its choice, unless a link or a
// background rule ties that to others.
func (h *hinter) addFirstCorrectionSets() {
	var ties []solve.Node
	for _, rule := range h.background {
		ties = append(ties, rule.Condition)
	}
	for _, m := range h.marks {
		if m.isPair() {
			ties = append(ties, h.holds(m.square))
		}
	}
	tied := h.Model.ChoicesOf(ties...)
	cluesOn := make([][]int, h.Model.Choices())
	for clue := range h.Clues {
		h.conditions = append(h.conditions, h.condition(clue))
		for _, choice := range h.choicesOf(clue) {
			cluesOn[choice] = append(cluesOn[choice], clue)
		}
	}
	for _, c := range h.open {
		if _, linked := slices.BinarySearch(tied, c.Choice); !linked && !c.isPair() {
			c.correctionSets = [][]int{cluesOn[c.Choice]}
		}
	}
}

// isPossible says that a solution with this square has been seen.
func (c *candidate) isPossible() bool {
	return slices.ContainsFunc(c.correctionSets, func(set []int) bool { return len(set) == 0 })
}

// hittingSet adds at most room clues to those taken, so as to include one from each set. It branches on the
// smallest set not yet hit.
func (h *hinter) hittingSet(sets [][]int, taken []int, room int) ([]int, bool) {
	h.total -= 1 + len(sets)
	smallest := -1
	for i, set := range sets {
		covered := slices.ContainsFunc(taken, func(clue int) bool { return slices.Contains(set, clue) })
		if !covered && (smallest < 0 || len(set) < len(sets[smallest])) {
			smallest = i
		}
	}
	if smallest < 0 {
		return slices.Sorted(slices.Values(taken)), true
	}
	if room > 0 && h.total > questionBudget-exactBudget {
		for _, clue := range sets[smallest] {
			if clues, ok := h.hittingSet(sets, append(taken, clue), room-1); ok {
				return clues, true
			}
		}
	}
	return nil, false
}

func (h *hinter) searchWith(c *candidate, clues []int) searcher {
	return h.solve(clues, append(slices.Clip(h.given), h.holds(c.square))...)
}

// test finds whether clues rule a square out, and otherwise learns a correction set that they miss. If thorough,
// it first makes that set as small as it can, which saves many later tests.
func (h *hinter) test(c *candidate, clues []int, thorough bool, next func(ruledOut bool)) {
	h.try(h.searchWith(c, clues), func(found outcome) {
		if found.solutions == 0 {
			if !found.exhausted {
				c.correctionSets = append(c.correctionSets, nil)
			}
			next(found.exhausted)
			return
		}
		var grow func(assignment []int64, from int)
		grow = func(assignment []int64, from int) {
			broken := h.brokenBy(assignment)
			at, _ := slices.BinarySearch(broken, from)
			if !thorough || at == len(broken) {
				h.learn(assignment)
				next(false)
				return
			}
			kept := slices.DeleteFunc(h.allClues(), func(clue int) bool { return clue != broken[at] && slices.Contains(broken, clue) })
			h.count(h.searchWith(c, kept), 1, standingBudget, func(better outcome) {
				if better.solutions > 0 {
					assignment = h.assignment()
				}
				grow(assignment, broken[at]+1)
			})
		}
		grow(h.assignment(), 0)
	})
}

// brokenBy lists the clues that an assignment does not satisfy.
func (h *hinter) brokenBy(assignment []int64) []int {
	values := h.Model.Evaluate(assignment)
	return slices.DeleteFunc(h.allClues(), func(clue int) bool { return values[h.conditions[clue]] != 0 })
}

// candidatesIn lists those that an assignment has.
func (h *hinter) candidatesIn(assignment []int64) (had []*candidate) {
	var values []int64
	if h.grid != nil {
		values = h.Model.Evaluate(assignment)
	}
	for _, c := range h.open {
		if h.isTrueIn(c.square, assignment, values) {
			had = append(had, c)
		}
	}
	return had
}

// learn notes, for each square that an assignment has, that the clues which it breaks are a correction set.
func (h *hinter) learn(assignment []int64) {
	broken := h.brokenBy(assignment)
	for _, c := range h.candidatesIn(assignment) {
		c.correctionSets = append(c.correctionSets, broken)
	}
}

// findAnyDeduction takes the first square that the clues rule out at all, and with none, guesses.
func (h *hinter) findAnyDeduction(rest []*candidate, guess square) {
	rest = slices.DeleteFunc(rest, (*candidate).isPossible)
	if h.total <= 0 {
		return
	}
	if len(rest) == 0 {
		h.suggest(Guess, []mark{{guess, true}}, mustGuess.With(h.name(guess.Choice), h.phrase(guess)))
		return
	}
	c := rest[0]
	h.test(c, h.allClues(), false, func(ruledOut bool) {
		if !ruledOut {
			h.findAnyDeduction(rest, guess)
			return
		}
		search := func(clues []int) searcher { return h.searchWith(c, clues) }
		h.minimize(h.allClues(), search, func(clues []int, _ bool) { h.generalize(c, clues) })
	})
}
