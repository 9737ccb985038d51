package compile

import "ambler/engine/code"

// Where an expression's value may be wanted, besides in a given register.
const (
	discarded code.Operand = -1 - iota
	returned
	fresh // wherever suits
)

// smallLimit bounds the integers that fit in an instruction.
const smallLimit = 1 << 29

// A builder writes one function.
type builder struct {
	unit     *unit
	function *code.Function
	scope    *scope
	// top is the first free temporary. Temporaries are taken and freed like a stack.
	top     code.Operand
	steps   []code.Step // waiting for the next instruction
	labels  []int
	regions []*region
	// singles holds the literals of which there is one of a kind, such as nil, once they are listed.
	singles [code.SmallLiteral]code.Operand
}

// A label is a place in the code. Jumps hold labels until resolveLabels.
type label int

func newBuilder(u *unit, function *code.Function, scope *scope) *builder {
	return &builder{unit: u, function: function, scope: scope, top: code.FirstParam}
}

func (b *builder) temporary() code.Operand {
	b.top++
	b.function.Registers = max(b.function.Registers, int(b.top))
	return b.top - 1
}

// destination gives the register hinted at, or else a new one.
func (b *builder) destination(hint code.Operand) code.Operand {
	if hint >= 0 {
		return hint
	}
	return b.temporary()
}

func (b *builder) literal(literal code.Literal) code.Operand {
	isSingle := literal.Kind < code.SmallLiteral
	if isSingle && b.singles[literal.Kind] != 0 {
		return b.singles[literal.Kind]
	}
	operand := ^code.Operand(len(b.function.Literals))
	b.function.Literals = append(b.function.Literals, literal)
	if isSingle {
		b.singles[literal.Kind] = operand
	}
	return operand
}

func (b *builder) symbol(name string) code.Operand {
	return b.literal(code.Literal{Kind: code.SymbolLiteral, Text: name})
}

func (b *builder) small(n int) code.Operand {
	return b.literal(code.Literal{Kind: code.SmallLiteral, Int: n})
}

func (b *builder) boolean(truth bool) code.Operand {
	if truth {
		return b.literal(code.Literal{Kind: code.TrueLiteral})
	}
	return b.literal(code.Literal{Kind: code.FalseLiteral})
}

// note records a step that happens on reaching the next instruction.
func (b *builder) note(kind code.StepKind, span code.Span) {
	if !b.unit.library {
		b.steps = append(b.steps, code.Step{Kind: kind, Span: span})
	}
}

func (b *builder) emit(instruction code.Instruction) {
	instruction.Steps, b.steps = b.steps, nil
	b.function.Code = append(b.function.Code, instruction)
}

// do emits an instruction that has no result.
func (b *builder) do(instruction code.Instruction) {
	instruction.Dst = code.NoDst
	b.emit(instruction)
}

// produce frees the temporaries from mark on, which the instruction is the last to read,
// and emits it with a place for its result.
func (b *builder) produce(mark, hint code.Operand, instruction code.Instruction) code.Operand {
	b.top = mark
	instruction.Dst = b.destination(hint)
	b.emit(instruction)
	return instruction.Dst
}

func (b *builder) primitive(mark, hint code.Operand, name string, span code.Span, args ...code.Operand) code.Operand {
	return b.produce(mark, hint, code.Instruction{Op: code.Primitive, Name: name, Args: args, Span: span})
}

// send emits a call without a block. It may call private methods if the receiver is a literal.
func (b *builder) send(mark, hint, receiver code.Operand, name string, span code.Span, args ...code.Operand) code.Operand {
	instruction := code.Instruction{Op: code.Send, Name: name, Args: append([]code.Operand{receiver, b.literal(code.Literal{})}, args...), Span: span}
	if receiver < 0 || receiver == code.Self {
		instruction.Flags = code.OnSelf
	}
	return b.produce(mark, hint, instruction)
}

// helper emits a call of one of the prelude's helpers.
func (b *builder) helper(mark, hint code.Operand, name string, span code.Span, args ...code.Operand) code.Operand {
	result := b.send(mark, hint, b.literal(code.Literal{}), name, span, args...)
	b.function.Code[len(b.function.Code)-1].Flags |= code.Helper
	return result
}

func (b *builder) move(dst, value code.Operand, span code.Span) code.Operand {
	if dst != value {
		b.emit(code.Instruction{Op: code.Move, Dst: dst, Args: []code.Operand{value}, Span: span})
	}
	return dst
}

// deliver puts a value where it is wanted.
func (b *builder) deliver(value, dst code.Operand, span code.Span) {
	switch dst {
	case discarded:
	case returned:
		b.finish(value, span)
	default:
		b.move(dst, value, span)
	}
}

func (b *builder) newLabel() label {
	b.labels = append(b.labels, -1)
	return label(len(b.labels) - 1)
}

// place puts a label here. Steps still waiting belong to the way in from above only.
func (b *builder) place(l label) {
	if len(b.steps) > 0 {
		b.do(code.Instruction{Op: code.Nop, Span: b.steps[len(b.steps)-1].Span})
	}
	b.labels[l] = len(b.function.Code)
}

func (b *builder) jump(op code.Op, to label, span code.Span, args ...code.Operand) {
	b.do(code.Instruction{Op: op, Index: int(to), Args: args, Span: span})
}

func (b *builder) resolveLabels() {
	for i := range b.function.Code {
		if instruction := &b.function.Code[i]; instruction.Op.IsJump() {
			instruction.Index = b.labels[instruction.Index]
		}
	}
}
