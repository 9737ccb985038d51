package explain

import (
	"slices"

	"ambler/engine/solve"
	"ambler/engine/state"
)

// A grid is a logic grid: a square for every two items of different categories. Items are
// numbered with the choices first, and then the places along the axis, which are a category too.
// A nil grid stands for any other board, where marks imply nothing.
type grid struct {
	choices []state.Choice
	// categories lists the items of each, and category is the way back.
	categories [][]int
	category   []int
	// exclusive marks the categories of which the program lets no two items go together.
	exclusive []bool
}

func (p *problem) grid() *grid {
	layout := p.Words.Layout
	if layout == nil || layout.Kind != "logic" || len(layout.Choices) != p.Model.Choices() {
		return nil
	}
	g := &grid{choices: layout.Choices, category: make([]int, len(layout.Choices)+len(layout.Axis))}
	g.categories, g.exclusive = [][]int{upTo(len(g.category))[len(g.choices):]}, []bool{true}
	for _, group := range layout.Groups {
		var items []int
		for _, item := range group.Items {
			if item.Choice >= 0 {
				items, g.category[item.Choice] = append(items, item.Choice), len(g.categories)
			}
		}
		g.categories, g.exclusive = append(g.categories, items), append(g.exclusive, p.keepsApart(items))
	}
	return g
}

// keepsApart says whether one rule or clue makes all these choices differ.
func (p *problem) keepsApart(choices []int) bool {
	var values []solve.Node
	for _, choice := range choices {
		values = append(values, p.Values[choice])
	}
	return slices.ContainsFunc(p.Model.Constraints(), func(rule solve.Constraint) bool {
		members := p.Model.Members(rule.Condition)
		return !slices.ContainsFunc(values, func(value solve.Node) bool { return !slices.Contains(members, value) })
	})
}

// items gives the two that a square is about.
func (g *grid) items(s square) (a, b int) {
	if s.isPair() {
		return s.Choice, s.other
	}
	return s.Choice, len(g.choices) + g.choices[s.Choice].Slots[s.Position]
}

// square gives that of two items, unless they share a category or one is a place that the other is never offered.
func (g *grid) square(a, b int) (s square, ok bool) {
	a, b = min(a, b), max(a, b)
	switch {
	case g.category[a] == g.category[b]:
		return s, false
	case b < len(g.choices):
		return squareBetween(a, b), true
	}
	position := slices.Index(g.choices[a].Slots, b-len(g.choices))
	return squareAt(Cell{a, position}), position >= 0
}

func (g *grid) areExclusive(a, b int) bool {
	return a != b && g.category[a] == g.category[b] && g.exclusive[g.category[a]]
}

// lines gives the rows and columns of the blocks that must each hold a tick. Those of a choice
// against the places are left out, since every board has them.
func (g *grid) lines() (lines [][]square) {
	for category, members := range g.categories {
		if category == 0 || !g.exclusive[category] || len(members) != len(g.categories[0]) {
			continue
		}
		for item := range g.category {
			var line []square
			for _, member := range members {
				if s, ok := g.square(item, member); ok {
					line = append(line, s)
				}
			}
			if line != nil {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// chains gives, for each item and each that ticks join it to, the fewest ticks that do so.
func (g *grid) chains(marks []mark) []map[int][]mark {
	ticks := make([][]mark, len(g.category))
	for _, m := range marks {
		if a, b := g.items(m.square); m.ticked {
			ticks[a], ticks[b] = append(ticks[a], m), append(ticks[b], m)
		}
	}
	chains := make([]map[int][]mark, len(ticks))
	for from := range chains {
		chains[from] = map[int][]mark{from: nil}
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, tick := range ticks[queue[0]] {
				a, b := g.items(tick.square)
				next := a + b - queue[0]
				if _, reached := chains[from][next]; !reached {
					chains[from][next], queue = append(slices.Clip(chains[from][queue[0]]), tick), append(queue, next)
				}
			}
		}
	}
	return chains
}

// removeContradictions parts the marks that plainly contradict each other from the rest. One stray tick joins
// many items wrongly, so the shortest contradictions are taken out first.
func (g *grid) removeContradictions(marks []mark) (sound, clashing []mark) {
	if g == nil {
		return marks, nil
	}
	for sound = slices.Clone(marks); ; {
		shortest := g.shortestContradictions(sound)
		if len(shortest) == 0 {
			return sound, clashing
		}
		sound = slices.DeleteFunc(sound, func(m mark) bool {
			if shortest[m] {
				clashing = append(clashing, m)
			}
			return shortest[m]
		})
	}
}

// shortestContradictions looks among the chains of ticks that join two exclusive items, or the items of a cross.
func (g *grid) shortestContradictions(marks []mark) map[mark]bool {
	chains, found, length := g.chains(marks), map[mark]bool{}, len(marks)
	note := func(contradiction []mark) {
		if len(contradiction) < length {
			clear(found)
			length = len(contradiction)
		}
		for _, m := range contradiction {
			if len(contradiction) == length {
				found[m] = true
			}
		}
	}
	for a, joined := range chains {
		for b, chain := range joined {
			if g.areExclusive(a, b) {
				note(chain)
			}
		}
	}
	for _, m := range marks {
		a, b := g.items(m.square)
		if chain, joined := chains[a][b]; joined && !m.ticked {
			note(append(slices.Clip(chain), m))
		}
	}
	return found
}

// classes gives each item a number that it shares with those that ticks join it to.
func (g *grid) classes(marks []mark) []int {
	class := upTo(len(g.category))
	for _, m := range marks {
		if a, b := g.items(m.square); m.ticked {
			merge(class, class[a], class[b])
		}
	}
	return class
}

func merge(class []int, kept, dropped int) {
	for item := range class {
		if class[item] == dropped {
			class[item] = kept
		}
	}
}

// implied gives what sound marks make plain on the other squares. Items that ticks join go
// together, so what is exclusive with one, or is crossed out for it, goes with none of them.
func (g *grid) implied(marks []mark) (implied []mark) {
	if g == nil {
		return nil
	}
	class, marked, apart := g.classes(marks), map[square]bool{}, map[square]bool{}
	for _, m := range marks {
		a, b := g.items(m.square)
		marked[m.square], apart[squareBetween(class[a], class[b])] = true, !m.ticked
	}
	for a := range class {
		for b := range a {
			if g.areExclusive(a, b) {
				apart[squareBetween(class[a], class[b])] = true
			}
		}
	}
	for a := range class {
		for b := range a {
			if s, ok := g.square(a, b); ok && !marked[s] && (class[a] == class[b] || apart[squareBetween(class[a], class[b])]) {
				implied = append(implied, mark{s, class[a] == class[b]})
			}
		}
	}
	return implied
}

// essential leaves out the new marks that those before them would imply. They are all ticks, or all crosses.
func (g *grid) essential(made, added []mark) []mark {
	class, crossed := g.classes(made), map[square]bool{}
	return slices.DeleteFunc(added, func(m mark) bool {
		a, b := g.items(m.square)
		between := squareBetween(class[a], class[b])
		isImplied := class[a] == class[b] || crossed[between]
		if m.ticked {
			merge(class, class[a], class[b])
		} else {
			crossed[between] = true
		}
		return isImplied
	})
}
