package observe

import (
	"slices"
	"strconv"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
)

const (
	// ShownPoints is how many of the latest choice points a State holds.
	ShownPoints = 192
	// ValuePage is how many of a choice's values are shown together.
	ValuePage = 16
	// LaterValues is how many untried values a tree shows beside a choice.
	LaterValues = 12
)

func (r *Run) search() *state.Search {
	depth := r.depth()
	if r.event.Kind == machine.EndEvent {
		depth = 0
	}
	search := &state.Search{Counts: r.step.Counts, Depth: depth, Lines: r.failuresByLine(), Cells: r.cells(depth), Test: r.test()}
	failing := search.Test != nil && !search.Test.Held
	for index := max(depth-ShownPoints, 0); index < depth; index++ {
		made := r.choice(index)
		first := made.position / ValuePage * ValuePage
		values := made.labels(first, ValuePage)
		if len(values) <= made.position-first {
			first, values = made.position, []string{made.value()}
		}
		search.Points = append(search.Points, state.ChoicePoint{
			Depth: index + 1, Choice: r.choiceAt(index), Name: r.nameAt(index), Line: r.line(r.site(index)),
			Values: values, First: first, Current: made.position, Total: made.total,
			Failing: failing && index == depth-1 && r.event.Kind != machine.ResumeEvent,
		})
	}
	for _, clue := range r.clues {
		status := state.ClueOpen
		if clue.holds && r.event.Kind != machine.EndEvent {
			status = state.ClueHeld
		}
		search.Clues = append(search.Clues, state.ClueState{Status: status, Failures: clue.failures})
	}
	if failing {
		if search.Test.Clue >= 0 {
			search.Clues[search.Test.Clue].Status = state.ClueFailed
		}
		for _, choice := range search.Test.Choices {
			search.Cells[choice].Failing = true
		}
	}
	return search
}

// choiceAt gives the choice of the layout that a point is, or -1 if the run has gone another way.
func (r *Run) choiceAt(index int) int {
	if index < len(r.choices) && r.choices[index].Line == r.line(r.site(index)) {
		return index
	}
	return -1
}

func (r *Run) nameAt(index int) string {
	if r.choiceAt(index) >= 0 {
		return r.choices[index].Name
	}
	site := r.site(index)
	switch place := r.destination(site); {
	case place.Target == nil:
		return r.firstLine(site)
	case place.Among:
		return r.code(place.Target.Span) + r.Language.Subscript(strconv.Itoa(r.repeats(index)))
	default:
		return r.code(place.Target.Span)
	}
}

// repeats counts the points just before one that were made by the same call. A point remembers it,
// since a path can be very long.
func (r *Run) repeats(index int) int {
	first := index
	for site := r.site(index); r.points[first].ordinal == 0 && first > 0 && r.site(first-1) == site; {
		first--
	}
	ordinal := max(r.points[first].ordinal, 1)
	for at := first; at <= index; at++ {
		r.points[at].ordinal = ordinal + at - first
	}
	return r.points[index].ordinal - 1
}

func (r *Run) cells(depth int) []state.Cell {
	cells := slices.Repeat([]state.Cell{{Position: -1}}, len(r.choices))
	for index := range min(depth, len(cells)) {
		if r.choiceAt(index) < 0 {
			continue
		}
		made, values := r.choiceAsWritten(index), r.choices[index].Values
		cell := state.Cell{Position: made.position, Value: made.value()}
		// A choice whose values depend on another's has them at other positions than the board.
		if cell.Position >= len(values) || values[cell.Position] != cell.Value {
			if cell.Position = slices.Index(values, cell.Value); cell.Position < 0 {
				cell.Position = max(made.position, len(values))
			}
		}
		if index >= r.fixed {
			cell.Offered = offeredOf(made, values)
		}
		cell.Value = board.Meaning(r.about.Layout, cell.Value)
		cells[index] = cell
	}
	return cells
}

