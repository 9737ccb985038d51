package compile

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

func (b *builder) call(call *syntax.Call, hint code.Operand) code.Operand {
	mark := b.top
	switch {
	case call.Helper:
		return b.helper(mark, hint, call.Name, call.Span, b.values(call.Args)...)
	case b.unit.library && isComputedSymbol(call):
		return b.primitive(mark, hint, "library_name", call.Span, b.value(call.Receiver))
	case b.unit.isBuiltin(call, "print") && b.unit.readsLines():
		return b.refuse("$_", call.Span)
	case b.unit.isBuiltin(call, "__ENCODING__"):
		return b.refuse(call.Name, call.Span)
	case b.unit.isLambda(call):
		lambda, _ := b.closure(call.Block, call.Block.Body, hint)
		return lambda
	case b.unit.isBuiltin(call, "block_given?"):
		return b.send(mark, hint, code.Block, "!=", call.Span, b.literal(code.Literal{}))
	case b.unit.isBuiltin(call, "__method__"), b.unit.isBuiltin(call, "__callee__") && !b.unit.aliases:
		if b.scope.parent != nil && b.unit.file.DefinesFromProcs {
			return b.primitive(mark, hint, "method_name", call.Span)
		}
		if b.scope.outermost().kind != code.MethodKind {
			return b.literal(code.Literal{})
		}
		return b.symbol(b.function.Name)
	}
	return b.callOn(b.receiver(call), call, mark, hint)
}

// callOn is call for a receiver that has been evaluated.
func (b *builder) callOn(receiver code.Operand, call *syntax.Call, mark, hint code.Operand) code.Operand {
	instruction := code.Instruction{Op: code.Send, Name: call.Name, Clue: b.clueNumber(call), Span: call.Span}
	if call.Receiver == nil && !call.Parens && len(call.Args) == 0 && call.Block == nil {
		instruction.Flags = code.BareName
	}
	if !call.Safe {
		return b.invoke(mark, hint, instruction, receiver, call.Arguments)
	}
	return b.unlessNil(receiver, call.Span, func() code.Operand {
		return b.invoke(b.top, fresh, instruction, receiver, call.Arguments)
	})
}

// isComputedSymbol reports whether a call was written as :"…#{…}".
func isComputedSymbol(call *syntax.Call) bool {
	_, interpolated := call.Receiver.(*syntax.Interpolation)
	return interpolated && call.Name == "to_sym" && call.NameSpan == call.Span
}

// refuse emits what stops the run, and says that something is not supported.
func (b *builder) refuse(what string, span code.Span) code.Operand {
	mark := b.top
	return b.helper(mark, fresh, "__unsupported", span, b.load(code.Literal{Kind: code.StringLiteral, Text: what}, span, fresh))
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
	args := b.arguments(arguments, &instruction)
	block := b.literal(code.Literal{})
	var literal *code.Function
	switch pass := arguments.BlockPass; {
	case arguments.Block != nil:
		block, literal = b.closure(arguments.Block, arguments.Block.Body, fresh)
		literal.CallSite = len(b.function.Code)
		literal.Called = literal.Called || instruction.Name == "lambda" || instruction.Name == "proc"
	case pass != nil:
		inner := b.top
		block = b.primitive(inner, fresh, "to_block", pass.Extent(), b.value(pass))
	case instruction.Op == code.Super:
		block = code.Block
	}
	instruction.Args = append(append(make([]code.Operand, 0, 2+len(args)), receiver, block), args...)
	return b.produce(mark, hint, instruction)
}

func (b *builder) arguments(arguments syntax.Arguments, instruction *code.Instruction) []code.Operand {
	args, mayVanish := arguments.Args, false
	if len(args) > 0 {
		if hash, ok := args[len(args)-1].(*syntax.Hash); ok && !hash.Braces {
			instruction.Flags |= code.HasKeywords
			// Keywords that are all splats may turn out to be none, so the arguments cannot be counted.
			mayVanish = !slices.ContainsFunc(hash.Pairs, func(pair syntax.Pair) bool { return pair.Key != nil })
		}
	}
	if plainRun(args) == len(args) && !mayVanish {
		return b.values(args)
	}
	instruction.Flags |= code.Splatted
	if splat, ok := args[0].(*syntax.Splat); ok && len(args) == 1 && isInert(arguments.BlockPass) {
		return []code.Operand{b.splat(splat)}
	}
	return []code.Operand{b.array(args, instruction.Span, fresh)}
}

// isInert reports whether evaluating a node is sure to change nothing.
func isInert(node syntax.Node) bool {
	switch node.(type) {
	case nil, *syntax.Local, *syntax.Symbol, *syntax.InstanceVar:
		return true
	}
	return false
}

func (b *builder) forLoop(loop *syntax.For, hint code.Operand) code.Operand {
	mark := b.top
	values := b.value(loop.Values)
	block, body := b.closure(loop, loop.Body, fresh)
	body.CallSite = len(b.function.Code)
	return b.produce(mark, hint, code.Instruction{Op: code.Send, Name: "each", Args: []code.Operand{values, block}, Span: loop.Span})
}
