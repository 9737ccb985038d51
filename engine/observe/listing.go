// Package observe watches a program run, and says what each step means: the stack, the
// choices and clues, the continuations, and a sentence. The machine only reports events and
// frames; all the rest is worked out here, from those and from the program's debug information.
//
// Following a run keeps a little bookkeeping in numbers, from notes that the machine makes without
// stopping. Words are made only when a State is.
package observe

import (
	"strings"
	"unicode/utf8"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/state"
)

// How much of a value or a line of code is shown, in characters.
const (
	labelLength = 24
	valueLength = 80
	codeLength  = 120
)

// A listing is a program's text, ready to be quoted.
type listing struct {
	source    string
	positions *code.Positions
}

func newListing(source string) listing { return listing{source, code.NewPositions(source)} }

func (l *listing) locate(at code.Span) state.Span { return state.Span(l.positions.Locate(at)) }

func (l *listing) line(at code.Span) int { return l.positions.Line(at.Start) }

// code gives a span on one line, shortened.
func (l *listing) code(at code.Span) string {
	source := at.Text(l.source)
	source = source[:min(len(source), utf8.UTFMax*utf8.UTFMax*codeLength)]
	return lang.Shorten(OneLine(source), codeLength)
}

// OneLine joins the lines of some code.
func OneLine(code string) string {
	lines := strings.Split(code, "\n")
	for index, line := range lines {
		lines[index] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}

// firstLine gives as much of a span as lies on its first line.
func (l *listing) firstLine(at code.Span) string {
	at.End = max(min(at.End, l.positions.LineSpan(l.line(at)).End), at.Start)
	return l.code(at)
}
