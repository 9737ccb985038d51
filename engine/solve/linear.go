package solve

import (
	"math"
	"slices"
)

// mostLiterals bounds how far a chain of "and" or "or" is gathered into one sum.
const mostLiterals = 64

// A scaled is an expression times a factor.
type scaled struct {
	node   Node
	factor int64
}

// A linear is constant + Σ factor × variable, in which no variable occurs twice.
type linear struct {
	constant int64
	addends  []addend
}

// summands appends what an expression adds up, and gives the constant that it adds to them. It reports false if
// the expression is no sum. "Not c" is 1 - c.
func (m *Model) summands(to []scaled, n Node) (parts []scaled, constant int64, ok bool) {
	switch e := &m.nodes[n]; {
	case e.op == opConstant:
		return to, e.bounds.low, true
	case e.op == opNot:
		return append(to, scaled{e.a, -1}), 1, true
	case e.op == Add:
		return append(to, scaled{e.a, 1}, scaled{e.b, 1}), 0, true
	case e.op == Subtract:
		return append(to, scaled{e.a, 1}, scaled{e.b, -1}), 0, true
	case e.op == Multiply && m.nodes[e.b].op == opConstant:
		return append(to, scaled{e.a, m.nodes[e.b].bounds.low}), 0, true
	}
	return to, 0, false
}

// flatten multiplies out a sum of expressions. It reports false if that could overflow.
func (b *builder) flatten(constant int64, roots ...scaled) (linear, bool) {
	var buffer [2]scaled
	b.walk++
	nodes := b.reached[:0]
	reach := func(n Node) {
		if b.visits[n] != b.walk {
			b.visits[n], b.factors[n] = b.walk, 0
			nodes = append(nodes, n)
		}
	}
	for _, root := range roots {
		reach(root.node)
		b.factors[root.node] += root.factor
	}
	for opened := 0; opened < len(nodes); {
		parts, _, _ := b.model.summands(buffer[:0], nodes[opened])
		opened++
		for _, part := range parts {
			reach(part.node)
		}
	}
	// Going down from the greatest node visits users before their operands, so a shared operand is opened
	// only once, with its whole factor. size bounds the sum's magnitude.
	slices.Sort(nodes)
	b.reached = nodes
	b.search.work -= 2 * len(nodes)
	sum, size := linear{constant, make([]addend, 0, 3)}, 0.0
	for i := len(nodes) - 1; i >= 0; i-- {
		n := nodes[i]
		factor := b.factors[n]
		parts, added, isSum := b.model.summands(buffer[:0], n)
		if !isSum && factor != 0 {
			t := b.term(n)
			added = t.offset
			sum.addends = append(sum.addends, addend{t.variable, factor})
			size += math.Abs(float64(factor)) * float64(b.search.bounds(term{variable: t.variable}).magnitude()+1)
		}
		sum.constant += factor * added
		size += math.Abs(float64(factor) * float64(added))
		for _, part := range parts {
			b.factors[part.node] += multiply(factor, part.factor)
			if max(b.factors[part.node], -b.factors[part.node]) > Limit/2 {
				return linear{}, false
			}
		}
	}
	sum.addends = b.combine(sum.addends)
	return sum, size <= Limit
}

// combine adds up the factors of each variable, and drops those that come to nothing.
func (b *builder) combine(addends []addend) []addend {
	b.totals = append(b.totals, make([]int64, len(b.search.domains)-len(b.totals))...)
	for _, a := range addends {
		b.totals[a.variable] += a.factor
	}
	combined := addends[:0]
	for _, a := range addends {
		if total := b.totals[a.variable]; total != 0 {
			combined = append(combined, addend{a.variable, total})
			b.totals[a.variable] = 0
		}
	}
	return combined
}

// comparison writes a condition as a sum that is zero, or at most zero, exactly when it holds:
//
//	a = b               a - b = 0
//	a < b               a - b + 1 ≤ 0
//	c1 and … and cn     n - Σ c ≤ 0
//	c1 or … or cn       1 - Σ c ≤ 0
func (b *builder) comparison(n Node) (sum linear, relation kind, ok bool) {
	switch e := &b.model.nodes[n]; e.op {
	case Equal:
		sum, ok = b.flatten(0, scaled{e.a, 1}, scaled{e.b, -1})
		return sum, sumIsZero, ok
	case Less:
		sum, ok = b.flatten(1, scaled{e.a, 1}, scaled{e.b, -1})
	case And:
		literals := b.literals(n)
		sum, ok = b.flatten(int64(len(literals)), literals...)
	case Or:
		sum, ok = b.flatten(1, b.literals(n)...)
	default:
	}
	return sum, sumAtMostZero, ok
}

// literals gives the operands of a chain of "and", or of "or", each with the factor -1.
func (b *builder) literals(chain Node) []scaled {
	op := b.model.nodes[chain].op
	literals := []scaled{{chain, -1}}
	for i := 0; i < len(literals) && len(literals) < mostLiterals; {
		if e := &b.model.nodes[literals[i].node]; e.op == op {
			literals[i].node = e.a
			literals = append(literals, scaled{e.b, -1})
		} else {
			i++
		}
	}
	return literals
}

// reduce divides a sum by the greatest common divisor of its factors, which shows at once that 2x + 2y is never
// odd. The constant of an inequality is rounded up.
func (sum *linear) reduce(relation kind) {
	var common int64
	for _, a := range sum.addends {
		for other := max(a.factor, -a.factor); other != 0; {
			common, other = other, common%other
		}
	}
	if common <= 1 {
		return
	}
	if relation == sumIsZero && sum.constant%common != 0 {
		*sum = linear{constant: 1}
		return
	}
	sum.constant = -floorDivide(-sum.constant, common)
	for i := range sum.addends {
		sum.addends[i].factor /= common
	}
}

// pair gives the two terms that are equal exactly when the sum is zero, if there are such.
func (sum *linear) pair() (x, y term, ok bool) {
	if len(sum.addends) != 2 {
		return x, y, false
	}
	a, b := sum.addends[0], sum.addends[1]
	return term{a.variable, sum.constant * a.factor}, term{variable: b.variable}, a.factor == -b.factor && (a.factor == 1 || a.factor == -1)
}
