package syntax

import (
	"strings"

	"ambler/engine/code"
	"ambler/engine/message"
)

// The limits on a program's text.
const (
	MaxSource  = code.MaxSource
	MaxNesting = 500  // brackets, blocks and the like, one inside another
	MaxHeight  = 1600 // nodes on a path from the root; a level of nesting takes up to three
)

// An Error is the first fault found in a text.
type Error struct {
	Span
	Message message.Text
	Fix     *Fix // nil unless the remedy is certain
}

func (e *Error) Error() string { return e.Message.String() }

// A Fix is a remedy that an editor can apply in one click.
type Fix struct {
	Label message.Text
	Edits []Edit // in order, and not overlapping
}

// An Edit replaces a span of the text.
type Edit struct {
	Span
	Insert string
}

// Apply returns source with edits, which are in order and do not overlap, made to it.
func Apply(source string, edits []Edit) string {
	var edited strings.Builder
	copied := 0
	for _, edit := range edits {
		edited.WriteString(source[copied:edit.Start])
		edited.WriteString(edit.Insert)
		copied = edit.End
	}
	edited.WriteString(source[copied:])
	return edited.String()
}
