package code

import "slices"

// Debug is a program's debug information. A compiler fills in the exported fields and calls Link;
// every question about the text is then answered from the tree, in the same way for all languages.
type Debug struct {
	Heading Heading
	// Root is a BodyNode.
	Root  *Node
	Clues []Clue
	// Comments holds the one that stands beside an assignment.
	Comments map[*Node]string
	// Nonlocals holds the variables of every other Storage, by name.
	Nonlocals map[string]*Declaration

	functions map[Span]*Node
	innermost map[Span]*Node
	locals    map[localName]*Declaration
	used      map[string]bool
}

type localName struct {
	owner *Node
	name  string
}

// A Heading is what the opening comment says of a program.
type Heading struct {
	Title string
	Story string // its lines joined by spaces, its paragraphs by a newline
	Board string // the word after "board:", or ""
}

// A Clue is a call of Require. Instruction.Clue counts them, in the order of the text.
type Clue struct {
	Call, Condition *Node
	Wording         string // the comment beside it, or ""
}

// Link sets each node's Parent, and each variable's Owner and Assigned.
func (d *Debug) Link() *Debug {
	d.functions, d.innermost, d.locals = map[Span]*Node{}, map[Span]*Node{}, map[localName]*Declaration{}
	d.Root.Walk(func(node *Node) bool {
		for _, child := range node.Children {
			child.Parent = node
		}
		for _, local := range node.Locals {
			local.Owner, d.locals[localName{node, local.Name}] = node, local
		}
		switch node.Kind {
		case FunctionNode, ClosureNode, ClassNode:
			d.functions[node.Span] = node
		case AssignNode:
			if variable := node.Children[0].Variable; variable != nil && variable.Assigned == nil {
				variable.Assigned = node
			}
		default:
		}
		return true
	})
	return d
}

// At gives the innermost node that contains a span, or else the Root.
func (d *Debug) At(span Span) *Node {
	node, known := d.innermost[span]
	if known {
		return node
	}
	for node = d.Root; ; {
		index := slices.IndexFunc(node.Children, func(child *Node) bool { return child.Contains(span) })
		if index < 0 {
			d.innermost[span] = node
			return node
		}
		node = node.Children[index]
	}
}

// NodeOf gives the node of one of the program's functions. For one with no scope of its own, such
// as the body of a for loop, it is the Root.
func (d *Debug) NodeOf(function *Function) *Node {
	if node := d.functions[function.Span]; node != nil && function.Kind != MainKind {
		return node
	}
	return d.Root
}

// Local gives the variable of a name among a node's Locals, or nil.
func (d *Debug) Local(owner *Node, name string) *Declaration { return d.locals[localName{owner, name}] }

// Statement gives the statement that a span is part of, with any condition that trails it.
func (d *Debug) Statement(span Span) Span {
	innermost := d.At(span)
	for node := innermost; node != nil; node = node.Parent {
		if node.Kind != BodyNode {
			span = node.Span
		} else if guard := node.Parent; node != innermost && (guard == nil || guard.Kind != IfNode || guard.Start != node.Start) {
			break
		}
	}
	return span
}

// IsUsed reports whether anything looks at a node's value. One that is returned counts if some
// call of a function of that name has its value used, and so on outwards.
func (d *Debug) IsUsed(node *Node) bool {
	used, function := node.Consumer()
	return used || function != nil && d.IsResultUsed(function)
}

// IsResultUsed reports whether any call uses what a FunctionNode or a ClosureNode returns.
func (d *Debug) IsResultUsed(function *Node) bool {
	if function.Kind != FunctionNode {
		return !function.Parent.Calls(ForEach)
	}
	if d.used == nil {
		d.findUsedResults()
	}
	return d.used[function.Name]
}

func (d *Debug) findUsedResults() {
	var pending []string
	returns := map[string][]string{} // the calls whose values each function returns
	d.Root.Walk(func(call *Node) bool {
		if call.Kind != CallNode {
			return true
		}
		if used, function := call.Consumer(); used {
			pending = append(pending, call.Name)
		} else if function != nil {
			returns[function.Name] = append(returns[function.Name], call.Name)
		}
		return true
	})
	for d.used = map[string]bool{}; len(pending) > 0; pending = pending[1:] {
		if name := pending[0]; !d.used[name] {
			d.used[name], pending = true, append(pending, returns[name]...)
		}
	}
}

// Consumer follows the node's value outwards, until it is used, dropped, or returned from a FunctionNode.
func (n *Node) Consumer() (used bool, returnedFrom *Node) {
	for node := n; node.Parent != nil; node = node.Parent {
		isFirst, isLast := node == node.Parent.Children[0], node == node.Parent.LastChild()
		switch around := node.Parent; around.Kind {
		case BodyNode, GroupNode:
			if !isLast {
				return false, nil
			}
		case IfNode, LogicalNode:
			if isFirst {
				return true, nil
			}
		case WhileNode, ForNode, ClassNode:
			return !isLast, nil
		case ClosureNode:
			return !isLast || !around.Parent.Calls(ForEach), nil
		case FunctionNode:
			return !isLast, around
		case ReturnNode:
			for around != nil && around.Kind != FunctionNode {
				around = around.Parent
			}
			return around == nil, around
		default:
			return true, nil
		}
	}
	return false, nil
}
