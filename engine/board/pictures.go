package board

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"ambler/engine/message"
	"ambler/engine/state"
)

// The largest pictures that can still be read.
const (
	mostPlaces  = 16
	mostPeople  = 16
	mostGroups  = 10
	mostSquares = 32
	mostNodes   = 128
)

// layGroups sorts the choices into categories whose items are placed along the axis.
func layGroups(layout *state.Layout, facts Facts) *message.Text {
	if misfit := needAxis(layout, mostPlaces); misfit != nil {
		return misfit
	}
	for _, choice := range layout.Choices {
		if shared := layout.Choices[0].Slots; !slices.ContainsFunc(choice.Slots, func(slot int) bool { return slices.Contains(shared, slot) }) && len(choice.Slots) > 1 {
			return why(differentValues, layout.Choices[0].Name, choice.Name)
		}
	}
	layout.Groups = append(pinnedGroups(layout, facts), chosenGroups(layout, facts)...)
	switch {
	case layout.Kind == "floors" && len(layout.Choices) > mostPeople:
		return why(tooManyChoices, mostPeople, len(layout.Choices))
	case len(layout.Groups) > mostGroups:
		return why(tooManyGroups, mostGroups, len(layout.Groups))
	}
	if pinned := Pinned(layout); pinned != nil {
		layout.Axis = slices.Clone(layout.Axis)
		for _, item := range pinned.Items {
			layout.Axis[item.Slot] = item.Label
		}
	}
	for _, group := range layout.Groups {
		if layout.Kind != "floors" && len(group.Items) > mostPlaces {
			return why(tooManyItems, mostPlaces, len(group.Items))
		}
	}
	return nil
}

// Pinned gives the category that the places stand for, or nil if they are only themselves.
func Pinned(layout *state.Layout) *state.Group {
	if layout == nil || len(layout.Groups) == 0 || layout.Groups[0].Items[0].Choice >= 0 {
		return nil
	}
	return &layout.Groups[0]
}

// Meaning gives a choice's value as the reader knows it: Friday, where the program has place 4.
func Meaning(layout *state.Layout, value string) string {
	if Pinned(layout) != nil {
		for _, choice := range layout.Choices {
			if position := slices.Index(choice.Values, value); position >= 0 {
				return layout.Axis[choice.Slots[position]]
			}
		}
	}
	return value
}

// pinnedGroups finds the hashes that give each place on the axis to one item, with no choice.
func pinnedGroups(layout *state.Layout, facts Facts) (groups []state.Group) {
	chosen := map[string]bool{}
	for _, choice := range layout.Choices {
		chosen[choice.Path.Variable] = true
	}
	for _, variable := range facts.Variables {
		group, taken := state.Group{Name: titleOf(variable)}, map[int]bool{}
		for _, leaf := range variable.Leaves {
			if slot := slices.Index(layout.Axis, leaf.Value); slot >= 0 && !taken[slot] && leaf.Path.Word() != "" {
				taken[slot] = true
				group.Items = append(group.Items, state.Item{Label: leaf.Path.Word(), Choice: -1, Slot: slot})
			}
		}
		if !chosen[variable.Name] && len(group.Items) == len(layout.Axis) && len(variable.Leaves) == len(layout.Axis) {
			groups = append(groups, group)
		}
	}
	return groups
}

func titleOf(variable Variable) string {
	if variable.Title == "" {
		return variable.Name
	}
	return strings.TrimSuffix(variable.Title, OrderedNote)
}

// chosenGroups puts the choices of one collection together. Plain variables go together in
// the order made, as many at a time as there are places, or on floors all at once.
func chosenGroups(layout *state.Layout, facts Facts) (groups []state.Group) {
	found := map[string]int{}
	for index, choice := range layout.Choices {
		owner, name := "", ""
		if path := choice.Path; len(path.Keys) > 0 {
			owner = path.Parent().String()
			name = cmp.Or(path.Parent().Word(), owner)
			if at := slices.IndexFunc(facts.Variables, func(each Variable) bool { return each.Name == owner }); at >= 0 {
				name = titleOf(facts.Variables[at])
			}
		}
		at, known := found[owner]
		if !known || owner == "" && layout.Kind != "floors" && len(groups[at].Items) == len(layout.Axis) {
			at, found[owner] = len(groups), len(groups)
			groups = append(groups, state.Group{Name: name})
		}
		groups[at].Items = append(groups[at].Items, state.Item{Label: choice.Label, Choice: index, Slot: -1})
	}
	return groups
}

