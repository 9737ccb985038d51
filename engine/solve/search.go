package solve

import "slices"

// A Strategy says how much a search infers before it tries a value, and which choice it takes next.
type Strategy uint8

const (
	// Early is backtracking: it takes the choices in order, and tests each constraint once its choices are made.
	Early Strategy = iota
	// Forward is forward checking: it also strikes the values that fail a constraint with one choice left to make.
	Forward
	// Propagate strikes values to a fixed point, then takes the choice with fewest left (first fail).
	Propagate
	// Quickest propagates too, but is not for watching: it merges equal choices, skips those
	// with one value left and prefers those that have failed before (dom/wdeg).
	Quickest
)

// An Event is what a search stops at.
type Event uint8

const (
	// Paused means that the work allowed ran out.
	Paused Event = iota
	// Started comes once, when what follows from the clues alone has been struck.
	Started
	// Tried means that a choice took a value, and what follows from it has been struck.
	Tried
	// Failed follows the Tried or Started that led to a dead end.
	Failed
	// Solved means that every choice is made and every constraint holds.
	Solved
	// Exhausted means that nothing is left to try.
	Exhausted
)

// A phase is what a search does next. Keeping it as data is what lets the search pause anywhere.
type phase uint8

const (
	preparing phase = iota // builds the network
	inferring              // propagates or checks, after a value was tried
	failing                // counts a dead end
	branching              // opens a choice point, or finds that none is left
	advancing              // backtracks as far as need be, and tries the next value
	// skipping propagates to find the next value of a huge range that is worth a try.
	skipping
)

// Counts measure a search so far.
type Counts struct {
	Tried, Tests, Failures, Solutions int64
}

// A choicePoint is a choice whose values are being tried in rising order.
type choicePoint struct {
	// value is that of the choice's variable.
	value int64
	// rank counts the values that were tried before it, out of size.
	rank, size int64
	// checkpoint is where the search stood before the choice was made.
	checkpoint
	choice int32
}

// A checkpoint is what it takes to restore the search to a fixed point that it reached earlier.
type checkpoint struct {
	trailSize, openCount int
	unpropagated         uint64
}

func (s *Search) checkpoint() checkpoint { return checkpoint{s.trailSize, s.openCount, s.unpropagated} }

func (s *Search) restore(m *checkpoint) {
	s.undo(m.trailSize)
	s.openCount, s.unpropagated = m.openCount, m.unpropagated
}

// A Search is a depth-first search of a model.
type Search struct {
	Counts
	model    *Model
	strategy Strategy
	// choices holds the term that stands for each choice.
	choices []term
	// Early and Forward have a checker; the others have a network, once the builder is done.
	checker *checker
	network *network
	builder *builder

	phase  phase
	points []choicePoint
	depth  int
	// rootDepth is that of the subtree being searched, out of which the search does not backtrack.
	rootDepth int
	inOrder   bool
	// open[:openCount] holds every choice that has yet to be made, and perhaps more.
	open      []int32
	openCount int
	// weights counts the failures that each variable has taken part in.
	weights []int64
	work    int

	domains []domain
	holes   []uint64
	// trail[:trailSize] holds the changes to domains, oldest first.
	trail     []trailEntry
	trailSize int
	// lastTrailed is where each variable's bounds may last have been trailed.
	lastTrailed []int32
	// freshFrom is where the changes that follow from the latest value start in the trail.
	freshFrom int
	// cause is the constraint at work, and emptied the variable that it left with no value.
	cause, emptied int32
	// rises and falls count the small moves of huge domains since the latest value was tried.
	rises, falls int

	agenda
}

// NewSearch returns a search that stands before its start.
func NewSearch(m *Model, strategy Strategy) *Search {
	count := len(m.choices)
	s := &Search{
		model:       m,
		strategy:    strategy,
		inOrder:     strategy <= Forward,
		choices:     make([]term, count),
		points:      make([]choicePoint, count),
		open:        make([]int32, count),
		openCount:   count,
		domains:     make([]domain, 0, count+1),
		lastTrailed: make([]int32, 0, count+1),
		cause:       NoClue,
		falls:       -mostRises, // what is struck at the start stays struck, so it is worth more
	}
	s.addVariable(interval{})
	for i := range m.choices {
		c := &m.choices[i]
		v := s.addVariable(m.nodes[c.node].bounds)
		s.domains[v].bits &^= c.gaps
		s.choices[i], s.open[i] = term{variable: v}, int32(i)
	}
	s.newlyFixed = make([]int32, len(s.domains)+1)
	if strategy <= Forward {
		s.checker = newChecker(m, strategy == Forward)
		s.phase = inferring
	} else {
		s.builder = newBuilder(s)
	}
	return s
}

