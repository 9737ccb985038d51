package solve

const (
	// tableAllowance bounds the operations that are spent on filling tables, for a whole model.
	tableAllowance = 1 << 21
	// mostTabulated is the size of the largest expression that is turned into a table.
	mostTabulated = 512
)

// A builder compiles a model to a network, a constraint at a time. An expression that cannot be folded into its
// user gets an auxiliary variable, and a propagator that keeps the two equal.
type builder struct {
	evaluator
	search  *Search
	network network
	// next counts through the constraints twice: those on a single choice go first.
	next int
	// variables holds each expression's variable, and madeFor the constraint for which it was made.
	variables, madeFor []int32
	// undefined lists the expressions that have a variable, but no propagator yet.
	undefined   []Node
	memberships []membership
	pairs       pairs
	allowance   int

	// These are scratch space.
	factors, totals []int64
	reached, steps  []Node
}

func newBuilder(s *Search) *builder {
	count := len(s.model.nodes)
	return &builder{
		evaluator: newEvaluator(s.model),
		search:    s,
		variables: make([]int32, count),
		madeFor:   make([]int32, count),
		factors:   make([]int64, count),
		allowance: tableAllowance,
	}
}

// build compiles for as long as work is allowed. Constraints on a single choice go first, since the smaller
// domains that they leave make for smaller tables.
func (b *builder) build() {
	s, constraints := b.search, b.model.constraints
	if b.next == 0 && s.strategy == Quickest {
		b.mergeEqualChoices()
	}
	for ; s.work > 0; s.work -= 4 {
		if last := len(b.undefined) - 1; last >= 0 {
			n := b.undefined[last]
			b.undefined = b.undefined[:last]
			b.define(n, term{variable: b.variables[n]})
			continue
		}
		if b.next == 2*len(constraints) || s.inconsistent {
			if !s.inconsistent && b.linkPairs() {
				continue
			}
			b.finish()
			return
		}
		index, early := b.next%len(constraints), b.next < len(constraints)
		b.next++
		if condition := constraints[index].Condition; early == (b.model.nodes[condition].lastChoices[1] == noChoice) {
			s.cause = int32(index)
			b.require(condition)
		}
	}
}

// mergeEqualChoices lets one variable serve for choices that a constraint x = y + k ties together. It is
// union-find with path splitting, where each link carries an offset.
func (b *builder) mergeEqualChoices() {
	s, m := b.search, b.model
	// parents holds, for each variable, the term that it equals.
	parents := make([]term, len(s.domains))
	for v := range parents {
		parents[v].variable = int32(v)
	}
	find := func(t term) term {
		for up := parents[t.variable]; up.variable != t.variable; up = parents[t.variable] {
			above := parents[up.variable]
			parents[t.variable] = term{above.variable, up.offset + above.offset}
			t = term{up.variable, t.offset + up.offset}
		}
		return t
	}
	for _, constraint := range m.constraints {
		e := &m.nodes[constraint.Condition]
		if e.op != Equal {
			continue
		}
		baseX, _ := m.splitOffset(e.a)
		baseY, _ := m.splitOffset(e.b)
		if m.nodes[baseX].op != opChoice || m.nodes[baseY].op != opChoice {
			continue
		}
		x, y := find(b.term(e.a)), find(b.term(e.b))
		if x.variable != y.variable && s.domains[x.variable].width == narrow && s.domains[y.variable].width == narrow {
			s.newlyFixedCount = 0
			if s.inconsistent = !s.intersect(x.variable, s.bitsFor(y, x)); s.inconsistent {
				return
			}
			parents[y.variable] = term{x.variable, x.offset - y.offset}
		}
	}
	for i, t := range s.choices {
		s.choices[i] = find(t)
	}
}

// term gives what stands for an expression. Propagate shares no variables between
// clues, so that each strike is put down to the right one.
func (b *builder) term(n Node) term {
	s := b.search
	base, shift := b.model.splitOffset(n)
	switch e := &b.model.nodes[base]; e.op {
	case opConstant:
		return term{zero, shift}
	case opChoice:
		t := s.choices[e.lastChoices[0]]
		return term{t.variable, t.offset + shift}
	default:
		constraints := b.model.constraints
		if b.variables[base] == zero || s.strategy == Propagate && constraints[b.madeFor[base]].Clue != constraints[s.cause].Clue {
			b.variables[base], b.madeFor[base] = s.addVariable(e.bounds), s.cause
			b.undefined = append(b.undefined, base)
		}
		return term{b.variables[base], shift}
	}
}

