package explain

import (
	"sort"

	"ambler/engine/machine"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
	"ambler/engine/strategy"
)

const (
	// mostSampled is how many solutions the candidates for a clue are tried on.
	mostSampled    = 400
	samplingBudget = 400_000_000
)

// Narrow starts to rank so many candidates for a clue. The program must end with the list of whether each holds.
func Narrow(s *strategy.Study, candidates int) *Narrower {
	n := &Narrower{candidates: candidates, budget: samplingBudget / puzzle.WorkPerUnit}
	n.search = newRerun(s, nil, n.tally)
	return n
}

// A Narrower tries candidates on a sample of the solutions.
type Narrower struct {
	search     *rerun
	budget     int
	candidates int
	// sample says, for each solution seen, which candidates hold.
	sample [][]bool
}

func (n *Narrower) tally(m *machine.Machine) bool {
	verdicts := m.Event().Value
	if m.KindOf(verdicts) != machine.KindArray || m.Len(verdicts) != n.candidates {
		return false // the program has left by exit
	}
	holds := make([]bool, n.candidates)
	for i, verdict := range m.Elements(verdicts) {
		holds[i] = verdict.Truthy()
	}
	n.sample = append(n.sample, holds)
	return true
}

// Advance does some of the work, and says whether it is all done.
func (n *Narrower) Advance(work int) (done bool) {
	for n.budget -= work; work > 0 && len(n.sample) < mostSampled; {
		if n.search.Run(&work) == solve.Exhausted {
			return true
		}
	}
	return len(n.sample) == mostSampled || n.budget <= 0
}

// Value is what has been found so far.
func (n *Narrower) Value() []Narrowing {
	if len(n.sample) == 0 {
		return nil
	}
	exact, _ := n.search.Ending()
	var ranked []Narrowing
	// The first solution has everything in the order typed, which a player would guess at sight.
	for candidate, holds := range n.sample[len(n.sample)*5/8] {
		left := 0
		for _, solution := range n.sample {
			if solution[candidate] {
				left++
			}
		}
		if holds && left < len(n.sample) {
			count := Count{Solutions: int64(left), Exact: exact}
			ranked = append(ranked, Narrowing{Candidate: candidate, Left: count, Sampled: len(n.sample)})
		}
	}
	sort.SliceStable(ranked, func(a, b int) bool { return ranked[a].Left.Solutions < ranked[b].Left.Solutions })
	return ranked
}
