package timeline

import (
	"sort"

	"ambler/engine/recursion"
	"ambler/engine/state"
)

const (
	// levelPage is how many rows of a deep path are shown, and how many more a gap opens to.
	levelPage = 96
	// mostNodes is the size past which nothing more is unfolded.
	mostNodes = 5000
	// The first calls and the paths to the first solutions are shown without being asked for.
	shownCalls     = 64
	shownSolutions = 2
	// mostRemembered bounds what is kept of earlier replays.
	mostRemembered = 20000
)

// A childrenKey stands for the children of the node that was on the path, at a depth, after a step.
type childrenKey struct {
	kind  string
	depth int
	step  int64
}

// A lookup is something that only a replay can tell: some children, or if its kind is empty, the
// caption of its step.
type lookup = childrenKey

// A treeJob builds a tree from the folded one, noting what it lacks. It fetches that in one pass
// through the run and builds again, until nothing is lacking.
type treeJob struct {
	*job[state.Tree]
	kind         string
	unfold, fold map[string]bool
	now          int64
	exhausted    bool
	helpers      bool
	tree         foldedTree
	// points are the current state's, which label most of the search tree without a replay.
	points []state.ChoicePoint
	// paused holds the calls that a continuation can go back into, by their origins.
	paused map[int64]bool
	needs  []lookup
	// seen runs beside the nodes.
	seen []recursion.Node
	// asked is the timeline that the query came to, which may have another replay it.
	asked *Timeline
}

// Tree gives the unfolded part of a tree at the current step.
func (t *Timeline) Tree(query state.TreeQuery) state.Job[state.Tree] {
	j := &treeJob{
		job: newJob[state.Tree](t.replayer(query)), asked: t, helpers: query.Helpers,
		kind: query.Kind, unfold: setOf(query.Unfold), fold: setOf(query.Fold),
		now: t.here.step.Number, exhausted: t.current.Event == state.EventEnd,
	}
	if search := t.current.Search; search != nil && j.kind == state.SearchTree {
		j.points = search.Points
	}
	t = j.timeline
	t.forgetIfFull()
	j.phase = j.reach(j.now, func(work int) (int, phase) {
		j.tree.copyFrom(t.cursor.tree(j.kind))
		if j.kind == state.CallTree {
			j.paused = pausedCalls(t.source)
		}
		if j.exhausted && j.tree.depth() > 0 {
			j.tree.close(0, j.now+1)
		}
		return work, j.build
	})
	return j
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

func (t *Timeline) forgetIfFull() {
	if len(t.captions)+siblingPage*len(t.children) > mostRemembered {
		clear(t.captions)
		clear(t.children)
	}
}

func (j *treeJob) build(work int) (int, phase) {
	j.value, j.needs, j.seen = state.Tree{Step: decimal(j.now)}, nil, nil
	j.addPath()
	const nodeWork = 100
	work -= nodeWork * len(j.value.Nodes)
	if len(j.needs) == 0 {
		return work, j.label
	}
	sort.Slice(j.needs, func(a, b int) bool { return j.needs[a].step < j.needs[b].step })
	return work, j.fetch
}

func (j *treeJob) fetch(work int) (int, phase) {
	if len(j.needs) == 0 {
		return work, j.build
	}
	t, wanted := j.timeline, j.needs[0]
	j.needs = j.needs[1:]
	return work, j.reach(wanted.step, func(work int) (int, phase) {
		if wanted.kind == "" {
			const captionWork = 1000
			t.captions[wanted.step] = t.source.Caption()
			return work - captionWork, j.fetch
		}
		// The children further down this path are likely to be wanted next, and cost nothing now.
		found := t.cursor.tree(wanted.kind)
		for depth := wanted.depth; depth < min(found.depth()+1, wanted.depth+levelPage); depth++ {
			t.children[childrenKey{wanted.kind, depth, wanted.step}] = found.closedChildren(depth, wanted.step)
		}
		return work, j.fetch
	})
}

func (j *treeJob) caption(step int64) Caption {
	caption, known := j.timeline.captions[step]
	if !known {
		j.needs = append(j.needs, lookup{step: step})
	}
	return caption
}

// captionOf words a node. A value of a choice on the current path is usually in the state.
func (j *treeJob) captionOf(node *branch, depth int) Caption {
	if len(j.points) == 0 || depth < j.points[0].Depth || depth >= min(j.tree.depth()+1, j.points[0].Depth+len(j.points)) {
		return j.caption(node.origin())
	}
	point := &j.points[depth-j.points[0].Depth]
	at := node.index - point.First
	isChild := node.step > j.tree.node(depth-1).step
	if !isChild || point.Current != j.tree.node(depth).index || at < 0 || at >= len(point.Values) {
		return j.caption(node.step)
	}
	return Caption{Label: point.Values[at], Title: point.Name + " = " + point.Values[at], Later: point.Values[at+1:]}
}

func (j *treeJob) childrenAfter(depth int, step int64) []branch {
	key := childrenKey{j.kind, depth, step}
	children, known := j.timeline.children[key]
	if !known {
		j.needs = append(j.needs, key)
	}
	return children
}
