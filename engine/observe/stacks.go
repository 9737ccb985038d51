package observe

import (
	"ambler/engine/machine"
	"ambler/engine/timeline"
)

// savedStacks are the open calls that each continuation and suspended fiber goes back to, by
// its number in the machine. Those that have none are left out.
type savedStacks map[int]*timeline.Stack

func (r *Run) saveStack(number int) {
	if stack := r.trace.Stack(); stack != nil {
		r.stacks[number] = stack
	}
}

// forgetStacks drops those whose continuations have left the heap, seldom enough to pay for
// reading it. The notes must all have been followed.
func (r *Run) forgetStacks() {
	const fewest, bytesPerStack = 256, 256
	if len(r.stacks) < max(fewest, 2*r.stacksKept) || len(r.stacks) < r.machine.SnapshotBytes()/bytesPerStack {
		return
	}
	kept := savedStacks{}
	r.machine.EachContinuation(func(number int) {
		if stack := r.stacks[number]; stack != nil {
			kept[number] = stack
		}
	})
	r.stacks, r.stacksKept = kept, len(kept)
}

func (r *Run) followFiber(note *machine.Note) {
	if note.Kind == machine.FiberEntered {
		r.trace.EnterFiber(note.Step+1, r.stacks[note.Position])
		return
	}
	suspended := note.Position != 0
	if suspended {
		r.saveStack(note.Position)
	}
	r.trace.LeaveFiber(note.Step+1, suspended)
}

// Resumable is as in timeline.Pauser.
func (r *Run) Resumable() (stacks []*timeline.Stack) {
	if !r.about.Captures {
		return nil
	}
	for _, each := range r.reachable(r.namedValues()) {
		stacks = append(stacks, r.stacks[r.machine.ContinuationNumber(each.value)])
	}
	return stacks
}
