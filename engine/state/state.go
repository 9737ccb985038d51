// Package state holds the plain data that the engine hands to its callers: one State for
// every kind of run, the Result of a whole run, and the answers to queries. It has no logic.
//
// A State depends only on the program and the step, never on the route taken to it. What
// depends on how far a run has been explored is in Extent; what never changes is in About.
// Steps cross as decimal strings, since Hanoi's pass 64 bits. Indexes count from 0, and -1
// means none.
package state

import "ambler/engine/message"

// A Span is a stretch of the program's text.
type Span struct {
	// From and To are UTF-16 offsets into the text as the user has it; To is exclusive.
	From int `json:"from"`
	To   int `json:"to"`
	// Line and Column say where it starts, from 1. The column counts characters.
	Line   int `json:"line"`
	Column int `json:"column"`
}

// An Event says what a step did.
type Event string

// The events.
const (
	EventStart     Event = "start" // step 0: nothing has run
	EventStatement Event = "statement"
	EventCall      Event = "call"
	EventReturn    Event = "return"
	EventMove      Event = "move"   // the Hanoi machine moved a disk, and returned
	EventChoice    Event = "choice" // a value was tried
	EventHeld      Event = "held"   // a clue was tested, and held
	EventFailure   Event = "failure"
	EventCapture   Event = "capture"
	EventResume    Event = "resume"
	EventSolution  Event = "solution"
	EventEnd       Event = "end" // nothing is left to try
	EventError     Event = "error"
)

// A State is a run just after one of its steps. Parts that a run lacks are left out.
type State struct {
	// Step is how many steps have run.
	Step string `json:"step"`
	// Place names this step in a link, and Seek takes it. It is Step, except in a solver's
	// run, where it is the path of choices ("c0v2.c3v1.s1"), which outlives a renumbering.
	Place string `json:"place"`
	// Done says that no step follows this one.
	Done bool `json:"done"`
	// Event is what this step did, and Narration says it in a sentence.
	Event     Event        `json:"event"`
	Narration message.Text `json:"narration"`
	// At is the text that this step ran: the line to light.
	At *Span `json:"at,omitempty"`
	// Change is there if that text writes to the program's data.
	Change *StepChange `json:"change,omitempty"`
	// BreakLine is the line whose breakpoint stops a program at this step, if there is one.
	BreakLine int `json:"breakLine,omitempty"`

	// Moves is how many disks have been moved.
	Moves string `json:"moves,omitempty"`
	// Pegs lists the disks on A, B and C, largest first. Disk 1 is the smallest.
	Pegs [][]int `json:"pegs,omitempty"`
	// Move is the move that this step made (Pegs already shows it) or was refused.
	Move *Move `json:"move,omitempty"`
	// Frames is the Hanoi machine's stack, outermost first; empty for other runs.
	Frames []HanoiFrame `json:"frames"`
	// Hanoi is the rest of the Hanoi machine.
	Hanoi *Hanoi `json:"hanoi,omitempty"`

	// Stack is a Ruby program's call stack.
	Stack *Stack `json:"stack,omitempty"`
	// Calls is the same stack with one Frame for each call, into which its blocks and core methods are folded.
	Calls *Stack `json:"calls,omitempty"`
	// Search is there for every program, with empty lists if it makes no choices.
	Search *Search `json:"search,omitempty"`
	// Continuations is there for a program that uses callcc.
	Continuations *Continuations `json:"continuations,omitempty"`
	// Output is the end of what has been printed.
	Output Output `json:"output"`
	// Answer is the latest solution reached at or before this step.
	Answer *Answer `json:"answer,omitempty"`
	// Error is the fault that ended the run at this step.
	Error *Error `json:"error,omitempty"`
}

// An Output is a window on what a program has printed. It is cut between characters.
type Output struct {
	Text string `json:"text"`
	// From and To are the window's byte offsets, and Total is the length of the whole.
	From  int `json:"from"`
	To    int `json:"to"`
	Total int `json:"total"`
	// Pieces holds both streams in order, if any of it is on standard error.
	Pieces []Piece `json:"pieces,omitempty"`
}

// A Variable is a name and the inspect of its value, shortened.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Changed says that the value differs from the one a step ago.
	Changed bool `json:"changed,omitempty"`
	// Line is where the variable is first given a value, for hints beside the text; 0 if unknown.
	Line int `json:"line,omitempty"`
	// Shared says that all the calls of a recursion have the same one. Its Value is left out if it has parts.
	Shared bool `json:"shared,omitempty"`
}

