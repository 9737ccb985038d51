package solve

import "slices"

// A Point is a choice that the search has made on the way to where it stands.
type Point struct {
	Choice   int
	Position int64
	// Rank counts the values tried before this one, among the Size that were not struck.
	Rank, Size int64
}

// Depth counts the choice points.
func (s *Search) Depth() int { return s.depth }

// Point describes a choice point, counted from the oldest.
func (s *Search) Point(depth int) Point {
	p := &s.points[depth]
	return Point{int(p.choice), s.model.choices[p.choice].positionOf(p.value + s.choices[p.choice].offset), p.rank, p.size}
}

// rewindable gives a copy that is good only for undoing changes and reading domains.
func (s *Search) rewindable() *Search {
	past := *s
	past.domains, past.holes = slices.Clone(s.domains), slices.Clone(s.holes)
	return &past
}

// An Offer is a window on the values that a choice point tries.
type Offer struct {
	// First is the rank of the first of the positions.
	First     int64
	Positions []int64
}

// Offers gives a window for each choice point from a depth on: at most count values, from
// the rank that first picks.
func (s *Search) Offers(from int, first func(rank int64) int64, count int) []Offer {
	offers, past := make([]Offer, s.depth-from), s.rewindable()
	for depth := s.depth - 1; depth >= from; depth-- {
		p := &s.points[depth]
		past.undo(p.trailSize)
		t, offer := s.choices[p.choice], Offer{First: first(p.rank)}
		d := &past.domains[t.variable]
		rank, value := int64(0), d.low
		if d.width == huge {
			rank, value = offer.First, d.low+offer.First
		}
		for ; value <= d.high && len(offer.Positions) < count; rank, value = rank+1, past.nextValue(t.variable, value) {
			if rank >= offer.First {
				offer.Positions = append(offer.Positions, s.model.choices[p.choice].positionOf(value+t.offset))
			}
		}
		offers[depth-from] = offer
	}
	return offers
}

// A Failure says why a search met a dead end.
type Failure struct {
	Constraint Constraint
	// Emptied is the choice that was left with no value, or -1.
	Emptied int
}

// Failure describes the dead end at which a search has just Failed. Quickest does not know.
func (s *Search) Failure() Failure {
	failure := Failure{s.model.constraints[s.cause], noChoice}
	if choice := int(s.emptied) - 1; choice < len(s.choices) {
		failure.Emptied = choice
	}
	return failure
}

// A Strike is a value that a clue has ruled out.
type Strike struct {
	Choice   int
	Position int64
	Clue     int
	// Fresh says that it follows from the latest value tried.
	Fresh bool
}

// Strikes lists the struck values among the first few of each choice, latest first.
// Quickest does not know them.
func (s *Search) Strikes(first int64) []Strike {
	var strikes []Strike
	// A domain is never left empty, so the values that were struck last are still in it.
	if choice := int(s.emptied) - 1; choice >= 0 && choice < len(s.choices) && !s.isMade(choice) {
		for position := range min(first, s.model.choices[choice].size) {
			if s.Allows(choice, position) {
				strikes = append(strikes, Strike{choice, position, s.model.constraints[s.cause].Clue, true})
			}
		}
	}
	// Undoing a copy, change by change, shows what each one took away.
	past := s.rewindable()
	allowed := make([]bool, first)
	for at := s.trailSize - 1; at >= 0; at-- {
		c := s.trail[at]
		choice := int(max(c.variable, ^c.variable)) - 1
		if c.cause == NoClue || choice >= len(s.choices) || s.model.choices[choice].positionOf(c.low) >= first {
			past.undo(at)
			continue
		}
		from, to := s.model.choices[choice].positionOf(c.low), min(first, s.model.choices[choice].positionOf(c.high)+1)
		for position := from; position < to; position++ {
			allowed[position] = past.Allows(choice, position)
		}
		past.undo(at)
		for position := from; position < to; position++ {
			if !allowed[position] && past.Allows(choice, position) {
				strikes = append(strikes, Strike{choice, position, s.model.constraints[c.cause].Clue, at >= s.freshFrom})
			}
		}
	}
	return strikes
}

func (s *Search) isMade(choice int) bool {
	return slices.ContainsFunc(s.points[:s.depth], func(p choicePoint) bool { return int(p.choice) == choice })
}
