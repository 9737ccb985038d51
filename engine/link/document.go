// Package link is the share format: a Document packed into the letters that follow
// `#p=` in an address. People keep links for ever, so nothing that version 1 means
// may change; docs/sharing.md describes it byte by byte.
package link

// A Document is all that a link opens to. The zero value of each field is its default.
type Document struct {
	// Source is the program's text, exactly as its author had it.
	Source string `json:"source"`
	// Disks, from 1 to 64, asks for the Hanoi machine instead of a program.
	Disks int `json:"disks,omitempty"`
	// Strategy is the name of a strategy.
	Strategy string `json:"strategy,omitempty"`
	// Seed is the seed of rand, in decimal.
	Seed string `json:"seed,omitempty"`
	// Step names a moment of the run: a step in decimal, or a solver's path of choices.
	Step string `json:"step,omitempty"`
	// View names the pane or tab in front.
	View string `json:"view,omitempty"`
	// OtherView names the pane in front in the other column of a wide page.
	OtherView string `json:"otherView,omitempty"`
	// Play opens the puzzle to be played, with its answer hidden, instead of watched.
	Play bool `json:"play,omitempty"`
	// VersusStrategy, when set, compares the run with a second one under this strategy.
	VersusStrategy string `json:"versusStrategy,omitempty"`
	// VersusSource is the second run's program, when it differs from Source.
	VersusSource string `json:"versusSource,omitempty"`
	// VersusStep is the second run's moment, once the first run has ended. Until then it keeps level.
	VersusStep string `json:"versusStep,omitempty"`
	// Marks are what a player has entered on the puzzle.
	Marks string `json:"marks,omitempty"`
	// Moves are those made in a game of Hanoi, each as the letters of two pegs.
	Moves string `json:"moves,omitempty"`
	// Breakpoints are line numbers, joined by dots.
	Breakpoints string `json:"breakpoints,omitempty"`
	// Pictures says which data pictures are pinned, hidden, opened or drawn another way: `pin:board,table:memo`.
	Pictures string `json:"pictures,omitempty"`
	// Calls says what the call tree adds, joined by dots: `helpers.returns.repeats`.
	Calls string `json:"calls,omitempty"`
}