// A Frame is one call of a Ruby method or block.
type Frame struct {
	// Depth is the frame's place in the whole stack; main is 0.
	Depth int `json:"depth"`
	// Name is "main", "pick", "block in pick", or "Range#each" for a core method.
	Name string `json:"name"`
	// Core says that the method is Ruby's own, so At is where the program called it.
	Core bool `json:"core,omitempty"`
	// At is where the frame is, or will resume; Code is that line of the program, shortened.
	At   Span   `json:"at"`
	Code string `json:"code"`
	// Note replaces Code where there is more to say: "paused at 2", "end of callcc".
	Note      *message.Text `json:"note,omitempty"`
	Variables []Variable    `json:"variables"`
	// Call is there in State.Calls, where Depth counts calls and At is where the newest of its blocks is.
	Call *CallRow `json:"call,omitempty"`
}

// A CallRow is what a row of State.Calls adds to a Frame.
type CallRow struct {
	// Frame is the Depth of the call's own frame in State.Stack.
	Frame     int  `json:"frame"`
	Recursive bool `json:"recursive,omitempty"`
	// Running says that the step is in this call's text. It is the newest, unless that has yielded to a block.
	Running bool `json:"running,omitempty"`
}

// A Stack is a window on a call stack, outermost first. A deep stack keeps its first and
// last frames, so Depth jumps where frames are folded away; a query gives those.
type Stack struct {
	Frames []Frame `json:"frames"`
	Total  int     `json:"total"`
	// Returned is the value that this step returned, if it was a return.
	Returned string `json:"returned,omitempty"`
}

// An Answer is a solution that the run has reached.
type Answer struct {
	// Number counts solutions from 1, and Step is where this one was reached.
	Number int    `json:"number"`
	Step   string `json:"step"`
	// Value is the inspect of the last expression; Variables are the top-level ones.
	Value     string     `json:"value"`
	Variables []Variable `json:"variables"`
	// Output is what was printed since the solution before it (its end, if long).
	Output string `json:"output"`
	// Pieces is as in Output.
	Pieces []Piece `json:"pieces,omitempty"`
	// Positions holds the value taken by each choice of the Layout, or -1.
	Positions []int `json:"positions"`
}

// Continuations is the picture of a program's own callcc.
type Continuations struct {
	// Captured and Resumed count since the start.
	Captured int `json:"captured"`
	Resumed  int `json:"resumed"`
	// Holders are the variables through which continuations can still be reached.
	Holders []Holder `json:"holders"`
	// Current is the continuation that this step captured or resumed.
	Current *Continuation `json:"current,omitempty"`
	// Jump is there when this step was a resume.
	Jump *Jump `json:"jump,omitempty"`
}

// A Holder is a variable that holds a continuation, or a collection with some in it.
type Holder struct {
	// Name is as the author wrote it: "@backtrack_points", "$k".
	Name string `json:"name"`
	// Indirect says that the Items are not its elements, but are reached through it: by a closure,
	// an object, or the frames of another continuation.
	Indirect bool `json:"indirect,omitempty"`
	// Items are the last of its Total elements, oldest first.
	Items []Held `json:"items"`
	Total int    `json:"total"`
}

// A Held is one element of a Holder: a continuation, or else the Text of another value.
type Held struct {
	Continuation *Continuation `json:"continuation,omitempty"`
	Text         string        `json:"text,omitempty"`
}

// A Continuation is a saved stack.
type Continuation struct {
	// ID counts captures from 1; views call it "k84".
	ID int `json:"id"`
	// Label names the call that it belongs to and its locals: "smith, choice = 1".
	Label message.Text `json:"label"`
	// Callcc is the whole callcc call with its block, and Lands is the end of that block.
	Callcc Span  `json:"callcc"`
	Lands  Span  `json:"lands"`
	Stack  Stack `json:"stack"`
}

// A Jump is a resume. The restored stack and the landing are in Continuations.Current.
type Jump struct {
	// From is the call that resumed it, and Discarded the stack that was running.
	From      Span  `json:"from"`
	Discarded Stack `json:"discarded"`
	// Value is the inspect of what the call passes, which the callcc then gives.
	Value string `json:"value"`
}
