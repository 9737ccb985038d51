package solve

// cliqueAllowance bounds the look-ups that are spent on finding cliques, for a whole model.
const cliqueAllowance = 1 << 21

// An edge says that the variable from never equals the term to.
type edge struct {
	from int32
	to   term
}

// pairs is the graph of Quickest's constraints x ≠ y + k on narrow variables, which programs write by the hundred.
// A clique in it is an all-different, which is posted as one so that it can be counted and be a permutation. The
// other edges become one list for each variable, which is quicker to go through.
type pairs struct {
	// covered has every edge, both ways round, and says whether a clique has taken it.
	covered    map[edge]bool
	neighbours [][]term
	// The search for cliques has got to the variable next, having spent so much.
	next, spent int
}

// addPair posts x ≠ y, or saves it for the search for cliques.
func (b *builder) addPair(x, y term) {
	s := b.search
	if s.strategy != Quickest || s.domains[x.variable].width != narrow || s.domains[y.variable].width != narrow {
		b.addGroup([]term{x, y})
		return
	}
	p := &b.pairs
	if p.covered == nil {
		p.covered = map[edge]bool{}
	}
	p.neighbours = append(p.neighbours, make([][]term, len(s.domains)-len(p.neighbours))...)
	for _, e := range []edge{{x.variable, term{y.variable, y.offset - x.offset}}, {y.variable, term{x.variable, x.offset - y.offset}}} {
		if _, known := p.covered[e]; !known {
			p.covered[e] = false
			p.neighbours[e.from] = append(p.neighbours[e.from], e.to)
		}
	}
	s.work -= 8
}

// linkPairs posts the edges of one more variable, and reports false if none is left.
func (b *builder) linkPairs() bool {
	p := &b.pairs
	if p.next == len(p.neighbours) {
		return false
	}
	v, before := int32(p.next), p.spent
	p.next++
	for _, to := range p.neighbours[v] {
		if to.offset == 0 && !p.covered[edge{v, to}] && p.spent < cliqueAllowance {
			if clique := p.growClique(v, to); len(clique) > 2 && !b.search.inconsistent {
				p.cover(clique)
				b.requireDistinct(clique)
			}
		}
	}
	var rest []term
	for _, to := range p.neighbours[v] {
		if !p.covered[edge{v, to}] {
			rest = append(rest, to)
		}
	}
	b.addExclusions(v, rest)
	b.search.work -= 2 * (p.spent - before + len(p.neighbours[v]))
	return true
}

// growClique greedily adds to an edge each neighbour that differs from all the members so far.
func (p *pairs) growClique(v int32, first term) []term {
	clique := []term{{variable: v}, first}
	for _, candidate := range p.neighbours[v] {
		fits := candidate.offset == 0
		for i := 1; fits && i < len(clique); i++ {
			_, fits = p.covered[edge{clique[i].variable, candidate}]
			p.spent++
		}
		if fits {
			clique = append(clique, candidate)
		}
	}
	return clique
}

func (p *pairs) cover(clique []term) {
	for _, from := range clique {
		for _, to := range clique {
			if from != to {
				p.covered[edge{from.variable, to}] = true
			}
		}
	}
	p.spent += len(clique) * len(clique)
}