// offeredOf gives a Cell's Offered, for a row with some values.
func offeredOf(made choiceView, row []string) (positions []int) {
	offered := made.labels(0, board.MostValues)
	if len(offered) < min(made.total, board.MostValues) || made.total < 0 || slices.Equal(offered, row) {
		return nil
	}
	for _, value := range offered {
		if position := slices.Index(row, value); position >= 0 {
			positions = append(positions, position)
		}
	}
	return positions
}

// tested finds the clue or other condition that this step tests or fails for, with its frame.
func (r *Run) tested() (clue int, condition *code.Node, frame machine.Frame, ok bool) {
	clue, held := r.failed, r.event.Kind == machine.HeldEvent
	switch {
	case held || r.event.Kind == machine.FailureEvent:
		clue, frame = r.event.Clue, innermost(r.machine.Running())
	case r.ownAmb && r.verdict == refused:
		frame = r.machine.Running()
		r.leaveAmb(&frame)
	}
	if frame.Function == nil {
		return -1, nil, frame, false
	}
	if clue >= 0 {
		return clue, r.debug.Clues[clue].Condition, frame, true
	}
	return -1, r.culprit(frame.Span()), frame, true
}

func (r *Run) test() *state.Test {
	clue, condition, frame, ok := r.tested()
	if !ok {
		return nil
	}
	test := &state.Test{Clue: clue, Held: r.event.Kind == machine.HeldEvent, At: r.locate(frame.Span())}
	if condition == nil {
		test.Code = r.firstLine(frame.Span())
		test.Filled = test.Code
		return test
	}
	filled, read := r.fill(frame, condition)
	test.Code, test.Filled = r.code(condition.Span), filled
	if index := r.tests - 1; clue >= 0 && r.event.Kind != machine.ResumeEvent && index < r.read && r.facts.Tests[index].Clue == clue {
		test.Choices = r.facts.Tests[index].Choices
	} else {
		test.Choices = choicesIn(r.choices, r.withSources(condition, read))
	}
	if newest := r.depth() - 1; len(test.Choices) == 0 && clue < 0 && newest >= 0 && r.choiceAt(newest) >= 0 {
		// A helper that checks what it has just chosen knows it by another name than the board.
		test.Choices = choicesIn(r.choices[:newest+1], []state.Path{{Variable: r.choices[newest].Path.Variable}})
	}
	if condition.Calls(code.Distinct) && !test.Held {
		test.Choices = r.clashing(test.Choices)
	}
	return test
}

// clashing narrows choices to those that share a value with another, if any do.
func (r *Run) clashing(choices []int) []int {
	cells, takers := r.cells(r.depth()), map[string]int{}
	for _, choice := range choices {
		takers[cells[choice].Value]++
	}
	clashing := slices.DeleteFunc(slices.Clone(choices), func(choice int) bool {
		return cells[choice].Position < 0 || takers[cells[choice].Value] < 2
	})
	if len(clashing) == 0 {
		return choices
	}
	return clashing
}

// An Answer holds answerLength of each value, but only valueLength once they add up to answerTotal.
const (
	answerLength = 2000
	answerTotal  = 1 << 15
)

// answer describes the solution that the machine rests at.
func (r *Run) answer() *state.Answer {
	m := r.machine
	printed := r.Output(max(r.answerFrom, r.answerTo-outputTail), r.answerTo)
	answer := &state.Answer{
		Number: int(m.Counts().Solutions), Value: r.describe(r.event.Value, answerLength),
		Output: printed.Text, Pieces: printed.Pieces,
	}
	length, written := answerLength, 0
	for _, variable := range m.TopLevel().Variables() {
		value := r.describe(variable.Value, length)
		if written += len(value); written > answerTotal {
			length = valueLength
		}
		answer.Variables = append(answer.Variables, state.Variable{Name: variable.Name, Value: value})
	}
	for _, cell := range r.cells(r.depth()) {
		answer.Positions = append(answer.Positions, cell.Position)
	}
	return answer
}
