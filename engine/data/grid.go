package data

import (
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

const (
	// shownSide is the window on each axis of a grid, and mostSide what it can be opened to.
	shownSide = 24
	mostSide  = 128
	queen     = "♛"
)

// A view is the windows on a grid's rows and columns.
type view [2]window

func (v view) spot(at [2]int, mark state.Touch) (spot state.Spot, visible bool) {
	spot = state.Spot{Row: at[0] - v[0].from, Column: at[1] - v[1].from, Mark: mark}
	return spot, spot.Row >= 0 && spot.Row < v[0].size() && spot.Column >= 0 && spot.Column < v[1].size()
}

func (c *canvas) drawGrid() {
	var shown view
	if c.form == foldedForm {
		shown = c.drawFolded()
	} else {
		shown = c.drawNested()
	}
	c.Columns = indexes(shown[1])
	c.dress(shown)
	c.addPlaces(shown)
}

func (c *canvas) drawNested() (shown view) {
	size := min(shownSide*c.scale, mostSide)
	shown[0] = windowOn(c.Len(c.value), size, c.focus(c.value))
	parts := c.entries(c.value, shown[0])
	parts = slices.DeleteFunc(parts, func(part entry) bool { return part.mark == state.Removed && part.index < shown[0].total })
	width, rows := 0, map[machine.Value]bool{}
	column, _ := c.selected(c.value, 1)
	for _, part := range parts {
		width, rows[part.Value] = max(width, c.Len(part.Value)), true
		for _, each := range c.touches[part.Value] {
			column = max(each.index, 0)
		}
	}
	shown[1] = windowOn(width, size, column)
	c.RowsBefore, c.RowsAfter, c.Partial = shown[0].from, shown[0].total-shown[0].to, shown[0].isPartial() || shown[1].isPartial()
	for _, part := range parts {
		row := state.DataRow{Cells: absentCells(shown[1].size()), Before: shown[1].from, After: width - shown[1].to}
		if length := c.Len(part.Value); length > shown[1].from {
			copy(row.Cells, c.cells(c.entries(part.Value, window{shown[1].from, min(shown[1].to, length), length})))
		}
		c.addRow(part, row)
	}
	c.markShared(parts)
	for index, within := range shown {
		c.mark(axis{onRows: index == 0, locate: func(m marker) (int, bool) {
			belongs := m.object == c.value && m.axis == index || index == 1 && m.axis == 0 && rows[m.object]
			return within.locate(m.value.Int()), belongs && m.role <= leads && m.value.IsInt()
		}})
	}
	return shown
}

// drawFolded cuts a flat list into the rows of a square.
func (c *canvas) drawFolded() view {
	width := side(c.subject.largest.length)
	all := window{0, min(width, mostSide), width}
	cells := c.cells(c.entries(c.value, window{0, min(c.Len(c.value), all.to*width), c.Len(c.value)}))
	for row := range all.to {
		c.Rows = append(c.Rows, state.DataRow{Label: strconv.Itoa(row * width), Cells: absentCells(all.to), After: width - all.to})
		copy(c.Rows[row].Cells, cells[min(row*width, len(cells)):])
	}
	c.RowsAfter = width - all.to
	for _, onRows := range []bool{true, false} {
		c.mark(axis{onRows: onRows, locate: func(m marker) (int, bool) {
			at := m.value.Int() % width
			if onRows {
				at = m.value.Int() / width
			}
			return all.locate(at), m.object == c.value && m.axis == 0 && m.role == selects && m.value.IsInt()
		}})
	}
	return view{all, all}
}

// drawQueens draws a list of columns, or a collection of places, as pieces on a board.
func (c *canvas) drawQueens() {
	type piece struct {
		at   [2]int
		cell state.DataCell
	}
	var pieces []piece
	size, length := int(c.room().height), c.Len(c.value)
	add := func(from entry, value machine.Value, mark state.Touch) {
		at := placeOf(c.Heap, value)
		if at.axes == 1 {
			at.index = [2]int{from.index, at.index[0]}
		}
		if at.axes > 0 && min(at.index[0], at.index[1]) >= 0 && max(at.index[0], at.index[1]) < mostSide {
			pieces = append(pieces, piece{at.index, state.DataCell{Text: queen, Look: state.PieceLook, Mark: mark, Place: c.cell(from).Place}})
			size = max(size, at.index[0]+1, at.index[1]+1)
		}
	}
	for _, each := range c.entries(c.value, window{0, min(length, mostSide), length}) {
		if each.kind == lang.Map {
			add(each, each.Key, each.mark)
			continue
		}
		if add(each, each.old, state.Removed); each.mark == state.Undone {
			each.mark = state.Written
		}
		add(each, each.Value, each.mark)
	}
	all := window{0, size, size}
	c.Columns = indexes(all)
	for _, label := range c.Columns {
		c.Rows = append(c.Rows, state.DataRow{Label: label, Cells: slices.Repeat([]state.DataCell{{Look: state.BlankLook}}, size)})
	}
	for _, wanted := range []role{selects, stored} {
		c.mark(axis{onRows: wanted == selects, locate: func(m marker) (int, bool) {
			return all.locate(m.value.Int()), m.object == c.value && m.axis == 0 && m.role == wanted && m.value.IsInt()
		}})
	}
	// A program that overwrites and never takes back leaves old queens in the rows that it has not come to.
	reached := size
	for _, each := range c.markers {
		if each.object == c.value && each.role == selects && each.parameter && each.value.IsInt() {
			reached = each.value.Int()
		}
	}
	for _, each := range pieces {
		each.cell.Outside = each.at[0] > reached
		c.Rows[each.at[0]].Cells[each.at[1]] = each.cell
	}
}
