package solve

// propagateElement enforces result = items[index], where index is the first term and the items are the rest.
//
//	index keeps   the i for which items[i] can equal result
//	result keeps  the union of those items
//	the item      equals result, once index is fixed
//
// That is domain consistency where the domains are narrow and the variables differ. Others are compared by their
// bounds.
func (s *Search) propagateElement(p *propagator) bool {
	index, items, z := p.terms[0], p.terms[1:], p.result
	if !s.clampTerm(index, interval{0, int64(len(items) - 1)}) {
		return false
	}
	di, dz := &s.domains[index.variable], &s.domains[z.variable]
	reached := interval{saturated, -saturated}
	var kept uint64
	for i := di.low; i <= di.high; i = s.nextValue(index.variable, i) {
		item := items[i+index.offset]
		if s.canEqual(item, z) {
			reached = reached.hull(s.bounds(item))
			kept |= s.bitsFor(item, z)
		} else if !s.remove(index.variable, i) {
			return false
		}
	}
	if !s.clampTerm(z, reached) || dz.width == narrow && !s.intersect(z.variable, kept) {
		return false
	}
	if !di.fixed() {
		return true
	}
	item := items[di.low+index.offset]
	if s.domains[item.variable].width == narrow {
		return s.intersect(item.variable, s.bitsFor(z, item))
	}
	return s.clampTerm(item, s.bounds(z))
}

// canEqual says whether two terms may have a value in common. It errs only towards true.
func (s *Search) canEqual(a, b term) bool {
	span := s.bounds(a)
	if span.low == span.high {
		return s.contains(b.variable, span.low-b.offset)
	}
	if d := &s.domains[b.variable]; d.width == narrow {
		return d.bits&s.bitsFor(a, b) != 0
	}
	return !span.isDisjoint(s.bounds(b))
}
