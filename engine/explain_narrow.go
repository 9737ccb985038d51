package engine

import (
	"sort"
	"strings"

	"ambler/engine/explain"
	"ambler/engine/machine"
	"ambler/engine/puzzle"
	"ambler/engine/solve"
)

const (
	// mostSampled is how many solutions the candidates for a clue are tried on.
	mostSampled    = 400
	samplingBudget = 400_000_000
)

// Narrow ranks conditions, which are Ruby for the end of the program, as clues to add: those
// that all hold in one of its solutions but not in every one, the one that leaves fewest first.
func (e *Engine) Narrow(source string, seed int64, candidates []string) (*Question[[]explain.Narrowing], error) {
	var list strings.Builder
	for _, candidate := range candidates {
		list.WriteString("((" + candidate + "\n) rescue false),\n")
	}
	unread := func(*study, int) bool { return true }
	return askAfter(e, withLastExpression(source, "["+list.String()+"]"), seed, unread, func(s *study) (answer[[]explain.Narrowing], error) {
		n := &narrowing{candidates: len(candidates), budget: samplingBudget / puzzle.WorkPerUnit}
		n.search = s.rerun(nil, n.tally)
		return inUnits[[]explain.Narrowing]{n}, nil
	})
}

type narrowing struct {
	search     *rerun
	budget     int
	candidates int
	// sample says, for each solution seen, which candidates hold.
	sample [][]bool
}

func (n *narrowing) tally(m *machine.Machine) bool {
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

func (n *narrowing) Advance(work int) (done bool) {
	for n.budget -= work; work > 0 && len(n.sample) < mostSampled; {
		if n.search.Run(&work) == solve.Exhausted {
			return true
		}
	}
	return len(n.sample) == mostSampled || n.budget <= 0
}

func (n *narrowing) Value() []explain.Narrowing {
	if len(n.sample) == 0 {
		return nil
	}
	exact, _ := n.search.Ending()
	var ranked []explain.Narrowing
	// The first solution has everything in the order typed, which a player would guess at sight.
	for candidate, holds := range n.sample[len(n.sample)*5/8] {
		left := 0
		for _, solution := range n.sample {
			if solution[candidate] {
				left++
			}
		}
		if holds && left < len(n.sample) {
			count := explain.Count{Solutions: int64(left), Exact: exact}
			ranked = append(ranked, explain.Narrowing{Candidate: candidate, Left: count, Sampled: len(n.sample)})
		}
	}
	sort.SliceStable(ranked, func(a, b int) bool { return ranked[a].Left.Solutions < ranked[b].Left.Solutions })
	return ranked
}
