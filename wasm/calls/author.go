package calls

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/author"
	"ambler/engine/state"
	"ambler/wasm/bridge"
)

// A ProgramText is a program that has been written for the user.
type ProgramText struct {
	Source string `json:"source"`
}

// An Authored is a program, with the choices on its board.
type Authored struct {
	Source  string         `json:"source"`
	Choices []state.Choice `json:"choices"`
}

// A ClueChange asks what a change in the clue list does to a program.
type ClueChange struct {
	Source string        `json:"source"`
	Change author.Change `json:"change"`
}

// A CluePick asks for the clue that the pickers describe.
type CluePick struct {
	Program Authored      `json:"program"`
	Picked  author.Picked `json:"picked"`
}

// A Revision asks for a made puzzle with its form changed.
type Revision struct {
	Source string            `json:"source"`
	Form   author.PuzzleForm `json:"form"`
	// Wordings answer the doubts that the same call has given.
	Wordings []string `json:"wordings,omitempty"`
}

// A TextChange replaces the text between two UTF-16 offsets.
type TextChange struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Insert string `json:"insert"`
}

func changeClue(args ClueChange) ([]TextChange, error) {
	edits, err := author.Edits(args.Source, args.Change)
	positions := code.NewPositions(args.Source)
	var changes []TextChange
	for _, edit := range edits {
		changes = append(changes, TextChange{positions.UTF16(edit.Start), positions.UTF16(edit.End), edit.Insert})
	}
	return changes, err
}

func init() {
	bridge.Call("changeClue", changeClue)
	bridge.Call("readSheet", func(args Authored) (author.Sheet, error) {
		return author.Read(args.Source, args.Choices...)
	})
	bridge.Call("composeClue", func(args CluePick) (author.Proposal, error) {
		return author.Compose(args.Program.Source, args.Picked, args.Program.Choices...)
	})
	bridge.Call("candidateClues", func(args Authored) ([]author.Proposal, error) {
		return author.Candidates(args.Source, args.Choices...)
	})
	bridge.Call("puzzleForm", func(args ProgramText) (author.PuzzleForm, error) { return author.FormOf(args.Source) })
	bridge.Call("revisePuzzle", func(args Revision) (author.Revised, error) {
		return author.Revise(args.Source, args.Form, args.Wordings...)
	})
	bridge.Call("newPuzzle", func(form author.PuzzleForm) (ProgramText, error) {
		source, err := author.NewPuzzle(form)
		return ProgramText{source}, err
	})
}
