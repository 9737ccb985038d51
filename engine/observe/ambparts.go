package observe

import (
	"slices"

	"ambler/engine/code"
)

// ambParts are the parts of a text that build an amb out of continuations.
type ambParts struct {
	// machinery spans the functions that make it up.
	machinery []code.Span
	// ambNames are those of them that capture a continuation.
	ambNames map[string]bool
	// holders name the variables that captured continuations are put in.
	holders map[string]bool
}

func findAmbParts(root *code.Node) ambParts {
	parts := ambParts{ambNames: map[string]bool{}, holders: map[string]bool{}}
	root.Walk(func(node *code.Node) bool {
		if receivesContinuation(node) && len(node.Locals) > 0 {
			parts.findHolders(node)
		}
		return true
	})
	parts.findMachinery(root)
	return parts
}

func receivesContinuation(node *code.Node) bool {
	return node.Kind == code.ClosureNode && node.Parent.Calls(code.Capture)
}

func (a *ambParts) findHolders(closure *code.Node) {
	closure.LastChild().Walk(func(node *code.Node) bool {
		if node.Variable == closure.Locals[0] {
			if target := node.Destination().Target; target != nil && target.Variable != nil && closure.Contains(target.Span) {
				a.holders[target.Variable.Name] = true
			}
		}
		return true
	})
}

// findMachinery finds the functions that capture continuations, those that they call, the program's
// own test of a clue, and the small functions that do nothing but pass a failure on to these.
func (a *ambParts) findMachinery(root *code.Node) {
	var functions []*code.Node
	root.Walk(func(node *code.Node) bool {
		if node.Kind == code.FunctionNode {
			functions = append(functions, node)
		}
		return node.Kind != code.FunctionNode
	})
	names := map[string]bool{}
	for _, function := range functions {
		if body := function.LastChild(); body.Has(func(node *code.Node) bool { return node.Calls(code.Capture) }) {
			names[function.Name], a.ambNames[function.Name] = true, true
			body.Walk(func(call *code.Node) bool {
				names[call.Name] = names[call.Name] || call.Overridden
				return true
			})
		}
	}
	isPart := func(node *code.Node) bool { return names[node.Name] || node.Builtin == code.Require }
	callsPart := func(node *code.Node) bool { return node.Kind == code.CallNode && isPart(node) }
	for _, function := range functions {
		if body := function.LastChild(); isPart(function) || isGuard(body) && body.Has(callsPart) {
			a.machinery = append(a.machinery, function.Span)
		}
	}
}

// isGuard says that a body is one conditional statement, such as "ok or backtrack".
func isGuard(body *code.Node) bool {
	if body.Kind != code.BodyNode || len(body.Children) != 1 || !isConditional(body.Children[0]) {
		return false
	}
	condition := body.Children[0].Children[0]
	if condition.Calls(code.Not) {
		condition = condition.Operands[0]
	}
	return condition.Calls(code.Callback) || condition.Variable != nil && condition.Variable.Storage == code.Local
}

func isConditional(node *code.Node) bool {
	return node.Kind == code.IfNode || node.Kind == code.LogicalNode
}

func (a *ambParts) inMachinery(at code.Span) bool {
	return slices.ContainsFunc(a.machinery, func(function code.Span) bool { return function.Contains(at) })
}
