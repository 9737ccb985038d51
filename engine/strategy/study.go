// Package strategy looks a program over, and steps it under one of the solver's strategies.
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

// A Study is what is found out about a program before it is shown or explained: how it
// reads as a puzzle and then, if that is asked for, how its board is laid out.
type Study struct {
	Program *observe.Program
	// Puzzle is there once Read is done, and Plan once Lay is.
	Puzzle *puzzle.Puzzle
	Plan   *observe.Plan

	positions *code.Positions
	seed      int64
	reader    *puzzle.Reader
	planner   *observe.Planner
}

// NewStudy starts one.
func NewStudy(program *lang.Program, seed int64) *Study {
	return &Study{
		Program: observe.NewProgram(program), seed: seed, positions: code.NewPositions(program.Source),
		reader: puzzle.NewReader(program, machine.Options{Seed: seed}),
	}
}

// Line gives the line at which a span starts.
func (s *Study) Line(at code.Span) int { return s.positions.Line(at.Start) }

// Read works towards s.Puzzle.
func (s *Study) Read(work int) (done bool) {
	if s.Puzzle == nil {
		if done, _ = s.reader.Advance(work); done {
			s.Puzzle, s.reader = s.reader.Describe(), nil
		}
	}
	return s.Puzzle != nil
}

// Lay works towards s.Plan.
func (s *Study) Lay(work int) (done bool) {
	if s.Plan != nil || !s.Read(work) {
		return s.Plan != nil
	}
	if s.planner == nil {
		s.planner = s.Program.NewPlanner(s.seed, s.reading())
	}
	if s.planner.Advance(work) {
		s.Plan = s.planner.Plan()
	}
	return s.Plan != nil
}

// mostTestsShown is how many of the clue tests a board may draw from.
const mostTestsShown = 4096

func (s *Study) reading() observe.Reading {
	p := s.Puzzle
	reading := observe.Reading{Whole: p.Whole}
	for i := range p.Choices[:min(len(p.Choices), board.MostChoices)] {
		choice := state.Choice{Name: p.Choices[i].Name, Path: p.Choices[i].Path, Line: s.Line(p.Choices[i].At), Total: int(p.Choices[i].Size)}
		for position := range min(p.Choices[i].Size, board.MostValues) {
			choice.Values = append(choice.Values, s.Label(i, position))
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
func (s *Study) Label(choice int, position int64) string {
	label := observe.Shorten(s.Puzzle.Choices[choice].Word(position))
	if s.Plan == nil {
		return label
	}
	return board.Meaning(s.Plan.About().Layout, label)
}

// Run starts the program silently, using the reading if there is one and it fits.
func (s *Study) Run(options puzzle.Options) *puzzle.Runner {
	options.Seed, options.DiscardOutput = s.seed, true
	if options.CluesOff == nil && s.Puzzle != nil && (s.Puzzle.Whole || options.Strategy != puzzle.Auto) { // Auto may read further
		options.Puzzle = s.Puzzle
	}
	return puzzle.NewRunner(s.Program.Program, options)
}

// Of gives a study, not yet begun, of another program with the same seed.
func (s *Study) Of(program *lang.Program) *Study {
	return &Study{Program: observe.NewProgram(program), seed: s.seed}
}

// ChoiceName is the board's name for a choice, or the reader's if the board has no room for it.
func (s *Study) ChoiceName(choice int) string {
	if layout := s.Plan.About().Layout; choice < len(layout.Choices) {
		return layout.Choices[choice].Label
	}
	return s.Puzzle.Choices[choice].Name
}

// ValueName is likewise for one of its values.
func (s *Study) ValueName(choice, position int) string {
	layout := s.Plan.About().Layout
	if choice >= len(layout.Choices) || position >= len(layout.Choices[choice].Values) {
		return s.Label(choice, int64(position))
	}
	if slots := layout.Choices[choice].Slots; len(slots) > 0 {
		return layout.Axis[slots[position]]
	}
	return layout.Choices[choice].Values[position]
}
