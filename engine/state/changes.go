package state

// A StepChange says that a step writes to the program's data.
type StepChange struct {
	// TakeBack says that it undoes what its call wrote before recursing.
	TakeBack bool `json:"takeBack"`
}

// Changes says what the start of a run shows it to have a use for.
type Changes struct {
	// Any and TakeBacks say that there are changes, and take-backs, to jump to.
	Any       bool `json:"any"`
	TakeBacks bool `json:"takeBacks"`
	// Play says that the run is best played from one change to the next.
	Play bool `json:"play"`
}

// CallWrites is what one open call has written, itself or through helpers, and has not undone.
type CallWrites struct {
	// Depth is that of the call's Frame.
	Depth int `json:"depth"`
	// Places are the latest few, oldest first. More counts the rest.
	Places []WrittenPlace `json:"places"`
	More   int            `json:"more"`
}

// A WrittenPlace is a place as code: "board[0][1]".
type WrittenPlace struct {
	Text string `json:"text"`
	// TakenBack says that the current step undoes the write.
	TakenBack bool `json:"takenBack"`
}
