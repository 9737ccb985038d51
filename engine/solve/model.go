package solve

import (
	"maps"
	"math/bits"
	"slices"
)

// A Node names an expression of a Model. Its operands always have smaller names.
// Every expression is an integer, with 0 and 1 for false and true.
type Node int32

const (
	// False and True are the constants 0 and 1 of every model.
	False Node = 0
	True  Node = 1
	// TooLarge stands for an expression that could pass Limit. Whatever is built on it is TooLarge too.
	TooLarge Node = -1
)

// Limit bounds the size of every value, which leaves room to add a few without overflow.
const Limit = 1 << 60

// NoClue is the cause of whatever no clue caused.
const NoClue = -1

const noChoice = -1

// An expression is one operation of the graph, with what can be told of it before any search.
type expression struct {
	op Op
	// a and b are operands, or for opElement and opDistinct the ends of a part of Model.lists.
	a, b   Node
	bounds interval
	// lastChoices holds the last three choices that the expression depends on, last first, padded with noChoice.
	// So [1] == noChoice says that it depends on at most one, and [2] == noChoice on at most two.
	lastChoices [3]int32
}

type expressionKey struct{ operands, op int64 }

// A choice is a decision variable. Callers name its values by position; its node takes values that rise with their
// positions, so that both sort alike.
type choice struct {
	node Node
	low  int64
	size int64
	// gaps has a bit for each value that is missing, counted from low.
	gaps uint64
}

// valueAt gives the value at a position: with gaps, that of the position-th bit that is no gap.
func (c *choice) valueAt(position int64) int64 {
	if c.gaps == 0 {
		return c.low + position
	}
	present := ^c.gaps
	for range position {
		present &= present - 1
	}
	return c.low + int64(bits.TrailingZeros64(present))
}

// positionOf is the inverse of valueAt: value - low, less the gaps below it.
func (c *choice) positionOf(value int64) int64 {
	distance := value - c.low
	return distance - int64(bits.OnesCount64(c.gaps&(1<<uint64(distance)-1)))
}

// A Constraint is a condition that must hold, and the clue that it is part of.
type Constraint struct {
	Condition Node
	Clue      int
}

// A Model is a puzzle. Its choices are numbered from 0 in the order of their making.
type Model struct {
	nodes       []expression
	lists       []Node
	choices     []choice
	constraints []Constraint
	interned    map[expressionKey]Node
}

// NewModel returns a model with no choices, which has one solution.
func NewModel() *Model {
	m := &Model{interned: make(map[expressionKey]Node, 64), nodes: make([]expression, 0, 64), choices: make([]choice, 0, 32), constraints: make([]Constraint, 0, 32)}
	m.Constant(0)
	m.Constant(1)
	return m
}

// Size measures the memory that the model takes, in expressions and their operands.
func (m *Model) Size() int { return len(m.nodes) + len(m.lists)/4 + len(m.constraints) }

// Choices counts the choices.
func (m *Model) Choices() int { return len(m.choices) }

// Values counts the values of a choice.
func (m *Model) Values(choice int) int64 { return m.choices[choice].size }

// Constraints lists the constraints in the order of their making.
func (m *Model) Constraints() []Constraint { return m.constraints }

// With returns a model with the same choices and expressions but other constraints.
// It is for searching only: expressions are added to the original, beforehand.
func (m *Model) With(constraints []Constraint) *Model {
	return &Model{nodes: m.nodes, lists: m.lists, choices: m.choices, constraints: constraints}
}

// Clone returns a copy that can grow by itself.
func (m *Model) Clone() *Model {
	return &Model{slices.Clone(m.nodes), slices.Clone(m.lists), slices.Clone(m.choices), slices.Clone(m.constraints), maps.Clone(m.interned)}
}

// Bounds gives limits that the expression never passes.
func (m *Model) Bounds(n Node) (low, high int64) {
	return m.nodes[n].bounds.low, m.nodes[n].bounds.high
}

// ChooseRange adds a choice among low..high, which must not be empty nor pass Limit.
func (m *Model) ChooseRange(low, high int64) Node {
	return m.addChoice(choice{low: low, size: high - low + 1}, high)
}

