package timeline

import (
	"slices"
	"strconv"

	"ambler/engine/recursion"
	"ambler/engine/state"
)

// This file lists a tree's nodes. What it lacks for that, it notes for tree.go to fetch.

// shownVisits is how many of the latest visits to a call show their children unasked.
const shownVisits = 2 * siblingPage

// visits are the branches that make one node, oldest first. Only a call can have several.
type visits []branch

func (v visits) latest() *branch { return &v[len(v)-1] }

// lastReturn gives the latest visit that returned, unless the call is open again.
func (v visits) lastReturn() *branch {
	for index := len(v) - 1; index >= 0 && v.latest().last != 0; index-- {
		if v[index].outcome == Return {
			return &v[index]
		}
	}
	return nil
}

// A child is a node, or else a gap that hides so many nodes.
type child struct {
	visits visits
	gap    state.Node
	hidden int64
}

// A childList gathers the children of a node.
type childList struct {
	children []child
	// places finds a call among them by its origin.
	places map[int64]int
	// lastGap is one more than the place of the latest gap.
	lastGap int
}

func (b *childList) addGap(gap state.Node, hidden int64) {
	gap.Kind, gap.Status, gap.Clue, gap.Folded = state.NodeGap, state.NodeDone, -1, true
	b.children = append(b.children, child{gap: gap, hidden: hidden})
	b.lastGap = len(b.children)
}

func (b *childList) addVisit(visit branch) {
	place, listed := b.places[visit.origin()]
	if !listed {
		place, b.children = len(b.children), append(b.children, child{})
		b.places[visit.origin()] = place
	}
	b.children[place].visits = append(b.children[place].visits, visit)
	if !listed && visit.isRevisit() && visit.fiber() == 0 && b.lastGap > 0 {
		// Its first visit is in a gap, which need not count it.
		gap := &b.children[b.lastGap-1]
		gap.hidden, gap.gap.Size = gap.hidden-1, max(gap.gap.Size-1, 0)
	}
}

func (j *treeJob) add(node state.Node) (index int) {
	j.value.Nodes, j.seen = append(j.value.Nodes, node), append(j.seen, recursion.Node{})
	return len(j.value.Nodes) - 1
}

func (j *treeJob) full() bool { return len(j.value.Nodes) >= mostNodes }

// addPath adds the current path, with the children of each node on it.
func (j *treeJob) addPath() {
	parent := j.add(j.describe(visits{*j.tree.node(0)}, -1, 0))
	// Rows are left out a whole page at a time, so that the rest do not shift at every step.
	first := max((j.tree.depth()+1)/levelPage-1, 0) * levelPage
	for first > 0 && j.unfold["d"+strconv.Itoa(first)] {
		first -= levelPage
	}
	if first > 0 {
		parent = j.add(state.Node{
			ID: "d" + strconv.Itoa(first), Parent: parent, Kind: state.NodeGap, Status: state.NodeCurrent,
			Depth: 1, Siblings: 1, Clue: -1, Folded: true, Size: float64(first),
		})
	}
	j.addChildren(visits{*j.tree.node(first)}, parent, first, lastRowsShown)
}

// addChildren adds what is unfolded beneath a node at a depth. So many rows of its last calls may be shown unasked.
func (j *treeJob) addChildren(of visits, parent, depth, lastRows int) {
	earlier, children := 0, j.listChildren(of, j.value.Nodes[parent].ID, depth)
	for index, each := range children {
		if each.visits == nil {
			if each.gap.Parent, each.gap.Depth, each.gap.Index = parent, depth+1, earlier; each.hidden > 0 {
				j.add(each.gap)
				earlier += int(each.gap.Size)
			}
			continue
		}
		node, latest := j.describe(each.visits, parent, depth+1), each.visits.latest()
		var seen recursion.Node
		rowsBelow := 0
		if j.kind == state.CallTree {
			node.Index, seen = earlier, j.see(each.visits)
			// The way to a result stays open, and so does the end of a recursion once the run has left it.
			if latest.last == 0 {
				rowsBelow = lastRows
			} else if index == len(children)-1 && (seen.Returned != nil && seen.Returned.Found || j.tree.depth() == 0) {
				rowsBelow = max(lastRows-1, 0)
			}
		}
		earlier++
		beneath := j.beneath(each.visits)
		isOpen, isLeaf := latest.last == 0, beneath.nodes+beneath.revisits == 0
		node.Folded = !isOpen && !isLeaf && (j.full() || !j.unfold[node.ID] && (j.fold[node.ID] || rowsBelow == 0 && !j.shownAnyway(latest, depth)))
		at := j.add(node)
		if j.seen[at] = seen; isOpen || !isLeaf && !node.Folded {
			j.addChildren(each.visits, at, depth+1, rowsBelow)
		}
		if isOpen {
			j.addUntried(latest, parent, depth+1)
		}
	}
}

