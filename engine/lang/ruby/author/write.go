package author

import (
	"slices"
	"strings"

	"ambler/engine/lang/ruby/syntax"
)

func (d *document) setWording(clue placedClue, wording string) []syntax.Edit {
	switch {
	case wording == clue.Wording:
		return nil
	case clue.Comment == nil:
		return []syntax.Edit{insertion(d.lineAt(clue.Call.End).End, trailing(wording))}
	case wording == "":
		before := strings.TrimRight(d.source[:clue.Comment.Start], " \t")
		return []syntax.Edit{{Span: syntax.Span{Start: len(before), End: clue.Comment.End}}}
	}
	return []syntax.Edit{{Span: clue.Comment.Span, Insert: "# " + wording}}
}

func (d *document) rewrite(clue placedClue, code, wording string) ([]syntax.Edit, error) {
	reworded := d.setWording(clue, wording)
	condition := conditionOf(clue)
	if code == d.text(condition) {
		return d.checked(reworded, len(d.clues))
	}
	if clue.Comment != nil && condition.Extent().Contains(clue.Comment.Span) {
		return nil, refuse(onlyInText)
	}
	return d.withCondition(code, len(d.clues), func(code string) []syntax.Edit {
		return append([]syntax.Edit{{Span: condition.Extent(), Insert: code}}, reworded...)
	})
}

func trailing(wording string) string {
	if wording == "" {
		return ""
	}
	return "  # " + wording
}

// withCondition returns the edits that write code as a clue's whole condition, in
// parentheses if it needs them.
func (d *document) withCondition(code string, clues int, write func(code string) []syntax.Edit) ([]syntax.Edit, error) {
	code = oneLine(code)
	if code == "" {
		return nil, refuse(noCondition)
	}
	// Code is judged alone first, so that nothing in it can reach into the text around it.
	alone, fault := syntax.Parse(code)
	if fault != nil {
		return nil, &Refusal{fault.Message}
	}
	if len(alone.Comments) > 0 || len(alone.Body.Statements) != 1 || strings.HasSuffix(code, ";") {
		return nil, refuse(oneCondition)
	}
	bare := alone.Body.Statements[0].Extent().Text(code)
	edits := write(code)
	edited, err := d.after(edits, clues)
	if err == nil && (edited.count(bare) > d.count(bare) || code != bare) {
		return edits, nil
	}
	return d.checked(write("("+code+")"), clues)
}

// count says how many clues have the given condition.
func (d *document) count(code string) int {
	count := 0
	for _, clue := range d.clues {
		if d.text(conditionOf(clue)) == code {
			count++
		}
	}
	return count
}

// add writes a clue after the last clue, choice or assignment that it could depend on.
func (d *document) add(code, wording string) []syntax.Edit {
	offset, indent := len(strings.TrimRight(d.source, "\r\n")), ""
	statements := d.file.Body.Statements
	for i, statement := range slices.Backward(statements) {
		mentions := func(name string) bool { return strings.Contains(code, name) }
		if isSearching(statement) || slices.ContainsFunc(namesSet(statement), mentions) {
			if i < len(statements)-1 || len(d.clues) > 0 {
				offset, indent = d.lineAt(statement.Extent().End).End, d.indentAt(statement.Extent().Start)
			}
			break
		}
	}
	before, after := d.spelling()
	line := indent + before + code + after + trailing(wording)
	if offset == 0 {
		return []syntax.Edit{insertion(0, line)}
	}
	return []syntax.Edit{insertion(offset, "\n"+line)}
}

// isSearching reports whether running a statement makes a choice or tests a clue.
func isSearching(statement syntax.Node) bool {
	found := false
	syntax.Walk(statement, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Def, *syntax.Class:
			return false
		case *syntax.Call:
			found = found || n.IsClue() || isChoice(n) || n.Name == categoryHelper || n.Name == scaleHelper
		}
		return !found
	})
	return found
}

// spelling returns what the program puts around a condition, such as "must(amb," and ")".
func (d *document) spelling() (before, after string) {
	for _, clue := range slices.Backward(d.clues) {
		call := clue.Call
		if first, last := d.linesOf(call.Span); clue.block != d.file.Body || first != last || len(call.Args) == 0 {
			continue
		}
		if before = d.file.Source[call.Start:call.NameSpan.End]; len(call.Args) > 1 {
			before = strings.TrimRight(d.file.Source[call.Start:clue.Condition.Extent().Start], "(")
		} else if call.Parens {
			before += "("
		} else {
			before += " "
		}
		if call.Parens {
			after = ")"
		}
		return before, after
	}
	return "must ", ""
}
