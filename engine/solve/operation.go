package solve

// mostPairs is the largest number of pairs of operands that a function tries one by one.
const mostPairs = 128

// propagateOperation enforces result = x op y, for any Op. On small domains it enumerates. On others it reasons on
// intervals, forwards to the result and backwards to each operand, which comes as close to bounds consistency as
// Op.bounds is to being exact.
func (s *Search) propagateOperation(p *propagator) bool {
	x, y := p.terms[0], p.terms[1]
	dx, dy := &s.domains[x.variable], &s.domains[y.variable]
	if dx.width == narrow && dy.width == narrow && dx.size()*dy.size() <= mostPairs {
		return s.enumeratePairs(p)
	}
	s.work -= 4
	return s.clampTerm(p.result, p.op.bounds(s.bounds(x), s.bounds(y))) && s.shaveOperand(p, 0) && s.shaveOperand(p, 1)
}

// enumeratePairs tries every pair of operands, and keeps the values that are part of one whose result is allowed.
// That is domain consistency if x and y are different variables. A result that is not narrow gets only its bounds.
func (s *Search) enumeratePairs(p *propagator) bool {
	x, y, z := p.terms[0], p.terms[1], p.result
	dx, dy, dz := &s.domains[x.variable], &s.domains[y.variable], &s.domains[z.variable]
	var keptX, keptY, keptZ uint64
	reached := interval{saturated, -saturated}
	for a := dx.low; a <= dx.high; a = s.nextValue(x.variable, a) {
		for b := dy.low; b <= dy.high; b = s.nextValue(y.variable, b) {
			s.work--
			if value := p.op.apply(a+x.offset, b+y.offset) - z.offset; s.contains(z.variable, value) {
				keptX |= 1 << uint64(a-dx.base)
				keptY |= 1 << uint64(b-dy.base)
				keptZ |= 1 << uint64(value-dz.base)
				reached = reached.hull(interval{value, value})
			}
		}
	}
	if !s.intersect(x.variable, keptX) || !s.intersect(y.variable, keptY) {
		return false
	}
	if dz.width == narrow {
		return s.intersect(z.variable, keptZ)
	}
	return s.clamp(z.variable, reached.low, reached.high)
}

// shaveOperand moves the bounds of one operand inwards, past the intervals of it that cannot give the result (box
// consistency). It searches for their lengths, so it needs no inverse of the operation, and few steps on a huge
// range.
func (s *Search) shaveOperand(p *propagator, operand int) bool {
	spans := [2]interval{s.bounds(p.terms[0]), s.bounds(p.terms[1])}
	left, result := spans[operand], s.bounds(p.result)
	if left.low == left.high {
		return true
	}
	if divisor := spans[1].low; p.op == Modulo && operand == 0 && divisor == spans[1].high && divisor > 0 {
		return s.clampTerm(p.terms[0], toRemainders(left, divisor, result))
	}
	unsupported := func(part interval) bool {
		s.work--
		spans[operand] = part
		return p.op.bounds(spans[0], spans[1]).isDisjoint(result)
	}
	left.low += gallop(left.high-left.low+1, func(count int64) bool { return unsupported(interval{left.low, left.low + count - 1}) })
	left.high -= gallop(left.high-left.low+1, func(count int64) bool { return unsupported(interval{left.high - count + 1, left.high}) })
	return s.clampTerm(p.terms[operand], left)
}

// toRemainders moves each end of a span inwards to a value whose remainder lies among the wanted.
func toRemainders(span interval, divisor int64, wanted interval) interval {
	if rest := Modulo.apply(span.low, divisor); rest < wanted.low || rest > wanted.high {
		span.low += Modulo.apply(wanted.low-rest, divisor)
	}
	if rest := Modulo.apply(span.high, divisor); rest < wanted.low || rest > wanted.high {
		span.high -= Modulo.apply(rest-wanted.high, divisor)
	}
	return span
}

// gallop is exponential search: it finds a large count, from 0 to most, that passes the test. The stride doubles
// while that passes, and then halves.
func gallop(most int64, passes func(count int64) bool) int64 {
	count, stride := int64(0), int64(1)
	for count+stride <= most && passes(count+stride) {
		count += stride
		stride *= 2
	}
	for stride /= 2; stride > 0; stride /= 2 {
		if count+stride <= most && passes(count+stride) {
			count += stride
		}
	}
	return count
}
