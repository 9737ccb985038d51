package solve

import (
	"math/bits"
	"slices"
)

// propagateTable enforces a relation on two narrow variables that is given as a bit matrix: rows[i] holds the
// values of y that go with the value i of x. It reaches domain consistency in one pass:
//
//	x keeps { i in x : rows[i] & y ≠ 0 }
//	y keeps the union of rows[i] & y, for i in x
func (s *Search) propagateTable(p *propagator) bool {
	x, y := p.terms[0].variable, p.terms[1].variable
	allowed := s.domains[y].bits
	var keptX, keptY uint64
	for rest := s.domains[x].bits; rest != 0; rest &= rest - 1 {
		row := p.rows[bits.TrailingZeros64(rest)] & allowed
		keptY |= row
		// Bit i of x, if row ≠ 0: row|-row is negative exactly then.
		keptX |= rest & -rest & uint64(int64(row|-row)>>63)
	}
	return s.intersect(x, keptX) && s.intersect(y, keptY) && s.atFixedPoint()
}

// tabulate posts result = n as a table, by evaluating n for every value, and reports whether it could. n must be a
// condition on two narrow choices, or an expression of one. A condition on one needs no propagator: the values
// that fail it are removed at once.
func (b *builder) tabulate(n Node, result term) bool {
	s, latest := b.search, b.model.nodes[n].lastChoices
	if latest[0] == noChoice || latest[2] != noChoice {
		return false
	}
	x, y := s.choices[latest[0]], result
	if latest[1] != noChoice {
		y = s.choices[latest[1]]
	}
	dx, dy := &s.domains[x.variable], &s.domains[y.variable]
	if dx.width != narrow || dy.width != narrow || x.variable == y.variable {
		return false
	}
	var small bool
	b.steps, small = b.plan(b.steps[:0], 0, mostTabulated, n)
	cost := (len(b.steps) + 1) * int(dx.size())
	if latest[1] != noChoice {
		if cost *= int(dy.size()); cost > b.allowance {
			return false
		}
		b.allowance -= cost
	}
	if !small {
		return false
	}
	s.work -= cost / 2
	var buffer [wordSize]uint64
	rows := buffer[:dx.high-dx.base+1]
	var supported uint64
	for value := dx.low; value <= dx.high; value = s.nextValue(x.variable, value) {
		b.values[b.model.choices[latest[0]].node] = value + x.offset
		rows[value-dx.base] = b.row(n, latest[1], y)
		supported |= uint64(truth(rows[value-dx.base] != 0)) << uint64(value-dx.base)
	}
	if y.variable == zero {
		s.Tests++
		s.newlyFixedCount = 0
		s.inconsistent = !s.intersect(x.variable, supported)
	} else {
		b.add(propagator{kind: table, terms: []term{x, y}, rows: slices.Clone(rows)})
	}
	return true
}

// row gives the bits of y that are supported by the value just given to x. y stands for the choice other or, with
// no such choice, for the expression itself.
func (b *builder) row(n Node, other int32, y term) uint64 {
	d := &b.search.domains[y.variable]
	if other == noChoice {
		b.run(b.steps)
		return 1 << uint64(b.values[n]-y.offset-d.base)
	}
	var row uint64
	for rest := d.bits; rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros64(rest)
		b.values[b.model.choices[other].node] = d.base + int64(bit) + y.offset
		b.run(b.steps)
		row |= uint64(b.values[n]) << bit
	}
	return row
}
