package solve

import "math/bits"

const (
	wordSize = 64
	// MostStruck is the widest domain that can lose values from its middle.
	MostStruck = 4096
)

type width uint8

const (
	// A narrow domain is the set bits of one word.
	narrow width = iota
	// A wide domain is its bounds, less the bits set in a run of Search.holes.
	wide
	// A huge domain is its bounds alone.
	huge
)

// A domain is the set of values that a variable may still take. It is never empty:
// an operation that would empty it reports false instead.
type domain struct {
	// bits counts from base if the domain is narrow. If it is wide, bits is the number of holes.
	bits      uint64
	low, high int64
	base      int64
	// wakes has a bit for each of the first 64 propagators that watches the variable.
	wakes uint64
	// watchers and groups are runs of the network's lists of the same names.
	watchers, groups run
	// place is where a wide domain's holes start.
	place int32
	width width
}

type run struct{ start, end int32 }

// A change is an entry of the trail: a domain as it was, and the clue that changed it.
type change struct {
	bits      uint64
	low, high int64
	// variable is complemented if the change made a hole, whose value is then in low.
	variable int32
	cause    int32
}

// A term is a variable plus a constant.
type term struct {
	variable int32
	offset   int64
}

// zero is the variable that is always 0, so that a constant is a term too.
const zero = 0

func lowBits(count int64) uint64 { return 1<<uint64(count) - 1 }

// shifted moves bits up, or down if by is negative.
func shifted(word uint64, by int64) uint64 { return word<<uint64(by) | word>>uint64(-by) }

func (d *domain) fixed() bool { return d.low == d.high }

// setBits gives a narrow domain its values, and the bounds that go with them.
func (d *domain) setBits(left uint64) {
	d.bits = left
	d.low = d.base + int64(bits.TrailingZeros64(left))
	d.high = d.base + int64(bits.Len64(left)) - 1
}

func (d *domain) size() int64 {
	if d.width == narrow {
		return int64(bits.OnesCount64(d.bits))
	}
	return d.high - d.low + 1 - int64(d.bits)
}

func (s *Search) addVariable(span interval) int32 {
	d := domain{low: span.low, high: span.high, base: span.low}
	switch size := span.high - span.low + 1; {
	case size <= wordSize:
		d.bits = lowBits(size)
	case size <= MostStruck:
		d.width, d.place = wide, int32(len(s.holes))
		s.holes = append(s.holes, make([]uint64, (size+wordSize-1)/wordSize)...)
	default:
		d.width = huge
	}
	s.domains, s.lastTrailed = append(s.domains, d), append(s.lastTrailed, 0)
	return int32(len(s.domains) - 1)
}

func (s *Search) span(t term) interval {
	d := &s.domains[t.variable]
	return interval{d.low + t.offset, d.high + t.offset}
}

func (s *Search) hole(d *domain, value int64) (word *uint64, bit uint64) {
	distance := uint64(value - d.base)
	return &s.holes[uint64(d.place)+distance/wordSize], 1 << (distance % wordSize)
}

func (s *Search) has(v int32, value int64) bool {
	d := &s.domains[v]
	switch {
	case value < d.low || value > d.high:
		return false
	case d.width == narrow:
		return d.bits>>uint64(value-d.base)&1 != 0
	case d.width == wide:
		word, bit := s.hole(d, value)
		return *word&bit == 0
	}
	return true
}

// after gives the least value of a domain above the given one, or something past its end.
func (s *Search) after(v int32, value int64) int64 {
	d := &s.domains[v]
	switch {
	case value < d.low:
		return d.low
	case value >= d.high:
		return value + 1
	case d.width == narrow:
		return value + 1 + int64(bits.TrailingZeros64(d.bits>>uint64(value+1-d.base)))
	}
	for value++; !s.has(v, value); {
		value++
	}
	return value
}

// keep leaves a narrow variable only those of its values whose bits are in mask.
func (s *Search) keep(v int32, mask uint64) bool {
	d := &s.domains[v]
	left := d.bits & mask
	if left == d.bits {
		return true
	}
	if left == 0 {
		s.emptied = v
		return false
	}
	// This is record written out, to save a call.
	if s.trailed == len(s.trail) {
		s.growTrail()
	}
	s.trail[s.trailed] = change{d.bits, d.low, d.high, v, s.cause}
	s.trailed++
	s.narrowTo(d, v, left)
	if d.watchers.start != d.watchers.end {
		s.enqueue(d.watchers)
	}
	return true
}