// Clone returns a search that goes on independently. The search must have Started.
func (s *Search) Clone() *Search {
	c := *s
	c.points, c.open, c.weights = slices.Clone(s.points), slices.Clone(s.open), slices.Clone(s.weights)
	c.domains, c.holes, c.trail = slices.Clone(s.domains), slices.Clone(s.holes), slices.Clone(s.trail[:s.trailSize])
	c.newlyFixed, c.queue, c.queued = slices.Clone(s.newlyFixed), slices.Clone(s.queue), slices.Clone(s.queued)
	c.lastTrailed = slices.Clone(s.lastTrailed)
	if s.checker != nil {
		c.checker = s.checker.clone()
	}
	return &c
}

// Bytes estimates the memory that a clone takes.
func (s *Search) Bytes() int {
	bytes := 64*len(s.points) + 72*len(s.domains) + 8*len(s.holes) + 32*s.trailSize + 5*len(s.queue)
	if s.checker != nil {
		bytes += 8 * len(s.checker.values)
	}
	return bytes
}

// Step goes on to the next event, and takes the work that it did from the allowance.
// A unit of work is about one test of a small constraint.
func (s *Search) Step(work *int) Event { return s.advance(work, true) }

// Run is Step, except that it stops only when Paused, Solved or Exhausted.
func (s *Search) Run(work *int) Event { return s.advance(work, false) }

func (s *Search) advance(work *int, stepping bool) Event {
	s.work = *work
	event := s.nextEvent(stepping)
	*work = s.work
	return event
}

func (s *Search) nextEvent(stepping bool) Event {
	for s.work > 0 {
		switch s.phase {
		case preparing:
			s.builder.build()
		case inferring:
			if s.phase = s.infer(); stepping && s.phase != inferring {
				if s.depth == 0 {
					return Started
				}
				return Tried
			}
		case failing:
			s.fail()
			if stepping {
				return Failed
			}
		case branching:
			s.phase = advancing
			if !s.branch() {
				s.Solutions++
				return Solved
			}
		case advancing:
			if !s.tryNext() {
				return Exhausted
			}
		case skipping:
			s.skip()
		}
	}
	return Paused
}

func (s *Search) infer() phase {
	switch {
	case s.inconsistent:
		return failing
	case s.checker == nil:
		return s.propagate()
	}
	return s.checker.check(s)
}

// fail counts a dead end. For domainOverWeight, the variable that was emptied and the one just tried share the
// blame.
func (s *Search) fail() {
	s.Failures++
	s.phase = advancing
	s.clearAgenda()
	if s.strategy == Quickest && s.depth > 0 {
		s.weights[s.emptied]++
		s.weights[s.choices[s.points[s.depth-1].choice].variable]++
	}
}

// tryNext backtracks to the deepest choice point that has a value left and tries that, or reports false if none
// has.
func (s *Search) tryNext() bool {
	for ; s.depth > s.rootDepth; s.depth-- {
		p := &s.points[s.depth-1]
		if p.rank+1 == p.size {
			continue
		}
		s.restore(&p.checkpoint)
		s.freshFrom, s.cause, s.emptied = p.trailSize, NoClue, zero
		s.rises, s.falls = 0, 0
		v := s.choices[p.choice].variable
		if s.domains[v].width == huge && p.rank >= 0 && s.network != nil {
			s.clamp(v, p.value+1, Limit)
			s.phase = skipping
		} else {
			s.try(p, s.nextValue(v, p.value), 1)
		}
		return true
	}
	return false
}

// try fixes a choice point's variable. passed is how many ranks further on the value is.
func (s *Search) try(p *choicePoint, value, passed int64) {
	p.value = value
	p.rank += passed
	s.clamp(s.choices[p.choice].variable, value, value)
	s.Tried++
	s.work -= 2
	s.phase = inferring
}

// skip propagates "greater than the last value tried", and then tries the least value left. That passes over long
// stretches of a huge domain at once.
func (s *Search) skip() {
	p := &s.points[s.depth-1]
	switch s.propagate() {
	case failing:
		s.clearAgenda()
		s.depth--
		s.phase = advancing
	case branching:
		value := s.domains[s.choices[p.choice].variable].low
		s.cause = NoClue
		s.try(p, value, value-p.value)
	default:
	}
}

// Allows says whether a value of a choice has not been struck.
func (s *Search) Allows(choice int, position int64) bool {
	t := s.choices[choice]
	return s.contains(t.variable, s.model.choices[choice].valueAt(position)-t.offset)
}

// AppendSolution appends the position of each choice, in their order. The search must be Solved.
func (s *Search) AppendSolution(to []int64) []int64 {
	for i, t := range s.choices {
		to = append(to, s.model.choices[i].positionOf(s.domains[t.variable].low+t.offset))
	}
	return to
}
