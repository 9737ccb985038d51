package data

import (
	"slices"
	"strconv"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// tabledKeys is the most keys that are sorted into a table. A larger memo is drawn key by key.
const tabledKeys = 1 << 12

// keysOf gives the numbers on each axis among all the keys that a memo was seen to have.
func keysOf(s *subject) (keys [2][]int) {
	for _, seen := range s.history {
		for _, entry := range seen.parts {
			for axis := range entry.at.axes {
				keys[axis] = append(keys[axis], entry.at.index[axis])
			}
		}
		keys = [2][]int{ticks(keys[0]), ticks(keys[1])}
	}
	return keys
}

// ticks sorts the numbers of an axis, and fills in the gaps if there are few.
func ticks(numbers []int) []int {
	slices.Sort(numbers)
	if numbers = slices.Compact(numbers); len(numbers) == 0 || 2*(numbers[len(numbers)-1]/2-numbers[0]/2) > len(numbers)*3/2 {
		return numbers
	}
	var filled []int
	for number := numbers[0]; number <= numbers[len(numbers)-1]; number++ {
		filled = append(filled, number)
	}
	return filled
}

// drawMemo draws a map whose keys are numbers as one row, and one whose keys are pairs as a table.
func (c *canvas) drawMemo() {
	axes, keys := c.subject.largest.parts[0].at.axes, c.room().keys
	keys = [2][]int{slices.Clone(keys[0]), slices.Clone(keys[1])}
	stored := map[[2]int]lang.Part{}
	for part := range c.Parts(c.value, 0) {
		at := placeOf(c.Heap, part.Key)
		if at.axes != axes || len(stored) == tabledKeys || c.Len(c.value) > tabledKeys {
			c.Kind, c.form = state.MapPicture, mapForm
			c.drawRows()
			return
		}
		stored[at.index], keys[0], keys[1] = part, append(keys[0], at.index[0]), append(keys[1], at.index[1])
	}
	var focus [2]int
	focus[0], _ = c.selected(c.value, 0)
	focus[1], _ = c.selected(c.value, 1)
	touched := map[[2]int]touch{}
	for _, each := range c.touches[c.value] {
		if at := placeOf(c.Heap, each.part.Key); at.axes == axes {
			touched[at.index], focus = each, at.index
		}
	}
	if axes == 1 {
		keys[1] = []int{0}
	}
	// The axis that runs across is the last.
	var windows [2]window
	for axis, size := range [2]int{shownCells, shownCells} {
		keys[axis] = ticks(keys[axis])
		near, _ := slices.BinarySearch(keys[axis], focus[axis])
		windows[axis] = windowOn(len(keys[axis]), min(size*c.scale, mostSide), near)
		keys[axis], c.Partial = keys[axis][windows[axis].from:windows[axis].to], c.Partial || windows[axis].isPartial()
	}
	across, down := axes-1, 2-axes
	c.RowsBefore, c.RowsAfter = windows[down].from, windows[down].total-windows[down].to
	for _, number := range keys[across] {
		c.Columns = append(c.Columns, strconv.Itoa(number))
	}
	for _, number := range keys[down] {
		row := state.DataRow{Cells: absentCells(len(c.Columns)), Before: windows[across].from, After: windows[across].total - windows[across].to}
		if axes == 2 {
			row.Label = strconv.Itoa(number)
		}
		for column := range row.Cells {
			var at [2]int
			at[down], at[across] = number, keys[across][column]
			part, isStored := stored[at]
			what, isTouched := touched[at]
			if !isTouched {
				what.old = machine.Undefined
			}
			if what.mark == state.Removed {
				part, isStored = what.part, true
			}
			if isStored {
				row.Cells[column] = c.cell(entry{Part: part, mark: what.mark, old: what.old, owner: c.value, kind: lang.Map})
			}
		}
		c.Rows = append(c.Rows, row)
	}
	for index := range axes {
		c.mark(axis{onRows: index == down, locate: func(m marker) (int, bool) {
			at, found := slices.BinarySearch(keys[index], m.value.Int())
			return at, found && m.object == c.value && m.axis == index && m.role == selects && m.value.IsInt()
		}})
	}
}
