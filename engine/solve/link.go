package solve

import (
	"math/bits"
	"slices"
)

func (b *builder) requireDistinct(members []term) {
	s := b.search
	s.work -= len(members)
	reach, allNarrow := s.span(members[0]), true
	seen := make(map[term]bool, len(members))
	for _, t := range members {
		reach = reach.hull(s.span(t))
		allNarrow = allNarrow && s.domains[t.variable].width == narrow
		seen[t] = true
	}
	room := reach.high - reach.low + 1
	if allNarrow && room <= wordSize {
		room = b.addPermutation(members, reach.low)
	}
	s.doomed = room < int64(len(members)) || len(seen) < len(members)
	b.addGroup(members)
}

// addPermutation counts the values that the members can reach, and adds a propagator if none is to spare.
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

// addGroup requires the members to differ. No two may be the same term.
func (b *builder) addGroup(members []term) {
	s, n := b.search, &b.network
	if !slices.ContainsFunc(members, b.isOutsideTable) {
		for i, t := range members {
			b.addClashes(t, members[:i])
			b.addClashes(t, members[i+1:])
		}
		return
	}
	group := membership{cause: s.cause, narrow: true}
	group.members = run{int32(len(n.members)), int32(len(n.members) + len(members))}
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

// addExclusions requires a narrow variable to differ from narrow terms, which may equal each other.
func (b *builder) addExclusions(v int32, others []term) {
	if len(others) == 0 {
		return
	}
	if own := (term{variable: v}); !b.isOutsideTable(own) && !slices.ContainsFunc(others, b.isOutsideTable) {
		b.addClashes(own, others)
		return
	}
	n := &b.network
	members := run{int32(len(n.members)), int32(len(n.members) + len(others))}
	b.memberships = append(b.memberships, membership{members: members, variable: v, narrow: true})
	for _, t := range others {
		n.members = append(n.members, term{t.variable, t.offset + b.search.domains[t.variable].base})
	}
}

func (b *builder) isOutsideTable(t term) bool {
	d := &b.search.domains[t.variable]
	return b.search.strategy != Quickest || t.variable >= wordSize || d.high-d.base >= mostClashing
}

// addClashes notes what each of the others loses once a term is fixed.
func (b *builder) addClashes(t term, others []term) {
	domains, table := b.search.domains, &b.network.clashes
	if int(t.variable) >= len(table.patterns) {
		table.patterns = append(table.patterns, make([][wordSize]uint64, min(len(domains), wordSize)-len(table.patterns))...)
	}
	least := domains[t.variable].base + t.offset
	for _, other := range others {
		if place := least - other.offset - domains[other.variable].base; max(place, -place) < mostClashing {
			table.others[t.variable] |= 1 << other.variable
			table.patterns[t.variable][other.variable] |= bits.RotateLeft64(1, int(place))
		}
	}
	b.search.work -= len(others) / 2
}

// finish tells each variable who watches it, and puts everything on the agenda.
func (b *builder) finish() {
	s, n := b.search, new(network)
	*n = b.network
	s.weights = slices.Repeat([]int64{firstWeight}, len(s.domains))
	b.linkGroups(n)
	b.linkWatchers(n)
	s.network, s.builder, s.phase = n, nil, inferring

	count := len(n.propagators)
	s.dirty, s.unsettled = lowBits(int64(count)), lowBits(wordSize)
	s.queue, s.queued = make([]int32, 1<<bits.Len(uint(count))), make([]bool, count)
	for p := wordSize; p < count; p++ {
		s.queue[s.waiting], s.queued[p] = int32(p), true
		s.waiting++
	}
	s.settled, s.settledCount = make([]int32, len(s.domains)+1), 0
	for v := range s.domains {
		if s.domains[v].fixed() {
			s.settled[s.settledCount] = int32(v)
			s.settledCount++
		}
	}
}

// linkGroups sorts the memberships by variable.
func (b *builder) linkGroups(n *network) {
	domains := b.search.domains
	for _, group := range b.memberships {
		domains[group.variable].groups.end++
	}
	var total int32
	for v := range domains {
		total = domains[v].groups.reserve(total)
	}
	n.groups = make([]membership, total)
	for _, group := range b.memberships {
		groups := &domains[group.variable].groups
		n.groups[groups.end] = group
		groups.end++
	}
}

// reserve turns a run whose end is a count into an empty one at start, and gives the end of its room.
func (r *run) reserve(start int32) int32 {
	count := r.end
	*r = run{start, start}
	return start + count
}

func (b *builder) linkWatchers(n *network) {
	domains := b.search.domains
	eachWatch := func(visit func(p int, d *domain)) {
		for i := range n.propagators {
			p := &n.propagators[i]
			visit(i, &domains[p.result.variable])
			for _, t := range p.terms {
				visit(i, &domains[t.variable])
			}
			for _, a := range p.addends {
				visit(i, &domains[a.variable])
			}
		}
	}
	eachWatch(func(p int, d *domain) {
		if p < wordSize {
			d.wakes |= 1 << p
		} else {
			d.watchers.end++
		}
	})
	var total int32
	for v := range domains {
		total = domains[v].watchers.reserve(total)
	}
	n.watchers = make([]int32, total)
	eachWatch(func(p int, d *domain) {
		if p >= wordSize {
			n.watchers[d.watchers.end] = int32(p)
			d.watchers.end++
		}
	})
}
