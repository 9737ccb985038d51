package data

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/state"
)

// fewSymbols is the most different cells in a grid that is a map of something, not a table of values.
const fewSymbols = 6

// blanks are what programs use for an empty place, if not nothing or false: the likeliest first.
var blanks = []string{".", " ", `""`, "_", "-", "·", "-1", "0"}

// looks says what the values in a grid stand for.
type looks struct {
	// byText has those that go by a cell's value; pieces says that all others are pieces.
	byText map[string]state.Look
	pieces bool
	// givens are the cells that it started with, row by row, if those are clues.
	givens []string
	width  int
}

// cellStats are what a grid was seen to hold.
type cellStats struct {
	start []string
	// counts are of the cells at the start, whose values are in order of appearance.
	counts map[string]int
	values []string
	// written holds the values that were put in, and overwritten those of the start that gave way.
	written, overwritten map[string]bool
	// fresh counts the written values that it did not start with.
	fresh int
	// nothing is the label of a cell that started as nothing or false.
	nothing string
}

func gatherCellStats(s *subject) cellStats {
	c := cellStats{start: cellsOf(s.first), counts: map[string]int{}, written: map[string]bool{}, overwritten: map[string]bool{}}
	for _, text := range c.start {
		if c.counts[text]++; c.counts[text] == 1 {
			c.values = append(c.values, text)
		}
	}
	for _, row := range s.first.parts {
		for _, cell := range append(slices.Clip(row.parts), row) {
			if !cell.simple.Truthy() {
				c.nothing = cell.text
			}
		}
	}
	previous := c.start
	for _, seen := range s.history[slices.IndexFunc(s.history, func(seen sighting) bool { return seen.sketch == s.first }):] {
		cells := cellsOf(seen.sketch)
		if len(cells) != len(previous) {
			continue
		}
		for i, text := range cells {
			if text != previous[i] {
				if !c.written[text] && c.counts[text] == 0 {
					c.fresh++
				}
				c.written[text], c.overwritten[c.start[i]] = true, true
			}
		}
		previous = cells
	}
	return c
}

// blank gives the value that stands for an empty place, or "".
func (c cellStats) blank() string {
	isBinary := len(c.values) == 2 && c.counts["0"] > 0 && c.counts["1"] > 0
	switch {
	case c.nothing != "":
		return c.nothing
	case isBinary && c.fresh > 0 && c.overwritten["1"] != c.overwritten["0"]:
		if c.overwritten["1"] {
			return "1"
		}
	case isBinary && len(c.written) == 0 && c.start[0] == "1" && c.start[len(c.start)-1] == "1":
		return "1" // a way leads from corner to corner
	case len(c.values) == 1 && c.values[0] == "0" && c.fresh > 2 && !c.written["0"]:
		return "" // a table of sums, in which 0 is one
	case len(c.written) == 0 && len(c.values) > 3 && c.counts["0"] > 0 && c.counts["0"] < len(c.start)/4:
		return ""
	}
	if at := slices.IndexFunc(blanks, func(text string) bool { return c.counts[text] > 0 }); at >= 0 {
		return blanks[at]
	}
	return ""
}

func looksOf(s *subject) *looks {
	c := gatherCellStats(s)
	blank, l := c.blank(), &looks{byText: map[string]state.Look{}, width: min(sizeOf(s)[1], sketchInner)}
	others := slices.DeleteFunc(slices.Clone(c.values), func(text string) bool { return text == blank })
	numbers := len(slices.DeleteFunc(slices.Clone(others), func(text string) bool { return !isNumber(text) }))
	if blank != "" {
		l.byText[blank] = state.BlankLook
	}
	if len(others) > 0 && len(c.values) <= fewSymbols && numbers <= 2 {
		commonest := slices.MaxFunc(others, func(a, b string) int { return c.counts[a] - c.counts[b] })
		// Where cells only turn blank, the rest is land and not wall.
		isLand := c.written[commonest] || c.overwritten[commonest]
		switch {
		case c.counts["#"] > 0 && !c.written["#"]:
			l.byText["#"] = state.WallLook
		case blank != "" && isLand:
			l.byText[commonest] = state.PieceLook
		case blank != "" && c.counts[commonest] > 1:
			l.byText[commonest] = state.WallLook
		}
	}
	// An outline is drawn with several characters.
	const outline = "+-|─│┌┐└┘├┤┬┴┼█"
	for _, text := range others {
		if blank == " " && !c.written[text] && strings.Contains(outline, text) {
			l.byText[text] = state.WallLook
		}
	}
	for text := range c.written {
		if text != blank && (c.counts[text] == 0 && c.fresh <= 2 && (numbers <= 2 || !isNumber(text)) || len(c.values) <= 3 && numbers == 0 && !isNumber(text)) {
			l.byText[text] = state.PieceLook
		}
	}
	switch {
	case blank == "" || numbers <= 2 || len(c.written) == 0:
	case len(c.values) == len(c.start) && c.fresh == 0:
		l.pieces = true // tiles that slide
	case len(c.overwritten) == 1 && c.overwritten[blank]:
		l.givens = c.start
	}
	return l
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// dress gives the cells of a grid their looks.
func (c *canvas) dress(shown view) {
	if c.subject.looks == nil {
		c.subject.looks = looksOf(c.subject)
	}
	l := c.subject.looks
	if l.givens != nil && len(l.givens) == l.width*l.width && !c.Partial {
		c.Box = side(l.width)
	}
	for r, row := range c.Rows {
		for column := range row.Cells {
			cell, index := &row.Cells[column], (shown[0].from+r)*l.width+shown[1].from+column
			switch look, known := l.byText[cell.Text]; {
			case cell.Look != "":
			case known:
				cell.Look = look
			case l.pieces:
				cell.Look = state.PieceLook
			case index < len(l.givens) && l.givens[index] == cell.Text:
				cell.Look = state.GivenLook
			}
		}
	}
}
