package solve

import "math/bits"

type kind uint8

const (
	// A sum says whether a weighted sum of variables is zero, or at most zero.
	sumIsZero kind = iota
	sumAtMostZero
	// A table lists, for each value of one narrow variable, the values that another may take.
	table
	// A permutation is a distinct whose members must use every value that they can reach.
	permutation
	// The rest tie result to an operation on their terms.
	function
	element
	distinctness
)

// A propagator strikes values that cannot satisfy a relation. Once its variables are
// fixed, it fails exactly if the relation is false.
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
	clashes     clashTable
}

// An agenda is the propagation that remains to be done.
type agenda struct {
	// settled[:settledCount] holds the newly fixed variables, whose groups have yet to hear of it.
	settled      []int32
	settledCount int
	// unsettled has a bit for each of the first 64 variables, until its clashes have been struck.
	unsettled uint64
	// dirty has a bit for each of the first 64 propagators that is due; the rest wait in the ring queue.
	dirty uint64
	// urgent marks those that have had a variable of the clash table fixed. They are likeliest to fail, so go first.
	urgent uint64
	turn   int
	// running is the bit of the propagator at work, if it has one.
	running       uint64
	queue         []int32
	queued        []bool
	head, waiting int
	// doomed says that a contradiction was met outside propagation.
	doomed bool
}

func (s *Search) enqueue(watchers run) {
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

// rest is for a propagator that has struck all it can, and need not hear of its own strikes. It reports true.
func (s *Search) rest() bool {
	s.dirty &^= s.running
	return true
}

func (s *Search) clearAgenda() {
	s.settledCount, s.dirty, s.urgent = 0, 0, 0
	for s.waiting > 0 {
		s.dequeue()
	}
}

// propagate works through the agenda, cheapest first, and gives the phase that follows.
func (s *Search) propagate() phase {
	propagators := s.network.propagators
	for s.work > 0 {
		var next int
		switch {
		case s.settledCount > 0:
			if !s.excludeSettled() {
				return failing
			}
			continue
		case s.dirty != 0:
			due := s.dirty & s.urgent
			if due == 0 {
				due = s.dirty
			}
			next = (s.turn + bits.TrailingZeros64(bits.RotateLeft64(due, -s.turn))) & (wordSize - 1)
			s.turn = next + 1
			s.running = 1 << (next & (wordSize - 1))
			s.dirty &^= s.running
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
		case function:
			holds = s.propagateFunction(p)
		case element:
			holds = s.propagateElement(p)
		case distinctness:
			holds = s.propagateDistinctness(p)
		}
		if !holds {
			s.blame(p)
			return failing
		}
	}
	return inferring
}

// propagatePermutation gives a value to the only member that can take it. Each term's
// offset is the shift that lines its bits up with the others', and constant has a bit for each value.
func (s *Search) propagatePermutation(p *propagator) bool {
	domains := s.domains
	var once, twice, placed uint64
	for _, t := range p.terms {
		word := bits.RotateLeft64(domains[t.variable].bits, int(t.offset))
		twice |= once & word
		once |= word
		placed |= word & uint64((int64(bits.OnesCount64(word))-2)>>63)
	}
	if once != uint64(p.constant) {
		return false
	}
	lone := once &^ twice &^ placed
	if lone == 0 {
		return true
	}
	for _, t := range p.terms {
		own := bits.RotateLeft64(lone, -int(t.offset)) & domains[t.variable].bits
		if own != 0 && (own&(own-1) != 0 || !s.keep(t.variable, own)) {
			return false
		}
	}
	return true
}

func (s *Search) propagateTable(p *propagator) bool {
	x, y := p.terms[0].variable, p.terms[1].variable
	allowed := s.domains[y].bits
	var keptX, keptY uint64
	for rest := s.domains[x].bits; rest != 0; rest &= rest - 1 {
		row := p.rows[bits.TrailingZeros64(rest)] & allowed
		keptY |= row
		keptX |= rest & -rest & uint64(int64(row|-row)>>63)
	}
	return s.keep(x, keptX) && s.keep(y, keptY) && s.rest()
}

// propagateDistinctness serves a distinct that is part of a larger condition.
func (s *Search) propagateDistinctness(p *propagator) bool {
	required := s.span(p.result).low == 1
	var taken []int64
	for i, t := range p.terms {
		if span := s.span(t); span.low == span.high {
			taken = append(taken, span.low)
			if required && !s.excludeValue(p.terms, i, span.low) {
				return false
			}
		}
	}
	s.work -= len(taken) * len(p.terms) / 4
	if hasRepeat(taken) {
		return s.clampTerm(p.result, interval{0, 0})
	}
	return len(taken) < len(p.terms) || s.clampTerm(p.result, interval{1, 1})
}
