package strategy

import (
	"slices"
	"sort"
	"strings"

	"ambler/engine/board"
	"ambler/engine/message"
	"ambler/engine/observe"
	"ambler/engine/solve"
	"ambler/engine/state"
	"ambler/engine/timeline"
)

func (r *solverRun) State() *state.State {
	now := &state.State{Search: &state.Search{}, Stack: &state.Stack{}, Output: r.machineRun.OutputTail()}
	if r.event == solve.Solved {
		now = r.machineRun.State()
	}
	now.Search.Counts = r.step.Counts
	made := r.assignment()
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

// assignment gives the position of each choice that the solver has made, or -1.
func (r *solverRun) assignment() []int64 {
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
	ownFailures, lines := r.machineRun.Failures()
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

func (r *solverRun) narrateTry(point solve.Point) message.Text {
	sentence := triesValue
	if point.Size == 1 {
		sentence = takesOnlyValue
	}
	return sentence.With(r.choiceWords(point.Choice, point.Position))
}

// choiceWords gives a choice and a value for a sentence: on a board of categories, in its words.
func (r *solverRun) choiceWords(choice int, position int64) (name, value any) {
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
					last = one.With(r.choiceWords(choice, int64(strike.Position)))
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

// later gives the next few values that a choice point will try.
func (r *solverRun) later(depth, count int) solve.Offer {
	return r.search.Offers(depth, func(rank int64) int64 { return rank + 1 }, count)[0]
}

func (r *solverRun) Caption() (caption timeline.Caption) {
	switch r.event {
	case solve.Solved:
		return r.machineRun.Caption()
	case solve.Tried:
		point := r.search.Point(r.search.Depth() - 1)
		caption.Label = r.Label(point.Choice, point.Position)
		caption.Later = r.labels(point.Choice, r.later(r.search.Depth()-1, observe.LaterValues))
		caption.Title = r.Puzzle.Choices[point.Choice].Name + " = " + caption.Label
	case solve.Failed:
		test := r.test(r.assignment())
		caption.Detail = strings.TrimPrefix(strings.Join(slices.Compact([]string{test.Code, test.Filled}), " → "), " → ")
	default:
	}
	return caption
}
