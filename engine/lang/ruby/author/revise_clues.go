package author

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ambler/engine/lang/ruby/syntax"
)

// A carrier gathers what one statement needs in order to say the same of the revised categories.
type carrier struct {
	*document
	revisions []revision
	edits     []syntax.Edit
	// renamed has old and new words, for the clue's wording.
	renamed [][2]string
	gone    string
	// measured holds the categories whose scales it names.
	measured []string
	// compares says that it tests for more than sameness.
	compares, neighbours bool
}

func (d *document) carryOver(statement syntax.Node, revisions []revision) ([]syntax.Edit, error) {
	c := carrier{document: d, revisions: revisions}
	syntax.Walk(statement, c.visit)
	words, comment := d.text(statement), d.file.TrailingComment(statement.Extent(), d.positions)
	if comment != nil {
		words = comment.Text
	}
	if c.gone != "" {
		return nil, refuse(stillMentioned, words, c.gone)
	}
	for _, r := range revisions {
		// Places stand for the pinned category's order without naming it.
		byPlaces := c.compares && len(c.measured) == 0 && r.old.pinned && r.old.Kind != Unordered
		if !byPlaces && !slices.Contains(c.measured, r.old.variable) {
			continue
		}
		if !r.keepsMeasure(c.neighbours) {
			return nil, refuse(stillCompared, words, r.old.Name)
		}
		c.renamed = append(c.renamed, [2]string{r.old.Name, r.next.Name})
	}
	if reworded := replaceWords(words, c.renamed); comment != nil && reworded != words {
		c.edits = append(c.edits, syntax.Edit{Span: comment.Span, Insert: "# " + reworded})
	}
	return c.edits, nil
}

func (c *carrier) visit(node syntax.Node) bool {
	call, isCall := node.(*syntax.Call)
	if isCall {
		c.compares = c.compares || slices.Contains([]string{"<", ">", "<=", ">=", "+", "-"}, call.Name)
		c.neighbours = c.neighbours || call.Name == "abs"
	}
	for _, r := range c.revisions {
		switch {
		case isCall && call.Name == scaleHelper && len(call.Args) > 0 && nameOf(call.Args[0]) == r.old.variable:
			c.measured = append(c.measured, r.old.variable)
		case isCall && nameOf(call.Receiver) == r.old.variable && slices.Contains(r.old.codes, c.text(call)):
			c.carryItem(call, r)
			return false
		case isCall:
		case nameOf(node) == r.old.variable && r.next == nil:
			c.gone = r.old.Name
		case nameOf(node) == r.old.variable:
			c.replace(node, r.next.variable)
		case r.old.scale != "" && nameOf(node) == r.old.scale:
			if c.measured = append(c.measured, r.old.variable); r.next != nil {
				c.replace(node, r.next.scale)
			}
		}
	}
	return true
}

func (c *carrier) carryItem(node syntax.Node, r revision) {
	index := slices.Index(r.old.codes, c.text(node))
	if r.next == nil || r.items[index] < 0 {
		c.gone = r.old.Items[index]
		return
	}
	c.replace(node, r.next.codes[r.items[index]])
	c.renamed = append(c.renamed, [2]string{r.old.Items[index], r.next.Items[r.items[index]]}, [2]string{r.old.Name, r.next.Name})
}

func (c *carrier) replace(node syntax.Node, code string) {
	c.edits = append(c.edits, syntax.Edit{Span: node.Extent(), Insert: code})
}

// replaceWords makes, at each place, the longest replacement that splits no word.
func replaceWords(words string, replacements [][2]string) string {
	isWordy := func(character rune, _ int) bool { return unicode.IsLetter(character) || unicode.IsDigit(character) }
	var replaced []byte
	for at := 0; at < len(words); {
		var best [2]string
		for _, pair := range replacements {
			after, found := strings.CutPrefix(words[at:], pair[0])
			if found && len(pair[0]) > len(best[0]) && !isWordy(utf8.DecodeLastRuneInString(words[:at])) && !isWordy(utf8.DecodeRuneInString(after)) {
				best = pair
			}
		}
		if best[0] == "" {
			best = [2]string{words[at : at+1], words[at : at+1]}
		}
		replaced, at = append(replaced, best[1]...), at+len(best[0])
	}
	return string(replaced)
}
