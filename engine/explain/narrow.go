package explain

import (
	"sort"

	"ambler/engine/lang"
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

// newNarrower starts to rank so many candidates for a clue. The program must end with the list of whether each holds.
func newNarrower(a *strategy.Analysis, candidates int) *narrower {
	n := &narrower{candidates: candidates, budget: samplingBudget / puzzle.WorkPerUnit}
	n.search = newRerun(a, nil, n.tally)
	return n
}

// A narrower tries candidates on a sample of the solutions.
type narrower struct {
	search     *rerun
	budget     int
	candidates int
	// sample says, for each solution seen, which candidates hold.
	sample [][]bool
}

func (n *narrower) tally(m *machine.Machine) Verdict {
	heap, conditions := lang.Heap{Language: n.search.Program.Language, Machine: m}, m.Event().Value
	if heap.KindOf(conditions) != lang.List || heap.Len(conditions) != n.candidates {
		return RuledOut // the program has left by exit
	}
	holds := make([]bool, 0, n.candidates)
	for condition := range heap.Parts(conditions, 0) {
		holds = append(holds, m.IsTrue(condition.Value))
	}
	n.sample = append(n.sample, holds)
	return Possible
}

// Advance does some of the work, and says whether it is all done.
func (n *narrower) Advance(work int) (done bool) {
	for n.budget -= work; work > 0 && len(n.sample) < mostSampled; {
		if n.search.Run(&work) == solve.Exhausted {
			return true
		}
	}
	return len(n.sample) == mostSampled || n.budget <= 0
}

// Value is what has been found so far.
func (n *narrower) Value() []Narrowing {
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
