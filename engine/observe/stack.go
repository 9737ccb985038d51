package observe

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// How much of a stack a State holds, and a query.
const (
	outerFrames = 4
	innerFrames = 28
	savedFrames = 8
	mostFrames  = 500
)

// innermost gives the first frame of the user's from a frame outwards. Its Function is nil if there is none.
func innermost(frame machine.Frame) machine.Frame {
	frame.OutOfLibrary()
	return frame
}

// A shownFrame is a frame of the user's, or else the core method that one of those has called
// and that has called another back.
type shownFrame struct {
	machine.Frame
	// caller and callee are the user's frames around a core method.
	caller, callee machine.Frame
}

func (p *Program) isShown(core *code.Function) bool {
	return core != nil && p.Language.FunctionName(core) != ""
}

// shown yields the frames that a user sees, from one outwards.
func (p *Program) shown(from machine.Frame) func(yield func(shownFrame) bool) {
	return func(yield func(shownFrame) bool) {
		for frame := innermost(from); frame.Function != nil && yield(shownFrame{Frame: frame}); {
			callee, core := frame, machine.Frame{}
			for frame.Outward(); frame.Function != nil && frame.Function.Library; frame.Outward() {
				core = frame
			}
			if frame.Function != nil && p.isShown(core.Function) && !yield(shownFrame{core, frame, callee}) {
				return
			}
		}
	}
}

// A stackSize counts the frames that shown yields.
type stackSize struct {
	total int
	// calls leaves out the blocks and the core methods, but for a block that a fiber starts with.
	calls int
	// tail is a saved frame with few under it, but at least outerFrames; or nil if the stack is short.
	tail machine.Value
}

// count counts the frames. Saved stacks share their outer frames, so it leaves one behind at each
// new stretch of the heap that it comes to, for the next stack to meet.
func (r *Run) count(from machine.Frame) stackSize {
	const stretch = 1 << 15
	type waypoint struct {
		saved machine.Value
		above stackSize
	}
	var (
		passed  []waypoint
		found   stackSize
		last    [outerFrames]machine.Value
		core    *code.Function
		inBlock bool
	)
	frame := innermost(from)
	for users, previous := 0, machine.Nil; frame.Function != nil; frame.Outward() {
		if frame.Function.Library {
			core = frame.Function
			continue
		}
		if r.isShown(core) {
			found.total++
		}
		if frame.Saved/stretch != previous/stretch {
			if known, ok := r.stackCache.sizes[frame.Saved]; ok {
				found = stackSize{found.total + known.total, found.calls + known.calls, known.tail}
				inBlock = false
				break
			}
			passed = append(passed, waypoint{frame.Saved, found})
		}
		core, previous, last[users%outerFrames] = nil, frame.Saved, frame.Saved
		users++
		found.total, found.tail = found.total+1, last[users%outerFrames]
		if inBlock = r.isBlock(frame.Function); !inBlock {
			found.calls++
		}
	}
	if inBlock {
		found.calls++
	}
	for _, each := range passed {
		if under := found.total - each.above.total; under > 2*outerFrames {
			r.stackCache.sizes[each.saved] = stackSize{under, found.calls - each.above.calls, found.tail}
		}
	}
	return found
}

// window describes count frames from a depth, of a stack that has a total from a frame outwards.
func (r *Run) window(top machine.Frame, total, from, count int) (frames []state.Frame) {
	depth := total
	for frame := range r.shown(top) {
		if depth--; depth < from {
			break
		}
		if depth-from < count {
			frames = append(frames, r.frame(frame, depth))
		}
	}
	slices.Reverse(frames)
	return frames
}

// stack describes the outermost few frames, and so many of the innermost.
func (r *Run) stack(top machine.Frame, inner int) state.Stack {
	whole := r.count(top)
	stack := state.Stack{Total: whole.total}
	if outer := min(whole.total-inner, outerFrames); outer > 0 {
		tail := top
		if whole.tail.IsObject() {
			tail = r.machine.Observer().SavedFrame(whole.tail)
		}
		stack.Frames = r.window(tail, r.count(tail).total, 0, outer)
	}
	stack.Frames = append(stack.Frames, r.window(top, whole.total, whole.total-inner, inner)...)
	return stack
}

// running gives the frame that goes on from this step: after a resume, the restored one.
func (r *Run) running() machine.Frame {
	if r.event.Kind == machine.ResumeEvent {
		return r.machine.Observer().Continued(r.event.Value)
	}
	return r.machine.Running()
}

// Frames describes a part of one of the stacks that the State shows.
func (r *Run) Frames(query state.FramesQuery) []state.Frame {
	top := r.running()
	if query.Calls {
		size := r.count(top)
		return r.describeCalls(r.findCalls(top, size, query.From, min(query.Count, mostFrames)), size, nil)
	}
	if query.Discarded {
		top = r.machine.Running()
	} else if query.Continuation != 0 {
		r.continuations()
		top = r.stackCache.continuations[query.Continuation]
	}
	return r.window(top, r.count(top).total, query.From, min(query.Count, mostFrames))
}

// A stackCache is what has been found out since the machine last moved.
type stackCache struct {
	sizes map[machine.Value]stackSize
	// continuations holds those described, by their numbers.
	continuations map[int]machine.Frame
}

func newStackCache() stackCache {
	return stackCache{map[machine.Value]stackSize{}, map[int]machine.Frame{}}
}

func (g *stackCache) forget() {
	clear(g.sizes)
	clear(g.continuations)
}
