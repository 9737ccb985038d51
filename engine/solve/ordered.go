package solve

import (
	"math"
	"slices"
)

// mostBuffered bounds the positions that wait to be sorted.
const mostBuffered = 1 << 20

// Ordered yields a model's solutions in the order of plain backtracking, but sooner.
//
// It takes the choices in order while that goes well. After a failure it gathers each subtree's solutions by
// domainOverWeight, in whatever order they come, and sorts them. A subtree that has too many is entered in order
// instead.
type Ordered struct {
	search *Search
	// gatherNext says that the next subtree is to be gathered, and gathering that one is being.
	gatherNext, gathering bool
	// root is where that subtree starts.
	root checkpoint
	// capacity is the number of solutions that a subtree may have, until more have been yielded.
	capacity, yielded int
	buffer            []int64
	// waiting lists where the solutions that are yet to be yielded start in buffer.
	waiting  []int
	solution []int64
	// counting says that only the first solution is kept. unseen then counts the others of its subtree.
	counting bool
	unseen   int
}

// NewOrdered starts a search. It is quickest when told roughly how many solutions are wanted.
func NewOrdered(m *Model, wanted int) *Ordered {
	s := NewSearch(m, Quickest)
	s.inOrder = true
	return &Ordered{search: s, capacity: max(wanted, 1), gatherNext: wanted > 1}
}

// NewCounting starts a search that gives the first Solution, and after that only says Solved for each other.
func NewCounting(m *Model) *Ordered {
	o := NewOrdered(m, math.MaxInt)
	o.counting = true
	return o
}

// Counts measures the search so far, with the work that was thrown away.
func (o *Ordered) Counts() Counts { return o.search.Counts }

// Bytes estimates the memory that the search takes.
func (o *Ordered) Bytes() int { return o.search.Bytes() }

// Solution gives the positions of the choices after Solved. They last until the next Run.
func (o *Ordered) Solution() []int64 { return o.solution }

// Run goes on until it is Paused, Solved or Exhausted.
func (o *Ordered) Run(work *int) Event {
	s := o.search
	for {
		switch {
		case o.gathering:
			if event := o.gather(work); event != Exhausted {
				return event
			}
			continue
		case len(o.waiting) > 0:
			o.solution, o.waiting = o.buffer[o.waiting[0]:][:len(s.choices)], o.waiting[1:]
			o.yielded++
			return Solved
		case o.unseen > 0:
			o.unseen--
			return Solved
		}
		switch event := s.Step(work); event {
		case Started, Tried:
			if o.gatherNext && s.phase == branching {
				o.gathering, o.root, o.buffer = true, s.checkpoint(), o.buffer[:0]
				s.rootDepth, s.inOrder = s.depth, false
			}
		case Failed:
			o.gatherNext = true
		case Solved:
			o.buffer = s.AppendSolution(o.buffer[:0])
			o.waiting = append(o.waiting, 0)
		case Paused, Exhausted:
			return event
		}
	}
}

// gather goes on with a subtree until that is Exhausted or given up, or there is an event for Run's caller.
func (o *Ordered) gather(work *int) Event {
	s := o.search
	event, inAnyOrder := s.Run(work), o.counting && o.yielded > 0
	for event == Solved && !inAnyOrder && o.keep() {
		*work -= len(s.choices) / 4
		event = s.Run(work)
	}
	switch {
	case event == Paused, event == Solved && inAnyOrder:
		return event
	case event == Solved:
		s.restore(&o.root)
		s.depth, s.phase = s.rootDepth, branching
		o.waiting, o.unseen, o.gatherNext = nil, 0, false
	default:
		slices.SortFunc(o.waiting, func(a, b int) int {
			return slices.Compare(o.buffer[a:][:len(s.choices)], o.buffer[b:][:len(s.choices)])
		})
	}
	o.gathering, s.rootDepth, s.inOrder = false, 0, true
	return Exhausted
}

// keep takes the solution at which the search stands, and reports false if there is no room for it.
func (o *Ordered) keep() bool {
	start, gathered := len(o.buffer), len(o.waiting)+o.unseen
	if gathered >= max(o.capacity, o.yielded) || gathered*len(o.search.choices) >= mostBuffered {
		return false
	}
	o.buffer = o.search.AppendSolution(o.buffer)
	if !o.counting || start == 0 {
		o.waiting = append(o.waiting, start)
		return true
	}
	if least, latest := o.buffer[:start], o.buffer[start:]; slices.Compare(latest, least) < 0 {
		copy(least, latest)
	}
	o.buffer = o.buffer[:start]
	o.unseen++
	return true
}
