package timeline

import (
	"slices"
	"unsafe"

	"ambler/engine/state"
)

const (
	// siblingPage is how many children are forgotten at a time, once a node has twice as many.
	siblingPage = 16
	// stretchRows is how many rows of a deep path are put away at a time, once it has twice as many.
	stretchRows = 512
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
	// ordinal counts its elder siblings; index and siblings are the source's own, or for a call,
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

// A stretch is some rows of a path, with the latest children of each node on it.
type stretch struct {
	// branches is in preorder, so the children of the last open node are at its end.
	branches []branch
	// path indexes the open branches, from the first.
	path []int
}

// A spine is a tree reduced to its current path and the latest children of each node on it.
// That is all that is kept: a closed node's children are found by going back to its last
// step, when it was still on the path.
type spine struct {
	// older holds the rows above those of the stretch. They never change, so copies share them.
	older []*stretch
	stretch
	totals totals
}

func newSpine() spine {
	return spine{stretch: stretch{[]branch{{level: -1, siblings: 1, clue: -1}}, []int{0}}}
}

func (s *spine) copyFrom(other *spine) {
	s.older = append(s.older[:0], other.older...)
	s.branches = append(s.branches[:0], other.branches...)
	s.path = append(s.path[:0], other.path...)
	s.totals = other.totals
}

func (s *spine) bytes() int {
	branches := len(s.branches)
	for _, each := range s.older {
		branches += len(each.branches)
	}
	return branches * int(unsafe.Sizeof(branch{}))
}

// depth is the row of the newest open node. The root's is 0.
func (s *spine) depth() int { return len(s.older)*stretchRows + len(s.path) - 1 }

func (s *spine) newest() *branch { return &s.branches[s.path[len(s.path)-1]] }

// find gives the stretch that holds a row, and its place in that.
func (s *spine) find(depth int) (*stretch, int) {
	if at := depth / stretchRows; at < len(s.older) {
		return s.older[at], depth % stretchRows
	}
	return &s.stretch, depth - len(s.older)*stretchRows
}

// node gives the one on the path at a depth, for reading.
func (s *spine) node(depth int) *branch {
	rows, row := s.find(depth)
	return &rows.branches[rows.path[row]]
}

// open adds a child to the newest open node under a level, closing the rest.
func (s *spine) open(step int64, level int) *branch {
	if s.newest().level >= level {
		s.close(level, step)
	}
	if len(s.path) == 2*stretchRows {
		s.putAway()
	}
	parent, ordinal, index := s.path[len(s.path)-1], 0, 0
	if youngest := len(s.branches) - 1; youngest > parent {
		ordinal, index = s.branches[youngest].ordinal+1, s.branches[youngest].index+1
	}
	if len(s.branches)-parent > 2*siblingPage {
		s.branches = slices.Delete(s.branches, parent+1, parent+1+siblingPage)
	}
	at := len(s.branches)
	if at == cap(s.branches) {
		s.branches = slices.Grow(s.branches, at)
	}
	s.branches, s.path = s.branches[:at+1], append(s.path, at)
	s.totals.nodes++
	// In wasm, clearing the whole branch would be a call into the host.
	opened := &s.branches[at]
	opened.step, opened.last, opened.before, opened.level = step, 0, s.totals, level
	opened.outcome, opened.clue, opened.stack = 0, -1, nil
	opened.ordinal, opened.index, opened.siblings = ordinal, index, -1
	return opened
}

// putAway moves the first rows of the stretch to older.
func (s *spine) putAway() {
	cut := s.path[stretchRows]
	s.older = append(s.older, &stretch{slices.Clone(s.branches[:cut]), slices.Clone(s.path[:stretchRows])})
	s.branches, s.path = slices.Delete(s.branches, 0, cut), slices.Delete(s.path, 0, stretchRows)
	for row := range s.path {
		s.path[row] -= cut
	}
}

// bringBack undoes putAway, for a stretch that has one row left.
func (s *spine) bringBack() {
	above, first := s.older[len(s.older)-1], s.branches[0]
	s.older = s.older[:len(s.older)-1]
	s.branches = append(append(s.branches[:0], above.branches...), first)
	s.path = append(append(s.path[:0], above.path...), len(above.branches))
}

// close folds the newest open node, and any others at a level or deeper, as a step begins that
// is no longer beneath them. The root stays, since its level is -1.
func (s *spine) close(level int, step int64) {
	for closes := true; closes; closes = s.newest().level >= level {
		if len(s.path) == 1 {
			s.bringBack()
		}
		at := s.path[len(s.path)-1]
		s.branches[at].last, s.branches[at].after = step-1, s.totals
		s.branches, s.path = s.branches[:at+1], s.path[:len(s.path)-1]
	}
}

// children gives the remembered children of the node on the path at a depth. The last of them
// is on the path too, unless the path ends there.
func (s *spine) children(depth int) []branch {
	rows, row := s.find(depth)
	children := rows.branches[rows.path[row]+1:]
	switch {
	case row+1 < len(rows.path):
		return children[:rows.path[row+1]-rows.path[row]]
	case depth < s.depth():
		return append(slices.Clip(children), *s.node(depth + 1))
	}
	return children
}

// closedChildren is children as they will be when the next step closes them.
func (s *spine) closedChildren(depth int, step int64) []branch {
	children := slices.Clone(s.children(depth))
	if depth < s.depth() {
		youngest := &children[len(children)-1]
		youngest.last, youngest.after = step, s.totals
	}
	return children
}
