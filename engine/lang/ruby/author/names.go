package author

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// dependency returns a name that the clue uses and that the statements it would pass may set.
func dependency(clue placedClue, passed code.Span) string {
	var used, set []string
	for _, statement := range clue.block.Statements {
		switch span := statement.Extent(); {
		case clue.outer.Contains(span):
			used = freeNames(statement)
		case passed.Contains(span) && soleClue(statement) == nil:
			set = append(set, namesSet(statement)...)
		}
	}
	for _, name := range used {
		if slices.Contains(set, name) {
			return name
		}
	}
	return ""
}

// freeNames lists the names in a node, but for the parameters of its own blocks.
func freeNames(root syntax.Node) []string {
	var names []string
	own := map[*syntax.Scope]bool{}
	syntax.Walk(root, func(node syntax.Node) bool {
		if block, ok := node.(*syntax.Block); ok {
			own[block.Scope] = true
		}
		if local, ok := node.(*syntax.Local); !ok || !own[local.Scope] {
			if name := nameOf(node); name != "" {
				names = append(names, name)
			}
		}
		return true
	})
	return names
}

func nameOf(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.Local:
		return n.Name
	case *syntax.Const:
		return n.Name
	case *syntax.InstanceVar:
		return n.Name
	case *syntax.GlobalVar:
		return n.Name
	case *syntax.Call:
		if n.Receiver == nil {
			return n.Name
		}
	}
	return ""
}

// namesSet lists what a statement defines, assigns or adds to.
func namesSet(statement syntax.Node) []string {
	var names []string
	syntax.Walk(statement, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Def:
			names = append(names, n.Name)
			return false
		case *syntax.Class:
			names = append(names, n.Path.Name)
		case *syntax.Assign:
			names = append(names, freeNames(n.Target)...)
		case *syntax.OpAssign:
			names = append(names, freeNames(n.Target)...)
		case *syntax.MultiAssign:
			names = append(names, freeNames(n.Targets)...)
		case *syntax.Call:
			changers := []string{"<<", "push", "pop", "shift", "unshift", "concat", "delete"}
			if n.Receiver != nil && slices.Contains(changers, n.Name) {
				names = append(names, freeNames(n.Receiver)...)
			}
		}
		return true
	})
	return names
}
