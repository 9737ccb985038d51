package solve

import "math/bits"

const (
	wordSize = 64
	// MostStruck is the widest domain that can lose values from its middle.
	MostStruck = 4096
)

// A width is how a domain is represented. It is settled by the size that the domain starts with.
type width uint8

const (
	// A narrow domain is a bit set in one word: bit i stands for base + i.
	narrow width = iota
	// A wide domain is its bounds, less the values whose bits are set in its part of Search.holes.
	wide
	// A huge domain is its bounds alone.
	huge
)

// A domain is the set of values that a variable may still take. It is never empty:
// an operation that would empty it reports false instead.
type domain struct {
	// bits is the set of a narrow domain. For a wide one, it is the number of holes between its bounds.
	bits      uint64
	low, high int64
	base      int64
	// watcherBits has a bit for each of the first 64 propagators that watches the variable.
	watcherBits uint64
	// watchers and groups are parts of the network's lists of the same names.
	watchers, groups subslice
	// firstHoleWord is where a wide domain's part of Search.holes starts.
	firstHoleWord int32
	width         width
}

// A subslice is the part [start:end] of a list that all variables share.
type subslice struct{ start, end int32 }

// A trailEntry is a domain as it was before a change, and the constraint that changed it, or NoClue for a value
// tried.
type trailEntry struct {
	bits      uint64
	low, high int64
	// variable is complemented (^v) if the change made a hole, whose value is then in low.
	variable int32
	cause    int32
}

// A term is variable + offset. Such a view lets x + 1 be used wherever a variable can, with no domain or
// propagator of its own.
type term struct {
	variable int32
	offset   int64
}

// zero is the variable that is always 0, so that a constant is a term too.
const zero = 0

// lowBits gives a word whose lowest count bits are set: all of them from 64 on.
func lowBits(count int64) uint64 { return 1<<uint64(count) - 1 }

// shifted moves bits up, or down if by is negative. The shift that is not wanted has a huge count, and gives 0.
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
		d.width, d.firstHoleWord = wide, int32(len(s.holes))
		s.holes = append(s.holes, make([]uint64, (size+wordSize-1)/wordSize)...)
	default:
		d.width = huge
	}
	s.domains, s.lastTrailed = append(s.domains, d), append(s.lastTrailed, 0)
	return int32(len(s.domains) - 1)
}

func (s *Search) bounds(t term) interval {
	d := &s.domains[t.variable]
	return interval{d.low + t.offset, d.high + t.offset}
}

// hole finds the bit of a wide domain that is set if a value has been removed.
func (s *Search) hole(d *domain, value int64) (word *uint64, bit uint64) {
	distance := uint64(value - d.base)
	return &s.holes[uint64(d.firstHoleWord)+distance/wordSize], 1 << (distance % wordSize)
}

