package solve

import "math/bits"

// An addend is a variable times a factor.
type addend struct {
	variable int32
	factor   int64
}

// propagateSum enforces result ⇔ constant + Σ a·x = 0, or ≤ 0, with bounds consistency.
//
// The sum lies in least..most. If it may rise only so far above least, or fall so far below most, then no one
// addend may move further than that from its own extreme. For a > 0, and the other way round for a < 0:
//
//	high(x) - fall/a ≤ x ≤ low(x) + rise/a
//
// A sum that must not be 0 gets forward checking. An equation gets domain consistency once at most two variables
// are left, if they are narrow and have a = ±1.
func (s *Search) propagateSum(p *propagator) bool {
	domains := s.domains
	least, spread, widest := p.constant, int64(0), int64(0)
	// spread adds up how far each addend can vary, and widest is the most that one can.
	// last and previous are the latest two that are not fixed.
	var unfixed, last, previous int64
	for i, a := range p.addends {
		d := &domains[a.variable]
		width := a.factor * (d.high - d.low)
		negative := width >> 63
		least += a.factor*d.low + width&negative // min(a·low, a·high)
		width = (width ^ negative) - negative    // |width|
		spread += width
		widest -= (widest - width) & ((widest - width) >> 63) // max(widest, width)
		isUnfixed := -width >> 63                             // -1 if width > 0, else 0
		unfixed -= isUnfixed
		previous ^= (previous ^ last) & isUnfixed // previous = last, if unfixed
		last ^= (last ^ int64(i)) & isUnfixed     // last = i, if unfixed
	}
	most := least + spread
	result := &domains[p.result.variable]
	if !result.fixed() {
		return s.decideTruth(p, interval{least, most}, unfixed, last)
	}
	holds := result.low+p.result.offset == 1
	// rise and fall say how far the sum may stand above its least, and below its most.
	rise, fall := -least, most
	switch {
	case p.kind == sumAtMostZero && holds: // sum ≤ 0
		fall = spread
	case p.kind == sumAtMostZero: // sum ≥ 1
		rise, fall = spread, most-1
	case !holds: // sum ≠ 0
		if unfixed != 1 {
			return unfixed > 1 || least != 0
		}
		value, whole := s.solveFor(p.addends[last], least)
		return !whole || s.remove(p.addends[last].variable, value)
	case unfixed == 1 && s.isUnit(p.addends[last]):
		a := p.addends[last]
		value := (s.leastOf(a) - least) * a.factor
		return s.intersect(a.variable, 1<<uint64(value-domains[a.variable].base)) && s.atFixedPoint()
	case unfixed == 2:
		if a, b := p.addends[previous], p.addends[last]; s.isUnit(a) && s.isUnit(b) {
			return s.propagateUnitPair(a, b, least) && s.atFixedPoint()
		}
	}
	if rise|fall < 0 { // either is negative
		return false
	}
	slack := min(rise, fall)
	if widest <= slack { // no addend can vary enough to lose a value
		return true
	}
	for _, a := range p.addends {
		d := &domains[a.variable]
		size, up, down := a.factor, rise, fall
		if size < 0 {
			size, up, down = -size, fall, rise
		}
		if size*(d.high-d.low) <= slack {
			continue
		}
		if size != 1 {
			up, down = up/size, down/size
		}
		if !s.clamp(a.variable, d.high-down, d.low+up) {
			return false
		}
	}
	return true
}

// decideTruth fixes the result of a sum whose bounds leave no doubt, or whose last variable cannot make it zero.
func (s *Search) decideTruth(p *propagator, sum interval, unfixed, last int64) bool {
	possible := interval{truth(sum.high <= 0), truth(sum.low <= 0)}
	if p.kind == sumIsZero {
		possible = Equal.bounds(sum, interval{})
		if unfixed == 1 {
			if value, whole := s.solveFor(p.addends[last], sum.low); !whole || !s.contains(p.addends[last].variable, value) {
				possible.high = 0
			}
		}
	}
	return s.clampTerm(p.result, possible)
}

// leastOf gives the least that an addend can add.
func (s *Search) leastOf(a addend) int64 {
	d := &s.domains[a.variable]
	return min(a.factor*d.low, a.factor*d.high)
}

// solveFor gives the value of a sum's only unfixed variable that makes it zero, and whether that is an integer.
// The rest of the sum is least - leastOf(a).
func (s *Search) solveFor(a addend, least int64) (value int64, whole bool) {
	wanted := s.leastOf(a) - least
	return wanted / a.factor, wanted%a.factor == 0
}

// isUnit says whether an addend is ±x for a narrow x, so that its values are those of a word, shifted or reversed.
func (s *Search) isUnit(a addend) bool {
	return (a.factor == 1 || a.factor == -1) && s.domains[a.variable].width == narrow
}

// propagateUnitPair enforces x - y = total or x + y = total, which is what is left of an equation, with domain
// consistency. For bit i of x and bit j of y:
//
//	x - y = total   i = j + total + base(y) - base(x)
//	x + y = total   i = (63 - j) + total - base(x) - base(y) - 63
//
// So each domain is the other shifted, or else reversed and shifted.
func (s *Search) propagateUnitPair(a, b addend, least int64) bool {
	x, y := &s.domains[a.variable], &s.domains[b.variable]
	total := (s.leastOf(a) + s.leastOf(b) - least) * a.factor
	if a.factor != b.factor {
		by := total + y.base - x.base
		return s.intersect(a.variable, shifted(y.bits, by)) && s.intersect(b.variable, shifted(x.bits, -by))
	}
	by := total - x.base - y.base - (wordSize - 1)
	return s.intersect(a.variable, shifted(bits.Reverse64(y.bits), by)) && s.intersect(b.variable, shifted(bits.Reverse64(x.bits), by))
}
