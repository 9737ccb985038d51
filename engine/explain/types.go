// Package explain answers questions about a puzzle: how many solutions it has, which
// clues conflict or could go, why a value is ruled out, and what a player can deduce next.
//
// A clue is named by its index among the program's clues in the order of the text, a
// choice by its index in the order in which the program makes them, and a value by its
// position among that choice's values. All three count from 0.
package explain

import (
	"ambler/engine/message"
	"ambler/engine/state"
)

// A Cell is one value of one choice: one square of the table of choices against values.
type Cell struct {
	Choice   int `json:"choice"`
	Position int `json:"position"`
}

// A Count is a number of solutions. Unless it is exact it means "at least", and an
// inexact zero means "unknown".
type Count struct {
	Solutions int64 `json:"solutions"`
	Exact     bool  `json:"exact"`
}

// A Choice is one call of choose, as the reader met it.
type Choice struct {
	// Name is what the author would call it: baker, queens[3], pet[:fish].
	Name string `json:"name"`
	Line int    `json:"line"`
	// Values holds the first values as the language prints them, and Size says how many there are in all.
	Values []string `json:"values"`
	Size   int64    `json:"size"`
}

// A Reading says how much of a program the solver could take over.
type Reading struct {
	Choices []Choice `json:"choices"`
	// Whole says that every choice and clue was read, so that the puzzle can be played.
	Whole bool `json:"whole"`
	// Stop is where the machine takes over. It is null if reading reached the end.
	Stop *Stop `json:"stop"`
}

// A Stop is the place where reading stopped, and a sentence that says why.
type Stop struct {
	Line   int          `json:"line"`
	Reason message.Text `json:"reason"`
}

// A Need says whether the solutions would change without a clue.
type Need string

// The needs of a clue.
const (
	Pending   Need = "pending"
	Needed    Need = "needed"
	Redundant Need = "redundant"
	Undecided Need = "undecided"
)

// A Clue is what is known of one clue.
type Clue struct {
	Line int  `json:"line"`
	Need Need `json:"need"`
	// Without counts the solutions with this clue alone switched off.
	Without Count `json:"without"`
}

// An Explanation is all that has been found so far. It grows until Done.
type Explanation struct {
	Reading Reading `json:"reading"`
	Count   Count   `json:"count"`
	// Counting says that Count may still grow.
	Counting bool `json:"counting"`
	// Kept says how many of the solutions can be browsed.
	Kept int `json:"kept"`
	// Conflict lists clues that cannot all hold, when there is no solution. If Minimal,
	// dropping any one of them lets the rest hold.
	Conflict []int `json:"conflict"`
	Minimal  bool  `json:"minimal"`
	// Clues has an entry for every clue of the text. Needs stay pending when there is no solution.
	Clues []Clue `json:"clues"`
	// Error is the fault that ended the count, if the program has one.
	Error *Stop `json:"error"`
	Done  bool  `json:"done"`
}

// A Pick is the value that a solution gives to one choice.
type Pick struct {
	Name     string `json:"name"`
	Value    string `json:"value"`
	Position int    `json:"position"`
	// Differs says that the solution it is compared with has another value here.
	Differs bool `json:"differs"`
}

// A Variable is a top-level variable at a solution.
type Variable struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Differs bool   `json:"differs"`
}

// A Solution is one of the kept solutions, compared with another.
type Solution struct {
	Index     int        `json:"index"`
	Picks     []Pick     `json:"picks"`
	Variables []Variable `json:"variables"`
	// Value is the last expression's as the language prints it, and Output what is printed on the way to it.
	Value  string `json:"value"`
	Output string `json:"output"`
	// Pieces is as in a state.Answer.
	Pieces []state.Piece `json:"pieces,omitempty"`
}

// A Verdict is the answer to "why not?".
type Verdict string

// The verdicts on a cell.
const (
	Possible Verdict = "possible"
	RuledOut Verdict = "ruledOut"
	Unknown  Verdict = "unknown"
)

// WhyNot says whether some solution has a cell, and if none has, which clues rule it out.
type WhyNot struct {
	Cell     Cell         `json:"cell"`
	Verdict  Verdict      `json:"verdict"`
	Clues    []int        `json:"clues"`
	Minimal  bool         `json:"minimal"`
	Sentence message.Text `json:"sentence"`
}

// Marks are what a player has entered. The page keeps them, and their undo history.
type Marks struct {
	Placed  []Cell `json:"placed"`
	Crossed []Cell `json:"crossed"`
	Links   []Link `json:"links,omitempty"`
}

// A Link is a mark on a logic grid: two choices have the same value, or have not.
type Link struct {
	A    int  `json:"a"`
	B    int  `json:"b"`
	Same bool `json:"same"`
}

// A Status says how a clue stands with the player's marks.
type Status string

// The statuses of a clue.
const (
	Held   Status = "held"
	Broken Status = "broken"
	Open   Status = "open"
)

// A Standing is one clue's status, with the choices that it mentions.
type Standing struct {
	Status  Status `json:"status"`
	Choices []int  `json:"choices"`
	// Waiting lists those of the choices that are not placed yet. It is empty on a logic grid.
	Waiting []int `json:"waiting"`
}

// A Position is the judgement of a player's marks.
type Position struct {
	// Clues has an entry for every clue of the text.
	Clues []Standing `json:"clues"`
	// Clashes and ClashingLinks are the marks that break a clue or contradict each other.
	Clashes       []Cell `json:"clashes"`
	ClashingLinks []Link `json:"clashingLinks"`
	// Implied is what the ticks on a logic grid make plain on its other squares.
	Implied Marks `json:"implied"`
	// Solved says that every choice is placed, or tied by ticks to one that is, and every clue holds.
	Solved bool `json:"solved"`
}

// A Move is what a hint tells the player to do.
type Move string

// The moves of a hint.
const (
	// Place and Cross follow from the hint's clues and the player's marks.
	Place Move = "place"
	Cross Move = "cross"
	// Erase points at a mark that no solution agrees with.
	Erase Move = "erase"
	// Guess places a value where several solutions remain and nothing more follows.
	Guess Move = "guess"
	// NoMove means that the puzzle is solved, has no solution, or is too hard for a hint.
	NoMove Move = "none"
)

// A Hint is the deduction that needs fewest clues. Its move applies to each of its cells and links.
type Hint struct {
	Move     Move         `json:"move"`
	Cells    []Cell       `json:"cells"`
	Links    []Link       `json:"links"`
	Clues    []int        `json:"clues"`
	Sentence message.Text `json:"sentence"`
}

// A Narrowing says how many solutions a candidate clue would leave.
type Narrowing struct {
	// Candidate is the index of the clue among those offered.
	Candidate int   `json:"candidate"`
	Left      Count `json:"left"`
	// Sampled is how many solutions it was tried on. Unless Left is exact, there may be more.
	Sampled int `json:"sampled"`
}

// Totals are the cost of finding every solution under one strategy.
type Totals struct {
	Strategy string `json:"strategy"`
	// ToFirst is the number of values tried up to the first solution, or 0 with none yet.
	ToFirst   int64 `json:"toFirst"`
	Choices   int64 `json:"choices"`
	Tests     int64 `json:"tests"`
	Failures  int64 `json:"failures"`
	Solutions int64 `json:"solutions"`
	// Complete is false while the search goes on, and if it ran out of budget.
	Complete bool `json:"complete"`
}

// A Comparison holds the totals of written, early, forward and propagate, in that order.
type Comparison struct {
	Rows []Totals `json:"rows"`
	Done bool     `json:"done"`
}