func (s *Search) contains(v int32, value int64) bool {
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

// nextValue gives the least value of a domain above the given one, or something past its end.
func (s *Search) nextValue(v int32, value int64) int64 {
	d := &s.domains[v]
	switch {
	case value < d.low:
		return d.low
	case value >= d.high:
		return value + 1
	case d.width == narrow:
		return value + 1 + int64(bits.TrailingZeros64(d.bits>>uint64(value+1-d.base)))
	}
	for value++; !s.contains(v, value); {
		value++
	}
	return value
}

// intersect leaves a narrow variable only those of its values whose bits are in mask.
func (s *Search) intersect(v int32, mask uint64) bool {
	d := &s.domains[v]
	left := d.bits & mask
	if left == d.bits {
		return true
	}
	if left == 0 {
		s.emptied = v
		return false
	}
	// This is pushTrail written out, to save a call.
	if s.trailSize == len(s.trail) {
		s.growTrail()
	}
	s.trail[s.trailSize] = trailEntry{d.bits, d.low, d.high, v, s.cause}
	s.trailSize++
	s.narrowTo(d, v, left)
	if d.watchers.start != d.watchers.end {
		s.enqueue(d.watchers)
	}
	return true
}

// narrowTo gives a narrow domain new bits, and schedules what watches it. It is small enough to be inlined, and
// has no branch: v is always written to newlyFixed, but counted only if high - low - 1 < 0.
func (s *Search) narrowTo(d *domain, v int32, left uint64) {
	d.setBits(left)
	s.scheduled |= d.watcherBits
	s.newlyFixed[s.newlyFixedCount] = v
	s.newlyFixedCount += int(uint64(d.high-d.low-1) >> 63)
}

// clamp leaves a variable only its values in low..high.
func (s *Search) clamp(v int32, low, high int64) bool {
	d := &s.domains[v]
	if low <= d.low && high >= d.high {
		return true
	}
	low, high = max(low, d.low), min(high, d.high)
	if low <= high && d.width == narrow {
		return s.intersect(v, lowBits(high-low+1)<<uint64(low-d.base))
	}
	for low <= high && !s.contains(v, low) {
		low++
	}
	for low <= high && !s.contains(v, high) {
		high--
	}
	if low > high {
		s.emptied = v
		return false
	}
	if d.width == huge && s.convergesSlowly(d, low, high) {
		return true
	}
	s.trailBounds(v)
	d.low, d.high = low, high
	if d.bits != 0 {
		d.bits = s.countHoles(d)
	}
	s.notify(v)
	return true
}

// How often, for each value tried, the bounds of huge domains may move by a small part of their
// width. Values are tried from below, so a rise may save many tries and a fall seldom does.
const (
	mostRises = 4096
	mostFalls = 16
)

// convergesSlowly says whether new bounds for a huge domain are better ignored. On x < y and y < x, bounds
// propagation takes one value off at each round, and could run for far longer than plain search would. Ignoring a
// removal is always safe, since every propagator still checks its relation once its variables are fixed.
func (s *Search) convergesSlowly(d *domain, low, high int64) bool {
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

// countHoles counts those that lie within a wide domain's bounds.
func (s *Search) countHoles(d *domain) uint64 {
	count := 0
	first, last := d.low-d.base, d.high-d.base
	for i := first / wordSize; i <= last/wordSize; i++ {
		inside := lowBits(last+1-i*wordSize) &^ lowBits(max(0, first-i*wordSize))
		count += bits.OnesCount64(s.holes[int64(d.firstHoleWord)+i] & inside)
	}
	return uint64(count)
}

// remove takes one value from a variable. The middle of a huge domain keeps it.
func (s *Search) remove(v int32, value int64) bool {
	d := &s.domains[v]
	switch {
	case d.width == narrow:
		return s.intersect(v, ^(1 << uint64(value-d.base)))
	case value == d.low:
		return s.clamp(v, value+1, d.high)
	case value == d.high:
		return s.clamp(v, d.low, value-1)
	case d.width == wide && s.contains(v, value):
		s.pushTrail(trailEntry{d.bits, value, value, ^v, s.cause})
		word, bit := s.hole(d, value)
		*word |= bit
		d.bits++
		s.notify(v)
	}
	return true
}

// notify schedules all that watches a variable which has changed.
func (s *Search) notify(v int32) {
	d := &s.domains[v]
	s.scheduled |= d.watcherBits
	s.enqueue(d.watchers)
	if d.fixed() {
		s.newlyFixed[s.newlyFixedCount] = v
		s.newlyFixedCount++
	}
}

// trailBounds trails a domain once per value tried, however often its bounds move. Only where strikes are shown,
// with their causes, does a wide one need every move.
func (s *Search) trailBounds(v int32) {
	d := &s.domains[v]
	if d.width == huge || s.strategy == Quickest {
		if last := int(s.lastTrailed[v]); last >= s.freshFrom && last < s.trailSize && s.trail[last].variable == v && s.trail[last].cause != NoClue {
			return
		}
		s.lastTrailed[v] = int32(s.trailSize)
	}
	s.pushTrail(trailEntry{d.bits, d.low, d.high, v, s.cause})
}

func (s *Search) pushTrail(c trailEntry) {
	if s.trailSize == len(s.trail) {
		s.growTrail()
	}
	s.trail[s.trailSize] = c
	s.trailSize++
}

func (s *Search) growTrail() {
	s.trail = append(s.trail, make([]trailEntry, len(s.trail)+wordSize)...)
}

// undo takes back changes until the trail has the given length.
func (s *Search) undo(length int) {
	domains, changes := s.domains, s.trail[length:s.trailSize]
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
	s.trailSize = length
}

// bitsFor gives the values that t may take, as a mask for the narrow term other: bit i is set if t may equal
// other.offset + base + i. If t is not narrow, its holes are ignored.
func (s *Search) bitsFor(t, other term) uint64 {
	d := &s.domains[t.variable]
	shift := t.offset - other.offset - s.domains[other.variable].base
	if d.width == narrow {
		return shifted(d.bits, d.base+shift)
	}
	return lowBits(max(0, d.high+shift+1)) &^ lowBits(max(0, d.low+shift))
}
