package solve

import "slices"

var noChoices = [3]int32{noChoice, noChoice, noChoice}

// Constant gives the expression for a number.
func (m *Model) Constant(value int64) Node {
	if value < -Limit || value > Limit {
		return TooLarge
	}
	key := expressionKey{value, int64(opConstant)}
	n, ok := m.interned[key]
	if !ok {
		n = m.add(expression{op: opConstant, bounds: interval{value, value}, lastChoices: noChoices})
		m.interned[key] = n
	}
	return n
}

// ConstantOf gives the value of an expression that depends on no choice.
func (m *Model) ConstantOf(n Node) (value int64, ok bool) {
	return m.nodes[n].bounds.low, m.nodes[n].op == opConstant
}

// Not negates a condition.
func (m *Model) Not(condition Node) Node {
	if condition != TooLarge && m.nodes[condition].op == opNot {
		return m.nodes[condition].a
	}
	return m.Apply(opNot, condition, False)
}

// Apply gives the expression "a op b". Abs ignores b; And and Or take conditions.
func (m *Model) Apply(op Op, a, b Node) Node {
	if a == TooLarge || b == TooLarge {
		return TooLarge
	}
	x, constantA := m.ConstantOf(a)
	y, constantB := m.ConstantOf(b)
	switch {
	case constantA && constantB:
		return m.Constant(op.apply(x, y))
	case constantA && op.commutes():
		return m.Apply(op, b, a)
	case op == Add || op == Subtract:
		return m.sum(op, a, b)
	case op == Multiply && a == b:
		return m.Apply(Power, a, m.Constant(2))
	case (op == And || op == Or) && a == b, (op == Multiply || op == And) && b == True, op == Or && b == False:
		return a
	case (op == And || op == Multiply) && b == False, op == Or && b == True:
		return b
	case op == Equal && b == True && m.isCondition(a):
		return a
	case op == Equal && b == False && m.isCondition(a):
		return m.Not(a)
	}
	return m.intern(op, a, b)
}

func (m *Model) isCondition(n Node) bool {
	return m.nodes[n].bounds.low >= 0 && m.nodes[n].bounds.high <= 1
}

// intern gives the one node for "a op b", so that equal expressions are shared (hash consing).
func (m *Model) intern(op Op, a, b Node) Node {
	if a == TooLarge || b == TooLarge {
		return TooLarge
	}
	key := expressionKey{int64(a)<<32 | int64(b), int64(op)}
	if n, ok := m.interned[key]; ok {
		return n
	}
	span := op.bounds(m.nodes[a].bounds, m.nodes[b].bounds)
	if span.low < -Limit || span.high > Limit {
		return TooLarge
	}
	n := m.add(expression{op: op, a: a, b: b, bounds: span, lastChoices: mergeLastChoices(m.nodes[a].lastChoices, m.nodes[b].lastChoices)})
	m.interned[key] = n
	return n
}

// sum gives a + b or a - b. It keeps a constant outermost, so that "x + 1 + 2" is seen to be x + 3.
func (m *Model) sum(op Op, a, b Node) Node {
	baseA, shiftA := m.splitOffset(a)
	baseB, shiftB := m.splitOffset(b)
	base := baseA
	if baseB != False {
		base = m.intern(op, baseA, baseB)
	}
	if shift := op.apply(shiftA, shiftB); shift != 0 {
		return m.intern(Add, base, m.Constant(shift))
	}
	return base
}

// splitOffset writes an expression as base + shift, where shift is a constant. The base of a constant is 0.
func (m *Model) splitOffset(n Node) (base Node, shift int64) {
	switch e := &m.nodes[n]; {
	case e.op == opConstant:
		return False, e.bounds.low
	case e.op == Add && m.nodes[e.b].op == opConstant:
		return e.a, m.nodes[e.b].bounds.low
	}
	return n, 0
}

