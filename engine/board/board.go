// Package board lays a program's choices out as a picture: a table, floors, houses, a logic
// grid, queens, a grid or a graph. It goes only by where the choices are kept and the values
// that they can take, and falls back to the table, saying why, when the picture does not fit.
package board

import (
	"cmp"
	"slices"
	"sort"
	"strconv"

	"ambler/engine/message"
	"ambler/engine/state"
)

const (
	// MostValues is how many of a choice's values a layout lists.
	MostValues = 64
	// MostChoices is how many choices a layout has.
	MostChoices = 1024
	// OrderedNote may end the comment that names a category, and is no part of the name.
	OrderedNote = " (ordered)"
)

// Facts are what is known of a program before it runs.
type Facts struct {
	// Asked is the word after "# board:", or empty.
	Asked string
	// Choices need only Name, Path, Line, Values and Total.
	Choices []state.Choice
	// Variables are the program's top-level ones, in order.
	Variables []Variable
	// Tests are the clue tests on the way to a solution.
	Tests []Test
}

// A Variable is a collection, taken apart.
type Variable struct {
	Name string
	// Title is the comment beside its assignment.
	Title  string
	Leaves []Leaf
}

// A Leaf is a plain value in a collection.
type Leaf struct {
	Path  state.Path
	Value string
}

// A Test is a clue and the choices that one test of it involves.
type Test struct {
	Clue    int
	Choices []int
}

// Lay works out the board. It gives nil for a program with no choices.
func Lay(facts Facts) *state.Layout {
	if len(facts.Choices) == 0 {
		return nil
	}
	table := state.Layout{Kind: "table", Choices: slices.Clone(facts.Choices)}
	for index, choice := range table.Choices {
		table.Choices[index].Label = cmp.Or(choice.Path.Word(), choice.Name)
		if choice.Name == choice.Path.String() && !slices.ContainsFunc(choice.Path.Keys, func(key state.Key) bool { return !key.Literal }) {
			table.Choices[index].Holder = choice.Path.Variable
		}
	}
	shareAxis(&table)

	asked := table
	asked.Kind = facts.Asked
	var misfit *message.Text
	switch facts.Asked {
	case "", "table":
		return &table
	case "floors", "houses", "logic":
		misfit = layGroups(&asked, facts)
	case "queens":
		misfit = layQueens(&asked)
	case "grid":
		misfit = layGrid(&asked, facts)
	case "graph":
		misfit = layGraph(&asked, facts)
	default:
		table.Why = why(unknownBoard, facts.Asked)
		return &table
	}
	if misfit != nil {
		table.Why = why(fallback, facts.Asked, *misfit)
		return &table
	}
	return &asked
}

func why(entry message.Entry, args ...any) *message.Text {
	text := entry.With(args...)
	return &text
}

// shareAxis gives the choices one list of values, if that is short enough to draw. Numbers
// go in order; other values stay as the text first has them.
func shareAxis(layout *state.Layout) {
	var axis []string
	for _, choice := range layout.Choices {
		for _, value := range choice.Values {
			if !slices.Contains(axis, value) {
				axis = append(axis, value)
			}
		}
		if choice.Total != len(choice.Values) || len(axis) > MostValues {
			return
		}
	}
	if !slices.ContainsFunc(axis, func(value string) bool { _, err := strconv.Atoi(value); return err != nil }) {
		sort.Slice(axis, func(a, b int) bool {
			first, _ := strconv.Atoi(axis[a])
			second, _ := strconv.Atoi(axis[b])
			return first < second
		})
	}
	layout.Axis = axis
	for index := range layout.Choices {
		choice := &layout.Choices[index]
		choice.Slots = make([]int, len(choice.Values))
		for position, value := range choice.Values {
			choice.Slots[position] = slices.Index(axis, value)
		}
	}
}

// needAxis says why the choices cannot be drawn against at most so many shared values.
func needAxis(layout *state.Layout, most int) *message.Text {
	if len(layout.Axis) == 0 || len(layout.Axis) > most {
		return why(tooManyValues, most)
	}
	return nil
}
