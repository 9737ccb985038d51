package solve

import "math/bits"

// A kind is the relation that a propagator enforces.
type kind uint8

const (
	// A sum ties result to whether constant plus its addends is zero, or at most zero.
	sumIsZero kind = iota
	sumAtMostZero
	// A table lists, for each value of one narrow variable, the values that another may take.
	table
	// A permutation is an all-different with as many values as members.
	permutation
	// The rest tie result to an operation on their terms.
	binaryOperation
	element
	reifiedDistinct
)

// A propagator removes values that cannot satisfy a relation. It may miss some, but once its variables are fixed
// it fails exactly if the relation is false. The methods that run one report false if it fails.
type propagator struct {
	kind kind
	op   Op
	// cause is the constraint that the propagator serves.
	cause    int32
	result   term
	constant int64
	terms    []term
	addends  []addend
	rows     []uint64
}

// A network is a model compiled to propagators. It does not change during the search.
type network struct {
	propagators []propagator
	watchers    []int32
	groups      []membership
	members     []term
	notEquals   notEqualTable
}

// An agenda is the propagation that remains to be done. Most puzzles have at most 64 variables and propagators, so
// those numbered below 64 are scheduled by setting bits in a word.
type agenda struct {
	// newlyFixed[:newlyFixedCount] holds the fixed variables whose not-equal constraints are yet to be propagated.
	newlyFixed      []int32
	newlyFixedCount int
	// unpropagated has a bit for each of the first 64 variables, until its row of the notEqualTable has been applied.
	unpropagated uint64
	// scheduled has a bit for each of the first 64 propagators that is due; the rest wait in the ring queue.
	scheduled uint64
	// urgent marks those that have had a variable of the notEqualTable fixed. They are likeliest to fail, so go first.
	urgent uint64
	// cursor is where the search for the next of them starts, so that they take turns.
	cursor int
	// running is the bit of the propagator at work, if it has one.
	running       uint64
	queue         []int32
	queued        []bool
	head, waiting int
	// inconsistent says that a contradiction was met outside propagation.
	inconsistent bool
}

// enqueue schedules propagators that are numbered from 64 up. The queue's length is a power of two, so & takes an
// index modulo it.
func (s *Search) enqueue(watchers subslice) {
	if watchers.start == watchers.end {
		return
	}
	for _, p := range s.network.watchers[watchers.start:watchers.end] {
		if !s.queued[p] {
			s.queued[p] = true
			s.queue[(s.head+s.waiting)&(len(s.queue)-1)] = p
			s.waiting++
		}
	}
}

func (s *Search) dequeue() int {
	p := s.queue[s.head]
	s.queued[p] = false
	s.head = (s.head + 1) & (len(s.queue) - 1)
	s.waiting--
	return int(p)
}

// atFixedPoint is called by an idempotent propagator, so that its own removals do not schedule it again. It
// reports true.
func (s *Search) atFixedPoint() bool {
	s.scheduled &^= s.running
	return true
}

func (s *Search) clearAgenda() {
	s.newlyFixedCount, s.scheduled, s.urgent = 0, 0, 0
	for s.waiting > 0 {
		s.dequeue()
	}
}

// propagate runs to a fixed point, or until the work allowed runs out, and gives the phase that follows. The
// not-equal constraints of newly fixed variables are cheapest, and so go first.
func (s *Search) propagate() phase {
	propagators := s.network.propagators
	for s.work > 0 {
		var next int
		switch {
		case s.newlyFixedCount > 0:
			if !s.propagateFixed() {
				return failing
			}
			continue
		case s.scheduled != 0:
			due := s.scheduled & s.urgent
			if due == 0 {
				due = s.scheduled
			}
			// Rotating brings the cursor to bit 0, so this is the first bit that is set at or after it, modulo 64.
			next = (s.cursor + bits.TrailingZeros64(bits.RotateLeft64(due, -s.cursor))) & (wordSize - 1)
			s.cursor = next + 1
			s.running = 1 << (next & (wordSize - 1))
			s.scheduled &^= s.running
			s.urgent &^= s.running
		case s.waiting > 0:
			next, s.running = s.dequeue(), 0
		default:
			return branching
		}
		p := &propagators[next]
		s.cause = p.cause
		s.Tests++
		s.work -= 1 + (len(p.terms)+len(p.addends))/4
		var holds bool
		switch p.kind {
		case sumIsZero, sumAtMostZero:
			holds = s.propagateSum(p)
		case permutation:
			holds = s.propagatePermutation(p)
		case table:
			holds = s.propagateTable(p)
		case binaryOperation:
			holds = s.propagateOperation(p)
		case element:
			holds = s.propagateElement(p)
		case reifiedDistinct:
			holds = s.propagateReifiedDistinct(p)
		}
		if !holds {
			s.raiseWeights(p)
			return failing
		}
	}
	return inferring
}
