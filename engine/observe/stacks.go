package observe

import (
	"slices"

	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/timeline"
)

// A savedStack is the open calls that a continuation or a suspended fiber goes back to.
type savedStack struct {
	number int
	stack  *timeline.Stack
}

// savedStacks holds those of continuations and of fibers, each in the order of saving. Empty stacks are left out.
type savedStacks [2][]savedStack

// listOf gives the list for a number of the machine's, and its number in that.
func (s *savedStacks) listOf(number int) (*[]savedStack, int) {
	if number < 0 {
		return &s[1], -number
	}
	return &s[0], number
}

func (s *savedStacks) count() int { return len(s[0]) + len(s[1]) }

func (s *savedStacks) add(number int, stack *timeline.Stack) {
	if list, number := s.listOf(number); stack != nil {
		*list = append(*list, savedStack{number, stack})
	}
}

func (s *savedStacks) find(number int) *timeline.Stack {
	list, number := s.listOf(number)
	// Most resumes are of the latest capture.
	if last := len(*list) - 1; last >= 0 && (*list)[last].number == number {
		return (*list)[last].stack
	}
	if at, found := slices.BinarySearchFunc(*list, number, func(saved savedStack, number int) int { return saved.number - number }); found {
		return (*list)[at].stack
	}
	return nil
}

// forgetStacks drops those whose continuations have left the heap, seldom enough to pay for
// reading it. The notes must all have been followed.
func (r *Run) forgetStacks() {
	const fewest, bytesPerStack = 1024, 128
	if count := r.stacks.count(); count < max(fewest, 4*r.stacksKept) || count < r.machine.Observer().SnapshotBytes()/bytesPerStack {
		return
	}
	var kept savedStacks
	r.machine.Observer().EachContinuation(func(number int) { kept.add(number, r.stacks.find(number)) })
	for _, list := range kept {
		minisort.Stable(list, func(a, b savedStack) int { return a.number - b.number })
	}
	r.stacks, r.stacksKept = kept, kept.count()
}

func (r *Run) followFiber(note *machine.Note) {
	if note.Kind == machine.FiberEntered {
		r.trace.EnterFiber(note.Step+1, r.stacks.find(note.Position))
		return
	}
	suspended := note.Position != 0
	if suspended {
		r.stacks.add(note.Position, r.trace.Stack())
	}
	r.trace.LeaveFiber(note.Step+1, suspended)
}

// Resumable is as in timeline.Pauser.
func (r *Run) Resumable() (stacks []*timeline.Stack) {
	if !r.about.Captures {
		return nil
	}
	for _, each := range r.reachable(r.namedValues()) {
		stacks = append(stacks, r.stacks.find(r.machine.ContinuationNumber(each.value)))
	}
	return stacks
}
