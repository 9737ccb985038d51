package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

func (b *builder) call(call *syntax.Call, hint code.Operand) code.Operand {
	mark := b.top
	switch {
	case b.unit.isLambda(call):
		lambda, _ := b.closure(call.Block, call.Block.Body, hint)
		return lambda
	case b.unit.isBuiltin(call, "block_given?"):
		return b.send(mark, hint, code.Block, "!=", call.Span, b.literal(code.Literal{}))
	case b.unit.isBuiltin(call, "__method__"), b.unit.isBuiltin(call, "__callee__") && !b.unit.aliases:
		if b.scope.outermost().kind != code.MethodKind {
			return b.literal(code.Literal{})
		}
		return b.symbol(b.function.Name)
	}
	instruction := code.Instruction{Op: code.Send, Name: call.Name, Clue: b.clueNumber(call), Span: call.Span}
	if call.Receiver == nil && !call.Parens && len(call.Args) == 0 && call.Block == nil {
		instruction.Flags = code.BareName
	}
	receiver := b.receiver(call)
	if !call.Safe {
		return b.invoke(mark, hint, instruction, receiver, call.Arguments)
	}
	return b.unlessNil(receiver, call.Span, func() code.Operand {
		return b.invoke(b.top, fresh, instruction, receiver, call.Arguments)
	})
}

// clueNumber gives Instruction.Clue: a call makes a clue's step only if its condition is in sight.
func (b *builder) clueNumber(call *syntax.Call) int {
	if !call.IsClue() || len(call.Args) == 0 || plainRun(call.Args) < len(call.Args) {
		return 0
	}
	return b.unit.clues[call]
}

func (b *builder) receiver(call *syntax.Call) code.Operand {
	if call.Receiver == nil {
		return code.Self
	}
	return b.value(call.Receiver)
}

// unlessNil gives the value of action, or nil without running it if subject is nil.
func (b *builder) unlessNil(subject code.Operand, span code.Span, action func() code.Operand) code.Operand {
	result, present, done := b.temporary(), b.newLabel(), b.newLabel()
	b.jump(code.JumpUnlessSame, present, span, subject, b.literal(code.Literal{}))
	b.move(result, subject, span)
	b.jump(code.Jump, done, span)
	b.place(present)
	b.move(result, action(), span)
	b.place(done)
	b.top = result + 1
	return result
}

func (b *builder) super(super *syntax.Super, hint code.Operand) code.Operand {
	arguments, instruction := super.Arguments, code.Instruction{Op: code.Super, Name: b.function.Name, Span: super.Span}
	if super.Implicit {
		arguments.Args, instruction.Flags = forwarded(b.scope.outermost().params), code.BareName
	}
	return b.invoke(b.top, hint, instruction, code.Self, arguments)
}

// invoke compiles the arguments and the block of a Send, Super or Yield, then emits it.
func (b *builder) invoke(mark, hint code.Operand, instruction code.Instruction, receiver code.Operand, arguments syntax.Arguments) code.Operand {
	if receiver == code.Self {
		instruction.Flags |= code.OnSelf
	}
	args := b.arguments(arguments.Args, &instruction)
	block := b.literal(code.Literal{})
	var literal *code.Function
	switch pass := arguments.BlockPass; {
	case arguments.Block != nil:
		block, literal = b.closure(arguments.Block, arguments.Block.Body, fresh)
		literal.CallSite = len(b.function.Code)
	case pass != nil:
		inner := b.top
		block = b.primitive(inner, fresh, "to_block", pass.Extent(), b.value(pass))
	case instruction.Op == code.Super:
		block = code.Block
	}
	instruction.Args = append(append(make([]code.Operand, 0, 2+len(args)), receiver, block), args...)
	return b.produce(mark, hint, instruction)
}

func (b *builder) arguments(args []syntax.Node, instruction *code.Instruction) []code.Operand {
	if len(args) > 0 {
		if hash, ok := args[len(args)-1].(*syntax.Hash); ok && !hash.Braces {
			instruction.Flags |= code.HasKeywords
		}
	}
	if plainRun(args) == len(args) {
		return b.values(args)
	}
	instruction.Flags |= code.Splatted
	if splat, ok := args[0].(*syntax.Splat); ok && len(args) == 1 {
		return []code.Operand{b.splat(splat)}
	}
	return []code.Operand{b.array(args, instruction.Span, fresh)}
}

func (b *builder) forLoop(loop *syntax.For, hint code.Operand) code.Operand {
	mark := b.top
	values := b.value(loop.Values)
	block, body := b.closure(loop, loop.Body, fresh)
	body.CallSite = len(b.function.Code)
	return b.produce(mark, hint, code.Instruction{Op: code.Send, Name: "each", Args: []code.Operand{values, block}, Span: loop.Span})
}

// defined compiles defined?(node).
func (b *builder) defined(node syntax.Node) code.Operand {
	result, undefined, span := b.temporary(), b.newLabel(), node.Extent()
	b.move(result, b.literal(code.Literal{}), span)
	b.load(code.Literal{Kind: code.FrozenStringLiteral, Text: b.requireDefined(node, undefined)}, span, result)
	b.place(undefined)
	b.top = result + 1
	return result
}

// requireDefined jumps to undefined unless node is defined, and names what kind of thing it is.
func (b *builder) requireDefined(node syntax.Node, undefined label) string {
	mark, span := b.top, node.Extent()
	require := func(test string, args ...code.Operand) {
		b.jump(code.JumpUnless, undefined, span, b.primitive(mark, fresh, test, span, args...))
		b.top = mark
	}
	switch n := node.(type) {
	case *syntax.Local:
		return "local-variable"
	case *syntax.Self:
		return "self"
	case *syntax.Nil, *syntax.Bool:
		if word := span.Text(b.unit.file.Source); word == "nil" || word == "true" || word == "false" {
			return word
		}
	case *syntax.Assign, *syntax.OpAssign, *syntax.MultiAssign:
		return "assignment"
	case *syntax.InstanceVar:
		require("has_ivar", b.symbol(n.Name))
		return "instance-variable"
	case *syntax.GlobalVar:
		require("has_global", b.symbol(globalName(n)))
		return "global-variable"
	case *syntax.ClassVar:
		require("has_class_variable", b.symbol(n.Name))
		return "class variable"
	case *syntax.Const:
		if n.Owner != nil {
			b.requireDefined(n.Owner, undefined)
		}
		require("has_constant", b.constantOwner(n), b.symbol(n.Name))
		return "constant"
	case *syntax.Yield:
		b.jump(code.JumpUnless, undefined, span, code.Block)
		return "yield"
	case *syntax.Super:
		require("has_super")
		return "super"
	case *syntax.Call:
		for _, part := range append([]syntax.Node{n.Receiver}, n.Args...) {
			if part != nil {
				b.requireDefined(part, undefined)
			}
		}
		require("has_method", b.receiver(n), b.symbol(n.Name), b.boolean(n.Receiver == nil))
		return "method"
	case *syntax.Body:
		if len(n.Statements) == 1 {
			return b.requireDefined(n.Statements[0], undefined)
		}
	}
	return "expression"
}
