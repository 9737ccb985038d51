package solve

import (
	"math"
	"slices"
)

// A check is the test of a constraint that becomes possible once a certain choice is made.
type check struct {
	constraint int32
	// ahead says that one choice is left, for forward checking.
	ahead bool
}

// A level holds what becomes possible when a choice is made. Level 0 is before any.
type level struct {
	computes []Node
	checks   []check
}

// A checker is the inference of Early and Forward. Since they make the choices in order, it is known beforehand at
// which depth each expression gets its value and each constraint can be tested.
type checker struct {
	evaluator
	levels []level
	// plans remembers how to work out an expression again for another value of its last choice.
	plans   map[Node][]Node
	forward bool
	// done counts the checks of the current level that have been made.
	done  int
	taken []int64
}

func newChecker(m *Model, forward bool) *checker {
	c := &checker{evaluator: newEvaluator(m), levels: make([]level, len(m.choices)+1), plans: map[Node][]Node{}, forward: forward}
	conditions := make([]Node, len(m.constraints))
	for i, constraint := range m.constraints {
		conditions[i] = constraint.Condition
	}
	needed, _ := c.plan(nil, 0, math.MaxInt, conditions...)
	for _, n := range needed {
		at := &c.levels[m.nodes[n].lastChoices[0]+1]
		at.computes = append(at.computes, n)
	}
	schedule := func(choice int32, job check) {
		at := &c.levels[choice+1]
		if len(at.checks) == 0 || at.checks[len(at.checks)-1] != job {
			at.checks = append(at.checks, job)
		}
	}
	for i, constraint := range m.constraints {
		members := m.Members(constraint.Condition)
		for _, member := range members {
			schedule(m.nodes[member].lastChoices[0], check{constraint: int32(i)})
			if c.looksAhead(member) {
				schedule(m.nodes[member].lastChoices[1], check{constraint: int32(i)})
			}
		}
		if latest := m.nodes[constraint.Condition].lastChoices; members == nil && c.looksAhead(constraint.Condition) {
			schedule(latest[1], check{int32(i), true})
		} else if members == nil {
			schedule(latest[0], check{int32(i), false})
		}
	}
	return c
}

func (c *checker) clone() *checker {
	copied := *c
	copied.values = slices.Clone(c.values)
	copied.visits, copied.walk = make([]int32, len(c.visits)), 0
	copied.pending, copied.sorted, copied.taken = nil, nil, nil
	return &copied
}

// looksAhead says whether an expression's last choice is one whose values can be struck.
func (c *checker) looksAhead(n Node) bool {
	last := c.model.nodes[n].lastChoices[0]
	return c.forward && last != noChoice && c.model.choices[last].size <= MostStruck
}

// check does the work of the current depth, or as much as is allowed, and gives the phase that follows.
func (c *checker) check(s *Search) phase {
	at := &c.levels[s.depth]
	if c.done == 0 {
		if s.depth > 0 {
			c.values[c.model.choices[s.depth-1].node] = s.points[s.depth-1].value
		}
		c.run(at.computes)
		s.work -= len(at.computes) / 2
	}
	for c.done < len(at.checks) {
		job := at.checks[c.done]
		c.done++
		s.cause = job.constraint
		holds := c.perform(s, job)
		s.newlyFixedCount = 0
		if !holds {
			c.done = 0
			return failing
		}
		if s.work <= 0 {
			return inferring
		}
	}
	c.done, s.newlyFixedCount = 0, 0
	return branching
}

func (c *checker) perform(s *Search, job check) bool {
	condition := c.model.constraints[job.constraint].Condition
	if members := c.model.Members(condition); members != nil {
		return c.checkDistinct(s, members)
	}
	if job.ahead {
		return c.forwardCheck(s, condition, []int64{0})
	}
	s.Tests++
	s.work--
	return c.values[condition] != 0
}

// forwardCheck removes the values of an expression's last choice that would give it a forbidden value. Those are
// sorted, and for a condition they are just 0.
func (c *checker) forwardCheck(s *Search, n Node, forbidden []int64) bool {
	last := c.model.nodes[n].lastChoices[0]
	v, node := s.choices[last].variable, c.model.choices[last].node
	if base, shift := c.model.splitOffset(n); base == node {
		s.Tests++
		s.work -= len(forbidden)
		for _, value := range forbidden {
			if !s.remove(v, value-shift) {
				return false
			}
		}
		return true
	}
	plan, planned := c.plans[n]
	if !planned {
		plan, _ = c.plan(nil, last, math.MaxInt, n)
		c.plans[n] = plan
	}
	for value := s.domains[v].low; value <= s.domains[v].high; value = s.nextValue(v, value) {
		c.values[node] = value
		c.run(plan)
		s.Tests++
		s.work -= 1 + len(plan)/2
		if _, found := slices.BinarySearch(forbidden, c.values[n]); found && !s.remove(v, value) {
			return false
		}
	}
	return true
}

// checkDistinct fails if two members that have values are equal. Forward then removes those values from the
// members that lack only one choice: all of them if it has just come to that, and otherwise only the latest.
func (c *checker) checkDistinct(s *Search, members []Node) bool {
	made := int32(s.depth - 1)
	var latest []int64
	c.taken = c.taken[:0]
	for _, member := range members {
		last := c.model.nodes[member].lastChoices[0]
		if last <= made {
			c.taken = append(c.taken, c.values[member])
		}
		if last == made && c.forward {
			latest = append(latest, c.values[member])
		}
	}
	s.work -= len(members)
	s.Tests += truth(len(c.taken) > 0)
	if hasRepeat(c.taken) {
		return false
	}
	slices.Sort(latest)
	for _, member := range members {
		choices := c.model.nodes[member].lastChoices
		if choices[0] <= made || choices[1] > made || !c.looksAhead(member) {
			continue
		}
		forbidden := latest
		if choices[1] == made {
			forbidden = c.taken
		}
		if len(forbidden) > 0 && !c.forwardCheck(s, member, forbidden) {
			return false
		}
	}
	return true
}
