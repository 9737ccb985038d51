package timeline

import (
	"slices"
	"unsafe"

	"ambler/engine/state"
)

const (
	// siblingPage is how many children are forgotten at a time, once a node has twice as many.
	siblingPage = 16
	// segmentRows is how many rows of a deep path are spilled at a time, once it has twice as many.
	segmentRows = 512
)

// totals count what a tree has had.
type totals struct{ nodes, revisits, failures, solutions int64 }

func (t totals) minus(other totals) totals {
	return totals{t.nodes - other.nodes, t.revisits - other.revisits, t.failures - other.failures, t.solutions - other.solutions}
}

// A branch is a node of a tree, with a summary of all that is beneath it. It holds no text.
type branch struct {
	// step opened it; last is the last step before it closed, or 0 while it is open.
	step, last int64
	// before is the tree's totals just after it opened, and after those when it closed.
	before, after totals
	// outcome is Failure, Solution or Return, from the step that concluded it, or else Suspend or 0.
	outcome   Kind
	clue      int32
	concluded int64
	// stack leads from a call to its callers, once that has been asked for. A revisit has it from the start.
	stack *Stack
	// level is the one that the source gave it, which may skip rows of the tree.
	level int
	// ordinal counts its earlier siblings; index and siblings are the source's own, or for a call,
	// index leaves out the revisits.
	ordinal, index, siblings int
	turn                     state.Turn
}

// origin is the step that made its choice or call.
func (b *branch) origin() int64 {
	if b.stack != nil {
		return b.stack.step
	}
	return b.step
}

// isRevisit says that control has come back into a call that it had left.
func (b *branch) isRevisit() bool { return b.origin() != b.step }

// fiber counts the fibers that a call is inside.
func (b *branch) fiber() int { return max(b.level, 0) >> fiberShift }

// searchKind is the Kind of its node in a search tree.
func (b *branch) searchKind() string {
	switch b.outcome {
	case Failure:
		return state.NodeFailure
	case Solution:
		return state.NodeSolution
	default:
		return state.NodeChoice
	}
}

// A segment is some rows of a path, with the latest children of each node on it.
type segment struct {
	// branches is in preorder, so the children of the last open node are at its end.
	branches []branch
	// path indexes the open branches, from the first.
	path []int
}

// A foldedTree is a tree reduced to its current path and the latest children of each node on it.
// That is all that is kept: a closed node's children are found by going back to its last
// step, when it was still on the path.
type foldedTree struct {
	// older holds the rows above those of the segment. They never change, so copies share them.
	older []*segment
	segment
	totals totals
}

func newFoldedTree() foldedTree {
	return foldedTree{segment: segment{[]branch{{level: -1, siblings: 1, clue: -1}}, []int{0}}}
}

func (t *foldedTree) copyFrom(other *foldedTree) {
	t.older = append(t.older[:0], other.older...)
	t.branches = append(t.branches[:0], other.branches...)
	t.path = append(t.path[:0], other.path...)
	t.totals = other.totals
}

func (t *foldedTree) bytes() int {
	branches := len(t.branches)
	for _, each := range t.older {
		branches += len(each.branches)
	}
	return branches * int(unsafe.Sizeof(branch{}))
}

// depth is the row of the newest open node. The root's is 0.
func (t *foldedTree) depth() int { return len(t.older)*segmentRows + len(t.path) - 1 }

func (t *foldedTree) newest() *branch { return &t.branches[t.path[len(t.path)-1]] }

// find gives the segment that holds a row, and its place in that.
func (t *foldedTree) find(depth int) (*segment, int) {
	if at := depth / segmentRows; at < len(t.older) {
		return t.older[at], depth % segmentRows
	}
	return &t.segment, depth - len(t.older)*segmentRows
}

// node gives the one on the path at a depth, for reading.
func (t *foldedTree) node(depth int) *branch {
	rows, row := t.find(depth)
	return &rows.branches[rows.path[row]]
}

// open adds a child to the newest open node under a level, closing the rest.
func (t *foldedTree) open(step int64, level int) *branch {
	if t.newest().level >= level {
		t.close(level, step)
	}
	if len(t.path) == 2*segmentRows {
		t.spill()
	}
	parent, ordinal, index := t.path[len(t.path)-1], 0, 0
	if latest := len(t.branches) - 1; latest > parent {
		ordinal, index = t.branches[latest].ordinal+1, t.branches[latest].index+1
	}
	if len(t.branches)-parent > 2*siblingPage {
		t.branches = slices.Delete(t.branches, parent+1, parent+1+siblingPage)
	}
	at := len(t.branches)
	if at == cap(t.branches) {
		t.branches = slices.Grow(t.branches, at)
	}
	t.branches, t.path = t.branches[:at+1], append(t.path, at)
	t.totals.nodes++
	// In wasm, clearing the whole branch would be a call into the host.
	opened := &t.branches[at]
	opened.step, opened.last, opened.before, opened.level = step, 0, t.totals, level
	opened.outcome, opened.clue, opened.stack = 0, -1, nil
	opened.ordinal, opened.index, opened.siblings = ordinal, index, -1
	return opened
}

// spill moves the first rows of the segment to older.
func (t *foldedTree) spill() {
	cut := t.path[segmentRows]
	t.older = append(t.older, &segment{slices.Clone(t.branches[:cut]), slices.Clone(t.path[:segmentRows])})
	t.branches, t.path = slices.Delete(t.branches, 0, cut), slices.Delete(t.path, 0, segmentRows)
	for row := range t.path {
		t.path[row] -= cut
	}
}

// reload undoes spill, for a segment that has one row left.
func (t *foldedTree) reload() {
	above, first := t.older[len(t.older)-1], t.branches[0]
	t.older = t.older[:len(t.older)-1]
	t.branches = append(append(t.branches[:0], above.branches...), first)
	t.path = append(append(t.path[:0], above.path...), len(above.branches))
}

// close folds the newest open node, and any others at a level or deeper, as a step begins that
// is no longer beneath them. The root stays, since its level is -1.
func (t *foldedTree) close(level int, step int64) {
	for closes := true; closes; closes = t.newest().level >= level {
		if len(t.path) == 1 {
			t.reload()
		}
		at := t.path[len(t.path)-1]
		t.branches[at].last, t.branches[at].after = step-1, t.totals
		t.branches, t.path = t.branches[:at+1], t.path[:len(t.path)-1]
	}
}

// children gives the remembered children of the node on the path at a depth. The last of them
// is on the path too, unless the path ends there.
func (t *foldedTree) children(depth int) []branch {
	rows, row := t.find(depth)
	children := rows.branches[rows.path[row]+1:]
	switch {
	case row+1 < len(rows.path):
		return children[:rows.path[row+1]-rows.path[row]]
	case depth < t.depth():
		return append(slices.Clip(children), *t.node(depth + 1))
	}
	return children
}

// closedChildren is children as they will be when the next step closes them.
func (t *foldedTree) closedChildren(depth int, step int64) []branch {
	children := slices.Clone(t.children(depth))
	if depth < t.depth() {
		latest := &children[len(children)-1]
		latest.last, latest.after = step, t.totals
	}
	return children
}
