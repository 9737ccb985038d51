package explain

import (
	"slices"

	"ambler/engine/solve"
)

// A square is a fact that can be ticked or crossed out: that a choice has the value at a
// position or, on a logic grid, that it has the same value as a later choice.
type square struct {
	Cell
	// other is that later choice, or -1.
	other int
}

func squareAt(cell Cell) square { return square{cell, -1} }

func squareBetween(a, b int) square { return square{Cell{min(a, b), -1}, max(a, b)} }

func (s square) isPair() bool { return s.other >= 0 }

// holds gives the condition that a square is true.
func (p *problem) holds(s square) solve.Node {
	if s.isPair() {
		return p.Model.Apply(solve.Equal, p.Values[s.Choice], p.Values[s.other])
	}
	return p.at(s.Cell)
}

// isTrueIn says whether an assignment has a square, given the model's values for that assignment.
func (p *problem) isTrueIn(s square, assignment, values []int64) bool {
	if s.isPair() {
		return values[p.Values[s.Choice]] == values[p.Values[s.other]]
	}
	return assignment[s.Choice] == int64(s.Position)
}

// A mark is a tick or a cross on a square.
type mark struct {
	square
	ticked bool
}

// list gives those placed, then those crossed, then the links.
func (m Marks) list() (marks []mark) {
	for i, cell := range slices.Concat(m.Placed, m.Crossed) {
		marks = append(marks, mark{squareAt(cell), i < len(m.Placed)})
	}
	for _, link := range m.Links {
		marks = append(marks, mark{squareBetween(link.A, link.B), link.Same})
	}
	return marks
}

// marksOf is the reverse of list.
func marksOf(list []mark) (marks Marks) {
	for _, m := range list {
		switch {
		case m.isPair():
			marks.Links = append(marks.Links, Link{m.Choice, m.other, m.ticked})
		case m.ticked:
			marks.Placed = append(marks.Placed, m.Cell)
		default:
			marks.Crossed = append(marks.Crossed, m.Cell)
		}
	}
	return marks
}

func (m Marks) cells() []Cell { return slices.Concat(m.Placed, m.Crossed) }

// fits says whether a puzzle can be played, and has everything that the marks name.
func (p *problem) fits(marks Marks) bool {
	strayCell := func(cell Cell) bool { return !p.hasCell(cell) }
	strayLink := func(link Link) bool { return !p.hasChoice(link.A) || !p.hasChoice(link.B) }
	return p.Reading.Whole && !slices.ContainsFunc(marks.cells(), strayCell) && !slices.ContainsFunc(marks.Links, strayLink)
}

// facts gives a condition for each mark.
func (p *problem) facts(marks []mark) []solve.Node {
	facts := make([]solve.Node, len(marks))
	for i, m := range marks {
		if facts[i] = p.holds(m.square); !m.ticked {
			facts[i] = p.Model.Not(facts[i])
		}
	}
	return facts
}

// placements gives the position ticked for each choice, or -1.
func (p *problem) placements(marks []mark) []int64 {
	positions := slices.Repeat([]int64{-1}, p.Model.Choices())
	for _, m := range marks {
		if m.ticked && !m.isPair() {
			positions[m.Choice] = int64(m.Position)
		}
	}
	return positions
}

// minimizeMarks shrinks marks that cannot hold with some clues to those that are needed for that.
func (t *task) minimizeMarks(marks []mark, clues []int, next func(core []mark, minimal bool)) {
	pick := func(indexes []int) (picked []mark) {
		for _, index := range indexes {
			picked = append(picked, marks[index])
		}
		return picked
	}
	search := func(indexes []int) searcher { return t.solve(clues, t.facts(pick(indexes))...) }
	t.minimize(upTo(len(marks)), search, func(core []int, minimal bool) { next(pick(core), minimal) })
}
