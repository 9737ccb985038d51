package solve

import (
	"math"
	"slices"
)

// An evaluator works out expressions from the values of their choices.
type evaluator struct {
	model  *Model
	values []int64
	// visits marks the nodes that the walk numbered walk has met.
	visits  []int32
	walk    int32
	pending []Node
	sorted  []int64
}

func newEvaluator(m *Model) evaluator {
	values := make([]int64, len(m.nodes))
	for n := range m.nodes {
		values[n] = m.nodes[n].bounds.low
	}
	return evaluator{model: m, values: values, visits: make([]int32, len(m.nodes))}
}

// Evaluate gives the value of every node when the choices stand at the given positions.
// A choice at -1 is not made, and what depends on it means nothing.
func (m *Model) Evaluate(positions []int64) []int64 {
	ev := newEvaluator(m)
	ev.assign(positions)
	var all []Node
	for n := range m.nodes {
		if m.nodes[n].op > opChoice {
			all = append(all, Node(n))
		}
	}
	ev.run(all)
	return ev.values
}

// Evaluator gives a function like Evaluate that is quick for many answers, since it works out
// only the roots and reuses its result.
func (m *Model) Evaluator(roots []Node) func(positions []int64) []int64 {
	ev := newEvaluator(m)
	plan, _ := ev.plan(nil, 0, math.MaxInt, roots...)
	return func(positions []int64) []int64 {
		ev.assign(positions)
		ev.run(plan)
		return ev.values
	}
}

func (ev *evaluator) assign(positions []int64) {
	for i, position := range positions {
		c := &ev.model.choices[i]
		ev.values[c.node] = c.valueAt(max(position, 0))
	}
}

// Decided says of every node whether it depends only on choices that are made.
func (m *Model) Decided(positions []int64) []bool {
	decided := make([]bool, len(m.nodes))
	var operands []Node
	for n := range m.nodes {
		e := &m.nodes[n]
		operands = m.operands(operands[:0], e)
		decided[n] = (e.op != opChoice || positions[e.lastChoices[0]] >= 0) &&
			!slices.ContainsFunc(operands, func(operand Node) bool { return !decided[operand] })
	}
	return decided
}

// Culprits lists what the choices made so far violate outright: conditions that are false, and the members of a
// Distinct that are equal.
func (m *Model) Culprits(constraints []Constraint, positions []int64) []Node {
	values, decided := m.Evaluate(positions), m.Decided(positions)
	var culprits []Node
	for _, constraint := range constraints {
		members := m.Members(constraint.Condition)
		if members == nil && decided[constraint.Condition] && values[constraint.Condition] == 0 {
			culprits = append(culprits, constraint.Condition)
		}
		first := map[int64]Node{}
		for _, member := range members {
			if other, taken := first[values[member]]; decided[member] && taken {
				culprits = append(culprits, other, member)
			} else if decided[member] {
				first[values[member]] = member
			}
		}
	}
	return culprits
}

// plan lists the operations under the roots that depend on the choice numbered since or a later one, operands
// first. It reports false if there are more than most.
func (ev *evaluator) plan(to []Node, since int32, most int, roots ...Node) ([]Node, bool) {
	ev.walk++
	ev.pending = append(ev.pending[:0], roots...)
	for len(ev.pending) > 0 {
		n := ev.pending[len(ev.pending)-1]
		ev.pending = ev.pending[:len(ev.pending)-1]
		e := &ev.model.nodes[n]
		if e.op <= opChoice || e.lastChoices[0] < since || ev.visits[n] == ev.walk {
			continue
		}
		if len(to) == most {
			return to, false
		}
		ev.visits[n] = ev.walk
		to = append(to, n)
		ev.pending = ev.model.operands(ev.pending, e)
	}
	slices.Sort(to)
	return to, true
}

func (ev *evaluator) run(plan []Node) {
	m, values := ev.model, ev.values
	for _, n := range plan {
		switch e := &m.nodes[n]; e.op {
		case opElement:
			// The list starts with the index, which is followed by the items.
			values[n] = values[m.lists[int64(e.a)+1+values[m.lists[e.a]]]]
		case opDistinct:
			ev.sorted = ev.sorted[:0]
			for _, member := range m.list(e) {
				ev.sorted = append(ev.sorted, values[member])
			}
			values[n] = truth(!hasRepeat(ev.sorted))
		default:
			values[n] = e.op.apply(values[e.a], values[e.b])
		}
	}
}

// hasRepeat sorts the values, and says whether one occurs twice.
func hasRepeat(values []int64) bool {
	slices.Sort(values)
	return len(slices.Compact(values)) < len(values)
}
