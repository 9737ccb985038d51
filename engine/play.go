package engine

import (
	"ambler/engine/explain"
	"ambler/engine/strategy"
)

// Check says how each clue of a puzzle stands with a player's marks.
func (e *Engine) Check(source string, seed int64, marks explain.Marks) (*Question[explain.Position], error) {
	return play(e, source, seed, marks, func(p *explain.Program) answer[explain.Position] {
		return explain.Check(p, marks)
	})
}

// Hint gives the deduction that needs fewest clues from a player's marks, or points at a wrong one.
func (e *Engine) Hint(source string, seed int64, marks explain.Marks) (*Question[explain.Hint], error) {
	return play(e, source, seed, marks, func(p *explain.Program) answer[explain.Hint] {
		return explain.FindHint(p, marks)
	})
}

func play[T any](e *Engine, source string, seed int64, marks explain.Marks, start func(*explain.Program) answer[T]) (*Question[T], error) {
	return askAfter(e, source, seed, (*strategy.Study).Lay, func(s *strategy.Study) (answer[T], error) {
		program := explain.NewProgram(s)
		if stop := program.Reading.Stop; stop != nil && !program.Reading.Whole {
			return nil, wrongCall(cannotBePlayed.With(stop.Line, stop.Reason))
		}
		if !program.Fits(marks) {
			return nil, wrongCall(marksDoNotFit.With())
		}
		return inUnits[T]{start(program)}, nil
	})
}
