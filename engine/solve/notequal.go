package solve

import (
	"math/bits"
	"slices"
)

// A membership says that variable + offset differs from the other members of a group. A group is an all-different
// constraint taken as pairwise x ≠ y, and has no propagator: it is looked at only when a member is fixed.
type membership struct {
	members  subslice
	variable int32
	// self is the variable's place among the members, if they are not all narrow.
	self   int32
	cause  int32
	offset int64
	// narrow says that every member is, and has its domain's base added to its offset.
	narrow bool
}

// widestInTable is the widest domain that a notEqualTable can hold. With half a word to spare, a bit that is
// rotated past either end of the domain never comes round into it.
const widestInTable = wordSize / 2

// A notEqualTable holds all of Quickest's constraints x ≠ y + k among the first 64 variables. One rotation of a
// word then serves for every such constraint between two variables: for two queens, the column and both diagonals.
type notEqualTable struct {
	// others has, for each variable, a bit for each that it shares a constraint with.
	others [wordSize]uint64
	// patterns[v][u], rotated left by the bit of v's value, gives the bits that u loses.
	patterns [][wordSize]uint64
}

// propagateFixed enforces x ≠ y + k for each newly fixed x, by removing x - k from y. That is domain consistency
// for each pair, and forward checking for an all-different as a whole.
//
// It is the hottest loop of most puzzles, and so does the work of intersect with no call and no branch to
// mispredict: a trail entry and a newly fixed variable are always written, and counted only if they are real.
func (s *Search) propagateFixed() bool {
	domains, n := s.domains, s.network
	for s.newlyFixedCount > 0 && s.work > 0 {
		s.newlyFixedCount--
		v := s.newlyFixed[s.newlyFixedCount]
		if int(v) < len(n.notEquals.patterns) {
			for s.trailSize+wordSize >= len(s.trail) {
				s.growTrail()
			}
			s.unpropagated &^= 1 << (v & (wordSize - 1))
			// A variable that was fixed earlier has already taken its value from v, and needs no look.
			others := n.notEquals.others[v] & s.unpropagated
			s.Tests++
			s.urgent |= domains[v].watcherBits
			s.work -= 1 + bits.OnesCount64(others)/4
			patterns, place := &n.notEquals.patterns[v], int(domains[v].low-domains[v].base)
			changes, count := (*[wordSize]trailEntry)(s.trail[s.trailSize:]), uint64(0)
			newlyFixed, newlyFixedCount, scheduled := s.newlyFixed, s.newlyFixedCount, s.scheduled
			for ; others != 0; others &= others - 1 {
				u := bits.TrailingZeros64(others) & (wordSize - 1)
				d := &domains[u]
				lost := d.bits & bits.RotateLeft64(patterns[u], place)
				left := d.bits ^ lost
				if left == 0 {
					s.emptied = int32(u)
					s.trailSize += int(count)
					return false
				}
				// changed is 1 if lost ≠ 0, and fixed if left has one bit. Otherwise they are 0.
				changed, fixed := -lost>>63, (left&(left-1)-1)>>63
				c := &changes[count%wordSize]
				c.bits, c.low, c.high, c.variable, c.cause = d.bits, d.low, d.high, int32(u), 0
				count += changed
				d.setBits(left)
				scheduled |= d.watcherBits & -changed // all of them, or none
				newlyFixed[newlyFixedCount] = int32(u)
				newlyFixedCount += int(changed & fixed)
			}
			s.newlyFixedCount, s.scheduled = newlyFixedCount, scheduled
			s.trailSize += int(count)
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

func (s *Search) enqueueChanged(changes []trailEntry) {
	for i := range changes {
		s.enqueue(s.domains[changes[i].variable].watchers)
	}
}

// excludeFromGroups removes a fixed variable's value from the other members of each of its groups.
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

// excludeNarrow removes a value from narrow variables. It first lists those that have the value, in the trail's
// spare room and with no branch, and then does the work of intersect with no call.
func (s *Search) excludeNarrow(members []term, value int64) bool {
	for s.trailSize+len(members) >= len(s.trail) {
		s.growTrail()
	}
	domains, changes, count := s.domains, s.trail[s.trailSize:], 0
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
			s.trailSize += i
			return false
		}
		c.bits, c.low, c.high, c.cause = d.bits, d.low, d.high, s.cause
		s.narrowTo(d, c.variable, left)
	}
	s.trailSize += count
	if len(s.network.watchers) > 0 {
		s.enqueueChanged(changes[:count])
	}
	return true
}

// excludeValue removes a value from all members but one, whatever their widths.
func (s *Search) excludeValue(members []term, except int, value int64) bool {
	for i, member := range members {
		if i != except && !s.remove(member.variable, value-member.offset) {
			return false
		}
	}
	return true
}

// addGroup posts that the members differ pairwise. No two may be the same term.
func (b *builder) addGroup(members []term) {
	s, n := b.search, &b.network
	if !slices.ContainsFunc(members, b.isOutsideTable) {
		for i, t := range members {
			b.addToTable(t, members[:i])
			b.addToTable(t, members[i+1:])
		}
		return
	}
	group := membership{cause: s.cause, narrow: true}
	group.members = subslice{int32(len(n.members)), int32(len(n.members) + len(members))}
	for _, t := range members {
		group.narrow = group.narrow && s.domains[t.variable].width == narrow && t.variable != zero
	}
	for i, t := range members {
		group.variable, group.self, group.offset = t.variable, int32(i), t.offset
		b.memberships = append(b.memberships, group)
		if group.narrow {
			t.offset += s.domains[t.variable].base
		}
		n.members = append(n.members, t)
	}
}

// addExclusions posts that a narrow variable differs from narrow terms, which may equal each other. It acts only
// when that variable is fixed, so the others need exclusions of their own.
func (b *builder) addExclusions(v int32, others []term) {
	if len(others) == 0 {
		return
	}
	if own := (term{variable: v}); !b.isOutsideTable(own) && !slices.ContainsFunc(others, b.isOutsideTable) {
		b.addToTable(own, others)
		return
	}
	n := &b.network
	members := subslice{int32(len(n.members)), int32(len(n.members) + len(others))}
	b.memberships = append(b.memberships, membership{members: members, variable: v, narrow: true})
	for _, t := range others {
		n.members = append(n.members, term{t.variable, t.offset + b.search.domains[t.variable].base})
	}
}

func (b *builder) isOutsideTable(t term) bool {
	d := &b.search.domains[t.variable]
	return b.search.strategy != Quickest || t.variable >= wordSize || d.high-d.base >= widestInTable
}

// addToTable notes what each of the others loses once t is fixed. Bit i of t and bit i + place of another stand
// for the same value.
func (b *builder) addToTable(t term, others []term) {
	domains, table := b.search.domains, &b.network.notEquals
	if int(t.variable) >= len(table.patterns) {
		table.patterns = append(table.patterns, make([][wordSize]uint64, min(len(domains), wordSize)-len(table.patterns))...)
	}
	least := domains[t.variable].base + t.offset
	for _, other := range others {
		if place := least - other.offset - domains[other.variable].base; max(place, -place) < widestInTable {
			table.others[t.variable] |= 1 << other.variable
			table.patterns[t.variable][other.variable] |= bits.RotateLeft64(1, int(place))
		}
	}
	b.search.work -= len(others) / 2
}
