package strategy

import (
	"slices"
	"strings"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/message"
	"ambler/engine/observe"
	"ambler/engine/solve"
	"ambler/engine/state"
)

const (
	// mostFilled is how many values are shown for a failing clue.
	mostFilled = 8
	// longestFilled is the length past which they are listed, and not written into its code.
	longestFilled = 240
)

// test describes the clue that has just failed, with the values that have been chosen in it.
func (r *solverRun) test(made []int64) *state.Test {
	failure, model := r.search.Failure(), r.Puzzle.Model
	test := &state.Test{Clue: failure.Constraint.Clue}
	culprits := model.Culprits([]solve.Constraint{failure.Constraint}, made)
	if len(culprits) == 0 {
		culprits = []solve.Node{failure.Constraint.Condition}
	}
	var shown []int
	var values, listed []string
	for _, choice := range model.ChoicesOf(culprits...) {
		if choice < board.MostChoices && (made[choice] >= 0 || choice == failure.Emptied) {
			test.Choices = append(test.Choices, choice)
		}
		if made[choice] >= 0 && len(shown) < mostFilled {
			value := board.Meaning(r.About().Layout, r.Puzzle.Choices[choice].Label(made[choice]))
			shown, values, listed = append(shown, choice), append(values, value), append(listed, r.Puzzle.Choices[choice].Name+" = "+value)
		}
	}
	test.Filled = strings.Join(listed, ", ")
	if test.Clue == solve.NoClue {
		return test
	}
	clue := r.About().Clues[test.Clue]
	if test.At, test.Code = clue.At, clue.Code; len(shown) == 0 {
		test.Filled = test.Code
	} else if filled, ok := r.fill(r.Program.Debug().Clues[test.Clue].Condition, shown, values); ok {
		test.Filled = filled
	}
	return test
}

// fill writes a condition with values in the place of some choices. It is not ok unless the condition names each of them.
func (r *solverRun) fill(condition *code.Node, choices []int, values []string) (text string, ok bool) {
	heap, source := lang.Heap{Language: r.Program.Language, Machine: r.machineRun.Machine()}, r.Program.Source
	var filled strings.Builder
	named, copied := make([]bool, len(choices)), condition.Start
	condition.Walk(func(node *code.Node) bool {
		place, isPlace := heap.Spelt(node)
		at := slices.IndexFunc(choices, func(choice int) bool { return isPlace && r.Puzzle.Choices[choice].IsAt(place) })
		if at >= 0 && node.Start >= copied && condition.Contains(node.Span) {
			filled.WriteString(source[copied:node.Start] + values[at])
			named[at], copied = true, node.End
		}
		return at < 0
	})
	text = observe.OneLine(filled.String() + source[copied:condition.End])
	return text, !slices.Contains(named, false) && lang.Shorten(text, longestFilled) == text
}

func (r *solverRun) addFailure(now *state.State, made []int64) {
	failure, test := r.search.Failure(), r.test(made)
	now.Event, now.Search.Test = state.EventFailure, test
	for _, choice := range test.Choices {
		now.Search.Cells[choice].Failing = true
	}
	subject := backgroundRule.With()
	if test.Clue != solve.NoClue {
		now.At, now.Search.Clues[test.Clue].Status = &test.At, state.ClueFailed
		subject = observe.NameClue(r.About().Clues[test.Clue])
	}
	verdict := clueCannotHold.With(subject)
	switch plain := r.Puzzle.Model.Culprits([]solve.Constraint{failure.Constraint}, made); {
	case len(plain) > 0 && test.Filled != test.Code:
		verdict = clueFailsWith.With(subject, test.Filled)
	case failure.Emptied >= 0 && made[failure.Emptied] < 0:
		name, _ := r.choiceWords(failure.Emptied, 0)
		verdict = clueEmpties.With(subject, name)
	}
	now.Narration = twoSentences.With(verdict, r.narrateBacktrack())
}

func (r *solverRun) narrateBacktrack() message.Text {
	for depth := r.search.Depth() - 1; depth >= 0; depth-- {
		point := r.search.Point(depth)
		if point.Rank+1 == point.Size {
			continue
		}
		// In a range too long to list, the next value is known only once it has been looked for.
		if point.Size > solve.MostStruck {
			return goesBack.With(r.choiceWords(point.Choice, point.Position))
		}
		return goesBackTo.With(r.choiceWords(point.Choice, r.later(depth, 1).Positions[0]))
	}
	return nothingLeft.With()
}
