package syntax

import (
	"slices"
	"sort"
	"strings"

	"ambler/engine/code"
)

// A Clue is a call of must or assert.
type Clue struct {
	Call      *Call
	Condition Node     // the last argument, or the block when there is none
	Wording   string   // the trailing comment, or ""
	Comment   *Comment // where the wording stands, or nil
}

// Heading reads the title and story from the opening comment, and the board from any.
func (f *File) Heading() code.Heading {
	var heading code.Heading
	var lines []string
	end, opening := 0, true
	for _, comment := range f.Comments {
		gap := f.Source[end:comment.Start]
		end = comment.End
		if !isBlank(gap) || len(lines) > 0 && strings.Count(gap, "\n") > 1 {
			opening = false
		}
		if board, ok := directive(comment.Text, "board"); ok && heading.Board == "" {
			heading.Board = strings.ToLower(board)
		} else if opening && !isForTools(comment) {
			lines = append(lines, strings.Split(comment.Text, "\n")...)
		}
	}
	heading.Title, heading.Story = titleAndStory(lines)
	return heading
}

func titleAndStory(lines []string) (title, story string) {
	var text strings.Builder
	separator := ""
	for _, line := range lines {
		switch line = strings.TrimSpace(line); {
		case strings.Trim(line, "#=-*") == "":
			if text.Len() > 0 {
				separator = "\n"
			}
		case title == "":
			title = line
		default:
			text.WriteString(separator + line)
			separator = " "
		}
	}
	return title, text.String()
}

// directive reads a comment of the form "name: value", whose value is one word.
func directive(comment, name string) (value string, ok bool) {
	colon := strings.IndexAny(comment, ":：")
	if colon < 0 || !strings.EqualFold(strings.TrimSpace(comment[:colon]), name) {
		return "", false
	}
	words := strings.Fields(strings.TrimLeft(comment[colon:], ":："))
	if len(words) != 1 {
		return "", false
	}
	return words[0], true
}

// isForTools tells a shebang or a magic comment from prose.
func isForTools(comment Comment) bool {
	if strings.HasPrefix(comment.Text, "!/") || strings.HasPrefix(comment.Text, "-*-") {
		return true
	}
	return slices.ContainsFunc([]string{"frozen_string_literal", "encoding", "coding"}, func(name string) bool {
		_, ok := directive(comment.Text, name)
		return ok
	})
}

func isBlank(text string) bool {
	return strings.TrimSpace(strings.TrimPrefix(text, code.ByteOrderMark)) == ""
}

// IsClue reports whether the call is of must or assert, with something to test.
func (c *Call) IsClue() bool {
	return (c.Name == "must" || c.Name == "assert") && (len(c.Args) > 0 || c.Block != nil)
}

// Clues returns the clues in the order of the text.
func (f *File) Clues() []Clue {
	var clues []Clue
	positions := code.NewPositions(f.Source)
	for _, call := range f.ClueCalls {
		clue := Clue{Call: call, Condition: call.Block, Comment: f.TrailingComment(call.Span, positions)}
		if len(call.Args) > 0 {
			clue.Condition = call.Args[len(call.Args)-1]
		}
		if clue.Comment != nil {
			clue.Wording = clue.Comment.Text
		}
		clues = append(clues, clue)
	}
	return clues
}

// TrailingComment returns the comment on the last line of span, or else on its first.
func (f *File) TrailingComment(span Span, positions *code.Positions) *Comment {
	for _, offset := range []int{span.End, span.Start} {
		next := sort.Search(len(f.Comments), func(i int) bool { return f.Comments[i].Start >= offset })
		if next < len(f.Comments) && positions.Line(f.Comments[next].Start) == positions.Line(offset) {
			return &f.Comments[next]
		}
	}
	return nil
}