// layQueens wants a square board: a choice of column for each row.
func layQueens(layout *state.Layout) *message.Text {
	if misfit := needAxis(layout, mostSquares); misfit != nil {
		return misfit
	}
	if len(layout.Choices) != len(layout.Axis) {
		return why(notSquare, len(layout.Choices), len(layout.Axis))
	}
	return nil
}

// layGrid places the choices by their indexes in an array of rows, or in a flat array of a
// square number, among that array's given values. Other choices fill a square in order.
func layGrid(layout *state.Layout, facts Facts) *message.Text {
	squares := map[[2]int]state.Square{}
	place := func(path state.Path, square state.Square) bool {
		at, ok := coordinates(path, layout.Choices[0].Path.Variable)
		if ok {
			squares[at] = square
		}
		return ok
	}
	for _, each := range facts.Variables {
		for _, leaf := range each.Leaves {
			place(leaf.Path, state.Square{Choice: -1, Given: leaf.Value})
		}
	}
	for index, choice := range layout.Choices {
		if !place(choice.Path, state.Square{Choice: index}) {
			clear(squares)
			for index := range layout.Choices {
				squares[[2]int{0, index}] = state.Square{Choice: index}
			}
			break
		}
	}
	grid := &state.Grid{}
	for at := range squares {
		grid.Rows, grid.Columns = max(grid.Rows, at[0]+1), max(grid.Columns, at[1]+1)
	}
	width := grid.Columns
	if grid.Rows == 1 {
		side := int(math.Sqrt(float64(width)))
		if side*side != width {
			return why(notRectangle, width)
		}
		grid.Rows, grid.Columns = side, side
	}
	if max(grid.Rows, grid.Columns) > mostSquares {
		return why(gridTooLarge, mostSquares)
	}
	grid.Squares = slices.Repeat([]state.Square{{Choice: -1}}, grid.Rows*grid.Columns)
	for at, square := range squares {
		grid.Squares[at[0]*width+at[1]] = square
	}
	findBoxes(grid, facts.Tests)
	layout.Grid = grid
	return nil
}

// coordinates reads the row and column in variable[2][3] or variable[[2, 3]]; variable[3] is in row 0.
func coordinates(path state.Path, variable string) (at [2]int, ok bool) {
	var indexes []int
	for _, key := range path.Keys {
		if indexes = append(indexes, key.Indexes...); len(key.Indexes) == 0 {
			return at, false
		}
	}
	if path.Variable != variable || len(indexes) == 0 || len(indexes) > len(at) || slices.Min(indexes) < 0 || slices.Max(indexes) > MostChoices {
		return at, false
	}
	copy(at[len(at)-len(indexes):], indexes)
	return at, true
}

// findBoxes gives a sudoku its boxes: a shape that tiles the grid, such that in most tiles some
// clue test involves choices of that tile alone, from more than one row and column.
func findBoxes(grid *state.Grid, tests []Test) {
	side := grid.Rows
	squareOf := map[int]int{}
	for index, square := range grid.Squares {
		squareOf[square.Choice] = index
	}
	best := side / 2
	for rows := 2; rows < side && grid.Columns == side; rows++ {
		if side%rows != 0 {
			continue
		}
		columns, tested := side/rows, map[int]bool{}
		for _, test := range tests {
			tiles, inRows, inColumns := map[int]bool{}, map[int]bool{}, map[int]bool{}
			tile := 0
			for _, choice := range test.Choices {
				row, column := squareOf[choice]/side, squareOf[choice]%side
				tile = row/rows*side + column/columns
				tiles[tile], inRows[row], inColumns[column] = true, true, true
			}
			if len(tiles) == 1 && len(inRows) > 1 && len(inColumns) > 1 {
				tested[tile] = true
			}
		}
		if len(tested) > best {
			best, grid.BoxRows, grid.BoxColumns = len(tested), rows, columns
		}
	}
}

// layGraph joins each pair of choices that some clue test involves alone.
func layGraph(layout *state.Layout, facts Facts) *message.Text {
	if len(layout.Choices) > mostNodes {
		return why(tooManyChoices, mostNodes, len(layout.Choices))
	}
	joined := map[[2]int]bool{}
	for _, test := range facts.Tests {
		if len(test.Choices) != 2 {
			continue
		}
		if pair := [2]int{slices.Min(test.Choices), slices.Max(test.Choices)}; !joined[pair] {
			joined[pair] = true
			layout.Edges = append(layout.Edges, state.Edge{A: pair[0], B: pair[1], Clue: test.Clue})
		}
	}
	if len(layout.Edges) == 0 {
		return why(noEdges)
	}
	return nil
}
