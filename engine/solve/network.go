package solve

import (
	"math/bits"
	"slices"
)

// finish completes the network, and schedules everything for the first propagation.
func (b *builder) finish() {
	s, n := b.search, new(network)
	*n = b.network
	s.weights = slices.Repeat([]int64{firstWeight}, len(s.domains))
	b.linkGroups(n)
	b.linkWatchers(n)
	s.network, s.builder, s.phase = n, nil, inferring

	count := len(n.propagators)
	s.scheduled, s.unpropagated = lowBits(int64(count)), lowBits(wordSize)
	s.queue, s.queued = make([]int32, 1<<bits.Len(uint(count))), make([]bool, count)
	for p := wordSize; p < count; p++ {
		s.queue[s.waiting], s.queued[p] = int32(p), true
		s.waiting++
	}
	s.newlyFixed, s.newlyFixedCount = make([]int32, len(s.domains)+1), 0
	for v := range s.domains {
		if s.domains[v].fixed() {
			s.newlyFixed[s.newlyFixedCount] = int32(v)
			s.newlyFixedCount++
		}
	}
}

// linkGroups gives each variable its memberships, by a counting sort.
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

// reserve turns a subslice whose end is a count into an empty one at start, and gives the end of its room.
func (r *subslice) reserve(start int32) int32 {
	count := r.end
	*r = subslice{start, start}
	return start + count
}

// linkWatchers gives each variable the propagators that it is part of: the first 64 as bits, and the rest by a
// counting sort.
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
			d.watcherBits |= 1 << p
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
