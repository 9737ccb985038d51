package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// ClueCount gives the number of clues in the text.
func (p *Program) ClueCount() int { return len(p.File.ClueCalls) }

// FirstChoice gives where the text first calls choose, if it does.
func (p *Program) FirstChoice() (at code.Span, ok bool) { return p.firstCall("choose") }

// FirstCapture gives where the text first captures a continuation, if it does.
func (p *Program) FirstCapture() (at code.Span, ok bool) { return p.firstCall("callcc") }

func (p *Program) firstCall(name string) (at code.Span, ok bool) {
	if call := p.File.FirstCall(name); call != nil {
		return call.Span, true
	}
	return at, false
}

// Constants names those that the top level assigns.
func (p *Program) Constants() (names []string) {
	for _, statement := range p.File.Body.Statements {
		if assign, ok := statement.(*syntax.Assign); ok {
			if constant, ok := assign.Target.(*syntax.Const); ok && constant.Owner == nil {
				names = append(names, constant.Name)
			}
		}
	}
	return names
}

// Assignments gives the variable that each call is assigned to, and those that a loop assigns.
func (p *Program) Assignments() (targets map[code.Span]string, reused map[string]bool) {
	targets, reused = map[code.Span]string{}, map[string]bool{}
	var loops []code.Span
	syntax.Walk(p.File.Body, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.While, *syntax.For, *syntax.Block:
			loops = append(loops, n.Extent())
			if loop, ok := n.(*syntax.For); ok {
				if local, ok := loop.Target.(*syntax.Local); ok {
					reused[local.Name] = true
				}
			}
		case *syntax.Assign:
			if local, ok := n.Target.(*syntax.Local); ok {
				targets[n.Value.Extent()] = local.Name
				reused[local.Name] = reused[local.Name] || local.Scope == p.File.Scope && anyHolds(loops, n.Span)
			}
		}
		return true
	})
	return targets, reused
}
