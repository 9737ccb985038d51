package data

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"ambler/engine/code"
)

// A ref is a variable as the text names it. Fields of the same name are one, whoever owns them.
// With both parts, it is a numbered element of the variable: place[0].
type ref struct {
	declared *code.Declaration
	field    string
}

// A role is what a variable is to a collection.
type role uint8

const (
	selects  role = iota // it is the index: a[i]
	halves               // an index is found midway between it and another
	leads                // an index is worked out from it: a[i + 1]
	iterates             // it takes each element in turn
	stored               // it is put in
)

// A use ties a variable to one axis of a collection: 0 for grid[i], and 1 for grid[_][i].
type use struct {
	collection ref
	axis       int
	role       role
}

// A usage is what the text says of how a program treats its collections.
type usage struct {
	uses map[ref][]use
	// axes is the most indexes that a collection is given at once, and walked says that one of
	// its elements is looped over.
	axes   map[ref]int
	walked map[ref]bool
	// compared and paired hold the variables that are the two sides of a test, or of a list.
	compared, paired [][2]ref
	// differences counts the sums and differences of two unknowns, which a test for a diagonal needs.
	differences int
	// mentions gives where each field is first named, and members the variable that is that field.
	mentions map[string]int
	members  map[string]string

	flows []flow
	calls []call
}

// A flow says that one variable's value is worked out from another's.
type flow struct {
	from, to ref
	role     role
}

// A call is one of a function of the program's own.
type call struct {
	callee    *code.Node
	arguments []*code.Node
}

func readUsage(debug *code.Debug) *usage {
	u := &usage{uses: map[ref][]use{}, axes: map[ref]int{}, walked: map[ref]bool{}, mentions: map[string]int{}, members: map[string]string{}}
	functions := map[string]*code.Node{}
	debug.Root.Walk(func(node *code.Node) bool {
		if node.Kind == code.FunctionNode {
			functions[node.Name] = node
		}
		return true
	})
	debug.Root.Walk(func(node *code.Node) bool {
		u.read(node)
		if callee := calleeOf(node, functions); callee != nil {
			u.calls = append(u.calls, call{callee, node.Arguments[:min(len(node.Arguments), len(callee.Locals))]})
		}
		return true
	})
	// Each round carries uses through one more assignment or call.
	for range 5 {
		u.spread()
	}
	return u
}

func calleeOf(node *code.Node, functions map[string]*code.Node) (callee *code.Node) {
	if node.Kind != code.CallNode || len(node.Arguments) == 0 {
		return nil
	}
	if kept := node.Operands[0].Variable; len(node.Operands) > len(node.Arguments) && kept != nil && kept.Assigned != nil {
		// A closure may be wrapped in what makes it a value.
		value := kept.Assigned.LastChild()
		if len(value.Operands) == 0 && len(value.Children) == 1 {
			value = value.Children[0]
		}
		if value.Kind == code.ClosureNode {
			return value
		}
	}
	return functions[node.Name]
}

func (u *usage) read(node *code.Node) {
	switch node.Kind {
	case code.VariableNode:
		if field := refOf(node.Variable).field; field != "" {
			u.members[field] = node.Variable.Name
			u.mention(field, node)
		}
	case code.LiteralNode:
		u.mention(node.Literal.Text, node)
	case code.ListNode, code.TargetsNode:
		u.paired = appendPair(u.paired, node.Children)
	case code.AssignNode:
		u.assign(node.Children[0], node.LastChild())
	case code.ForNode:
		u.iterate(code.Iteration{Over: node.Children[1], Item: node.Children[0].Variable})
	case code.CallNode:
		u.mention(node.Name, node)
		u.readCall(node)
	default:
	}
}

func (u *usage) mention(name string, node *code.Node) {
	if _, known := u.mentions[name]; !known {
		u.mentions[name] = node.Start
	}
}

func appendPair(pairs [][2]ref, nodes []*code.Node) [][2]ref {
	if len(nodes) != 2 || nodes[0].Variable == nil || nodes[1].Variable == nil {
		return pairs
	}
	return append(pairs, [2]ref{refOf(nodes[0].Variable), refOf(nodes[1].Variable)})
}

