package author

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

const (
	// offMark starts each line of a clue that is switched off.
	offMark = "# off: "
	// When some such lines do not parse, these bound the search for those that do: the
	// lines in one clue, and how often the whole program is parsed.
	longestClue = 20
	mostParses  = 40
)

// uncover parses the lines that are switched off. Any that would break the program stay comments.
func (d *document) uncover() {
	d.marks = map[int]code.Span{}
	marks := d.findMarks()
	if len(marks) == 0 || d.tryUncover(marks) {
		return
	}
	pending := [][][]code.Span{d.wholeStatements(marks)}
	for parses := 0; len(pending) > 0 && parses < mostParses; parses++ {
		statements := pending[0]
		pending = pending[1:]
		if half := len(statements) / 2; !d.tryUncover(slices.Concat(statements...)) && half > 0 {
			pending = append(pending, statements[:half], statements[half:])
		}
	}
}

func (d *document) findMarks() []code.Span {
	var marks []code.Span
	mark := strings.TrimSpace(offMark)
	for _, comment := range d.file.Comments {
		if strings.HasPrefix(comment.Span.Text(d.source), mark) && d.startsLine(comment.Start) {
			span := code.Span{Start: comment.Start, End: comment.Start + len(mark)}
			if strings.HasPrefix(d.source[span.End:], " ") {
				span.End++
			}
			marks = append(marks, span)
		}
	}
	return marks
}

// tryUncover blanks the marks, if the program then parses.
func (d *document) tryUncover(marks []code.Span) bool {
	var blanks []syntax.Edit
	for _, mark := range marks {
		blanks = append(blanks, syntax.Edit{Span: mark, Insert: strings.Repeat(" ", mark.End-mark.Start)})
	}
	file, err := syntax.Parse(syntax.Apply(d.file.Source, blanks))
	if err != nil {
		return false
	}
	d.file = file
	for _, mark := range marks {
		d.marks[d.positions.Line(mark.Start)] = mark
	}
	return true
}

// wholeStatements groups marks into the runs of lines that parse alone, and leaves out the rest.
func (d *document) wholeStatements(marks []code.Span) [][]code.Span {
	var statements [][]code.Span
	for len(marks) > 0 {
		length := d.statementLength(marks[:min(len(marks), longestClue)])
		if length > 0 {
			statements = append(statements, marks[:length])
		}
		marks = marks[max(length, 1):]
	}
	return statements
}

// statementLength says how many lines the statement at the first mark takes, or 0 if it is not whole.
func (d *document) statementLength(marks []code.Span) int {
	var text strings.Builder
	for i, mark := range marks {
		if d.positions.Line(mark.Start) != d.positions.Line(marks[0].Start)+i {
			break
		}
		text.WriteString(d.source[mark.End:max(mark.End, d.lineAt(mark.Start).End)] + "\n")
		if _, err := syntax.Parse(text.String()); err == nil {
			return i + 1
		}
	}
	return 0
}
