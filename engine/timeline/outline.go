package timeline

import (
	"cmp"
	"slices"

	"ambler/engine/state"
)

// outlinedSolutions is how many solutions keep their whole path in a pruned outline.
const outlinedSolutions = 8

// A twig is a node of an outline.
type twig struct {
	depth, index, siblings int
	step, tried            int64
	kind                   string
	// listed says that it is in the outline, and kept that pruning must leave it there.
	listed, kept bool
}

// An outliner lists a search tree in preorder, giving up its deepest row whenever it overflows.
type outliner struct {
	limit int
	twigs []twig
	// path is the current one; its listed nodes are the last of their depths in twigs.
	path []twig
	// rows is how many rows are still being listed, and deepest how many there are.
	rows, deepest int
	solutions     int
	pruned        bool
}

// Outline gives the shape of the search tree as far as the run has been seen.
func (t *Timeline) Outline(limit int) state.Job[state.Outline] {
	query := newJob[state.Outline](t)
	o := &outliner{limit: limit, rows: limit}
	follow := func(step *Step) bool {
		o.follow(step, &t.cursor.search)
		return false
	}
	query.phase = query.reach(0, query.play(t.frontier.Number, Stops{Kinds: Choice | Failure}, follow, finally(func() { query.value = o.outline() })))
	return query
}

func (o *outliner) follow(step *Step, search *spine) {
	depth, newest := len(search.path)-1, search.newest()
	if step.Kind&Choice != 0 {
		o.deepest = max(o.deepest, depth)
		for len(o.twigs) >= o.limit && depth <= o.rows && o.rows > 1 {
			o.rows = min(o.rows, o.deepest) - 1
			o.twigs = slices.DeleteFunc(o.twigs, func(each twig) bool { return each.depth > max(o.rows, 1) && !each.kept })
		}
		listed := depth <= max(o.rows, 1) && len(o.twigs) < o.limit && (depth == 1 || o.path[depth-2].listed)
		o.path = append(o.path[:depth-1], twig{depth, newest.index, newest.siblings, step.Number, step.Counts.Choices, state.NodeChoice, listed, false})
		if listed {
			o.twigs = append(o.twigs, o.path[depth-1])
		}
		o.pruned = o.pruned || !listed || o.rows < o.deepest
	}
	if depth == 0 || step.Kind&(Failure|Solution) == 0 {
		return
	}
	leaf := &o.path[depth-1]
	if step.Kind&Solution != 0 {
		leaf.kind = state.NodeSolution
		if o.solutions++; o.solutions <= outlinedSolutions {
			o.keepPath()
		}
	} else if leaf.kind == state.NodeChoice {
		leaf.kind = state.NodeFailure
	}
	if last := len(o.twigs) - 1; last >= 0 && o.twigs[last].step == leaf.step {
		o.twigs[last].kind = leaf.kind
	}
}

// keepPath lists the whole current path for good. Twigs are in the order of trying.
func (o *outliner) keepPath() {
	for _, each := range o.path {
		at, found := slices.BinarySearchFunc(o.twigs, each.step, func(listed twig, step int64) int { return cmp.Compare(listed.step, step) })
		if !found {
			o.twigs = slices.Insert(o.twigs, at, each)
		}
		o.twigs[at].kept = true
	}
}

func (o *outliner) outline() state.Outline {
	outline := state.Outline{Depth: o.deepest, Pruned: o.pruned}
	ancestors := []int{-1}
	for index, each := range o.twigs {
		ancestors = append(ancestors[:each.depth], index)
		outline.Parents = append(outline.Parents, ancestors[each.depth-1])
		outline.Indexes = append(outline.Indexes, each.index)
		outline.Siblings = append(outline.Siblings, each.siblings)
		outline.Kinds = append(outline.Kinds, each.kind)
		outline.Tried = append(outline.Tried, each.tried)
	}
	return outline
}