func (j *treeJob) shownAnyway(closed *branch, depth int) bool {
	if j.kind == state.CallTree {
		return closed.after.nodes <= shownCalls
	}
	return closed.after.solutions > closed.before.solutions && closed.before.solutions < shownSolutions && depth < levelPage
}

func (j *treeJob) listChildren(parent visits, id string, depth int) []child {
	found := childList{places: map[int64]int{}}
	if early := len(parent) - shownVisits; early > 0 && (!j.unfold["v"+id] || j.full()) {
		found.addGap(state.Node{ID: "v" + id, Siblings: -1}, j.beneath(parent[:early]).nodes)
		parent = parent[early:]
	}
	for index := range parent {
		j.gather(&found, j.childrenOf(&parent[index], depth), parent[index].before, depth)
	}
	return found.children
}

// gather adds the remembered children of a branch, after those that it has forgotten or a gap
// that stands for them. Before is the tree's totals when that branch opened.
func (j *treeJob) gather(found *childList, children []branch, before totals, depth int) {
	if len(children) > 0 && children[0].ordinal > 0 {
		first := &children[0]
		if id := "g" + decimal(first.step); j.unfold[id] && !j.full() {
			j.gather(found, j.childrenAfter(depth, first.step-1), before, depth)
		} else {
			hidden, earlier := first.before.minus(before), first.ordinal
			if j.kind == state.CallTree {
				earlier = first.index
			}
			if first.isRevisit() {
				earlier, hidden.nodes = earlier+1, hidden.nodes+1
			}
			found.addGap(state.Node{
				ID: id, Siblings: first.siblings, Size: float64(earlier), Failures: hidden.failures, Solutions: hidden.solutions,
			}, hidden.nodes-1)
		}
	}
	for _, each := range children {
		found.addVisit(each)
	}
}

func (j *treeJob) childrenOf(parent *branch, depth int) []branch {
	switch {
	case parent.last == 0:
		return j.tree.children(depth)
	case parent.last < parent.step:
		return nil
	}
	children := j.childrenAfter(depth, parent.last)
	// A fiber is suspended between steps, so the replay may have ended just short of that.
	if last := len(children) - 1; last >= 0 && children[last].outcome == 0 && children[last].last == parent.last &&
		(parent.outcome == Suspend || parent.outcome == Return && children[last].fiber() > parent.fiber()) {
		children = slices.Clone(children)
		children[last].outcome = Suspend
	}
	return children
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

func (j *treeJob) beneath(node visits) (sum totals) {
	for _, visit := range node {
		if visit.last == 0 {
			visit.after = j.tree.totals
		}
		sum = visit.after.minus(visit.before.minus(sum))
	}
	return sum
}

func (j *treeJob) describe(of visits, parent, depth int) state.Node {
	first, latest, beneath := &of[0], of.latest(), j.beneath(of)
	node := state.Node{
		ID: decimal(first.origin()), Step: decimal(first.origin()), Parent: parent, Depth: depth,
		Kind: latest.searchKind(), Status: state.NodeDone, Index: first.index, Siblings: first.siblings, Clue: int(latest.clue),
		Size: float64(beneath.nodes), Failures: beneath.failures, Solutions: beneath.solutions,
	}
	switch {
	case depth == 0 && j.kind == state.CallTree:
		node.Kind, node.Label, node.Title = state.NodeRoot, "main", "main"
	case depth == 0:
		node.Kind = state.NodeRoot
	case j.kind == state.CallTree:
		j.describeCall(&node, of)
	case latest.outcome != 0:
		node.Step = decimal(latest.concluded)
	}
	if depth > 0 {
		caption := j.captionOf(first, depth)
		node.Label, node.Title = caption.Label, caption.Title
	}
	if latest.outcome == Failure {
		node.Detail = j.caption(latest.concluded).Detail
	}
	if latest.last == 0 && !j.exhausted || latest.outcome == Return && latest.concluded == j.now {
		node.Status = state.NodeCurrent
	}
	return node
}

// describeCall says what has become of a call. One that has returned more than once shows its latest value.
func (j *treeJob) describeCall(node *state.Node, of visits) {
	first, latest := &of[0], of.latest()
	if node.Kind, node.Status = state.NodeCall, state.NodeAbandoned; first.isRevisit() && first.fiber() > 0 {
		// A fiber's call is listed under each call that resumes it.
		node.ID, node.Step = node.ID+"@"+decimal(first.step), decimal(first.step)
	}
	if latest.outcome == Suspend || j.paused[first.origin()] {
		node.Status = state.NodePaused
	}
	if returned := of.lastReturn(); returned != nil {
		node.Status, node.Detail = state.NodeDone, j.caption(returned.concluded).Detail
	}
}
