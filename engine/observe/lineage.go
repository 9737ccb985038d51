package observe

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// lineage gives the nodes that contain a span, innermost first.
func (t *text) lineage(at code.Span) []syntax.Node {
	nodes, known := t.lineages[at]
	if known {
		return nodes
	}
	for level := []syntax.Node{t.file.Body}; ; {
		index := slices.IndexFunc(level, func(node syntax.Node) bool { return node.Extent().Contains(at) })
		if index < 0 {
			break
		}
		nodes = append(nodes, level[index])
		level = syntax.Children(level[index])
	}
	slices.Reverse(nodes)
	t.lineages[at] = nodes
	return nodes
}

// statement gives the statement that a span is part of, with any trailing if or unless.
func (t *text) statement(at code.Span) code.Span {
	lineage, found := t.lineage(at), at
	for index, node := range lineage {
		if _, isBody := node.(*syntax.Body); !isBody {
			found = node.Extent()
			continue
		}
		if index == 0 {
			continue
		}
		if index+1 == len(lineage) {
			break
		}
		if guard, ok := lineage[index+1].(*syntax.If); !ok || guard.Start != node.Extent().Start {
			break
		}
	}
	return found
}

// culprit gives the condition on account of which a call fails: that of the conditional
// around it, or else its last argument. It is nil for a call that just fails.
func (t *text) culprit(call code.Span) syntax.Node {
	for _, node := range t.lineage(call) {
		switch node := node.(type) {
		case *syntax.Call:
			if node.Span == call && len(node.Args) > 0 {
				return node.Args[len(node.Args)-1]
			}
		case *syntax.If:
			if !node.Condition.Extent().Contains(call) {
				return node.Condition
			}
		case *syntax.Logical:
			if !node.Left.Extent().Contains(call) {
				return node.Left
			}
		case *syntax.Def, *syntax.Block:
			return nil
		}
	}
	return nil
}

// A home is where the value of a call is put.
type home struct {
	target syntax.Node
	// among says that the value becomes one element of the target, not the whole of it.
	among bool
}

// homeOf finds the assignment or append, within its method, that takes a call's value.
func (t *text) homeOf(call code.Span) (found home, ok bool) {
	lineage := t.lineage(call)
	for index, node := range lineage {
		switch node := node.(type) {
		case *syntax.Assign:
			return home{node.Target, found.among}, true
		case *syntax.OpAssign:
			return home{node.Target, found.among}, true
		case *syntax.MultiAssign:
			if values, isList := node.Value.(*syntax.Array); isList && index > 1 {
				if place := slices.Index(values.Elements, lineage[index-2]); place >= 0 && place < len(node.Targets.Items) {
					return home{target: node.Targets.Items[place]}, true
				}
			}
			return home{node.Targets, true}, true
		case *syntax.Call:
			appends := node.Name == "<<" || node.Name == "push" || node.Name == "append"
			if appends && node.Receiver != nil && !node.Receiver.Extent().Contains(call) {
				return home{node.Receiver, true}, true
			}
		case *syntax.Array, *syntax.Hash, *syntax.Block:
			found.among = true
		case *syntax.Def:
			return found, false
		case *syntax.Body:
			// Only the last statement's value goes anywhere.
			if last := len(node.Statements) - 1; index > 0 && lineage[index-1] != node.Statements[last] {
				return found, false
			}
		}
	}
	return found, false
}