func (b *builder) terms(nodes ...Node) []term {
	terms := make([]term, len(nodes))
	for i, n := range nodes {
		terms[i] = b.term(n)
	}
	return terms
}

// require posts a condition that must hold, with the strongest propagator that is cheap for it.
func (b *builder) require(condition Node) {
	m := b.model
	n, wanted := condition, term{zero, 1}
	if e := &m.nodes[n]; e.op == opNot {
		n, wanted = e.a, term{zero, 0}
	}
	switch e := &m.nodes[n]; {
	case e.op == opDistinct && wanted.offset == 1:
		b.requireDistinct(b.terms(m.list(e)...))
	case e.lastChoices[1] == noChoice && b.tabulate(condition, term{zero, 1}):
	case e.op == Equal && wanted.offset == 0 && b.requireAbsNotEqual(e):
	case !b.isPlainComparison(e) && b.tabulate(condition, term{zero, 1}):
	default:
		b.define(n, wanted)
	}
}

// isPlainComparison says whether a condition is x + j = y + k or x + j < y + k. A sum propagates those fully with
// no table.
func (b *builder) isPlainComparison(e *expression) bool {
	if e.op != Equal && e.op != Less {
		return false
	}
	x, _ := b.model.splitOffset(e.a)
	y, _ := b.model.splitOffset(e.b)
	return b.model.nodes[x].op == opChoice && b.model.nodes[y].op == opChoice
}

// requireAbsNotEqual posts |x| ≠ k as x ≠ k and x ≠ -k, which need no auxiliary variable. It reports whether it
// could.
func (b *builder) requireAbsNotEqual(equal *expression) bool {
	abs := &b.model.nodes[equal.a]
	distance, constant := b.model.ConstantOf(equal.b)
	if abs.op != Abs || !constant || distance < 0 {
		return false
	}
	above, fitsAbove := b.flatten(-distance, scaled{abs.a, 1})
	below, fitsBelow := b.flatten(distance, scaled{abs.a, 1})
	if fitsAbove && fitsBelow {
		b.addSum(above, sumIsZero, term{zero, 0})
		b.addSum(below, sumIsZero, term{zero, 0})
	}
	return fitsAbove && fitsBelow
}

// define posts result = n. For a condition that must hold or fail, result is the constant 1 or 0.
func (b *builder) define(n Node, result term) {
	e := &b.model.nodes[n]
	if result.variable != zero && e.lastChoices[1] == noChoice && b.tabulate(n, result) {
		return
	}
	if sum, relation, ok := b.comparison(n); ok {
		b.addSum(sum, relation, result)
		return
	}
	if _, _, isSum := b.model.summands(nil, n); isSum || e.op == opChoice {
		if sum, ok := b.flatten(-result.offset, scaled{n, 1}); ok {
			sum.addends = append(sum.addends, addend{result.variable, -1})
			b.addSum(sum, sumIsZero, term{zero, 1})
			return
		}
	}
	switch e.op {
	case opElement:
		b.add(propagator{kind: element, result: result, terms: b.terms(b.model.list(e)...)})
	case opDistinct:
		b.add(propagator{kind: reifiedDistinct, result: result, terms: b.terms(b.model.list(e)...)})
	default:
		b.add(propagator{kind: binaryOperation, op: e.op, result: result, terms: b.terms(e.a, e.b)})
	}
}

func (b *builder) add(p propagator) {
	p.cause = b.search.cause
	b.network.propagators = append(b.network.propagators, p)
}

// addSum posts result ⇔ the sum stands in a relation to 0. x ≠ y + k has a quicker propagator of its own.
func (b *builder) addSum(sum linear, relation kind, result term) {
	sum.reduce(relation)
	required := relation == sumIsZero && result.variable == zero
	if x, y, ok := sum.pair(); ok && required && result.offset == 0 {
		b.addPair(x, y)
	} else if len(sum.addends) > 0 || !required || truth(sum.constant == 0) != result.offset {
		b.add(propagator{kind: relation, result: result, constant: sum.constant, addends: sum.addends})
	}
}