// narrowTo is small enough to be inlined, and has no branch.
func (s *Search) narrowTo(d *domain, v int32, left uint64) {
	d.setBits(left)
	s.dirty |= d.wakes
	s.settled[s.settledCount] = v
	s.settledCount += int(uint64(d.high-d.low-1) >> 63)
}

// clamp leaves a variable only its values in low..high.
func (s *Search) clamp(v int32, low, high int64) bool {
	d := &s.domains[v]
	if low <= d.low && high >= d.high {
		return true
	}
	low, high = max(low, d.low), min(high, d.high)
	if low <= high && d.width == narrow {
		return s.keep(v, lowBits(high-low+1)<<uint64(low-d.base))
	}
	for low <= high && !s.has(v, low) {
		low++
	}
	for low <= high && !s.has(v, high) {
		high--
	}
	if low > high {
		s.emptied = v
		return false
	}
	if d.width == huge && s.creeps(d, low, high) {
		return true
	}
	s.recordBounds(v)
	d.low, d.high = low, high
	if d.bits != 0 {
		d.bits = s.countHoles(d)
	}
	s.wake(v)
	return true
}

// How often, for each value tried, the bounds of huge domains may move by a small part of their
// width. Values are tried from below, so a rise may save many tries and a fall seldom does.
const (
	mostRises = 4096
	mostFalls = 16
)

// creeps says whether new bounds are better ignored. Propagation could otherwise spend
// far longer on the ends of a range than plain search would on finding a solution in it.
func (s *Search) creeps(d *domain, low, high int64) bool {
	switch width := d.high - d.low; {
	case high-low < max(width-width/8, MostStruck):
		return false
	case low > d.low:
		s.rises++
		return s.rises > mostRises
	}
	s.falls++
	return s.falls > mostFalls
}

func (s *Search) clampTerm(t term, span interval) bool {
	return s.clamp(t.variable, span.low-t.offset, span.high-t.offset)
}

func (s *Search) countHoles(d *domain) uint64 {
	count := 0
	first, last := d.low-d.base, d.high-d.base
	for i := first / wordSize; i <= last/wordSize; i++ {
		inside := lowBits(last+1-i*wordSize) &^ lowBits(max(0, first-i*wordSize))
		count += bits.OnesCount64(s.holes[int64(d.place)+i] & inside)
	}
	return uint64(count)
}

// remove takes one value from a variable. The middle of a huge domain keeps it.
func (s *Search) remove(v int32, value int64) bool {
	d := &s.domains[v]
	switch {
	case d.width == narrow:
		return s.keep(v, ^(1 << uint64(value-d.base)))
	case value == d.low:
		return s.clamp(v, value+1, d.high)
	case value == d.high:
		return s.clamp(v, d.low, value-1)
	case d.width == wide && s.has(v, value):
		s.record(change{d.bits, value, value, ^v, s.cause})
		word, bit := s.hole(d, value)
		*word |= bit
		d.bits++
		s.wake(v)
	}
	return true
}

func (s *Search) wake(v int32) {
	d := &s.domains[v]
	s.dirty |= d.wakes
	s.enqueue(d.watchers)
	if d.fixed() {
		s.settled[s.settledCount] = v
		s.settledCount++
	}
}

// recordBounds trails a domain once per value tried, however often its bounds move. Only where
// strikes are shown, with their causes, does a wide one need every move.
func (s *Search) recordBounds(v int32) {
	d := &s.domains[v]
	if d.width == huge || s.strategy == Quickest {
		if last := int(s.lastTrailed[v]); last >= s.fresh && last < s.trailed && s.trail[last].variable == v && s.trail[last].cause != NoClue {
			return
		}
		s.lastTrailed[v] = int32(s.trailed)
	}
	s.record(change{d.bits, d.low, d.high, v, s.cause})
}

func (s *Search) record(c change) {
	if s.trailed == len(s.trail) {
		s.growTrail()
	}
	s.trail[s.trailed] = c
	s.trailed++
}

func (s *Search) growTrail() {
	s.trail = append(s.trail, make([]change, len(s.trail)+wordSize)...)
}

// undo takes back changes until the trail has the given length.
func (s *Search) undo(length int) {
	domains, changes := s.domains, s.trail[length:s.trailed]
	for i := len(changes) - 1; i >= 0; i-- {
		c := &changes[i]
		if c.variable >= 0 {
			d := &domains[c.variable]
			d.bits, d.low, d.high = c.bits, c.low, c.high
			continue
		}
		d := &domains[^c.variable]
		word, bit := s.hole(d, c.low)
		*word &^= bit
		d.bits = c.bits
	}
	s.trailed = length
}
