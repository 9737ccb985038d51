package data

import (
	"strconv"

	"ambler/engine/state"
)

// A room is the most space that a subject was seen to need in one form.
type room struct {
	width, height     float64
	chars, labelChars int
	// columns are a table of records', and keys the axes of a memo's.
	columns []string
	keys    [2][]int
}

func (c *canvas) room() room {
	s := c.subject
	if _, known := s.rooms[c.form]; !known {
		if s.rooms == nil {
			s.rooms = map[form]room{}
		}
		s.rooms[c.form] = measure(s, c.form, c.usage)
	}
	return s.rooms[c.form]
}

func measure(s *subject, as form, u *usage) (r room) {
	if as >= adjacencyForm {
		places := s.layoutAs(as, u)
		r.width, r.height = places.width, places.height
		for id := range places.at {
			if s.family == nil {
				r.chars = max(r.chars, widthOf(id))
			}
		}
		if s.family != nil {
			for _, each := range s.family.largest.nodes {
				r.chars = max(r.chars, widthOf(each.text))
			}
		}
		return r
	}
	shown := func(total, size int) float64 { return float64(windowOn(total, size, 0).size()) }
	length, widest, isFlat := s.largest.length, 1, as == cellsForm || as == setForm || as == foldedForm || as == memoForm
	r.chars, r.labelChars = 1, len(strconv.Itoa(max(length-1, 0)))
	for _, seen := range s.history {
		for i := range seen.parts {
			part := &seen.parts[i]
			r.labelChars = max(r.labelChars, widthOf(part.key))
			if s.holdsNodes && len(part.parts) > 0 {
				part = &part.parts[0]
			}
			if isFlat || part.isLeaf() && as != gridForm || as != recordsForm && hasFields(part) {
				r.chars = max(r.chars, part.chars())
				continue
			}
			widest = max(widest, part.length)
			for j := range part.parts {
				r.chars = max(r.chars, part.parts[j].chars())
			}
		}
	}
	switch as {
	case cellsForm, setForm:
		r.width, r.height, r.labelChars = shown(length, shownCells), 1, 0
	case gridForm:
		r.width, r.height = shown(widest, shownSide), shown(length, shownSide)
	case foldedForm:
		r.width, r.height = float64(min(side(length), mostSide)), float64(min(side(length), mostSide))
	case queensForm:
		r.width, r.height, r.chars = float64(boardSize(s)), float64(boardSize(s)), 1
	case recordsForm:
		r.columns = columnsOf(s)
		r.width, r.height = float64(len(r.columns)), shown(length, shownRows)
	case memoForm:
		r.keys = keysOf(s)
		r.width, r.height, r.labelChars = shown(len(r.keys[0]), shownCells), 1, 0
		if len(r.keys[1]) > 0 {
			r.width, r.height, r.labelChars = shown(len(r.keys[1]), shownCells), r.width, len(strconv.Itoa(r.keys[0][len(r.keys[0])-1]))
		}
	default:
		r.width, r.height = shown(widest, shownInRow), shown(length, shownRows)
	}
	return r
}

// widthOf counts characters, and those of East Asia and emoji twice.
func widthOf(text string) (width int) {
	for _, character := range text {
		if width++; character >= 0x2E80 && character <= 0xD7A3 || character >= 0xFF00 && character <= 0xFF60 || character >= 0x1F300 {
			width++
		}
	}
	return width
}

// keepRoom sizes the picture for the whole run, or for this step if that needs more.
func (c *canvas) keepRoom() {
	r := c.room()
	c.Width, c.Height = max(c.Width, r.width), max(c.Height, r.height, float64(len(c.Rows)))
	c.Chars, c.LabelChars = r.chars, r.labelChars
	if c.form == cellsForm {
		c.CallerRoom = max(min(c.subject.callers, shownCallers), len(c.Callers))
	}
	c.Ragged = c.Ragged || c.form == rowsForm
	for _, row := range c.Rows {
		c.Width, c.LabelChars = max(c.Width, float64(len(row.Cells))), max(c.LabelChars, widthOf(row.Label))
		for _, cell := range row.Cells {
			if cell.Look != state.BlankLook && cell.Look != state.WallLook {
				c.Chars = max(c.Chars, widthOf(cell.Text))
			}
		}
	}
	for _, each := range c.Markers {
		c.MarkerChars = max(c.MarkerChars, widthOf(each.Name))
	}
	for _, each := range c.Nodes {
		c.Chars = max(c.Chars, widthOf(each.Text))
	}
}
