package timeline

import (
	"slices"
	"unsafe"

	"ambler/engine/state"
)

// siblingPage is how many children are forgotten at a time, once a node has twice as many.
const siblingPage = 16

// totals count what a tree has had.
type totals struct{ nodes, failures, solutions int64 }

func (t totals) minus(other totals) totals {
	return totals{t.nodes - other.nodes, t.failures - other.failures, t.solutions - other.solutions}
}

// A branch is a node of a tree, with a summary of all that is beneath it. It holds no text.
type branch struct {
	// step opened it; last is the last step before it closed, or 0 while it is open.
	step, last int64
	// before is the tree's totals just after it opened, and after those when it closed.
	before, after totals
	// outcome is Failure, Solution or Return, from the step that concluded it.
	outcome   Kind
	concluded int64
	clue      int
	// level is the depth that the source gave it, which may skip rows of the tree.
	level int
	// ordinal counts its elder siblings; index and siblings are the source's own.
	ordinal, children int
	index, siblings   int
	turn              state.Turn
}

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

// A spine is a tree reduced to its current path and the latest children of each node on it.
// That is all that is kept: a closed node's children are found by going back to its last
// step, when it was still on the path.
type spine struct {
	// branches is in preorder, so the children of the newest open node are at its end.
	branches []branch
	// path indexes the open branches, from the root.
	path   []int
	totals totals
}

func newSpine() spine {
	return spine{branches: []branch{{level: -1, siblings: 1, clue: -1}}, path: []int{0}}
}

func (s *spine) copyFrom(other *spine) {
	s.branches = append(s.branches[:0], other.branches...)
	s.path = append(s.path[:0], other.path...)
	s.totals = other.totals
}

func (s *spine) bytes() int { return len(s.branches) * int(unsafe.Sizeof(branch{})) }

func (s *spine) newest() *branch { return &s.branches[s.path[len(s.path)-1]] }

// open adds a child to the newest open node under a level, closing the rest.
func (s *spine) open(step int64, level int) *branch {
	s.closeFrom(level, step)
	parent := s.path[len(s.path)-1]
	if len(s.branches)-parent > 2*siblingPage {
		s.branches = slices.Delete(s.branches, parent+1, parent+1+siblingPage)
	}
	at, ordinal := len(s.branches), s.branches[parent].children
	s.branches[parent].children++
	s.totals.nodes++
	if at == cap(s.branches) {
		s.branches = slices.Grow(s.branches, at)
	}
	s.branches, s.path = s.branches[:at+1], append(s.path, at)
	// In wasm, clearing the whole branch would be a call into the host.
	opened := &s.branches[at]
	opened.step, opened.last, opened.before, opened.level = step, 0, s.totals, level
	opened.outcome, opened.clue, opened.children = 0, -1, 0
	opened.ordinal, opened.index, opened.siblings = ordinal, ordinal, -1
	return opened
}

// close folds the newest open node, as a step begins that is no longer beneath it.
func (s *spine) close(step int64) {
	at := s.path[len(s.path)-1]
	s.branches[at].last, s.branches[at].after = step-1, s.totals
	s.branches, s.path = s.branches[:at+1], s.path[:len(s.path)-1]
}

// closeFrom closes the open nodes at a level or deeper. The root stays, since its level is -1.
func (s *spine) closeFrom(level int, step int64) {
	for s.newest().level >= level {
		s.close(step)
	}
}

// children gives the remembered children of the node on the path at a depth. The last of them
// is on the path too, unless the path ends there.
func (s *spine) children(depth int) []branch {
	end := len(s.branches)
	if depth+1 < len(s.path) {
		end = s.path[depth+1] + 1
	}
	return s.branches[s.path[depth]+1 : end]
}

// closedChildren is children as they will be when the next step closes them.
func (s *spine) closedChildren(depth int, step int64) []branch {
	children := slices.Clone(s.children(depth))
	if depth+1 < len(s.path) {
		youngest := &children[len(children)-1]
		youngest.last, youngest.after = step, s.totals
	}
	return children
}
