// Package puzzle reads an ordinary program as choices and clues, for the solver.
//
// This is symbolic execution with state merging. The program is run once, with choose giving an
// unknown: a symbolic value. Operations on unknowns build expressions, and each clue adds one as a
// constraint. Where the program branches on an unknown, every arm is run under its path condition,
// and the arms are joined again. Reading stops at the first thing that might be seen, or might raise,
// so the solver's answers to the part that was read are exactly the ways in which the program can get
// that far. A Runner lets the machine go on from each of them.
//
// The reader knows no language. What a native does is told by its traits, and the rest is in rules.go.
package puzzle

import (
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/message"
	"ambler/engine/solve"
	"ambler/engine/state"
)

// WorkPerUnit is how many of the machine's instructions take as long as a unit of the solver's work.
const WorkPerUnit = 6

// A Puzzle is as much of a program as could be read.
type Puzzle struct {
	Model   *solve.Model
	Choices []Choice
	// Stop is where the model ends, or nil if that is the program's end.
	Stop *Stop
	// Whole says that the reading reached the program's end on every path, and met no choice,
	// no clue and no possible error after Stop. The model's answers are then just the solutions.
	Whole bool
	// Obstacle is what kept it from being Whole. It may come after Stop.
	Obstacle *Stop
	// Assumed marks the clues that the reading relies on: with one off, the program might not do what the model says.
	Assumed []bool
	// Tests lists the calls of must that were read, in order.
	Tests []Test

	// seemsWhole is the text's guess that no clue comes after Stop. It only decides how tests are counted.
	seemsWhole  bool
	dependences []dependence
	// domainRules counts the constraints that only say which values the dependent choices have.
	domainRules int
	evaluate    func(answer []int64) []int64
}

// A Stop is a place that the solver cannot read past, and why.
type Stop struct {
	At     code.Span
	Reason message.Text
}

// A Test is one call of must.
type Test struct {
	Clue      int
	Condition solve.Node
}

// A Choice is one call of choose. Only Reader.Describe fills in its name, labels and Value.
type Choice struct {
	// Name is what the author would call it: baker, queens[3], pet[:fish].
	Name string
	Path state.Path
	At   code.Span
	Size int64
	// Value is an expression that two choices share exactly when they have the same value.
	Value solve.Node

	unknown Value
	// holder is the variable that Path starts at, and target the one that the call is assigned to.
	// Each is nil if it may hold something else at times.
	holder, target *code.Declaration
	// A choice is among values, or with none, among the integers from first.
	values        []Value
	labels, words []string
	first         int64
}

// IsAt reports whether code that names a place means this choice.
func (c *Choice) IsAt(place lang.Place) bool {
	return place.Variable == c.holder && place.Path.Equal(c.Path) ||
		place.Variable == c.target && place.Path.Equal(state.Path{Variable: c.target.Name})
}

// Label gives the value at a position as its language prints it.
func (c *Choice) Label(position int64) string {
	if c.values == nil {
		return strconv.FormatInt(c.first+position, 10)
	}
	return c.labels[position]
}

// Word is Label, but gives a string or symbol as its bare text.
func (c *Choice) Word(position int64) string {
	if c.values == nil {
		return c.Label(position)
	}
	return c.words[position]
}

// Labels gives those of the first few values.
func (c *Choice) Labels(most int) []string {
	labels := make([]string, min(c.Size, int64(most)))
	for position := range labels {
		labels[position] = c.Label(int64(position))
	}
	return labels
}
