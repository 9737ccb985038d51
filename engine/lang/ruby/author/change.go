package author

import (
	"sort"
	"strings"
	"unicode"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// An Action is a kind of Change.
type Action string

// The actions.
const (
	SwitchOn  Action = "on"
	SwitchOff Action = "off"
	Move      Action = "move"
	Rewrite   Action = "rewrite"
	Delete    Action = "delete"
	Add       Action = "add"
)

// A Change is something done in the clue list. Clue and To are rows of the Sheet.
type Change struct {
	Action  Action `json:"action"`
	Clue    int    `json:"clue,omitempty"`
	To      int    `json:"to,omitempty"`
	Code    string `json:"code,omitempty"`
	Wording string `json:"wording,omitempty"`
}

// Edits returns what a change does to the text. The edited text always parses.
func Edits(source string, change Change) ([]syntax.Edit, error) {
	d, err := open(source)
	if err != nil {
		return nil, err
	}
	change.Code, change.Wording = strings.TrimSpace(change.Code), oneLine(change.Wording)
	if change.Action == Add {
		return d.withCondition(change.Code, len(d.clues)+1, func(code string) []syntax.Edit {
			return d.add(code, change.Wording)
		})
	}
	if min(change.Clue, change.To) < 0 || max(change.Clue, change.To) >= len(d.clues) {
		return nil, refuse(noSuchClue)
	}
	switch clue := d.clues[change.Clue]; change.Action {
	case SwitchOn:
		return d.checked(d.switchOn(clue), len(d.clues))
	case SwitchOff:
		return d.switchOff(clue)
	case Move:
		return d.move(clue, d.clues[change.To])
	case Rewrite:
		return d.rewrite(clue, change.Code, change.Wording)
	case Delete:
		return d.checked(d.delete(clue), len(d.clues)-1)
	default:
		return nil, refuse(noSuchClue)
	}
}

// oneLine keeps typed words from running out of the comment or string that holds them.
func oneLine(text string) string {
	lines := strings.FieldsFunc(text, func(character rune) bool { return character < ' ' })
	return strings.TrimSpace(strings.Join(lines, " "))
}

func insertion(offset int, text string) syntax.Edit {
	return syntax.Edit{Span: code.Span{Start: offset, End: offset}, Insert: text}
}

// after opens the edited text, which must parse and have the given number of clues.
func (d *document) after(edits []syntax.Edit, clues int) (*document, error) {
	sort.SliceStable(edits, func(i, j int) bool { return edits[i].Start < edits[j].Start })
	edited, err := open(syntax.Apply(d.source, edits))
	if err == nil && len(edited.clues) != clues {
		return nil, refuse(onlyInText)
	}
	return edited, err
}

func (d *document) checked(edits []syntax.Edit, clues int) ([]syntax.Edit, error) {
	if _, err := d.after(edits, clues); err != nil {
		return nil, err
	}
	return edits, nil
}

func (d *document) linesOf(span code.Span) (first, last int) {
	return d.positions.Line(span.Start), d.positions.Line(span.End)
}

func (d *document) indentAt(offset int) string {
	line := d.lineAt(offset).Text(d.source)
	return strings.TrimSuffix(line, strings.TrimLeftFunc(line, unicode.IsSpace))
}

func (d *document) switchOff(clue placedClue) ([]syntax.Edit, error) {
	if d.isCommented(clue) || isBypassed(clue) {
		return nil, nil
	}
	if clue.block != nil {
		var edits []syntax.Edit
		indent := d.indentAt(clue.inner.Start)
		for line, last := d.linesOf(clue.inner); line <= last; line++ {
			start := d.positions.LineSpan(line).Start
			if strings.HasPrefix(d.source[start:], indent) {
				start += len(indent)
			}
			edits = append(edits, insertion(start, offMark))
		}
		if _, err := d.after(edits, len(d.clues)); err == nil {
			return edits, nil
		}
	}
	test := testOf(clue).Extent()
	return d.checked([]syntax.Edit{insertion(test.Start, "true || ("), insertion(test.End, ")")}, len(d.clues))
}

func (d *document) switchOn(clue placedClue) []syntax.Edit {
	var edits []syntax.Edit
	if isBypassed(clue) {
		whole, kept := testOf(clue).Extent(), conditionOf(clue).Extent()
		edits = append(edits,
			syntax.Edit{Span: code.Span{Start: whole.Start, End: kept.Start}},
			syntax.Edit{Span: code.Span{Start: kept.End, End: whole.End}})
	}
	if d.isCommented(clue) {
		lines := clue.outer
		if clue.block == nil {
			lines = clue.Call.Span
		}
		for line, last := d.linesOf(lines); line <= last; line++ {
			if mark, marked := d.marks[line]; marked {
				edits = append(edits, syntax.Edit{Span: mark})
			}
		}
	}
	return edits
}

// removal takes out whole lines, with one of the line breaks beside them.
func (d *document) removal(lines code.Span) syntax.Edit {
	first, last := d.linesOf(lines)
	if lines.End < len(d.source) {
		lines.End = d.positions.LineSpan(last + 1).Start
	} else if first > 1 {
		lines.Start = d.positions.LineSpan(first - 1).End
	}
	return syntax.Edit{Span: lines}
}

func (d *document) delete(clue placedClue) []syntax.Edit {
	if clue.block == nil {
		return []syntax.Edit{{Span: clue.Call.Span, Insert: "nil"}}
	}
	return []syntax.Edit{d.removal(clue.outer)}
}

func (d *document) move(clue, target placedClue) ([]syntax.Edit, error) {
	if clue.block == nil || clue.block != target.block {
		return nil, refuse(otherBlock)
	}
	if clue.Call == target.Call {
		return nil, nil
	}
	lines := clue.outer.Text(d.source)
	arrival := insertion(target.outer.End, "\n"+lines)
	passed := code.Span{Start: clue.outer.End, End: target.outer.End}
	if target.outer.Start < clue.outer.Start {
		arrival = insertion(target.outer.Start, lines+"\n")
		passed = code.Span{Start: target.outer.Start, End: clue.outer.Start}
	}
	if name := dependency(clue, passed); name != "" {
		return nil, refuse(needsName, name)
	}
	return d.checked([]syntax.Edit{d.removal(clue.outer), arrival}, len(d.clues))
}
