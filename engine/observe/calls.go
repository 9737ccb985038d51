package observe

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// This file gives a stack with one row for each call. A block is part of the call whose text it is in.

const (
	// innerCalls is how many of the newest calls a State holds.
	innerCalls = 24
	// mostLooseBlocks is how many blocks at a time may be waiting for their call to be found.
	mostLooseBlocks = 64
	// columnLength is how much of a value is shown beside a recursion, in characters.
	columnLength = 32
)

// A placedFrame is one of the user's, at its depth among those that shown yields.
type placedFrame struct {
	machine.Frame
	depth int
}

// A call is a frame and then its blocks, from the outermost.
type call struct {
	number int
	frames []placedFrame
}

func (p *Plan) isBlock(function *code.Function) bool { return p.profile.Owner(function) != function }

// findCalls gives count calls from a number, outermost first. A block whose own call is not among
// them goes with the one that is running it.
func (r *Run) findCalls(top machine.Frame, size stackSize, from, count int) (calls []*call) {
	type looseBlock struct {
		placedFrame
		runner int
	}
	var loose []looseBlock
	depth, number := size.total, size.calls-1
	for frame := range r.shown(top) {
		if depth--; number < from {
			break
		}
		if frame.Function.Library {
			continue
		}
		if depth > 0 && r.isBlock(frame.Function) {
			loose = append(loose[max(len(loose)+1-mostLooseBlocks, 0):], looseBlock{placedFrame{frame.Frame, depth}, number})
			continue
		}
		found := &call{number, []placedFrame{{frame.Frame, depth}}}
		loose = slices.DeleteFunc(loose, func(block looseBlock) bool {
			isOwn := r.profile.Owner(block.Function) == frame.Function && frame.HasSameCallback(block.Frame)
			if isOwn {
				found.frames = slices.Insert(found.frames, 1, block.placedFrame)
			}
			return isOwn
		})
		if number-from < count {
			calls = append(calls, found)
		}
		number--
	}
	slices.Reverse(calls)
	for _, block := range slices.Backward(loose) {
		if at := block.runner - max(from, 0); at >= 0 && at < len(calls) {
			calls[at].frames = append(calls[at].frames, block.placedFrame)
		}
	}
	return calls
}

// callStack describes the outermost few calls and the newest. The frames are the same stack's, with their changes marked.
func (r *Run) callStack(top machine.Frame, frames *state.Stack) *state.Stack {
	size := r.count(top)
	var calls []*call
	first := size.calls - innerCalls
	if first <= outerFrames {
		first = 0
	} else {
		tail := top
		if size.tail.IsObject() {
			tail = r.machine.Observer().SavedFrame(size.tail)
		}
		// The newest call of the tail may have blocks above it.
		under := r.count(tail)
		calls = r.findCalls(tail, under, 0, min(max(under.calls-1, 1), outerFrames-1))
	}
	calls = append(calls, r.findCalls(top, size, first, size.calls)...)
	stack := &state.Stack{Frames: r.describeCalls(calls, size, frames.Frames), Total: size.calls}
	// A block's value is not its call's.
	if function := innermost(top).Function; frames.Returned != "" && r.profile.IsCall(function) && r.profile.IsResultUsed(function) {
		stack.Returned = r.profile.Word(r.machine, r.event.Value, columnLength)
	}
	return stack
}

// describeCalls gives a row for each. Marked holds the frames whose changes are known.
func (r *Run) describeCalls(calls []*call, size stackSize, marked []state.Frame) (rows []state.Frame) {
	shared, limit := r.findShared(calls), valueLength
	if r.profile.HasRecursion() {
		limit = columnLength
	}
	for _, each := range calls {
		own, newest := each.frames[0], each.frames[len(each.frames)-1]
		row := r.place(newest.Frame)
		row.Depth, row.Name = each.number, r.profile.Name(own.Function)
		row.Call = &state.CallRow{Frame: own.depth, Recursive: r.profile.Recurses(own.Function), Running: newest.depth == size.total-1}
		name, key, byReceiver := r.profile.Receiver(r.machine, own.Frame)
		if byReceiver {
			row.Variables = append(row.Variables, state.Variable{Name: name, Value: key})
		}
		for _, frame := range each.frames {
			for _, binding := range r.bindings(frame.Frame) {
				variable := state.Variable{Name: binding.name, Changed: hasChanged(marked, frame.depth, binding.name)}
				isWhole := r.heap.KindOf(binding.value) > lang.Text
				if row.Call.Recursive {
					variable.Shared = shared.names[sharedName{frame.Function, binding.name}]
				}
				if binding.member && byReceiver || isWhole && !row.Call.Recursive && shared.values[binding.value] {
					continue
				}
				if !variable.Shared || !isWhole {
					variable.Value = r.profile.Word(r.machine, binding.value, limit)
				}
				// Around a recursion, what does not fit is left to the pictures of data.
				if isWhole && limit == columnLength && !row.Call.Recursive && strings.HasSuffix(variable.Value, "…") && r.about.Data {
					continue
				}
				row.Variables = append(slices.DeleteFunc(row.Variables, func(hidden state.Variable) bool { return hidden.Name == variable.Name }), variable)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func hasChanged(marked []state.Frame, depth int, name string) bool {
	at, found := slices.BinarySearchFunc(marked, depth, func(frame state.Frame, depth int) int { return frame.Depth - depth })
	return found && slices.ContainsFunc(marked[at].Variables, func(variable state.Variable) bool { return variable.Changed && variable.Name == name })
}

type sharedName struct {
	function *code.Function
	name     string
}

// sharing is what the recursions among some calls hand on unchanged.
type sharing struct {
	names  map[sharedName]bool
	values map[machine.Value]bool
}

// findShared takes the parameters that are expected to be shared, and checks that they are.
func (r *Run) findShared(calls []*call) sharing {
	shared, first := sharing{map[sharedName]bool{}, map[machine.Value]bool{}}, map[sharedName]machine.Value{}
	for _, each := range calls {
		own := each.frames[0]
		if !r.profile.Recurses(own.Function) {
			continue
		}
		for _, variable := range r.bindings(own.Frame) {
			if name := (sharedName{own.Function, variable.name}); variable.member || r.profile.Shares(name.function, name.name) {
				if value, seen := first[name]; !seen {
					first[name], shared.names[name] = variable.value, true
				} else if value != variable.value {
					shared.names[name] = false
				}
			}
		}
	}
	for name, value := range first {
		shared.values[value] = shared.values[value] || shared.names[name]
	}
	return shared
}
