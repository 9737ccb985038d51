package solve

import "slices"

// A Strategy says how much a search works out before it tries a value.
type Strategy uint8

const (
	// Early takes the choices in order and tests each constraint once its choices are made.
	Early Strategy = iota
	// Forward also strikes the values that fail a constraint with one choice left to make.
	Forward
	// Propagate strikes values to a fixed point, then takes the choice with fewest left.
	Propagate
	// Quickest propagates too, but is not for watching: it merges equal choices, skips those
	// with one value left and prefers those that have failed before.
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

type phase uint8

const (
	preparing phase = iota
	inferring
	failing
	branching
	advancing
	// skipping propagates to find the next value of a huge range that is worth a try.
	skipping
)

// Counts measure a search so far.
type Counts struct {
	Tried, Tests, Failures, Solutions int64
}

// A point is a choice point.
type point struct {
	// value is that of the choice's variable.
	value int64
	// rank counts the values that were tried before it, out of size.
	rank, size int64
	// mark is where the search stood before the choice was made.
	mark
	choice int32
}

// A mark holds what is needed to go back to a place where propagation was done.
type mark struct {
	trailed, opened int
	unsettled       uint64
}

func (s *Search) mark() mark { return mark{s.trailed, s.opened, s.unsettled} }

func (s *Search) backTo(m *mark) {
	s.undo(m.trailed)
	s.opened, s.unsettled = m.opened, m.unsettled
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
	points []point
	depth  int
	// floor is the depth above which the search does not backtrack.
	floor   int
	inOrder bool
	// open[:opened] holds every choice that has yet to be made, and perhaps more.
	open    []int32
	opened  int
	weights []int64
	work    int

	domains []domain
	holes   []uint64
	trail   []change
	trailed int
	// lastTrailed is where each variable's bounds may last have been trailed.
	lastTrailed []int32
	// fresh is where the changes that follow from the latest value start in the trail.
	fresh int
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
		points:      make([]point, count),
		open:        make([]int32, count),
		opened:      count,
		domains:     make([]domain, 0, count+1),
		lastTrailed: make([]int32, 0, count+1),
		cause:       NoClue,
		falls:       -mostRises, // what is struck at the start stays struck, so it is worth more
	}
	s.addVariable(interval{})
	for i := range m.choices {
		c := &m.choices[i]
		v := s.addVariable(m.nodes[c.node].span)
		s.domains[v].bits &^= c.gaps
		s.choices[i], s.open[i] = term{variable: v}, int32(i)
	}
	s.settled = make([]int32, len(s.domains)+1)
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
	c.domains, c.holes, c.trail = slices.Clone(s.domains), slices.Clone(s.holes), slices.Clone(s.trail[:s.trailed])
	c.settled, c.queue, c.queued = slices.Clone(s.settled), slices.Clone(s.queue), slices.Clone(s.queued)
	c.lastTrailed = slices.Clone(s.lastTrailed)
	if s.checker != nil {
		c.checker = s.checker.clone()
	}
	return &c
}

// Bytes estimates the memory that a clone takes.
func (s *Search) Bytes() int {
	bytes := 64*len(s.points) + 72*len(s.domains) + 8*len(s.holes) + 32*s.trailed + 5*len(s.queue)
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
	case s.doomed:
		return failing
	case s.checker == nil:
		return s.propagate()
	}
	return s.checker.check(s)
}

func (s *Search) fail() {
	s.Failures++
	s.phase = advancing
	s.clearAgenda()
	if s.strategy == Quickest && s.depth > 0 {
		s.weights[s.emptied]++
		s.weights[s.choices[s.points[s.depth-1].choice].variable]++
	}
}

// tryNext gives the deepest choice that has one its next value.
func (s *Search) tryNext() bool {
	for ; s.depth > s.floor; s.depth-- {
		p := &s.points[s.depth-1]
		if p.rank+1 == p.size {
			continue
		}
		s.backTo(&p.mark)
		s.fresh, s.cause, s.emptied = p.trailed, NoClue, zero
		s.rises, s.falls = 0, 0
		v := s.choices[p.choice].variable
		if s.domains[v].width == huge && p.rank >= 0 && s.network != nil {
			s.clamp(v, p.value+1, Limit)
			s.phase = skipping
		} else {
			s.try(p, s.after(v, p.value), 1)
		}
		return true
	}
	return false
}

func (s *Search) try(p *point, value, passed int64) {
	p.value = value
	p.rank += passed
	s.clamp(s.choices[p.choice].variable, value, value)
	s.Tried++
	s.work -= 2
	s.phase = inferring
}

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
	return s.has(t.variable, s.model.choices[choice].valueAt(position)-t.offset)
}

// AppendSolution appends the position of each choice, in their order. The search must be Solved.
func (s *Search) AppendSolution(to []int64) []int64 {
	for i, t := range s.choices {
		to = append(to, s.model.choices[i].positionOf(s.domains[t.variable].low+t.offset))
	}
	return to
}