// Choose adds a choice among one or more values, which keep their order and their duplicates. Unless they rise and
// lie close together, the variable is the position, and the value is an Element of it.
func (m *Model) Choose(values []int64) Node {
	size := int64(len(values))
	low, high := values[0], values[size-1]
	rising := true
	for i := 1; i < len(values); i++ {
		rising = rising && values[i-1] < values[i]
	}
	switch {
	case rising && high-low+1 == size:
		return m.ChooseRange(low, high)
	case rising && high-low < wordSize:
		gaps := lowBits(high - low + 1)
		for _, value := range values {
			gaps &^= 1 << uint64(value-low)
		}
		return m.addChoice(choice{low: low, size: size, gaps: gaps}, high)
	}
	items := make([]Node, size)
	for i, value := range values {
		items[i] = m.Constant(value)
	}
	return m.Element(m.ChooseRange(0, size-1), items)
}

func (m *Model) addChoice(c choice, high int64) Node {
	index := int32(len(m.choices))
	c.node = m.add(expression{op: opChoice, bounds: interval{c.low, high}, lastChoices: [3]int32{index, noChoice, noChoice}})
	m.choices = append(m.choices, c)
	return c.node
}

// At gives the condition that a choice takes the value at a position.
func (m *Model) At(choice int, position int64) Node {
	c := &m.choices[choice]
	return m.Apply(Equal, c.node, m.Constant(c.valueAt(position)))
}

// Require adds a clue's condition, split at each "and" so that each part can be tested early.
func (m *Model) Require(condition Node, clue int) {
	m.constraints = m.AppendParts(m.constraints, condition, clue)
}

// AppendParts appends the constraints that Require would add.
func (m *Model) AppendParts(parts []Constraint, condition Node, clue int) []Constraint {
	var seen map[Node]bool
	for pending := []Node{condition}; len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if n == True || seen[n] {
			continue
		}
		switch e := m.nodes[n]; {
		case e.op == And:
			pending = append(pending, e.b, e.a)
		case e.op == opNot && m.nodes[e.a].op == Or:
			either := m.nodes[e.a]
			pending = append(pending, m.Not(either.b), m.Not(either.a))
		default:
			parts = append(parts, Constraint{n, clue})
		}
		if len(pending) > 0 {
			if seen == nil {
				seen = map[Node]bool{}
			}
			seen[n] = true
		}
	}
	return parts
}

func (m *Model) add(e expression) Node {
	m.nodes = append(m.nodes, e)
	return Node(len(m.nodes) - 1)
}

// list gives the operands of an element, index first, or the members of a distinct.
func (m *Model) list(e *expression) []Node { return m.lists[e.a:e.b] }

// operands appends the operands of any expression.
func (m *Model) operands(to []Node, e *expression) []Node {
	switch e.op {
	case opConstant, opChoice:
		return to
	case opElement, opDistinct:
		return append(to, m.list(e)...)
	default:
		return append(to, e.a, e.b)
	}
}

// ChoicesOf lists, in order, the choices that any of the expressions depends on.
func (m *Model) ChoicesOf(roots ...Node) []int {
	choices := []int{}
	seen := map[Node]bool{}
	for pending := slices.Clone(roots); len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if seen[n] {
			continue
		}
		seen[n] = true
		if e := &m.nodes[n]; e.op == opChoice {
			choices = append(choices, int(e.lastChoices[0]))
		} else {
			pending = m.operands(pending, e)
		}
	}
	slices.Sort(choices)
	return choices
}

// Members gives the expressions that a Distinct compares, and nil for any other node.
func (m *Model) Members(n Node) []Node {
	if e := &m.nodes[n]; e.op == opDistinct {
		return m.list(e)
	}
	return nil
}

// mergeLastChoices gives the three greatest of two falling lists, without repeats.
func mergeLastChoices(a, b [3]int32) [3]int32 {
	var merged [3]int32
	i, j := 0, 0
	for k := range merged {
		merged[k] = max(a[i], b[j])
		if a[i] == merged[k] {
			i++
		}
		if b[j] == merged[k] {
			j++
		}
	}
	return merged
}
