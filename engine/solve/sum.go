package solve

import "math/bits"

// An addend is a variable times a factor.
type addend struct {
	variable int32
	factor   int64
}

// propagateSum keeps result true exactly when the sum is zero, or at most zero.
func (s *Search) propagateSum(p *propagator) bool {
	domains := s.domains
	least, spread, widest := p.constant, int64(0), int64(0)
	// The loop has no branches, which cost most in wasm. last and previous are the latest unfixed addends.
	var unfixed, last, previous int64
	for i, a := range p.addends {
		d := &domains[a.variable]
		swing := a.factor * (d.high - d.low)
		negative := swing >> 63
		least += a.factor*d.low + swing&negative
		swing = (swing ^ negative) - negative
		spread += swing
		widest -= (widest - swing) & ((widest - swing) >> 63)
		open := -swing >> 63
		unfixed -= open
		previous ^= (previous ^ last) & open
		last ^= (last ^ int64(i)) & open
	}
	most := least + spread
	result := &domains[p.result.variable]
	if !result.fixed() {
		return s.decideSum(p, interval{least, most}, unfixed, last)
	}
	holds := result.low+p.result.offset == 1
	// rise and fall say how far the sum may stand above its least, and below its most.
	rise, fall := -least, most
	switch {
	case p.kind == sumAtMostZero && holds:
		fall = spread
	case p.kind == sumAtMostZero:
		rise, fall = spread, most-1
	case !holds:
		if unfixed != 1 {
			return unfixed > 1 || least != 0
		}
		value, whole := s.root(p.addends[last], least)
		return !whole || s.remove(p.addends[last].variable, value)
	case unfixed == 1 && s.isUnit(p.addends[last]):
		a := p.addends[last]
		value := (s.leastOf(a) - least) * a.factor
		return s.keep(a.variable, 1<<uint64(value-domains[a.variable].base)) && s.rest()
	case unfixed == 2:
		if a, b := p.addends[previous], p.addends[last]; s.isUnit(a) && s.isUnit(b) {
			return s.matchPair(a, b, least) && s.rest()
		}
	}
	if rise|fall < 0 {
		return false
	}
	slack := min(rise, fall)
	if widest <= slack {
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

// decideSum fixes a sum's result if its addends leave no doubt.
func (s *Search) decideSum(p *propagator, sum interval, unfixed, last int64) bool {
	possible := interval{truth(sum.high <= 0), truth(sum.low <= 0)}
	if p.kind == sumIsZero {
		possible = Equal.bounds(sum, interval{})
		if unfixed == 1 {
			if value, whole := s.root(p.addends[last], sum.low); !whole || !s.has(p.addends[last].variable, value) {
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

// root gives the value of a sum's only unfixed variable that makes it zero.
func (s *Search) root(a addend, least int64) (value int64, whole bool) {
	wanted := s.leastOf(a) - least
	return wanted / a.factor, wanted%a.factor == 0
}

func (s *Search) isUnit(a addend) bool {
	return (a.factor == 1 || a.factor == -1) && s.domains[a.variable].width == narrow
}

// matchPair leaves each of a zero sum's last two variables the values that the other can match.
func (s *Search) matchPair(a, b addend, least int64) bool {
	x, y := &s.domains[a.variable], &s.domains[b.variable]
	total := (s.leastOf(a) + s.leastOf(b) - least) * a.factor
	if a.factor != b.factor {
		by := total + y.base - x.base
		return s.keep(a.variable, shifted(y.bits, by)) && s.keep(b.variable, shifted(x.bits, -by))
	}
	by := total - x.base - y.base - (wordSize - 1)
	return s.keep(a.variable, shifted(bits.Reverse64(y.bits), by)) && s.keep(b.variable, shifted(bits.Reverse64(x.bits), by))
}
