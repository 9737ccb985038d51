package state

import "ambler/engine/message"

// A Result is the outcome of a whole run. A fault in the program is part of it.
type Result struct {
	// Output and Stderr are the two streams. Pieces holds both in order, if there is any Stderr.
	Output    string  `json:"output"`
	Stderr    string  `json:"stderr,omitempty"`
	Pieces    []Piece `json:"pieces,omitempty"`
	Solutions int64   `json:"solutions"`
	// Complete says that the search was exhausted, so that Solutions is all of them.
	Complete bool `json:"complete"`
	// Choices and Failures are as in Counts.
	Choices  int64 `json:"choices"`
	Failures int64 `json:"failures"`
	// Value and Variables are the inspect of the last expression and of each top-level
	// variable, at the first solution. Without a solution they are null and empty.
	Value     *string           `json:"value"`
	Variables map[string]string `json:"variables"`
	Error     *Error            `json:"error"`
}

// An Error is a fault in a program, or a limit that it passed.
type Error struct {
	// Message is Text in plain English.
	Message string       `json:"message"`
	Text    message.Text `json:"text"`
	// Class is the Ruby exception's, "ZeroDivisionError", if it is one.
	Class string `json:"class,omitempty"`
	// Line and Column are those of Span; 0 if the fault has no place.
	Line   int  `json:"line"`
	Column int  `json:"column"`
	Span   Span `json:"span"`
	// Stack is the user's calls, innermost first.
	Stack []Call `json:"stack"`
	Fix   *Fix   `json:"fix,omitempty"`
}

// NewError makes an Error at a place.
func NewError(text message.Text, at Span) *Error {
	return &Error{Message: text.String(), Text: text, Line: at.Line, Column: at.Column, Span: at}
}

func (e *Error) Error() string { return e.Message }

// A Call is a line of an error's call stack.
type Call struct {
	Name string `json:"name"`
	At   Span   `json:"at"`
	// Times is above 1 where runaway recursion repeats this line.
	Times int `json:"times"`
}

// A Fix is an edit that the editor can offer.
type Fix struct {
	Label message.Text `json:"label"`
	// Text replaces Span.
	Span Span   `json:"span"`
	Text string `json:"text"`
}
