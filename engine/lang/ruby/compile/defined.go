package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// defined compiles defined?(node). An exception on the way, as from a receiver, gives nil.
func (b *builder) defined(node syntax.Node) code.Operand {
	result, undefined, span := b.temporary(), b.newLabel(), node.Extent()
	b.move(result, b.literal(code.Literal{}), span)
	handled := b.produce(b.top, fresh, code.Instruction{Op: code.GetGlobal, Name: currentError, Span: span})
	exception, start := b.temporary(), len(b.function.Code)
	b.load(code.Literal{Kind: code.FrozenStringLiteral, Text: b.requireDefined(node, undefined)}, span, result)
	b.jump(code.Jump, undefined, span)
	b.handle(start, b.newLabel(), exception, false)
	b.do(code.Instruction{Op: code.SetGlobal, Name: currentError, Args: []code.Operand{handled}, Span: span})
	b.place(undefined)
	b.top = result + 1
	return result
}

// requireDefined jumps to undefined unless node is defined, and names what kind of thing it is.
func (b *builder) requireDefined(node syntax.Node, undefined label) string {
	mark, span := b.top, node.Extent()
	defer func() { b.top = mark }()
	switch n := node.(type) {
	case *syntax.Local:
		return "local-variable"
	case *syntax.Self:
		return "self"
	case *syntax.Nil:
		return "nil"
	case *syntax.Bool:
		return span.Text(b.unit.file.Source)
	case *syntax.Assign, *syntax.OpAssign, *syntax.MultiAssign:
		return "assignment"
	case *syntax.InstanceVar:
		b.require("has_ivar", undefined, span, b.symbol(n.Name))
		return "instance-variable"
	case *syntax.GlobalVar:
		if name := globalName(n); specialGlobals[name] == 0 {
			b.require("has_global", undefined, span, b.symbol(name))
		}
		return "global-variable"
	case *syntax.ClassVar:
		b.require("has_class_variable", undefined, span, b.symbol(n.Name))
		return "class variable"
	case *syntax.Const:
		b.requireConstant(n, undefined)
		return "constant"
	case *syntax.Yield:
		b.jump(code.JumpUnless, undefined, span, code.Block)
		return "yield"
	case *syntax.Super:
		if b.scope.outermost().kind == code.MethodKind || b.scope.kind == code.LambdaKind {
			b.require("has_super", undefined, span)
		} else {
			b.jump(code.Jump, undefined, span)
		}
		return "super"
	case *syntax.Call:
		if n.Block == nil {
			b.requireMethod(n, undefined)
			return "method"
		}
	case *syntax.Array, *syntax.Hash, *syntax.Splat:
		for _, part := range syntax.Children(n) {
			b.requireDefined(part, undefined)
		}
	case *syntax.Begin:
		if len(n.Rescues) == 0 && n.Ensure == nil {
			return b.requireDefined(n.Body, undefined)
		}
	case *syntax.Body:
		switch len(n.Statements) {
		case 0:
			return "nil"
		case 1:
			return b.requireDefined(n.Statements[0], undefined)
		}
	}
	return "expression"
}

// require jumps to undefined unless a primitive gives true.
func (b *builder) require(test string, undefined label, span code.Span, args ...code.Operand) {
	mark := b.top
	b.jump(code.JumpUnless, undefined, span, b.primitive(mark, fresh, test, span, args...))
	b.top = mark
}

// requireConstant gives the constant's owner.
func (b *builder) requireConstant(constant *syntax.Const, undefined label) (owner code.Operand) {
	if constant.Owner != nil {
		owner = b.definedValue(constant.Owner, undefined)
	} else {
		owner = b.constantOwner(constant)
	}
	b.require("has_constant", undefined, constant.Span, owner, b.symbol(constant.Name))
	return owner
}

// requireMethod gives the call's receiver.
func (b *builder) requireMethod(call *syntax.Call, undefined label) code.Operand {
	for _, arg := range call.Args {
		b.requireDefined(arg, undefined)
	}
	receiver := code.Self
	if call.Receiver != nil {
		receiver = b.definedValue(call.Receiver, undefined)
	}
	b.require("has_method", undefined, call.Span, receiver, b.symbol(call.Name), b.boolean(call.Receiver == nil))
	return receiver
}

// definedValue is requireDefined and then value, with each link of a chain evaluated once.
func (b *builder) definedValue(node syntax.Node, undefined label) code.Operand {
	mark := b.top
	switch n := node.(type) {
	case *syntax.Const:
		return b.readConstant(n, b.requireConstant(n, undefined), mark, fresh)
	case *syntax.Call:
		if n.Receiver != nil && n.Block == nil {
			return b.callOn(b.requireMethod(n, undefined), n, mark, fresh)
		}
	}
	b.requireDefined(node, undefined)
	return b.value(node)
}
