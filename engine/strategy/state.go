package strategy

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"ambler/engine/board"
	"ambler/engine/message"
	"ambler/engine/observe"
	"ambler/engine/solve"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

// mostFilled is how many values are listed for a failing clue.
const mostFilled = 8

func (r *solverRun) State() *state.State {
	now := &state.State{Search: &state.Search{}, Stack: &state.Stack{}, Output: r.rest.OutputTail()}
	if r.event == solve.Solved {
		now = r.rest.State()
	}
	now.Search.Counts = r.step.Counts
	made := r.made()
	r.addPoints(now.Search)
	r.addCells(now.Search, made)
	r.addClues(now.Search, made)
	switch r.event {
	case solve.Started:
		now.Event, now.Narration = state.EventStart, r.withStrikes(solverReady.With(), struckAtStart, struckOneAtStart, now.Search)
	case solve.Tried:
		point := r.search.Point(r.search.Depth() - 1)
		at := state.Span(r.positions.Locate(r.Puzzle.Choices[point.Choice].At))
		now.Event, now.At, now.Narration = state.EventChoice, &at, r.withStrikes(r.narrateTry(point), struck, struckOne, now.Search)
	case solve.Failed:
		r.addFailure(now, made)
	case solve.Exhausted:
		now.Event, now.Narration = state.EventEnd, observe.NarrateEnd(r.step.Counts.Solutions)
	default:
	}
	return now
}

// made gives the position of each choice that the solver has made, or -1.
func (r *solverRun) made() []int64 {
	made := slices.Repeat([]int64{-1}, len(r.Puzzle.Choices))
	for depth := range r.search.Depth() {
		point := r.search.Point(depth)
		made[point.Choice] = point.Position
	}
	return made
}

// addPoints puts the solver's choice points in the place of those that the machine has retraced.
func (r *solverRun) addPoints(search *state.Search) {
	depth := r.search.Depth()
	later := slices.DeleteFunc(search.Points, func(point state.ChoicePoint) bool { return point.Depth <= depth })
	search.Depth, search.Points = max(search.Depth, depth), nil
	from := min(max(search.Depth-observe.ShownPoints, 0), depth)
	page := func(rank int64) int64 { return rank / observe.ValuePage * observe.ValuePage }
	for i, offer := range r.search.Offers(from, page, observe.ValuePage) {
		point := r.search.Point(from + i)
		choice := &r.Puzzle.Choices[point.Choice]
		shown := state.ChoicePoint{
			Depth: from + i + 1, Choice: point.Choice, Name: choice.Name, Line: r.Line(choice.At),
			Values: r.labels(point.Choice, offer), First: int(offer.First), Current: int(point.Rank), Total: int(point.Size),
			Failing: r.step.Kind&timeline.Failure != 0 && from+i+1 == search.Depth,
		}
		if point.Choice >= board.MostChoices {
			shown.Choice = -1
		}
		search.Points = append(search.Points, shown)
	}
	search.Points = append(search.Points, later...)
}

func (r *solverRun) labels(choice int, offer solve.Offer) []string {
	labels := make([]string, len(offer.Positions))
	for i, position := range offer.Positions {
		labels[i] = r.Label(choice, position)
	}
	return labels
}

func (r *solverRun) addCells(search *state.Search, made []int64) {
	if search.Cells == nil {
		search.Cells = slices.Repeat([]state.Cell{{Position: -1}}, len(r.About().Layout.Choices))
	}
	for choice, position := range made[:min(len(made), len(search.Cells))] {
		if position >= 0 {
			search.Cells[choice].Position, search.Cells[choice].Value = int(position), r.Label(choice, position)
		}
	}
	if r.event == solve.Exhausted {
		return
	}
	for _, strike := range r.search.Strikes(board.MostValues) {
		if strike.Choice < len(search.Cells) {
			fresh := strike.Fresh && (r.event == solve.Started || r.event == solve.Tried)
			cell := &search.Cells[strike.Choice]
			cell.Struck = append(cell.Struck, state.Strike{Position: int(strike.Position), Clue: strike.Clue, Fresh: fresh})
		}
	}
	for _, cell := range search.Cells {
		sort.Slice(cell.Struck, func(a, b int) bool { return cell.Struck[a].Position < cell.Struck[b].Position })
	}
}

// addClues calls a clue held once the choices made so far make all of it true.
func (r *solverRun) addClues(search *state.Search, made []int64) {
	clues := r.About().Clues
	if search.Clues == nil {
		search.Clues = slices.Repeat([]state.ClueState{{Status: state.ClueOpen}}, len(clues))
		model, open := r.Puzzle.Model, make([]bool, len(clues))
		values, decided := model.Evaluate(made), model.Decided(made)
		for _, test := range r.Puzzle.Tests {
			if test.Clue == solve.NoClue {
				continue
			}
			open[test.Clue] = open[test.Clue] || r.search.Depth() == 0 || !decided[test.Condition] || values[test.Condition] == 0
			if search.Clues[test.Clue].Status = state.ClueHeld; open[test.Clue] {
				search.Clues[test.Clue].Status = state.ClueOpen
			}
		}
	}
	byLine := map[int]int64{}
	ownFailures, lines := r.rest.Failures()
	for _, line := range lines {
		byLine[line.Line] = line.Failures
	}
	for clue, failures := range r.failures {
		search.Clues[clue].Failures = ownFailures[clue] + failures
		byLine[clues[clue].At.Line] += failures
	}
	search.Lines = nil
	for line, failures := range byLine {
		if failures > 0 {
			search.Lines = append(search.Lines, state.LineCount{Line: line, Failures: failures})
		}
	}
	sort.Slice(search.Lines, func(a, b int) bool { return search.Lines[a].Line < search.Lines[b].Line })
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
		name, _ := r.spoken(failure.Emptied, 0)
		verdict = clueEmpties.With(subject, name)
	}
	now.Narration = twoSentences.With(verdict, r.narrateRetreat())
}

