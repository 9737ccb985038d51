package observe

import (
	"sort"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/timeline"
)

// This file follows captures and resumes, and finds in them the choices of a program's own amb.

// An ownChoice is the rest of a point, for a program's own amb, whose choices the machine knows
// nothing about. It is a call of entry, at a level of the stack, that makes captures from first
// on. Each time that the call returns, it has tried a value.
type ownChoice struct {
	site         code.Span
	entry        *code.Function
	level        int
	first, tried int
	values       *candidates
	value        savedValue
}

// leaveAmb moves a frame out of the call of the program's own amb that it is inside, to the
// user's frame that made that call. It gives the outermost frame of the machinery, if any.
// A recursion too deep to be an amb's has no such caller.
func (r *Run) leaveAmb(frame *machine.Frame) (entry machine.Frame) {
	const deepest = 128
	for range deepest {
		if frame.OutOfLibrary(); frame.Function == nil || !r.inMachinery(frame.Span()) {
			return entry
		}
		entry = *frame
		frame.Outward()
	}
	frame.Function = nil
	return entry
}

func (r *Run) followCapture() {
	r.trace.Capture()
	number := r.machine.ContinuationNumber(r.event.Value)
	r.stacks.add(number, r.trace.Stack())
	if !r.ownAmb {
		return
	}
	caller := r.machine.Running()
	entry, last := r.leaveAmb(&caller), len(r.points)-1
	if entry.Function == nil || caller.Function == nil || r.choosing && r.own[last].level == entry.Height() {
		return
	}
	values := r.candidatesOf(entry)
	if values != nil && values.total == 0 {
		return // a choice among nothing, which is about to fail
	}
	if last >= 0 && r.own[last].tried == 0 {
		// That was no choice, but a way out of the whole search.
		r.points, r.own = r.points[:last], r.own[:last]
	}
	r.choosing = true
	r.points = append(r.points, point{tests: r.mark()})
	r.own = append(r.own, ownChoice{site: caller.Span(), entry: entry.Function, level: entry.Height(), first: number, values: values})
}

func (r *Run) followOwnChoice() {
	newest := &r.own[len(r.own)-1]
	if r.event.Function != newest.entry || r.machine.Observer().Height() != newest.level {
		return
	}
	r.choosing = false
	newest.value = r.save(r.event.Value)
	newest.tried++
	r.step.Kind |= timeline.Choice
	r.tried(r.step.Number, newest.tried-1, newest.total())
}

// total is how many values an own amb has, or -1.
func (p *ownChoice) total() int {
	if p.values == nil || p.tried > p.values.total {
		return -1
	}
	return p.values.total
}

func (r *Run) followResume() {
	number := r.machine.ContinuationNumber(r.event.Value)
	if r.ownAmb {
		owners := sort.Search(len(r.own), func(index int) bool { return r.own[index].first > number })
		if r.verdict == undecided && !r.choosing && owners > 0 {
			caller := r.machine.Running()
			if r.leaveAmb(&caller); caller.Function != nil {
				r.step.Kind |= timeline.Failure
				r.fail(r.step.Number, -1, caller.Span().Start)
			}
		}
		r.backTo(owners)
		r.choosing = owners > 0
	}
	r.trace.GoBack(r.step.Number, r.stacks.find(number))
	r.trace.Resume(r.step.Kind&timeline.Failure != 0)
}
