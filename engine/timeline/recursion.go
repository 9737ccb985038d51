package timeline

import (
	"ambler/engine/recursion"
	"ambler/engine/state"
)

// A Recurser is a Source that words its calls by what it has learnt of them. Its call tree leaves out
// the helpers, which are found when they are asked for, by a run of their own.
type Recurser interface {
	Profile() *recursion.Profile
	// WithHelpers gives the same run at step 0, with every call in its tree.
	WithHelpers() Source
}

// lastRowsShown is how far down a finished branch its last calls are shown without being asked for.
const lastRowsShown = 32

// callExtras is what a timeline has made for its call tree, on being asked.
type callExtras struct {
	withHelpers *Timeline
	log         *recursion.Log
}

func (c *callExtras) close() {
	if c.log.Close(); c.withHelpers != nil {
		c.withHelpers.Close()
	}
}

// replayer gives the timeline whose trace has the tree that a query asks for.
func (t *Timeline) replayer(query state.TreeQuery) *Timeline {
	source, ok := t.source.(Recurser)
	if !ok || t.closed || query.Kind != state.CallTree || !query.Helpers || !source.Profile().HasHelpers() {
		return t
	}
	if t.extras.withHelpers == nil {
		t.extras.withHelpers = New(source.WithHelpers(), t.checkpoints.recentBudget())
	}
	return t.extras.withHelpers
}

// label is the last phase of a call tree's job. The log of repeats belongs to the timeline that was asked.
func (j *treeJob) label(work int) (int, phase) {
	source, ok := j.timeline.source.(Recurser)
	if !ok || j.kind != state.CallTree {
		return work, nil
	}
	extras := &j.asked.extras
	if extras.log == nil {
		extras.log = source.Profile().NewLog()
	}
	work, there := extras.log.Reach(j.now, work)
	if !there {
		return work, j.label
	}
	source.Profile().Label(&j.value, j.seen, j.helpers, extras.log, j.now)
	return work, nil
}

// see gives the observations of a node's call and of its latest return.
func (j *treeJob) see(of visits) recursion.Node {
	seen := recursion.Node{Step: of[0].origin(), Made: j.timeline.captions[of[0].origin()].Observation}
	if returned := of.lastReturn(); returned != nil {
		seen.Ended, seen.Returned = returned.concluded, j.timeline.captions[returned.concluded].Observation
	}
	return seen
}
