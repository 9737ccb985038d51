package compile

import (
	"math/big"
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// batch is the most operands that one instruction takes. Longer lists are built in parts.
const batch = code.MaxOperands - 3

// expression compiles a node whose value is wanted in dst: a register, discarded or returned.
// It writes dst only at the very end, so dst may be a variable that the node reads.
func (b *builder) expression(node syntax.Node, dst code.Operand) {
	mark := b.top
	switch n := node.(type) {
	case *syntax.Body:
		b.statements(n, dst)
	case *syntax.Sequence:
		last := len(n.Items) - 1
		for _, item := range n.Items[:last] {
			b.expression(item, discarded)
		}
		b.expression(n.Items[last], dst)
	case *syntax.If:
		b.conditional(n, dst)
	case *syntax.Case:
		b.cases(n, dst)
	case *syntax.Jump:
		b.leave(n)
	default:
		b.deliver(b.compute(node, dst), dst, node.Extent())
	}
	b.top = mark
}

// optional is expression for a node that may be absent, and then means nil.
func (b *builder) optional(node syntax.Node, dst code.Operand, span code.Span) {
	if node == nil {
		node = &syntax.Nil{Span: span}
	}
	b.expression(node, dst)
}

func (b *builder) statements(body *syntax.Body, dst code.Operand) {
	if len(body.Statements) == 0 {
		b.optional(nil, dst, body.Span)
	}
	for i, statement := range body.Statements {
		if !b.stepsByItself(statement) {
			b.note(code.StatementStep, statement.Extent())
		}
		if i < len(body.Statements)-1 {
			b.expression(statement, discarded)
		} else {
			b.expression(statement, dst)
		}
	}
}

// stepsByItself reports whether a statement's step is its test, as for a clue or a loop.
func (b *builder) stepsByItself(statement syntax.Node) bool {
	switch n := statement.(type) {
	case *syntax.While:
		return true
	case *syntax.Call:
		return b.clueNumber(n) > 0
	}
	return false
}

// value compiles a node and gives where its value is. The caller frees the temporaries.
func (b *builder) value(node syntax.Node) code.Operand {
	if node == nil {
		return b.literal(code.Literal{})
	}
	return b.compute(node, fresh)
}

func (b *builder) values(nodes []syntax.Node) []code.Operand {
	operands := make([]code.Operand, len(nodes))
	for i, node := range nodes {
		operands[i] = b.value(node)
	}
	return operands
}

// compute is value with a hint of where the value is wanted, which it may ignore.
func (b *builder) compute(node syntax.Node, hint code.Operand) code.Operand {
	mark := b.top
	switch n := node.(type) {
	case *syntax.Nil:
		return b.literal(code.Literal{})
	case *syntax.Self:
		return code.Self
	case *syntax.Bool:
		return b.boolean(n.Value)
	case *syntax.Symbol:
		return b.symbol(n.Name)
	case *syntax.Int:
		return b.integer(n, hint)
	case *syntax.Float:
		return b.load(code.Literal{Kind: code.FloatLiteral, Float: n.Value}, n.Span, hint)
	case *syntax.String:
		if b.unit.file.FrozenStrings {
			return b.load(code.Literal{Kind: code.FrozenStringLiteral, Text: n.Value}, n.Span, hint)
		}
		return b.load(code.Literal{Kind: code.StringLiteral, Text: n.Value}, n.Span, hint)
	case *syntax.Interpolation:
		return b.interpolation(n, hint)
	case *syntax.Array:
		return b.array(n.Elements, n.Span, hint)
	case *syntax.Splat:
		return b.array([]syntax.Node{n}, n.Span, hint)
	case *syntax.Hash:
		return b.hash(n)
	case *syntax.Range:
		return b.produce(mark, hint, code.Instruction{Op: code.NewRange, Args: []code.Operand{b.value(n.Low), b.value(n.High), b.boolean(n.Exclusive)}, Span: n.Span})
	case *syntax.Local, *syntax.InstanceVar, *syntax.ClassVar, *syntax.GlobalVar, *syntax.Const:
		return b.read(n, hint)
	case *syntax.Assign:
		return b.assignment(n, hint)
	case *syntax.OpAssign:
		return b.operatorAssignment(n)
	case *syntax.MultiAssign:
		return b.multipleAssignment(n, hint)
	case *syntax.Call:
		return b.call(n, hint)
	case *syntax.Super:
		return b.super(n, hint)
	case *syntax.Yield:
		return b.invoke(mark, hint, code.Instruction{Op: code.Call, Span: n.Span}, code.Block, syntax.Arguments{Args: n.Args})
	case *syntax.Lambda:
		lambda, _ := b.closure(n.Block, n.Block.Body, hint)
		return lambda
	}
	return b.computeStatement(node, hint)
}

func (b *builder) computeStatement(node syntax.Node, hint code.Operand) code.Operand {
	switch n := node.(type) {
	case *syntax.Logical:
		return b.logical(n, hint)
	case *syntax.While:
		return b.loop(n)
	case *syntax.For:
		return b.forLoop(n, hint)
	case *syntax.Begin:
		return b.begin(n)
	case *syntax.Defined:
		return b.defined(n.Value)
	case *syntax.Def:
		return b.define(n, hint)
	case *syntax.Class:
		return b.class(n, hint)
	case *syntax.SingletonClass:
		return b.singletonClass(n, hint)
	case *syntax.Alias:
		return b.primitive(b.top, hint, "alias", n.Span, b.symbol(n.New), b.symbol(n.Old))
	case *syntax.Body, *syntax.Sequence, *syntax.If, *syntax.Case, *syntax.Jump:
		dst := b.destination(hint)
		b.expression(node, dst)
		return dst
	case *syntax.Targets: // a destructured parameter, passed on by a bare super
		if whole, own := b.scope.wholes[n]; own {
			return whole
		}
		return b.refuse("A bare super in a block, with a destructured parameter", n.Span)
	}
	panic("compile: unknown kind of node")
}

func (b *builder) load(literal code.Literal, span code.Span, hint code.Operand) code.Operand {
	return b.produce(b.top, hint, code.Instruction{Op: code.Load, Args: []code.Operand{b.literal(literal)}, Span: span})
}

func (b *builder) integer(n *syntax.Int, hint code.Operand) code.Operand {
	switch {
	case n.Big != nil:
		return b.load(code.Literal{Kind: code.BigLiteral, Big: n.Big}, n.Span, hint)
	case -smallLimit < n.Value && n.Value < smallLimit:
		return b.small(int(n.Value))
	}
	return b.load(code.Literal{Kind: code.BigLiteral, Big: big.NewInt(n.Value)}, n.Span, hint)
}

func (b *builder) interpolation(n *syntax.Interpolation, hint code.Operand) code.Operand {
	mark := b.top
	var parts []code.Operand
	for _, part := range n.Parts {
		if len(parts) == batch {
			parts = []code.Operand{b.produce(mark, fresh, code.Instruction{Op: code.Concat, Args: parts, Span: n.Span})}
		}
		if text, ok := part.(*syntax.String); ok {
			parts = append(parts, b.literal(code.Literal{Kind: code.StringLiteral, Text: text.Value}))
			continue
		}
		inner := b.top
		parts = append(parts, b.produce(inner, fresh, code.Instruction{Op: code.ToString, Args: []code.Operand{b.value(part)}, Span: part.Extent()}))
	}
	return b.produce(mark, hint, code.Instruction{Op: code.Concat, Args: parts, Span: n.Span})
}

func isSplat(node syntax.Node) bool {
	_, splat := node.(*syntax.Splat)
	return splat
}

// plainRun counts the leading elements that one instruction can take.
func plainRun(elements []syntax.Node) int {
	elements = elements[:min(len(elements), batch)]
	if splat := slices.IndexFunc(elements, isSplat); splat >= 0 {
		return splat
	}
	return len(elements)
}

// array builds a new array. Each later part makes a copy only in a resumable program,
// where a continuation taken midway must find the earlier parts as they were.
func (b *builder) array(elements []syntax.Node, span code.Span, hint code.Operand) code.Operand {
	mark, count := b.top, plainRun(elements)
	if count < len(elements) {
		hint = fresh
	}
	array := b.produce(mark, hint, code.Instruction{Op: code.NewArray, Args: b.values(elements[:count]), Span: span})
	for elements = elements[count:]; len(elements) > 0; elements = elements[count:] {
		inner := b.top
		var part code.Operand
		if count = plainRun(elements); count > 0 {
			part = b.array(elements[:count], span, fresh)
		} else {
			count, part = 1, b.splat(elements[0].(*syntax.Splat))
		}
		b.primitive(inner, array, "concat", span, array, part, b.boolean(b.unit.resumable))
	}
	return array
}

func (b *builder) splat(splat *syntax.Splat) code.Operand {
	mark := b.top
	return b.primitive(mark, fresh, "splat", splat.Span, b.value(splat.Value))
}

func (b *builder) hash(n *syntax.Hash) code.Operand {
	mark, pairs := b.top, n.Pairs
	var first []code.Operand
	for ; len(pairs) > 0 && pairs[0].Key != nil && len(first) < batch; pairs = pairs[1:] {
		first = append(first, b.value(pairs[0].Key), b.value(pairs[0].Value))
	}
	hash := b.helper(mark, fresh, "__hash", n.Span, first...)
	for _, pair := range pairs {
		inner := b.top
		if pair.Key == nil {
			b.helper(inner, fresh, "__double_splat", n.Span, hash, b.value(pair.Value))
		} else {
			b.helper(inner, fresh, "__add_pair", n.Span, hash, b.value(pair.Key), b.value(pair.Value))
		}
		b.top = inner
	}
	return hash
}
