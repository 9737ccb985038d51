package timeline

import (
	"cmp"
	"slices"

	"ambler/engine/state"
)

// outlinedSolutions is how many solutions keep their whole path in a pruned outline.
const outlinedSolutions = 8

// An outlineNode is one row of an outline.
type outlineNode struct {
	depth, index, siblings int
	step, tried            int64
	kind                   string
	// kept says that pruning must leave it.
	kept bool
}

// An outliner lists a search tree in preorder, giving up its deepest row whenever it overflows.
type outliner struct {
	limit int
	nodes []outlineNode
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

// outlineNodeAt describes the node on the current path at a depth, as of a step.
func outlineNodeAt(search *foldedTree, depth int, step *Step) outlineNode {
	node := search.node(depth)
	return outlineNode{depth, node.index, node.siblings, node.step, step.Counts.Choices - (search.totals.nodes - node.before.nodes), state.NodeChoice, false}
}

func (o *outliner) follow(step *Step, trace *Trace) {
	search, rows := &trace.search, &o.rows.Deepest
	depth := search.depth()
	if step.Kind&Choice != 0 {
		for len(o.nodes) >= o.limit && depth <= *rows && *rows > 1 {
			*rows = max(min(*rows, trace.deepest)-1, 1)
			o.nodes = slices.DeleteFunc(o.nodes, func(each outlineNode) bool { return each.depth > *rows && !each.kept })
		}
		if depth <= *rows && len(o.nodes) < o.limit {
			o.nodes = append(o.nodes, outlineNodeAt(search, depth, step))
		} else {
			o.pruned = true
		}
	}
	if step.Kind&Solution != 0 {
		if o.solutions++; o.solutions <= outlinedSolutions {
			o.keepPath(search, step)
		}
	}
	if last := len(o.nodes) - 1; last >= 0 && o.nodes[last].step == search.newest().step {
		o.nodes[last].kind = search.newest().searchKind()
	}
}

// keepPath lists the whole current path for good. The nodes are in the order of trying.
func (o *outliner) keepPath(search *foldedTree, step *Step) {
	for depth := 1; depth <= search.depth(); depth++ {
		each := outlineNodeAt(search, depth, step)
		at, found := slices.BinarySearchFunc(o.nodes, each.step, func(listed outlineNode, step int64) int { return cmp.Compare(listed.step, step) })
		if !found {
			o.nodes = slices.Insert(o.nodes, at, each)
		}
		o.nodes[at].kept = true
	}
}

func (o *outliner) outline(deepest int) state.Outline {
	outline := state.Outline{Depth: deepest, Pruned: o.pruned || o.rows.Deepest < deepest}
	ancestors := []int{-1}
	for index, each := range o.nodes {
		ancestors = append(ancestors[:each.depth], index)
		outline.Parents = append(outline.Parents, ancestors[each.depth-1])
		outline.Indexes = append(outline.Indexes, each.index)
		outline.Siblings = append(outline.Siblings, each.siblings)
		outline.Kinds = append(outline.Kinds, each.kind)
		outline.Tried = append(outline.Tried, each.tried)
	}
	return outline
}
