package timeline

import (
	"slices"
	"sort"
	"strconv"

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

// A family is the children of the node that was on the path, at a depth, after a step.
type family struct {
	kind  string
	depth int
	step  int64
}

// A need is something that only a replay can tell: a family, or if its kind is empty, the
// caption of its step.
type need = family

// A treeJob builds a tree from the spine, noting what it lacks. It fetches that in one pass
// through the run and builds again, until nothing is lacking.
type treeJob struct {
	*job[state.Tree]
	kind         string
	unfold, fold map[string]bool
	now          int64
	exhausted    bool
	spine        spine
	// points are the current state's, which label most of the search tree without a replay.
	points []state.ChoicePoint
	needs  []need
}

// Tree gives the unfolded part of a tree at the current step.
func (t *Timeline) Tree(query state.TreeQuery) state.Job[state.Tree] {
	j := &treeJob{
		job: newJob[state.Tree](t), kind: query.Kind, unfold: setOf(query.Unfold), fold: setOf(query.Fold),
		now: t.here.step.Number, exhausted: t.current.Event == state.EventEnd,
	}
	if search := t.current.Search; search != nil && j.kind == state.SearchTree {
		j.points = search.Points
	}
	t.forgetIfFull()
	j.phase = j.reach(j.now, func(work int) (int, phase) {
		j.spine.copyFrom(t.cursor.spine(j.kind))
		if j.exhausted && j.spine.depth() > 0 {
			j.spine.close(0, j.now+1)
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
	if len(t.captions)+siblingPage*len(t.families) > mostRemembered {
		clear(t.captions)
		clear(t.families)
	}
}

func (j *treeJob) build(work int) (int, phase) {
	j.value, j.needs = state.Tree{Step: decimal(j.now)}, nil
	j.addPath()
	const nodeWork = 100
	work -= nodeWork * len(j.value.Nodes)
	if len(j.needs) == 0 {
		return work, nil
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
		// The families further down this path are likely to be wanted next, and cost nothing now.
		found := t.cursor.spine(wanted.kind)
		for depth := wanted.depth; depth < min(found.depth()+1, wanted.depth+levelPage); depth++ {
			t.families[family{wanted.kind, depth, wanted.step}] = found.closedChildren(depth, wanted.step)
		}
		return work, j.fetch
	})
}

func (j *treeJob) caption(step int64) Caption {
	caption, known := j.timeline.captions[step]
	if !known {
		j.needs = append(j.needs, need{step: step})
	}
	return caption
}

// captionOf words a node. A value of a choice on the current path is usually in the state.
func (j *treeJob) captionOf(node *branch, depth int) Caption {
	if len(j.points) == 0 || depth < j.points[0].Depth || depth >= min(j.spine.depth()+1, j.points[0].Depth+len(j.points)) {
		return j.caption(node.step)
	}
	point := &j.points[depth-j.points[0].Depth]
	at := node.index - point.First
	isChild := node.step > j.spine.node(depth-1).step
	if !isChild || point.Current != j.spine.node(depth).index || at < 0 || at >= len(point.Values) {
		return j.caption(node.step)
	}
	return Caption{Label: point.Values[at], Title: point.Name + " = " + point.Values[at], Later: point.Values[at+1:]}
}

func (j *treeJob) family(depth int, step int64) []branch {
	key := family{j.kind, depth, step}
	children, known := j.timeline.families[key]
	if !known {
		j.needs = append(j.needs, key)
	}
	return children
}

// childrenOf gives those of a closed node. If a continuation brought it back to return, so it did
// the call that it was waiting on, though to what value is not kept.
func (j *treeJob) childrenOf(closed *branch, depth int) []branch {
	children := j.family(depth, closed.last)
	if last := len(children) - 1; last >= 0 && children[last].outcome == 0 && children[last].step <= closed.revived {
		children = slices.Clone(children)
		children[last].outcome, children[last].concluded, children[last].revived = Return, 0, closed.revived
	}
	return children
}

func (j *treeJob) add(node state.Node) (index int) {
	j.value.Nodes = append(j.value.Nodes, node)
	return len(j.value.Nodes) - 1
}

func (j *treeJob) full() bool { return len(j.value.Nodes) >= mostNodes }

// addPath adds the current path, with the children of each node on it.
func (j *treeJob) addPath() {
	parent := j.add(j.describe(j.spine.node(0), -1, 0))
	// Rows are left out a whole page at a time, so that the rest do not shift at every step.
	first := max((j.spine.depth()+1)/levelPage-1, 0) * levelPage
	for first > 0 && j.unfold["d"+strconv.Itoa(first)] {
		first -= levelPage
	}
	if first > 0 {
		parent = j.add(state.Node{
			ID: "d" + strconv.Itoa(first), Parent: parent, Kind: state.NodeGap, Status: state.NodeCurrent,
			Depth: 1, Siblings: 1, Clue: -1, Folded: true, Size: float64(first),
		})
	}
	j.addChildren(j.spine.children(first), j.spine.node(first).before, parent, first)
}

// addChildren adds the remembered children of a node at a depth, after those it has forgotten.
// Before is the tree's totals when that node opened.
func (j *treeJob) addChildren(children []branch, before totals, parent, depth int) {
	if len(children) > 0 && children[0].ordinal > 0 {
		j.addElders(&children[0], before, parent, depth)
	}
	for index := range children {
		child := &children[index]
		at := j.add(j.describe(child, parent, depth+1))
		switch node := &j.value.Nodes[at]; {
		case child.last == 0:
			j.addChildren(j.spine.children(depth+1), child.before, at, depth+1)
			j.addUntried(child, parent, depth+1)
		case child.after.nodes == child.before.nodes:
		case j.full() || !j.unfold[node.ID] && (j.fold[node.ID] || !j.shownAnyway(child, depth)):
			node.Folded = true
		default:
			j.addChildren(j.childrenOf(child, depth+1), child.before, at, depth+1)
		}
	}
}

func (j *treeJob) shownAnyway(closed *branch, depth int) bool {
	if j.kind == state.CallTree {
		return closed.after.nodes <= shownCalls
	}
	return closed.after.solutions > closed.before.solutions && closed.before.solutions < shownSolutions && depth < levelPage
}

// addElders adds the siblings before the eldest one remembered, or a gap that stands for them.
func (j *treeJob) addElders(eldest *branch, before totals, parent, depth int) {
	id := "g" + decimal(eldest.step)
	if j.unfold[id] && !j.full() {
		j.addChildren(j.family(depth, eldest.step-1), before, parent, depth)
		return
	}
	hidden := eldest.before.minus(before)
	j.add(state.Node{
		ID: id, Parent: parent, Kind: state.NodeGap, Status: state.NodeDone, Depth: depth + 1,
		Siblings: eldest.siblings, Clue: -1, Folded: true,
		Size: float64(eldest.ordinal), Failures: hidden.failures, Solutions: hidden.solutions,
	})
}

// addUntried adds the values that a choice on the path has yet to try.
func (j *treeJob) addUntried(current *branch, parent, depth int) {
	if j.kind != state.SearchTree {
		return
	}
	untried := state.Node{Parent: parent, Kind: state.NodeChoice, Status: state.NodeUntried, Depth: depth, Siblings: current.siblings, Clue: -1}
	prefix := j.value.Nodes[parent].ID + "u"
	later := j.captionOf(current, depth).Later
	for offset, label := range later {
		untried.Index = current.index + 1 + offset
		untried.ID, untried.Label, untried.Title = prefix+strconv.Itoa(untried.Index), label, label
		j.add(untried)
	}
	untried.Index = current.index + 1 + len(later)
	if more := current.siblings - untried.Index; more > 0 || current.siblings < 0 && len(later) > 0 {
		untried.ID, untried.Label, untried.Title = prefix, "", ""
		untried.Kind, untried.Size = state.NodeGap, float64(max(more, 0))
		j.add(untried)
	}
}

func (j *treeJob) describe(of *branch, parent, depth int) state.Node {
	node := state.Node{
		ID: decimal(of.step), Step: decimal(of.step), Parent: parent, Depth: depth,
		Kind: of.searchKind(), Status: state.NodeDone, Index: of.index, Siblings: of.siblings, Clue: int(of.clue),
	}
	beneath := of.after.minus(of.before)
	if of.last == 0 {
		beneath = j.spine.totals.minus(of.before)
	}
	node.Size, node.Failures, node.Solutions = float64(beneath.nodes), beneath.failures, beneath.solutions
	switch {
	case depth == 0:
		node.Kind = state.NodeRoot
		if j.kind == state.CallTree {
			node.Label, node.Title = "main", "main"
		}
	case j.kind == state.CallTree:
		node.Kind = state.NodeCall
	}
	switch {
	case of.last == 0 && !j.exhausted, of.outcome == Return && of.concluded == j.now:
		node.Status = state.NodeCurrent
	case node.Kind == state.NodeCall && of.outcome != Return:
		node.Status = state.NodeAbandoned
	}
	if depth > 0 {
		caption := j.captionOf(of, depth)
		node.Label, node.Title = caption.Label, caption.Title
	}
	if of.outcome&(Failure|Return) != 0 && of.concluded != 0 {
		node.Detail = j.caption(of.concluded).Detail
	}
	return node
}
