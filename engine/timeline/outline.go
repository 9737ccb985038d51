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
	// kept says that pruning must leave it.
	kept bool
}

// An outliner lists a search tree in preorder, giving up its deepest row whenever it overflows.
type outliner struct {
	limit int
	twigs []twig
	// rows.Deepest is how many rows are still being listed. The run passes over the others.
	rows      Stops
	solutions int
	pruned    bool
}

// Outline gives the shape of the search tree as far as the run has been seen.
func (t *Timeline) Outline(limit int) state.Job[state.Outline] {
	query := newJob[state.Outline](t)
	o := &outliner{limit: limit, rows: Stops{Kinds: Choice | Failure, Deepest: limit}}
	follow := func(step *Step) bool {
		o.follow(step, &t.cursor.Trace)
		return false
	}
	query.phase = query.reach(0, query.play(t.frontier.Number, &o.rows, follow, finally(func() { query.value = o.outline(t.cursor.deepest) })))
	return query
}

// twigAt describes the node on the current path at a depth, as of a step.
func twigAt(search *spine, depth int, step *Step) twig {
	node := search.node(depth)
	return twig{depth, node.index, node.siblings, node.step, step.Counts.Choices - (search.totals.nodes - node.before.nodes), state.NodeChoice, false}
}

func (o *outliner) follow(step *Step, trace *Trace) {
	search, rows := &trace.search, &o.rows.Deepest
	depth := search.depth()
	if step.Kind&Choice != 0 {
		for len(o.twigs) >= o.limit && depth <= *rows && *rows > 1 {
			*rows = max(min(*rows, trace.deepest)-1, 1)
			o.twigs = slices.DeleteFunc(o.twigs, func(each twig) bool { return each.depth > *rows && !each.kept })
		}
		if depth <= *rows && len(o.twigs) < o.limit {
			o.twigs = append(o.twigs, twigAt(search, depth, step))
		} else {
			o.pruned = true
		}
	}
	if step.Kind&Solution != 0 {
		if o.solutions++; o.solutions <= outlinedSolutions {
			o.keepPath(search, step)
		}
	}
	if last := len(o.twigs) - 1; last >= 0 && o.twigs[last].step == search.newest().step {
		o.twigs[last].kind = search.newest().searchKind()
	}
}

// keepPath lists the whole current path for good. Twigs are in the order of trying.
func (o *outliner) keepPath(search *spine, step *Step) {
	for depth := 1; depth <= search.depth(); depth++ {
		each := twigAt(search, depth, step)
		at, found := slices.BinarySearchFunc(o.twigs, each.step, func(listed twig, step int64) int { return cmp.Compare(listed.step, step) })
		if !found {
			o.twigs = slices.Insert(o.twigs, at, each)
		}
		o.twigs[at].kept = true
	}
}

func (o *outliner) outline(deepest int) state.Outline {
	outline := state.Outline{Depth: deepest, Pruned: o.pruned || o.rows.Deepest < deepest}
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
