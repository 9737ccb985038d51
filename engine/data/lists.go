package data

import (
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// The windows, before any is opened. A value up to half as long again is shown whole.
const (
	shownCells   = 24
	shownRows    = 12
	shownInRow   = 12
	shownCallers = 5
)

// drawCells draws a list, a string or a set as one row.
func (c *canvas) drawCells() {
	within := c.windowOf(c.value, shownCells)
	entries := c.entries(c.value, within)
	row := state.DataRow{Cells: c.cells(entries), Before: within.from, After: within.total - within.to}
	placed := c.mark(axis{locate: c.among(c.value, entries, within), touched: touchedIn(entries)})
	low, high, bounded := c.span(placed)
	for i, each := range entries {
		row.Cells[i].Outside = bounded && (each.index < low || each.index > high)
		if each.Value == machine.Nil {
			row.Cells[i].Look = state.BlankLook
		}
		if c.form == cellsForm && each.mark == state.Removed && each.index < within.total {
			c.Columns = append(c.Columns, "")
		} else if c.form == cellsForm {
			c.Columns = append(c.Columns, each.key)
		}
	}
	c.Rows = []state.DataRow{row}
	if c.form == cellsForm {
		c.addCallers()
	}
}

// addCallers adds the other values that the subject's variables have further out.
func (c *canvas) addCallers() {
	seen := []machine.Value{c.value}
	for i := range c.bindings {
		each := &c.bindings[i]
		if len(seen) > shownCallers || each.kind != c.subject.largest.kind || slices.Contains(seen, each.value) ||
			!slices.ContainsFunc(c.subject.tracks, func(t *track) bool { return t.slot == each.slot }) {
			continue
		}
		seen = append(seen, each.value)
		if length := c.Len(each.value); length > 0 {
			c.Callers = append(c.Callers, c.rowOf(each.value, windowOn(length, shownCells*c.scale, 0)))
		}
	}
	slices.Reverse(c.Callers)
}

func (c *canvas) rowOf(value machine.Value, within window) state.DataRow {
	return state.DataRow{Cells: c.cells(c.entries(value, within)), Before: within.from, After: within.total - within.to}
}

// outline starts a picture that has a row for each part of the value, and gives those parts.
func (c *canvas) outline(size int) []entry {
	within := c.windowOf(c.value, size)
	entries := c.entries(c.value, within)
	c.RowsBefore, c.RowsAfter = within.from, within.total-within.to
	c.mark(axis{onRows: true, locate: c.among(c.value, entries, within), touched: touchedIn(entries)})
	return entries
}

// addRow adds the row that stands for a part.
func (c *canvas) addRow(part entry, row state.DataRow) {
	row.Label = part.key
	if c.KindOf(part.Value) != lang.Scalar {
		row.Names, c.shown[part.Value] = c.liveNames[part.Value], c.shown[part.Value] || c.owners[part.Value] == nil || c.form != objectForm && !c.isLinked(part.Value)
	}
	// Reading a row is only the way to one of its cells, if one is touched.
	if part.mark != state.Read || !slices.ContainsFunc(row.Cells, func(cell state.DataCell) bool { return cell.Mark != "" }) {
		row.Mark = part.mark
	}
	c.Rows = append(c.Rows, row)
}

// isLinked says that a row's value is drawn by a picture of its own, to which the row only points.
func (c *canvas) isLinked(value machine.Value) bool {
	owner := c.owners[value]
	return owner != nil && (owner == c.subject || c.form == objectForm || (c.form == rowsForm || c.form == mapForm) && (owner.changes || owner.forms[0] != cellsForm))
}

// markShared numbers the objects that are more than one of the rows.
func (c *canvas) markShared(parts []entry) {
	first, count := map[machine.Value]int{}, 0
	for i, part := range parts {
		if kind := c.KindOf(part.Value); kind < lang.List && (kind != lang.Text || c.form != gridForm) || part.mark == state.Removed {
			continue
		}
		if earlier, repeats := first[part.Value]; !repeats {
			first[part.Value] = i
		} else {
			if c.Rows[earlier].Shared == 0 {
				count++
				c.Rows[earlier].Shared = count
			}
			c.Rows[i].Shared = c.Rows[earlier].Shared
		}
	}
}

// drawRows draws a row for each element, key or field. A list is spread along its row.
func (c *canvas) drawRows() {
	parts := c.outline(shownRows)
	c.Ragged = c.form == rowsForm
	for _, part := range parts {
		switch kind := c.KindOf(part.Value); {
		case c.isLinked(part.Value):
			cell := c.cell(part)
			cell.Text = "→ " + c.names[part.Value][0]
			c.addRow(part, state.DataRow{Cells: []state.DataCell{cell}})
		case kind == lang.List || kind == lang.Set:
			c.Ragged = true
			c.addRow(part, c.rowOf(part.Value, c.windowOf(part.Value, shownInRow)))
		default:
			c.addRow(part, state.DataRow{Cells: []state.DataCell{c.cell(part)}})
		}
	}
	c.markShared(parts)
}

// columnsOf gives the fields or keys of the subject's records, as they first appeared.
func columnsOf(s *subject) (columns []string) {
	for _, seen := range s.history {
		for _, record := range seen.parts {
			for i, field := range record.parts {
				if record.isList() {
					field.key = strconv.Itoa(i)
				}
				if len(columns) < shownCells {
					columns = appendNew(columns, field.key)
				}
			}
		}
	}
	sortIfNumbers(columns)
	return columns
}

// drawRecords draws a table with a row for each record.
func (c *canvas) drawRecords() {
	parts := c.outline(shownRows)
	c.Columns = slices.Clone(c.room().columns)
	fields := make([][]entry, len(parts))
	for i, part := range parts {
		if c.KindOf(part.Value) < lang.List {
			continue
		}
		fields[i] = c.entries(part.Value, c.windowOf(part.Value, shownCells))
		for _, field := range fields[i] {
			if len(c.Columns) < 2*shownCells*c.scale {
				c.Columns = appendNew(c.Columns, field.key)
			}
		}
	}
	for i, part := range parts {
		cells := absentCells(len(c.Columns))
		for _, field := range fields[i] {
			if at := slices.Index(c.Columns, field.key); at >= 0 {
				cells[at] = c.cell(field)
			}
		}
		if c.KindOf(part.Value) < lang.List && len(cells) > 0 {
			cells[0] = c.cell(part)
		}
		c.addRow(part, state.DataRow{Cells: cells})
	}
	c.markShared(parts)
	c.mark(axis{locate: func(m marker) (int, bool) {
		at := slices.Index(c.Columns, c.text(m.value))
		return at, m.object == c.value && m.axis == 1 && m.role == selects && at >= 0
	}})
}

func absentCells(count int) []state.DataCell {
	return slices.Repeat([]state.DataCell{{Look: state.AbsentLook}}, count)
}

// sortIfNumbers puts labels in order, if they are all integers.
func sortIfNumbers(labels []string) {
	number := func(label string) int { n, _ := strconv.Atoi(label); return n }
	if !slices.ContainsFunc(labels, func(label string) bool { return strconv.Itoa(number(label)) != label }) {
		minisort.Stable(labels, func(a, b string) int { return number(a) - number(b) })
	}
}