// test describes the clue that has just failed, with the values that have been chosen in it.
func (r *solverRun) test(made []int64) *state.Test {
	failure, model := r.search.Failure(), r.Puzzle.Model
	test := &state.Test{Clue: failure.Constraint.Clue}
	if test.Clue != solve.NoClue {
		test.At, test.Code = r.About().Clues[test.Clue].At, r.About().Clues[test.Clue].Code
	}
	culprits := model.Culprits([]solve.Constraint{failure.Constraint}, made)
	if len(culprits) == 0 {
		culprits = []solve.Node{failure.Constraint.Condition}
	}
	test.Filled = test.Code
	var listed []string
	inCode := true
	for _, choice := range model.ChoicesOf(culprits...) {
		if choice < board.MostChoices && (made[choice] >= 0 || choice == failure.Emptied) {
			test.Choices = append(test.Choices, choice)
		}
		if made[choice] >= 0 && len(listed) < mostFilled {
			name, value := r.Puzzle.Choices[choice].Name, board.Meaning(r.About().Layout, r.Puzzle.Choices[choice].Label(made[choice]))
			filled := replaceName(test.Filled, name, value)
			inCode, test.Filled, listed = inCode && filled != test.Filled, filled, append(listed, name+" = "+value)
		}
	}
	if !inCode {
		test.Filled = strings.Join(listed, ", ")
	}
	return test
}

// replaceName replaces a name wherever it stands in code as a whole.
func replaceName(code, name, value string) string {
	inName := func(character rune) bool {
		return unicode.IsLetter(character) || unicode.IsDigit(character) || strings.ContainsRune(`_"`, character)
	}
	var filled strings.Builder
	for {
		before, after, found := strings.Cut(code, name)
		if filled.WriteString(before); !found {
			return filled.String()
		}
		joined := strings.TrimRightFunc(before, inName) != before || strings.TrimRight(before, ".:@$") != before
		if code = after; joined || strings.TrimLeftFunc(after, inName) != after {
			filled.WriteString(name)
		} else {
			filled.WriteString(value)
		}
	}
}

func (r *solverRun) narrateTry(point solve.Point) message.Text {
	sentence := triesValue
	if point.Size == 1 {
		sentence = takesOnlyValue
	}
	return sentence.With(r.spoken(point.Choice, point.Position))
}

// spoken gives a choice and a value for a sentence: on a board of categories, in its words.
func (r *solverRun) spoken(choice int, position int64) (name, value any) {
	if layout := r.About().Layout; layout.Kind == "logic" || layout.Kind == "houses" {
		return r.ChoiceName(choice), r.ValueName(choice, int(position))
	}
	return r.Puzzle.Choices[choice].Name, r.Label(choice, position)
}

func (r *solverRun) withStrikes(sentence message.Text, several, one message.Entry, search *state.Search) message.Text {
	count, last := 0, message.Text{}
	for choice, cell := range search.Cells {
		for _, strike := range cell.Struck {
			if strike.Fresh {
				if count++; count == 1 {
					last = one.With(r.spoken(choice, int64(strike.Position)))
				}
			}
		}
	}
	if count > 1 {
		last = several.With(count)
	}
	if count == 0 {
		return sentence
	}
	return twoSentences.With(sentence, last)
}

func (r *solverRun) narrateRetreat() message.Text {
	for depth := r.search.Depth() - 1; depth >= 0; depth-- {
		point := r.search.Point(depth)
		if point.Rank+1 == point.Size {
			continue
		}
		// In a range too long to list, the next value is known only once it has been looked for.
		if point.Size > solve.MostStruck {
			return goesBack.With(r.spoken(point.Choice, point.Position))
		}
		return goesBackTo.With(r.spoken(point.Choice, r.later(depth, 1).Positions[0]))
	}
	return nothingLeft.With()
}

// later gives the next few values that a choice point will try.
func (r *solverRun) later(depth, count int) solve.Offer {
	return r.search.Offers(depth, func(rank int64) int64 { return rank + 1 }, count)[0]
}

func (r *solverRun) Caption() (caption timeline.Caption) {
	switch r.event {
	case solve.Solved:
		return r.rest.Caption()
	case solve.Tried:
		point := r.search.Point(r.search.Depth() - 1)
		caption.Label = r.Label(point.Choice, point.Position)
		caption.Later = r.labels(point.Choice, r.later(r.search.Depth()-1, observe.LaterValues))
		caption.Title = r.Puzzle.Choices[point.Choice].Name + " = " + caption.Label
	case solve.Failed:
		test := r.test(r.made())
		caption.Detail = strings.TrimPrefix(strings.Join(slices.Compact([]string{test.Code, test.Filled}), " → "), " → ")
	default:
	}
	return caption
}
