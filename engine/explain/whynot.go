package explain

// A whyNotTask finds out why no solution has a square.
type whyNotTask struct {
	task
	result WhyNot
}

// whyNotCell starts to ask about a cell. Unless the model is the whole story it uses rerun, which is
// as the problem's, but yields only the solutions that have the cell.
func whyNotCell(p *problem, cell Cell, rerun func(off []bool) searcher) *whyNotTask {
	return newWhyNotTask(p, squareAt(cell), p.hasCell(cell), rerun)
}

// whyNotPair is whyNotCell for the square between two choices.
func whyNotPair(p *problem, a, b int, rerun func(off []bool) searcher) *whyNotTask {
	return newWhyNotTask(p, squareBetween(a, b), p.hasChoice(a) && p.hasChoice(b), rerun)
}

func newWhyNotTask(p *problem, s square, modelled bool, rerun func(off []bool) searcher) *whyNotTask {
	name, value := p.name(s.Choice), p.phrase(s)
	q := &whyNotTask{task: newTask(p), result: WhyNot{Cell: s.Cell, Verdict: Unknown, Sentence: tooHardToSay.With(name, value)}}
	search := func(clues []int) searcher {
		if p.modelSuffices(clues) && modelled {
			return p.solve(clues, p.holds(s))
		}
		return rerun(p.allBut(clues))
	}
	q.try(search(p.allClues()), func(found outcome) {
		if found.solutions > 0 {
			q.result.Verdict, q.result.Sentence = Possible, isPossible.With(name, value)
		} else if found.exhausted {
			q.minimize(p.allClues(), search, func(core []int, minimal bool) {
				q.result.Verdict, q.result.Clues, q.result.Minimal = RuledOut, core, minimal
				q.result.Sentence = p.because(core, cannotBe.With(name, value), byTheProgram)
			})
		}
	})
	return q
}

// Value is the answer, once the task is done.
func (q *whyNotTask) Value() WhyNot { return q.result }