func (u *usage) readCall(node *code.Node) {
	if node.Iteration != nil {
		u.iterate(*node.Iteration)
	}
	switch node.Builtin {
	case code.Subscript, code.Fetch:
		u.index(node)
	case code.Append:
		u.store(node.Operands[0], node.LastChild())
	case code.Add, code.Subtract:
		if node.Operands[0].Literal == nil && node.LastChild().Literal == nil {
			u.differences++
		}
		if added := node.LastChild(); added.Kind == code.ListNode && len(added.Children) == 1 {
			u.store(node.Operands[0], added.Children[0])
		}
	case code.NoBuiltin:
		if len(node.Arguments) == 1 {
			u.compared = appendPair(u.compared, node.Operands)
		}
	default:
	}
}

func (u *usage) index(element *code.Node) {
	collection, axis, ok := rootOf(element.Operands[0])
	if !ok {
		return
	}
	indexes := []*code.Node{bare(element.Operands[1])}
	key := indexes[0]
	if key.Variable != nil && key.Variable.Assigned != nil {
		key = key.Variable.Assigned.LastChild()
	}
	// A key may be made of two indexes, as a list or as text.
	if parts := slices.DeleteFunc(slices.Clone(key.Children), func(part *code.Node) bool { return part.Literal != nil }); len(parts) == 2 &&
		(key.Kind == code.ListNode || key.Kind == code.OtherNode) {
		indexes = parts
	}
	u.axes[collection] = max(u.axes[collection], axis+len(indexes))
	for offset, index := range indexes {
		sources(index, selects, func(from ref, how role) { u.add(from, use{collection, axis + offset, how}) })
	}
}

func (u *usage) store(into, value *code.Node) {
	if collection, axis, ok := rootOf(into); ok && value.Variable != nil {
		u.add(refOf(value.Variable), use{collection, axis, stored})
	}
}

func (u *usage) assign(target, value *code.Node) {
	switch {
	case target.Variable != nil:
		u.derive(target.Variable, value)
	case target.Calls(code.Subscript):
		u.store(target.Operands[0], value)
	case target.Kind == code.TargetsNode && value.Kind == code.ListNode && len(target.Children) == len(value.Children):
		for i, each := range target.Children {
			u.assign(each, value.Children[i])
		}
	}
}

func (u *usage) derive(to *code.Declaration, value *code.Node) {
	sources(value, leads, func(from ref, how role) { u.flows = append(u.flows, flow{from, refOf(to), how}) })
}

func (u *usage) iterate(loop code.Iteration) {
	if over := bare(loop.Over); over.Kind == code.RangeNode && loop.Item != nil {
		u.derive(loop.Item, over)
	}
	if named := loop.Over.Variable; named != nil && named.Assigned != nil && named.Assigned.LastChild().Calls(code.Subscript) {
		u.iterate(code.Iteration{Over: named.Assigned.LastChild(), Item: loop.Item, Index: loop.Index})
	}
	collection, axis, ok := rootOf(loop.Over)
	if !ok {
		return
	}
	u.walked[collection] = u.walked[collection] || axis == 1
	if loop.Index != nil {
		u.add(refOf(loop.Index), use{collection, axis, selects})
	} else if loop.Item != nil {
		u.add(refOf(loop.Item), use{collection, axis, iterates})
	}
}

// mostUses bounds those of one variable.
const mostUses = 24

func (u *usage) add(variable ref, added use) {
	if known := u.uses[variable]; len(known) < mostUses && !slices.Contains(known, added) {
		u.uses[variable] = append(known, added)
	}
}

// spread gives a variable the uses of those that are worked out from it, and carries uses both ways through calls.
func (u *usage) spread() {
	for _, flow := range u.flows {
		for _, each := range u.uses[flow.to] {
			if each.role <= leads {
				u.add(flow.from, use{each.collection, each.axis, flow.role})
			}
		}
	}
	for _, call := range u.calls {
		for i, argument := range call.arguments {
			parameter := refOf(call.callee.Locals[i])
			sources(argument, selects, func(from ref, how role) {
				for _, each := range u.uses[parameter] {
					if outer, ok := call.outside(each.collection); ok && each.role <= leads {
						u.add(from, use{outer, each.axis, weaker(each.role, how)})
					}
				}
				for _, each := range u.uses[from] {
					if how == selects && each.role != iterates {
						u.add(parameter, use{call.inside(each.collection), each.axis, each.role})
					}
				}
			})
		}
	}
}

