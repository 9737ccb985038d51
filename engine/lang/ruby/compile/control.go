package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// branch jumps to a label if node's truth is the one given, and otherwise goes on.
func (b *builder) branch(node syntax.Node, truth bool, to label) {
	switch n := node.(type) {
	case *syntax.Bool:
		if n.Value == truth {
			b.jump(code.Jump, to, n.Span)
		}
		return
	case *syntax.Logical:
		if n.Or == truth {
			b.branch(n.Left, truth, to)
			b.branch(n.Right, truth, to)
		} else {
			decided := b.newLabel()
			b.branch(n.Left, !truth, decided)
			b.branch(n.Right, truth, to)
			b.place(decided)
		}
		return
	case *syntax.Call:
		if n.Name == "!" && n.Receiver != nil && !n.Safe && len(n.Args) == 0 && !b.unit.defines["!"] {
			b.branch(n.Receiver, !truth, to)
			return
		}
		if b.unit.isBuiltin(n, "block_given?") {
			b.jump(jumpWhen(truth), to, n.Span, code.Block)
			return
		}
	}
	mark := b.top
	b.jump(jumpWhen(truth), to, node.Extent(), b.value(node))
	b.top = mark
}

func jumpWhen(truth bool) code.Op {
	if truth {
		return code.JumpIf
	}
	return code.JumpUnless
}

func (b *builder) logical(n *syntax.Logical, hint code.Operand) code.Operand {
	done := b.newLabel()
	if hint == discarded {
		b.branch(n.Left, n.Or, done)
		b.expression(n.Right, discarded)
		b.place(done)
		return b.literal(code.Literal{})
	}
	result := b.temporary()
	b.expression(n.Left, result)
	b.jump(jumpWhen(n.Or), done, n.Left.Extent(), result)
	b.expression(n.Right, result)
	b.place(done)
	return result
}

func (b *builder) conditional(n *syntax.If, dst code.Operand) {
	otherwise, done := b.newLabel(), b.newLabel()
	first, second, truth := n.Then, n.Else, false
	if first == nil {
		first, second, truth = second, nil, true
	}
	b.branch(n.Condition, truth, otherwise)
	b.optional(first, dst, n.Span)
	if dst != returned && (second != nil || dst != discarded) {
		b.jump(code.Jump, done, n.Span)
	}
	b.place(otherwise)
	b.optional(second, dst, n.Span)
	b.place(done)
}

func (b *builder) cases(n *syntax.Case, dst code.Operand) {
	done := b.newLabel()
	var subject code.Operand
	if n.Subject != nil {
		subject = b.steady(n.Subject)
	}
	for _, when := range n.Whens {
		matched, next := b.newLabel(), b.newLabel()
		for i, test := range when.Tests {
			truth, to := true, matched
			if i == len(when.Tests)-1 {
				truth, to = false, next
			}
			if mark := b.top; n.Subject == nil && isSplat(test) {
				b.jump(jumpWhen(truth), to, test.Extent(), b.helper(mark, fresh, "__any_true?", test.Extent(), b.value(test)))
				b.top = mark
			} else if n.Subject == nil {
				b.branch(test, truth, to)
			} else {
				b.match(test, subject, truth, to)
			}
		}
		b.place(matched)
		b.optional(when.Body, dst, n.Span)
		if dst != returned {
			b.jump(code.Jump, done, n.Span)
		}
		b.place(next)
	}
	b.optional(n.Else, dst, n.Span)
	b.place(done)
}

// match is branch for "pattern === subject". A splat matches if any of its elements does.
func (b *builder) match(pattern syntax.Node, subject code.Operand, truth bool, to label) {
	mark, span := b.top, pattern.Extent()
	if isSplat(pattern) {
		b.jump(jumpWhen(truth), to, span, b.helper(mark, fresh, "__match_any?", span, b.value(pattern), subject))
	} else {
		b.jump(jumpWhen(truth), to, span, b.send(mark, fresh, b.value(pattern), "===", span, subject))
	}
	b.top = mark
}

func (b *builder) loop(n *syntax.While) code.Operand {
	result, body := b.temporary(), b.newLabel()
	loop := &region{kind: loopRegion, value: result, again: b.newLabel(), exit: b.newLabel()}
	if !n.BodyFirst {
		b.jump(code.Jump, loop.again, n.Span)
	}
	b.within(loop, func() {
		b.place(body)
		b.optional(n.Body, discarded, n.Span)
		b.place(loop.again)
		b.note(code.StatementStep, n.Condition.Extent())
		b.branch(n.Condition, !n.Until, body)
	})
	b.move(result, b.literal(code.Literal{}), n.Span)
	b.place(loop.exit)
	return result
}