// If gives "condition ? then : otherwise", as logic or as a sum where it is one,
// since those propagate far better.
func (m *Model) If(condition, then, otherwise Node) Node {
	switch {
	case condition == TooLarge || then == TooLarge || otherwise == TooLarge:
		return TooLarge
	case then == otherwise || condition == True:
		return then
	case condition == False:
		return otherwise
	case m.nodes[condition].op == opNot:
		return m.If(m.nodes[condition].a, otherwise, then)
	}
	if m.isCondition(then) && m.isCondition(otherwise) {
		then, otherwise = m.assuming(then, condition, True), m.assuming(otherwise, condition, False)
		switch {
		case otherwise == False:
			return m.Apply(And, condition, then)
		case then == True:
			return m.Apply(Or, condition, otherwise)
		case then == False:
			return m.Apply(And, m.Not(condition), otherwise)
		case otherwise == True:
			return m.Apply(Or, m.Not(condition), then)
		}
	}
	if step, ok := m.difference(then, otherwise); ok {
		if counted := m.Apply(Add, otherwise, m.Apply(Multiply, condition, m.Constant(step))); counted != TooLarge {
			return counted
		}
	}
	return m.Element(condition, []Node{otherwise, then})
}

// assuming simplifies the condition n, where the condition known has the value True or False.
func (m *Model) assuming(n, known, value Node) Node {
	switch {
	case n == known:
		return value
	case m.nodes[n].op == opNot && m.nodes[n].a == known:
		return m.Not(value)
	}
	return n
}

// difference gives a - b if that is plainly a constant.
func (m *Model) difference(a, b Node) (int64, bool) {
	baseA, shiftA := m.splitOffset(a)
	baseB, shiftB := m.splitOffset(b)
	return shiftA - shiftB, baseA == baseB
}

// Element gives items[index]. An index past either end stands for that end.
func (m *Model) Element(index Node, items []Node) Node {
	if index == TooLarge || slices.Contains(items, TooLarge) {
		return TooLarge
	}
	if m.nodes[index].bounds.low < 0 {
		index = m.Apply(Max, index, False)
	}
	if last := int64(len(items) - 1); m.nodes[index].bounds.high > last {
		index = m.Apply(Min, index, m.Constant(last))
	}
	reach := m.nodes[index].bounds
	if m.nodes[index].op == opConstant {
		return items[reach.low]
	}
	if base, shift, ok := m.progression(items[reach.low : reach.high+1]); ok {
		return m.Apply(Add, base, m.Apply(Multiply, m.Apply(Subtract, index, m.Constant(reach.low)), m.Constant(shift)))
	}
	span := m.nodes[items[reach.low]].bounds
	for _, item := range items[reach.low : reach.high+1] {
		span = span.hull(m.nodes[item].bounds)
	}
	return m.addList(opElement, span, append([]Node{index}, items...))
}

// progression says whether items[i] = first + step*i for a step of 0 or 1, in which case no look-up is needed.
func (m *Model) progression(items []Node) (first Node, step int64, ok bool) {
	if len(items) > 1 && items[1] != items[0] {
		step = 1
	}
	for i, item := range items {
		if distance, ok := m.difference(item, items[0]); !ok || distance != step*int64(i) {
			return 0, 0, false
		}
	}
	return items[0], step, true
}

// Distinct gives the condition that no two of the members are equal.
func (m *Model) Distinct(members []Node) Node {
	switch {
	case slices.Contains(members, TooLarge):
		return TooLarge
	case len(members) < 2:
		return True
	}
	var constants []int64
	for _, member := range members {
		if value, ok := m.ConstantOf(member); ok {
			constants = append(constants, value)
		}
	}
	if len(constants) == len(members) {
		return m.Constant(truth(!hasRepeat(constants)))
	}
	return m.addList(opDistinct, interval{0, 1}, members)
}

func (m *Model) addList(op Op, span interval, list []Node) Node {
	latest := noChoices
	for _, n := range list {
		latest = mergeLastChoices(latest, m.nodes[n].lastChoices)
	}
	start := Node(len(m.lists))
	m.lists = append(m.lists, list...)
	return m.add(expression{op: op, a: start, b: Node(len(m.lists)), bounds: span, lastChoices: latest})
}
