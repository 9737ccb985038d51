package timeline

import "ambler/engine/state"

// A tally is a kind of step that a Trace counts, so that the Nth one can be found from the
// checkpoints alone. Failures of each clue are counted from tallyClues on.
type tally int

const (
	tallyChoices tally = iota
	tallySolutions
	tallyBacktracks
	tallyCalls
	tallyReturns
	tallyCaptures
	tallyResumes
	tallyMoves
	tallyClues
)

// A Trace is what the timeline gathers from a run. The source tells it, in order, what each
// step does to the trees, whether or not it rests there.
type Trace struct {
	tallies       []int64
	search, calls foldedTree
	// base is added to the levels of the running fiber's calls.
	base int
	// solved and moved are the steps of the latest solution and move, or 0.
	solved, moved int64
	// deepest is the lowest row that the search tree has had.
	deepest int
}

// NewTrace makes the trace of step 0, for a program with so many clues.
func NewTrace(clues int) *Trace {
	return &Trace{tallies: make([]int64, int(tallyClues)+clues), search: newFoldedTree(), calls: newFoldedTree()}
}

func (t *Trace) copyFrom(other *Trace) {
	t.tallies = append(t.tallies[:0], other.tallies...)
	t.base, t.solved, t.moved, t.deepest = other.base, other.solved, other.moved, other.deepest
	t.search.copyFrom(&other.search)
	t.calls.copyFrom(&other.calls)
}

func (t *Trace) bytes() int { return 8*len(t.tallies) + t.search.bytes() + t.calls.bytes() }

func (t *Trace) tree(kind string) *foldedTree {
	if kind == state.CallTree {
		return &t.calls
	}
	return &t.search
}

// Choose opens a node of the search tree in a row from 1, finishing any that are as deep. It has
// a place among its siblings (-1 if they are not counted), and a turn stands for it in a state.Place.
func (t *Trace) Choose(step int64, depth, index, siblings int, turn state.Turn) {
	t.tallies[tallyChoices]++
	t.deepest = max(t.deepest, depth)
	opened := t.search.open(step, depth)
	opened.index, opened.siblings, opened.turn = index, siblings, turn
}

// SkipChoices counts choices beneath the newest one, which must be finished before the source
// next rests, with how many of them failed and their lowest row. Blame counts the failures themselves.
func (t *Trace) SkipChoices(choices, failed int64, deepest int) {
	t.deepest = max(t.deepest, deepest)
	t.tallies[tallyChoices] += choices
	t.search.totals.nodes += choices
	t.search.totals.failures += failed
}

// Blame counts a failure by a clue, or by none if that is -1.
func (t *Trace) Blame(clue int) {
	if t.tallies[tallyBacktracks]++; clue >= 0 {
		t.tallies[int(tallyClues)+clue]++
	}
}

// Fail marks the newest choice as failed by a clue, or by none if that is -1. The first verdict
// stands: the failure that asks for the next solution does not spoil this one.
func (t *Trace) Fail(step int64, clue int) {
	t.Blame(clue)
	if newest := t.search.newest(); newest.outcome == 0 {
		t.search.totals.failures++
		newest.outcome, newest.concluded, newest.clue = Failure, step, int32(clue)
	}
}

// Solve marks the newest choice as a solution.
func (t *Trace) Solve(step int64) {
	t.tallies[tallySolutions]++
	t.search.totals.solutions++
	t.solved = step
	newest := t.search.newest()
	newest.outcome, newest.concluded, newest.clue = Solution, step, -1
}

// Capture counts a continuation saved.
func (t *Trace) Capture() { t.tallies[tallyCaptures]++ }

// Resume counts a continuation called, which is a backtrack unless Fail has counted it as one.
func (t *Trace) Resume(failed bool) {
	if t.tallies[tallyResumes]++; !failed {
		t.tallies[tallyBacktracks]++
	}
}

// Move counts a step that shows a disk moved, whatever else it does.
func (t *Trace) Move(step int64) {
	t.tallies[tallyMoves]++
	t.moved = step
}
