package solve

import "math/bits"

// A membership says that a variable, shifted by offset, differs from the rest of a group.
type membership struct {
	members  run
	variable int32
	// self is the variable's place among the members, if they are not all narrow.
	self   int32
	cause  int32
	offset int64
	// narrow says that every member is, and has its domain's base added to its offset.
	narrow bool
}

// mostClashing is the widest domain that a clash table can hold: two must fit in a word.
const mostClashing = wordSize / 2

// A clashTable stands for Quickest's groups among the first 64 variables. One look at another
// variable then serves for all the groups that the two share, and those that are settled need none.
type clashTable struct {
	// others has, for each variable, a bit for each that it can clash with.
	others [wordSize]uint64
	// patterns[v][u], rotated by the place of v's value, gives the bits that u loses.
	patterns [][wordSize]uint64
}

// excludeSettled strikes the values of newly fixed variables from all that must differ from them.
// Its inner loop does the work of keep with no call, and with no branch to mispredict.
func (s *Search) excludeSettled() bool {
	domains, n := s.domains, s.network
	for s.settledCount > 0 && s.work > 0 {
		s.settledCount--
		v := s.settled[s.settledCount]
		if int(v) < len(n.clashes.patterns) {
			for s.trailed+wordSize >= len(s.trail) {
				s.growTrail()
			}
			s.unsettled &^= 1 << (v & (wordSize - 1))
			others := n.clashes.others[v] & s.unsettled
			s.Tests++
			s.urgent |= domains[v].wakes
			s.work -= 1 + bits.OnesCount64(others)/4
			patterns, place := &n.clashes.patterns[v], int(domains[v].low-domains[v].base)
			changes, count := (*[wordSize]change)(s.trail[s.trailed:]), uint64(0)
			settled, settledCount, dirty := s.settled, s.settledCount, s.dirty
			for ; others != 0; others &= others - 1 {
				u := bits.TrailingZeros64(others) & (wordSize - 1)
				d := &domains[u]
				lost := d.bits & bits.RotateLeft64(patterns[u], place)
				left := d.bits ^ lost
				if left == 0 {
					s.emptied = int32(u)
					s.trailed += int(count)
					return false
				}
				// These are 1 or 0.
				changed, fixed := -lost>>63, (left&(left-1)-1)>>63
				c := &changes[count%wordSize]
				c.bits, c.low, c.high, c.variable, c.cause = d.bits, d.low, d.high, int32(u), 0
				count += changed
				d.setBits(left)
				dirty |= d.wakes & -changed
				settled[settledCount] = int32(u)
				settledCount += int(changed & fixed)
			}
			s.settledCount, s.dirty = settledCount, dirty
			s.trailed += int(count)
			if len(n.watchers) > 0 {
				s.enqueueChanged(changes[:count])
			}
		}
		if groups := domains[v].groups; groups.start != groups.end && !s.excludeFromGroups(v) {
			return false
		}
	}
	return true
}

func (s *Search) enqueueChanged(changes []change) {
	for i := range changes {
		s.enqueue(s.domains[changes[i].variable].watchers)
	}
}

func (s *Search) excludeFromGroups(v int32) bool {
	domains, n := s.domains, s.network
	d := &domains[v]
	groups := n.groups[d.groups.start:d.groups.end]
	s.Tests += int64(len(groups))
	// A narrow variable is emptied for a moment, so that the loop needs no test to skip it.
	own := d.bits
	for g := range groups {
		group := &groups[g]
		members := n.members[group.members.start:group.members.end]
		value := d.low + group.offset
		s.cause = group.cause
		s.work -= 1 + len(members)/4
		if !group.narrow {
			if !s.excludeValue(members, int(group.self), value) {
				return false
			}
			continue
		}
		d.bits = 0
		holds := s.excludeNarrow(members, value)
		if d.bits = own; !holds {
			return false
		}
	}
	return true
}

// excludeNarrow takes a value from narrow variables. It first lists those that have the value,
// in the trail's spare room and with no branch to mispredict, and then does the work of keep with no call.
func (s *Search) excludeNarrow(members []term, value int64) bool {
	for s.trailed+len(members) >= len(s.trail) {
		s.growTrail()
	}
	domains, changes, count := s.domains, s.trail[s.trailed:], 0
	for _, member := range members {
		distance := uint64(value - member.offset)
		c := &changes[count]
		c.variable, c.low = member.variable, int64(distance)
		count += int(domains[member.variable].bits >> distance & 1)
	}
	for i := range changes[:count] {
		c := &changes[i]
		d := &domains[c.variable]
		left := d.bits &^ (1 << (c.low & (wordSize - 1)))
		if left == 0 {
			s.emptied = c.variable
			s.trailed += i
			return false
		}
		c.bits, c.low, c.high, c.cause = d.bits, d.low, d.high, s.cause
		s.narrowTo(d, c.variable, left)
	}
	s.trailed += count
	if len(s.network.watchers) > 0 {
		s.enqueueChanged(changes[:count])
	}
	return true
}

func (s *Search) excludeValue(members []term, except int, value int64) bool {
	for i, member := range members {
		if i != except && !s.remove(member.variable, value-member.offset) {
			return false
		}
	}
	return true
}
