package solve

import "math/bits"

// requireDistinct posts that the members all differ, as a group for forward checking. It fails at once if there
// are fewer values than members, or a member occurs twice.
func (b *builder) requireDistinct(members []term) {
	s := b.search
	s.work -= len(members)
	hull, allNarrow := s.bounds(members[0]), true
	seen := make(map[term]bool, len(members))
	for _, t := range members {
		hull = hull.hull(s.bounds(t))
		allNarrow = allNarrow && s.domains[t.variable].width == narrow
		seen[t] = true
	}
	values := hull.high - hull.low + 1
	if allNarrow && values <= wordSize {
		values = b.addPermutation(members, hull.low)
	}
	s.inconsistent = values < int64(len(members)) || len(seen) < len(members)
	b.addGroup(members)
}

// addPermutation counts the values that the members can take between them, and posts a permutation if none is to
// spare.
func (b *builder) addPermutation(members []term, low int64) (values int64) {
	var all uint64
	aligned := make([]term, len(members))
	for i, t := range members {
		d := &b.search.domains[t.variable]
		aligned[i] = term{t.variable, d.base + t.offset - low}
		all |= shifted(d.bits, aligned[i].offset)
	}
	if bits.OnesCount64(all) == len(members) {
		b.add(propagator{kind: permutation, terms: aligned, constant: int64(all)})
	}
	return int64(bits.OnesCount64(all))
}

// propagatePermutation enforces that each of n values is taken by one of n members. It fails if no member can take
// some value, and gives a value to the only member that can take it, as a hidden single does in sudoku. With the
// members' group, that is forward checking both ways, from members to values and back. It is weaker than domain
// consistency, which would need a matching, and far cheaper.
//
// Each term's offset is the rotation that lines its bits up with the others', and constant has a bit for each
// value.
func (s *Search) propagatePermutation(p *propagator) bool {
	domains := s.domains
	// The values that at least one member can take, that at least two can, and that a fixed one has.
	var once, twice, assigned uint64
	for _, t := range p.terms {
		word := bits.RotateLeft64(domains[t.variable].bits, int(t.offset))
		twice |= once & word
		once |= word
		// word, if it has fewer than two bits.
		assigned |= word & uint64((int64(bits.OnesCount64(word))-2)>>63)
	}
	if once != uint64(p.constant) {
		return false
	}
	singles := once &^ twice &^ assigned
	if singles == 0 {
		return true
	}
	for _, t := range p.terms {
		own := bits.RotateLeft64(singles, -int(t.offset)) & domains[t.variable].bits
		// A member that is the only one for two values cannot take both.
		if own != 0 && (own&(own-1) != 0 || !s.intersect(t.variable, own)) {
			return false
		}
	}
	return true
}

// propagateReifiedDistinct enforces result ⇔ the terms all differ, for a Distinct that is part of a larger
// condition. While result is true it does forward checking. Otherwise it waits for two terms to be equal, or all
// to be fixed.
func (s *Search) propagateReifiedDistinct(p *propagator) bool {
	required := s.bounds(p.result).low == 1
	var taken []int64
	for i, t := range p.terms {
		if span := s.bounds(t); span.low == span.high {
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
