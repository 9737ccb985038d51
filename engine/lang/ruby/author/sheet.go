// Package author writes and edits puzzles for people who do not write code.
//
// The program's text is the only document. Read finds the clues and categories in it, and
// every change is a few edits to it that leave the rest as it was typed.
package author

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/message"
	"ambler/engine/state"
)

// A Sheet is what the clue list shows of a program.
type Sheet struct {
	Clues      []Clue     `json:"clues"`
	Categories []Category `json:"categories"`
	// Forms are the kinds of clue that can be picked from those categories.
	Forms []ClueForm `json:"forms"`
}

// A Clue is a row of the list.
type Clue struct {
	Code    string `json:"code"`
	Wording string `json:"wording"`
	Line    int    `json:"line"`
	On      bool   `json:"on"`
	// Index is its place among the clues that a run knows, or -1 while it is commented out.
	Index int `json:"index"`
	// Block is the same for clues that can change places, and -1 for one that cannot move.
	Block int `json:"block"`
}

// A Refusal says why a program cannot be read or changed as asked.
type Refusal struct{ text message.Text }

func refuse(entry message.Entry, args ...any) error { return &Refusal{entry.With(args...)} }

func (r *Refusal) Error() string { return r.text.String() }

// Text gives the reason in each language.
func (r *Refusal) Text() message.Text { return r.text }

// A document is a program parsed as if every clue were switched on.
type document struct {
	source    string
	file      *syntax.File // its spans fit source too, since marks are blanked and not removed
	positions *code.Positions
	marks     map[int]code.Span // the offMarks, by line
	clues     []placedClue
}

// A placedClue is a clue with the statements that exist only to hold it.
type placedClue struct {
	syntax.Clue
	// inner and outer are the smallest and largest of those that have their lines to
	// themselves, as whole lines. Both are empty if the clue shares a line with other code.
	inner, outer code.Span
	block        *syntax.Body // holds outer
}

// Read finds the clues and categories of a program. The choices that a run of it has made,
// if given, add those that only a run can name, such as queens[3].
func Read(source string, made ...state.Choice) (Sheet, error) {
	d, err := open(source)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{Categories: d.categories(made)}
	sheet.Forms = formsFor(sheet.Categories)
	blocks := map[*syntax.Body]int{nil: -1}
	running := 0
	for _, clue := range d.clues {
		if _, known := blocks[clue.block]; !known {
			blocks[clue.block] = len(blocks) - 1
		}
		row := Clue{
			Code:    d.text(conditionOf(clue)),
			Wording: clue.Wording,
			Line:    d.positions.Line(clue.Call.Start),
			On:      !d.isCommented(clue) && !isBypassed(clue),
			Index:   -1,
			Block:   blocks[clue.block],
		}
		if !d.isCommented(clue) {
			row.Index = running
			running++
		}
		sheet.Clues = append(sheet.Clues, row)
	}
	return sheet, nil
}

func open(source string) (*document, error) {
	file, err := syntax.Parse(source)
	if err != nil {
		return nil, &Refusal{err.Message}
	}
	d := &document{source: source, file: file, positions: code.NewPositions(source)}
	d.uncover()
	d.place()
	return d, nil
}

// place works out, for each clue, which lines go with it.
func (d *document) place() {
	index := map[*syntax.Call]int{}
	for i, clue := range d.file.Clues() {
		d.clues, index[clue.Call] = append(d.clues, placedClue{Clue: clue}), i
	}
	syntax.Walk(d.file.Body, func(node syntax.Node) bool {
		if body, ok := node.(*syntax.Body); ok {
			for _, statement := range body.Statements {
				if call := soleClue(statement); call != nil {
					d.claimLines(&d.clues[index[call]], statement, body)
				}
			}
		}
		return true
	})
}

// claimLines is called for the statements around a clue, outermost first.
func (d *document) claimLines(clue *placedClue, statement syntax.Node, body *syntax.Body) {
	span := statement.Extent()
	if !d.startsLine(span.Start) || !d.endsLine(span.End) {
		return
	}
	clue.inner = code.Span{Start: d.lineAt(span.Start).Start, End: d.lineAt(span.End).End}
	if clue.block == nil {
		clue.outer, clue.block = clue.inner, body
	}
}

// soleClue returns the clue that is all a statement does, within any loops and conditions.
func soleClue(node syntax.Node) *syntax.Call {
	switch n := node.(type) {
	case *syntax.Body:
		if len(n.Statements) == 1 {
			return soleClue(n.Statements[0])
		}
	case *syntax.For:
		return soleClue(n.Body)
	case *syntax.If:
		if n.Then == nil {
			return soleClue(n.Else)
		}
		if n.Else == nil {
			return soleClue(n.Then)
		}
	case *syntax.Call:
		if n.IsClue() {
			return n
		}
		loops := []string{"times", "upto", "downto", "step", "zip", "combination", "permutation"}
		if n.Block != nil && (strings.HasPrefix(n.Name, "each") || slices.Contains(loops, n.Name)) {
			return soleClue(n.Block.Body)
		}
	}
	return nil
}

func (d *document) lineAt(offset int) code.Span {
	return d.positions.LineSpan(d.positions.Line(offset))
}

func (d *document) startsLine(offset int) bool {
	before := d.file.Source[d.lineAt(offset).Start:offset]
	return strings.TrimSpace(before) == ""
}

func (d *document) endsLine(offset int) bool {
	after := strings.TrimLeft(strings.TrimSpace(d.file.Source[offset:d.lineAt(offset).End]), "; \t")
	return after == "" || after[0] == '#'
}

func (d *document) text(node syntax.Node) string { return node.Extent().Text(d.file.Source) }

func (d *document) isCommented(clue placedClue) bool {
	_, marked := d.marks[d.positions.Line(clue.Call.Start)]
	return marked
}

// isBypassed recognises "true || (condition)", which switches off a clue that shares its line.
func isBypassed(clue placedClue) bool {
	either, ok := testOf(clue).(*syntax.Logical)
	if !ok || !either.Or {
		return false
	}
	always, ok := either.Left.(*syntax.Bool)
	return ok && always.Value
}

// testOf returns the expression that a clue tests, looking inside "assert { … }".
func testOf(clue placedClue) syntax.Node {
	if block, ok := clue.Condition.(*syntax.Block); ok {
		if body, ok := block.Body.(*syntax.Body); ok && len(body.Statements) == 1 {
			return body.Statements[0]
		}
		return block.Body
	}
	return clue.Condition
}

// conditionOf returns what the clue tests when it is on.
func conditionOf(clue placedClue) syntax.Node {
	if isBypassed(clue) {
		return testOf(clue).(*syntax.Logical).Right
	}
	return testOf(clue)
}
