package solve

// branch opens a choice point, or reports false if every choice is made.
func (s *Search) branch() bool {
	var next int32
	switch {
	case s.inOrder:
		next = s.nextInOrder()
	case s.strategy == Propagate:
		next = s.firstFail()
	default:
		next = s.domainOverWeight()
	}
	if next == noChoice {
		return false
	}
	d := &s.domains[s.choices[next].variable]
	p := &s.points[s.depth]
	p.value, p.rank, p.size, p.checkpoint, p.choice = d.low-1, -1, d.size(), s.checkpoint(), next
	s.depth++
	return true
}

// nextInOrder gives the choice after the latest one made. Quickest skips those that propagation has fixed.
func (s *Search) nextInOrder() int32 {
	next := 0
	if s.depth > 0 {
		next = int(s.points[s.depth-1].choice) + 1
	}
	for s.strategy == Quickest && next < len(s.choices) && s.domains[s.choices[next].variable].fixed() {
		next++
	}
	if next == len(s.choices) {
		return noChoice
	}
	return int32(next)
}

// firstFail gives the open choice with the smallest domain, and the earliest among equals.
func (s *Search) firstFail() int32 {
	if s.openCount == 0 {
		return noChoice
	}
	open := s.open[:s.openCount]
	s.work -= len(open) / 8
	best, fewest := 0, int64(4*Limit)
	for i, c := range open {
		if size := s.domains[s.choices[c].variable].size(); size < fewest || size == fewest && c < open[best] {
			best, fewest = i, size
		}
	}
	s.openCount--
	open[best], open[s.openCount] = open[s.openCount], open[best]
	return open[s.openCount]
}

// domainOverWeight gives the open choice with the least size² / weight, where the weight counts the failures that
// it took part in. This is the dom/wdeg heuristic, with weights on variables. It drops fixed choices from open on
// the way.
func (s *Search) domainOverWeight() int32 {
	open, count := s.open, s.openCount
	best, bestSquare, bestWeight := int32(noChoice), 1.0, 0.0
	for i := 0; i < count; {
		c := open[i]
		v := s.choices[c].variable
		d := &s.domains[v]
		if d.fixed() {
			count--
			open[i], open[count] = open[count], c
			continue
		}
		// The two ratios are compared by multiplying across.
		if size, weight := float64(d.size()), float64(s.weights[v]); size*size*bestWeight < bestSquare*weight {
			best, bestSquare, bestWeight = c, size*size, weight
		}
		i++
	}
	s.work -= s.openCount / 8
	s.openCount = count
	return best
}

// firstWeight is every variable's weight before any failure, so that the first few do not count for too much.
const firstWeight = 16

// raiseWeights adds to the weights of the variables of a propagator that has failed.
func (s *Search) raiseWeights(p *propagator) {
	for _, a := range p.addends {
		s.weights[a.variable]++
	}
	if p.kind != permutation {
		for _, t := range p.terms {
			s.weights[t.variable]++
		}
	}
}
