package compile

import "ambler/engine/lang/ruby/syntax"

func (b *builder) call(call *syntax.Call, hint Operand) Operand {
	mark := b.top
	switch {
	case b.unit.isLambda(call):
		lambda, _ := b.closure(call.Block, call.Block.Body, hint)
		return lambda
	case b.unit.isBuiltin(call, "block_given?"):
		return b.send(mark, hint, Block, "!=", call.Span, b.literal(Literal{}))
	case b.unit.isBuiltin(call, "__method__"), b.unit.isBuiltin(call, "__callee__") && !b.unit.aliases:
		if b.scope.outermost().kind != MethodKind {
			return b.literal(Literal{})
		}
		return b.symbol(b.function.Name)
	}
	instruction := Instruction{Op: Send, Name: call.Name, Clue: b.clueNumber(call), Span: call.Span}
	if call.Receiver == nil && !call.Parens && len(call.Args) == 0 && call.Block == nil {
		instruction.Flags = BareName
	}
	receiver := b.receiver(call)
	if !call.Safe {
		return b.invoke(mark, hint, instruction, receiver, call.Arguments)
	}
	return b.unlessNil(receiver, call.Span, func() Operand {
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

func (b *builder) receiver(call *syntax.Call) Operand {
	if call.Receiver == nil {
		return Self
	}
	return b.value(call.Receiver)
}

// unlessNil gives the value of action, or nil without running it if subject is nil.
func (b *builder) unlessNil(subject Operand, span syntax.Span, action func() Operand) Operand {
	result, present, done := b.temporary(), b.newLabel(), b.newLabel()
	b.jump(JumpUnlessSame, present, span, subject, b.literal(Literal{}))
	b.move(result, subject, span)
	b.jump(Jump, done, span)
	b.place(present)
	b.move(result, action(), span)
	b.place(done)
	b.top = result + 1
	return result
}

func (b *builder) super(super *syntax.Super, hint Operand) Operand {
	arguments, instruction := super.Arguments, Instruction{Op: Super, Name: b.function.Name, Span: super.Span}
	if super.Implicit {
		arguments.Args, instruction.Flags = forwarded(b.scope.outermost().params), BareName
	}
	return b.invoke(b.top, hint, instruction, Self, arguments)
}

// invoke compiles the arguments and the block of a Send, Super or Yield, then emits it.
func (b *builder) invoke(mark, hint Operand, instruction Instruction, receiver Operand, arguments syntax.Arguments) Operand {
	if receiver == Self {
		instruction.Flags |= OnSelf
	}
	args := b.arguments(arguments.Args, &instruction)
	block := b.literal(Literal{})
	var literal *Function
	switch pass := arguments.BlockPass; {
	case arguments.Block != nil:
		block, literal = b.closure(arguments.Block, arguments.Block.Body, fresh)
		literal.CallSite = len(b.function.Code)
	case pass != nil:
		inner := b.top
		block = b.primitive(inner, fresh, "to_block", pass.Extent(), b.value(pass))
	case instruction.Op == Super:
		block = Block
	}
	instruction.Args = append(append(make([]Operand, 0, 2+len(args)), receiver, block), args...)
	return b.produce(mark, hint, instruction)
}

func (b *builder) arguments(args []syntax.Node, instruction *Instruction) []Operand {
	if len(args) > 0 {
		if hash, ok := args[len(args)-1].(*syntax.Hash); ok && !hash.Braces {
			instruction.Flags |= HasKeywords
		}
	}
	if plainRun(args) == len(args) {
		return b.values(args)
	}
	instruction.Flags |= Splatted
	if splat, ok := args[0].(*syntax.Splat); ok && len(args) == 1 {
		return []Operand{b.splat(splat)}
	}
	return []Operand{b.array(args, instruction.Span, fresh)}
}

func (b *builder) forLoop(loop *syntax.For, hint Operand) Operand {
	mark := b.top
	values := b.value(loop.Values)
	block, body := b.closure(loop, loop.Body, fresh)
	body.CallSite = len(b.function.Code)
	return b.produce(mark, hint, Instruction{Op: Send, Name: "each", Args: []Operand{values, block}, Span: loop.Span})
}

// defined compiles defined?(node).
func (b *builder) defined(node syntax.Node) Operand {
	result, undefined, span := b.temporary(), b.newLabel(), node.Extent()
	b.move(result, b.literal(Literal{}), span)
	b.load(Literal{Kind: FrozenStringLiteral, Text: b.requireDefined(node, undefined)}, span, result)
	b.place(undefined)
	b.top = result + 1
	return result
}

// requireDefined jumps to undefined unless node is defined, and names what kind of thing it is.
func (b *builder) requireDefined(node syntax.Node, undefined label) string {
	mark, span := b.top, node.Extent()
	require := func(test string, args ...Operand) {
		b.jump(JumpUnless, undefined, span, b.primitive(mark, fresh, test, span, args...))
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
		b.jump(JumpUnless, undefined, span, Block)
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
