// Package strategy runs a program under a strategy: to its result (Running), or step by step
// (Opening). An Analysis finds out beforehand what stepping and explaining need to know.
package strategy

import (
	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/observe"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/state"
)

// An Analysis is what is found out about a program before it is shown or explained: how it
// reads as a puzzle and then, if that is asked for, how its board is laid out.
type Analysis struct {
	Program *observe.Program
	// Puzzle is there once Read is done, and Plan once LayOut is.
	Puzzle *puzzle.Puzzle
	Plan   *observe.Plan

	positions *code.Positions
	seed      int64
	reader    *puzzle.Reader
	planner   *observe.Planner
}

// NewAnalysis starts one.
func NewAnalysis(program *lang.Program, seed int64) *Analysis {
	return &Analysis{
		Program: observe.NewProgram(program), seed: seed, positions: code.NewPositions(program.Source),
		reader: puzzle.NewReader(program, machine.Options{Seed: seed}),
	}
}

// Line gives the line at which a span starts.
func (a *Analysis) Line(at code.Span) int { return a.positions.Line(at.Start) }

// Read works towards s.Puzzle.
func (a *Analysis) Read(work int) (done bool) {
	if a.Puzzle == nil {
		if done, _ = a.reader.Advance(work); done {
			a.Puzzle, a.reader = a.reader.Describe(), nil
		}
	}
	return a.Puzzle != nil
}

// LayOut works towards s.Plan.
func (a *Analysis) LayOut(work int) (done bool) {
	if a.Plan != nil || !a.Read(work) {
		return a.Plan != nil
	}
	if a.planner == nil {
		a.planner = a.Program.NewPlanner(a.seed, a.reading())
	}
	if a.planner.Advance(work) {
		a.Plan = a.planner.Plan()
	}
	return a.Plan != nil
}

// mostTestsShown is how many of the clue tests a board may draw from.
const mostTestsShown = 4096

func (a *Analysis) reading() observe.Reading {
	p := a.Puzzle
	reading := observe.Reading{Whole: p.Whole}
	for i := range p.Choices[:min(len(p.Choices), board.MostChoices)] {
		choice := state.Choice{Name: p.Choices[i].Name, Path: p.Choices[i].Path, Line: a.Line(p.Choices[i].At), Total: int(p.Choices[i].Size)}
		for position := range min(p.Choices[i].Size, board.MostValues) {
			choice.Values = append(choice.Values, a.Label(i, position))
		}
		reading.Choices = append(reading.Choices, choice)
	}
	for _, test := range p.Tests {
		if test.Clue != solve.NoClue && len(reading.Tests) < mostTestsShown {
			reading.Tests = append(reading.Tests, board.Test{Clue: test.Clue, Choices: p.Model.ChoicesOf(test.Condition)})
		}
	}
	return reading
}

// Label gives a value of a choice that was read, as a board shows it.
func (a *Analysis) Label(choice int, position int64) string {
	label := observe.Shorten(a.Puzzle.Choices[choice].Word(position))
	if a.Plan == nil {
		return label
	}
	return board.Meaning(a.Plan.About().Layout, label)
}

// Run starts the program silently, using the reading if there is one and it fits.
func (a *Analysis) Run(options puzzle.Options) *puzzle.Runner {
	options.Seed, options.DiscardOutput = a.seed, true
	if options.CluesOff == nil && a.Puzzle != nil && (a.Puzzle.Whole || options.Strategy != puzzle.Auto) { // Auto may read further
		options.Puzzle = a.Puzzle
	}
	return puzzle.NewRunner(a.Program.Program, options)
}

// ChoiceName is the board's name for a choice, or the reader's if the board has no room for it.
func (a *Analysis) ChoiceName(choice int) string {
	if layout := a.Plan.About().Layout; choice < len(layout.Choices) {
		return layout.Choices[choice].Label
	}
	return a.Puzzle.Choices[choice].Name
}

// ValueName is likewise for one of its values.
func (a *Analysis) ValueName(choice, position int) string {
	layout := a.Plan.About().Layout
	if choice >= len(layout.Choices) || position >= len(layout.Choices[choice].Values) {
		return a.Label(choice, int64(position))
	}
	if slots := layout.Choices[choice].Slots; len(slots) > 0 {
		return layout.Axis[slots[position]]
	}
	return layout.Choices[choice].Values[position]
}
