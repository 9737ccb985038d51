package board

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"ambler/engine/state"
)

// path reads "pet/fish" and "grid/0/2".
func path(steps string) state.Path {
	keys := strings.Split(steps, "/")
	found := state.Path{Variable: keys[0]}
	for _, key := range keys[1:] {
		if index, err := strconv.Atoi(key); err == nil {
			found = found.Into(state.Key{Code: "/" + key, Indexes: []int{index}})
		} else {
			found = found.Into(state.Key{Code: "/" + key, Word: key})
		}
	}
	return found
}

// choices makes a choice at each path, among the same values.
func choices(values string, paths ...string) (made []state.Choice) {
	for _, name := range paths {
		made = append(made, state.Choice{Name: name, Path: path(name), Values: strings.Fields(values), Total: len(strings.Fields(values))})
	}
	return made
}

func TestTheAxisSortsNumbersAndKeepsWords(t *testing.T) {
	numbers := Lay(Facts{Choices: append(choices("10 2 2", "a"), choices("-1 10", "b")...)})
	if got := fmt.Sprint(numbers.Axis, numbers.Choices[0].Slots); got != "[-1 2 10] [2 1 1]" {
		t.Errorf("numbers: %s", got)
	}
	if words := Lay(Facts{Choices: choices("red blue", "a")}); fmt.Sprint(words.Axis) != "[red blue]" {
		t.Errorf("words: %v", words.Axis)
	}
}

func TestCategories(t *testing.T) {
	layout := Lay(Facts{
		Asked:   "logic",
		Choices: choices("1 2", `pet/a]"b`, "pet/fish", "tea", "milk", "golf"),
		Variables: []Variable{
			{Name: "name", Title: "Name (ordered)", Leaves: []Leaf{{path("name/Ann"), "2"}, {path("name/Bo"), "1"}}},
			{Name: "list", Leaves: []Leaf{{path("list/0"), "1"}, {path("list/1"), "2"}}},
		},
	})
	want := `[Bo Ann] [{Name [{Ann -1 1} {Bo -1 0}]} {pet [{a]"b 0 -1} {fish 1 -1}]} { [{tea 2 -1} {milk 3 -1}]} { [{golf 4 -1}]}]`
	if got := fmt.Sprint(layout.Axis, layout.Groups); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestASudokuHasGivensAndBoxes(t *testing.T) {
	const side = 6
	facts := Facts{Asked: "grid", Variables: []Variable{{Name: "g", Leaves: []Leaf{{path("g/5/5"), "4"}}}}}
	lines, boxes := make([]Test, 2*side), make([]Test, side)
	for square := range side*side - 1 {
		row, column := square/side, square%side
		facts.Choices = append(facts.Choices, choices("1 2 3 4 5 6", fmt.Sprintf("g/%d/%d", row, column))...)
		for _, test := range []*Test{&lines[row], &lines[side+column], &boxes[row/2*2+column/3]} {
			test.Choices = append(test.Choices, square)
		}
	}
	facts.Tests = lines
	if latin := Lay(facts).Grid; latin.BoxRows != 0 || latin.Squares[35] != (state.Square{Choice: -1, Given: "4"}) || latin.Squares[7].Choice != 7 {
		t.Errorf("a Latin square: %+v", latin)
	}
	facts.Tests = append(facts.Tests, boxes...)
	if sudoku := Lay(facts).Grid; sudoku.BoxRows != 2 || sudoku.BoxColumns != 3 {
		t.Errorf("boxes are %d by %d", sudoku.BoxRows, sudoku.BoxColumns)
	}
}

func TestEdgesAreCluesAboutTwoChoices(t *testing.T) {
	layout := Lay(Facts{Asked: "graph", Choices: choices("red blue", "a", "b", "c"), Tests: []Test{{0, []int{2, 0}}, {1, []int{0, 2}}, {2, []int{0, 1, 2}}}})
	if want := []state.Edge{{A: 0, B: 2, Clue: 0}}; !reflect.DeepEqual(layout.Edges, want) {
		t.Errorf("edges = %v", layout.Edges)
	}
}

func TestABoardThatDoesNotFitSaysWhy(t *testing.T) {
	three := choices("1 2", "a", "b", "c")
	for _, test := range []struct {
		facts Facts
		says  string
	}{
		{Facts{Asked: "castle", Choices: three}, "no castle board"},
		{Facts{Asked: "queens", Choices: three}, "3 choices of 2 values"},
		{Facts{Asked: "grid", Choices: three}, "3 of them do not make a square"},
		{Facts{Asked: "graph", Choices: three}, "no edges"},
		{Facts{Asked: "houses", Choices: append(choices("x y", "d"), three...)}, "d and a have no value in common"},
		{Facts{Asked: "floors", Choices: []state.Choice{{Name: "n", Values: []string{"1"}, Total: -1}}}, "at most 16 values"},
	} {
		if layout := Lay(test.facts); layout.Kind != "table" || layout.Why == nil || !strings.Contains(layout.Why.String(), test.says) {
			t.Errorf("%s: %s, because %v", test.facts.Asked, layout.Kind, layout.Why)
		}
	}
}
