package explain

import (
	"slices"

	"ambler/engine/message"
	"ambler/engine/puzzle"
	"ambler/engine/state"
	"ambler/engine/strategy"
)

// A Question is the job of answering something about a program. Its Value may be asked for at any time.
type Question[T any] struct {
	analysis *strategy.Analysis
	// prepare, if set, takes the analysis as far as start needs it.
	prepare func(a *strategy.Analysis, work int) (done bool)
	start   func(a *strategy.Analysis) (answer[T], error)
	answer  answer[T]
	err     error
}

// An answer is work towards a value, which may be looked at before it is done.
type answer[T any] interface {
	Advance(work int) (done bool)
	Value() T
}

// About says which program is meant. It must come before Advance.
func (q *Question[T]) About(a *strategy.Analysis) *Question[T] {
	q.analysis = a
	return q
}

// Advance does about so many instructions' worth of work.
func (q *Question[T]) Advance(work int) (done bool) {
	if q.answer == nil && q.err == nil && (q.prepare == nil || q.prepare(q.analysis, work)) {
		q.answer, q.err = q.start(q.analysis)
	}
	return q.err != nil || q.answer != nil && q.answer.Advance(work)
}

// Progress is not known.
func (q *Question[T]) Progress() state.Progress { return state.Progress{Step: "0", Fraction: -1} }

// Value is the answer so far.
func (q *Question[T]) Value() (value T) {
	if q.answer != nil {
		value = q.answer.Value()
	}
	return value
}

// Err says why there is no answer, once Advance is done.
func (q *Question[T]) Err() error {
	if failer, ok := q.answer.(interface{ err() error }); ok {
		return failer.err()
	}
	return q.err
}

func unanswerable(why message.Text) error { return state.NewError(why, state.Span{}) }

// inUnits is an answer that counts its work in the solver's units.
type inUnits[T any] struct{ answer[T] }

func (a inUnits[T]) Advance(work int) bool { return a.answer.Advance(work/puzzle.WorkPerUnit + 1) }

// Explain asks for the number of solutions, and the clues that conflict or could be dropped.
func Explain() *Question[Explanation] {
	return &Question[Explanation]{prepare: (*strategy.Analysis).Read, start: func(a *strategy.Analysis) (answer[Explanation], error) {
		return inUnits[Explanation]{newExplainer(newProblem(a))}, nil
	}}
}

// Compare asks what it takes each strategy to find every solution.
func Compare() *Question[Comparison] {
	return &Question[Comparison]{prepare: (*strategy.Analysis).Read, start: func(a *strategy.Analysis) (answer[Comparison], error) {
		return newComparer(a), nil
	}}
}

// Narrow asks for so many conditions to be ranked as clues. The program must come from lang.Notation's WithConditions.
func Narrow(conditions int) *Question[[]Narrowing] {
	return &Question[[]Narrowing]{start: func(a *strategy.Analysis) (answer[[]Narrowing], error) {
		return inUnits[[]Narrowing]{newNarrower(a, conditions)}, nil
	}}
}

// onBoard makes a question that needs the program's board.
func onBoard[T any](start func(*strategy.Analysis) (answer[T], error)) *Question[T] {
	return &Question[T]{prepare: (*strategy.Analysis).LayOut, start: start}
}

// Browse asks for a solution by its index, compared with another, or with none if that is -1.
func Browse(index, against int) *Question[Solution] {
	if index < 0 {
		return &Question[Solution]{err: unanswerable(noSuchSolution.With(index + 1))}
	}
	return onBoard(func(a *strategy.Analysis) (answer[Solution], error) { return newBrowser(a, index, against), nil })
}

// AskWhyNot asks whether some solution has a cell, and if none has, which clues rule it out.
func AskWhyNot(cell Cell) *Question[WhyNot] {
	return onBoard(func(a *strategy.Analysis) (answer[WhyNot], error) {
		layout := a.Plan.About().Layout
		if !hasChoices(layout, cell.Choice) || cell.Position < 0 || cell.Position >= len(layout.Choices[cell.Choice].Values) {
			return nil, unanswerable(noSuchCell.With())
		}
		// Values that depend on other choices move about, so a cell is known by its label.
		label := layout.Choices[cell.Choice].Values[cell.Position]
		rerun := rerunWhere(a, []int{cell.Choice}, func(labels []string) bool { return labels[0] == label })
		return inUnits[WhyNot]{whyNotCell(newProblem(a), cell, rerun)}, nil
	})
}

// AskWhyApart is AskWhyNot for the square between two choices.
func AskWhyApart(first, second int) *Question[WhyNot] {
	return onBoard(func(a *strategy.Analysis) (answer[WhyNot], error) {
		if !hasChoices(a.Plan.About().Layout, first, second) {
			return nil, unanswerable(noSuchCell.With())
		}
		rerun := rerunWhere(a, []int{first, second}, func(labels []string) bool { return labels[0] == labels[1] })
		return inUnits[WhyNot]{whyNotPair(newProblem(a), first, second, rerun)}, nil
	})
}

func hasChoices(layout *state.Layout, choices ...int) bool {
	return layout != nil && slices.Min(choices) >= 0 && slices.Max(choices) < len(layout.Choices)
}

// Check asks how each clue stands with a player's marks.
func Check(marks Marks) *Question[Position] {
	return inPlay(marks, func(p *problem) answer[Position] { return newChecker(p, marks) })
}

// FindHint asks for the deduction that needs fewest clues from a player's marks.
func FindHint(marks Marks) *Question[Hint] {
	return inPlay(marks, func(p *problem) answer[Hint] { return newHinter(p, marks) })
}

// inPlay makes a question that needs a puzzle which was read whole, and marks that are of it.
func inPlay[T any](marks Marks, start func(*problem) answer[T]) *Question[T] {
	return onBoard(func(a *strategy.Analysis) (answer[T], error) {
		p := newProblem(a)
		if stop := p.Reading.Stop; stop != nil && !p.Reading.Whole {
			return nil, unanswerable(cannotBePlayed.With(stop.Line, stop.Reason))
		}
		if !p.fits(marks) {
			return nil, unanswerable(marksDoNotFit.With())
		}
		return inUnits[T]{start(p)}, nil
	})
}
