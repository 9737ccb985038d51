package author

import (
	"slices"

	"ambler/engine/lang/ruby/syntax"
)

// A reviser gathers the edits that make the clues say the same of the revised categories.
type reviser struct {
	*document
	rewording
	revisions []revision
	edits     []syntax.Edit
	doubts    []Doubt
	answers   []string
}

// A carrier looks through one statement.
type carrier struct {
	*reviser
	// spoken holds the items that it names, and gone one that is no more.
	spoken []renaming
	gone   string
	// measured holds the categories whose scales it names.
	measured []string
	// compares says that it tests for more than sameness.
	compares, neighbours bool
}

func (r *reviser) carryOver(statement syntax.Node) error {
	c := carrier{reviser: r}
	syntax.Walk(statement, c.visit)
	words := r.text(statement)
	clues := slices.DeleteFunc(slices.Clone(r.clues), func(clue placedClue) bool {
		return clue.Comment == nil || !statement.Extent().Contains(clue.Call.Span)
	})
	if len(clues) > 0 {
		words = clues[0].Wording
	}
	if c.gone != "" {
		return refuse(stillMentioned, words, c.gone)
	}
	sameUnits := true
	for _, each := range r.revisions {
		// Places stand for the pinned category's order without naming it.
		byPlaces := c.compares && len(c.measured) == 0 && each.old.pinned && each.old.Kind != Unordered
		if !byPlaces && !slices.Contains(c.measured, each.old.variable) {
			continue
		}
		if !each.keepsMeasure(c.neighbours) {
			return refuse(stillCompared, words, each.old.Name)
		}
		sameUnits = sameUnits && each.old.measure().unit == each.next.measure().unit
	}
	// Clues on one line share their comment.
	for _, clue := range slices.CompactFunc(clues, func(a, b placedClue) bool { return a.Comment.Span == b.Comment.Span }) {
		wording, sure := r.reword(clue.Wording, c.spoken)
		if !sure || !sameUnits {
			if r.doubts = append(r.doubts, Doubt{clue.Wording, wording}); len(r.doubts) <= len(r.answers) {
				wording = oneLine(r.answers[len(r.doubts)-1])
			}
		}
		r.edits = append(r.edits, r.setWording(clue, wording)...)
	}
	return nil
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
	c.spoken = append(c.spoken, renaming{r.old.Items[index], r.next.Items[r.items[index]]})
}

func (c *carrier) replace(node syntax.Node, code string) {
	c.edits = append(c.edits, syntax.Edit{Span: node.Extent(), Insert: code})
}
