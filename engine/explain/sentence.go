package explain

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/board"
	"ambler/engine/message"
	"ambler/engine/state"
)

const (
	// mostQuoted and mostStated keep a sentence short enough to read; the board shows the rest.
	mostQuoted = 3
	mostStated = 4
)

// vocabulary say a board's choices and values as the board shows them.
type vocabulary struct {
	Name  func(choice int) string
	Value func(cell Cell) string
	// Layout is the board, which says how a choice stands to its value.
	Layout *state.Layout
}

func (p *problem) name(choice int) string {
	return p.Words.ofItem(p.Words.Name(choice), func(item state.Item) bool { return item.Choice == choice })
}

// ofItem puts its category before a label that would not do alone: "Age 7".
func (w vocabulary) ofItem(label string, isIt func(state.Item) bool) string {
	if w.Layout == nil {
		return label
	}
	category, uses := "", 0
	for _, group := range w.Layout.Groups {
		if slices.ContainsFunc(group.Items, isIt) && category == "" {
			category = group.Name
		}
		if slices.ContainsFunc(group.Items, func(item state.Item) bool { return item.Label == label }) {
			uses++
		}
	}
	if _, err := strconv.ParseFloat(label, 64); category != "" && (err == nil || uses > 1) {
		return category + " " + label
	}
	return label
}

// phrase gives what follows "must be" for some squares of one choice: "3", "on floor 3 or 4", "with Ann".
func (p *problem) phrase(squares ...square) message.Text {
	relation := p.relation(squares[0])
	var items []message.Text
	for _, s := range squares {
		var label string
		if s.isPair() {
			label = p.name(s.other)
		} else if label = p.Words.Value(s.Cell); relation == withItem {
			label = p.Words.ofItem(label, func(item state.Item) bool { return item.Choice < 0 && item.Label == label })
		}
		items = append(items, verbatim.With(label))
	}
	return relation.With(join(items, series, either))
}

func (p *problem) relation(s square) message.Entry {
	layout := p.Words.Layout
	if s.isPair() {
		return withItem
	}
	if layout == nil {
		return asValue
	}
	// A row of houses may picture a race, so a number is a house's unless the program calls it something else.
	pinned := board.Pinned(layout)
	_, err := strconv.Atoi(p.Words.Value(s.Cell))
	numbers := func(noun string) bool { return err == nil && (pinned == nil || strings.EqualFold(pinned.Name, noun)) }
	switch {
	case layout.Kind == "floors" && numbers("floor"):
		return onFloor
	case layout.Kind == "houses" && numbers("house"):
		return inHouse
	case layout.Kind == "houses" || layout.Kind == "logic" || pinned != nil:
		return withItem
	}
	return asValue
}

// because words a conclusion and the clues that it follows from.
func (p *problem) because(clues []int, conclusion message.Text, withNone message.Entry) message.Text {
	switch {
	case len(clues) == 0:
		return withNone.With(conclusion)
	case len(clues) > mostQuoted:
		return byManyClues.With(len(clues), conclusion)
	}
	var wordings []message.Text
	for _, clue := range clues {
		wordings = append(wordings, quoted.With(p.Clues[clue].Text))
	}
	return byClues.With(join(wordings, series, both), conclusion)
}

// statements says the same thing of each square, with a clause for each choice.
func (p *problem) statements(verb message.Entry, marks []mark) message.Text {
	var said []message.Text
	for len(marks) > 0 && len(said) < mostStated {
		choice := marks[0].Choice
		var squares []square
		// Ticks hold all at once, so they cannot share an "or".
		for ; len(marks) > 0 && marks[0].Choice == choice && (squares == nil || !marks[0].ticked); marks = marks[1:] {
			squares = append(squares, marks[0].square)
		}
		said = append(said, verb.With(p.name(choice), p.phrase(squares...)))
	}
	if len(marks) > 0 {
		return andMore.With(join(said, clauses, clauses), len(marks))
	}
	return join(said, clauses, clauses)
}

func join(items []message.Text, between, beforeLast message.Entry) message.Text {
	joined := items[0]
	for i, item := range items[1:] {
		if i == len(items)-2 {
			between = beforeLast
		}
		joined = between.With(joined, item)
	}
	return joined
}