func weaker(inner, outer role) role {
	if outer == selects {
		return inner
	}
	return leads
}

// outside gives the caller's name for a collection of the callee's.
func (c call) outside(collection ref) (ref, bool) {
	if collection.declared == nil || collection.declared.Owner != c.callee {
		return collection, true
	}
	if i := slices.Index(c.callee.Locals, collection.declared); i < len(c.arguments) {
		outer, axis, ok := rootOf(c.arguments[i])
		return outer, ok && axis == 0
	}
	return ref{}, false
}

// inside gives the callee's name for a collection of the caller's.
func (c call) inside(collection ref) ref {
	for i, argument := range c.arguments {
		if argument.Variable != nil && refOf(argument.Variable) == collection {
			return refOf(c.callee.Locals[i])
		}
	}
	return collection
}

// has says whether a variable has a use on an axis of any of some collections.
func (u *usage) has(variable ref, collections []ref, axis int, roles ...role) bool {
	return slices.ContainsFunc(u.uses[variable], func(each use) bool {
		return each.axis == axis && slices.Contains(roles, each.role) && slices.Contains(collections, each.collection)
	})
}

// exists says whether some variable passes a test.
func (u *usage) exists(test func(ref) bool) bool {
	for variable := range u.uses {
		if test(variable) {
			return true
		}
	}
	return false
}

func refOf(variable *code.Declaration) ref {
	if variable.Storage == code.Member {
		return ref{field: strings.TrimLeftFunc(variable.Name, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) })}
	}
	return ref{declared: variable}
}

// bare takes off parentheses.
func bare(node *code.Node) *code.Node {
	for (node.Kind == code.BodyNode || node.Kind == code.GroupNode) && len(node.Children) == 1 {
		node = node.Children[0]
	}
	return node
}

// rootOf gives the collection that an expression leads into, and through how many indexes.
func rootOf(node *code.Node) (collection ref, depth int, ok bool) {
	switch node = bare(node); {
	case node.Variable != nil:
		return refOf(node.Variable), 0, true
	case node.Kind == code.LogicalNode:
		return rootOf(node.Children[0])
	case node.Calls(code.Subscript) || node.Calls(code.Fetch):
		collection, depth, ok = rootOf(node.Operands[0])
		return collection, depth + 1, ok
	}
	return ref{field: node.Name}, 0, node.Calls(code.Field) || node.Kind == code.CallNode && len(node.Children) == 0
}

// sources visits the variables that give a position its place. In a sum that is the first, as
// the rest are offsets.
func sources(node *code.Node, how role, visit func(ref, role)) {
	switch node = bare(node); {
	case node.Variable != nil:
		visit(refOf(node.Variable), how)
	case node.Calls(code.Subscript) && node.Operands[0].Variable != nil && node.LastChild().Literal != nil:
		visit(ref{node.Operands[0].Variable, strconv.Itoa(node.LastChild().Literal.Int)}, how)
	case node.Calls(code.Field):
		visit(ref{field: node.Name}, how)
	case node.Kind == code.RangeNode:
		for _, end := range node.Children {
			sources(end, how, visit)
		}
	case node.Calls(code.Add) || node.Calls(code.Subtract):
		found := 0
		if node.Has(isHalving) || how == halves {
			how = halves
		} else {
			how = leads
		}
		for _, operand := range node.Operands {
			if found == 0 || how == halves {
				sources(operand, how, func(from ref, how role) { found++; visit(from, how) })
			}
		}
	case isHalving(node):
		sources(node.Operands[0], halves, visit)
	}
}

// isHalving knows (a + b) / 2 by its shape, so that a shift counts too.
func isHalving(node *code.Node) bool {
	if node.Kind != code.CallNode || len(node.Operands) != 2 || node.Operands[1].Literal == nil {
		return false
	}
	sum, by := bare(node.Operands[0]), node.Operands[1].Literal.Int
	return (sum.Calls(code.Add) || sum.Calls(code.Subtract)) && sum.LastChild().Literal == nil &&
		(node.Builtin == code.Divide && by == 2 || node.Builtin == code.NoBuiltin && by == 1)
}
