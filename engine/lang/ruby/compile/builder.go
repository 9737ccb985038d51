package compile

import "ambler/engine/lang/ruby/syntax"

// Where an expression's value may be wanted, besides in a given register.
const (
	discarded Operand = -1 - iota
	returned
	fresh // wherever suits
)

// smallLimit bounds the integers that fit in an instruction.
const smallLimit = 1 << 29

// A builder writes one function.
type builder struct {
	unit     *unit
	function *Function
	scope    *scope
	// top is the first free temporary. Temporaries are taken and freed like a stack.
	top     Operand
	steps   []Step // waiting for the next instruction
	labels  []int
	regions []*region
	// singles holds the literals of which there is one of a kind, such as nil, once they are listed.
	singles [SmallLiteral]Operand
}

// A label is a place in the code. Jumps hold labels until resolveLabels.
type label int

func newBuilder(u *unit, function *Function, scope *scope) *builder {
	return &builder{unit: u, function: function, scope: scope, top: FirstParam}
}

func (b *builder) temporary() Operand {
	b.top++
	b.function.Registers = max(b.function.Registers, int(b.top))
	return b.top - 1
}

// destination gives the register hinted at, or else a new one.
func (b *builder) destination(hint Operand) Operand {
	if hint >= 0 {
		return hint
	}
	return b.temporary()
}

func (b *builder) literal(literal Literal) Operand {
	isSingle := literal.Kind < SmallLiteral
	if isSingle && b.singles[literal.Kind] != 0 {
		return b.singles[literal.Kind]
	}
	operand := ^Operand(len(b.function.Literals))
	b.function.Literals = append(b.function.Literals, literal)
	if isSingle {
		b.singles[literal.Kind] = operand
	}
	return operand
}

func (b *builder) symbol(name string) Operand {
	return b.literal(Literal{Kind: SymbolLiteral, Text: name})
}

func (b *builder) small(n int) Operand { return b.literal(Literal{Kind: SmallLiteral, Int: n}) }

func (b *builder) boolean(truth bool) Operand {
	if truth {
		return b.literal(Literal{Kind: TrueLiteral})
	}
	return b.literal(Literal{Kind: FalseLiteral})
}

// note records a step that happens on reaching the next instruction.
func (b *builder) note(kind StepKind, span syntax.Span) {
	if !b.unit.library {
		b.steps = append(b.steps, Step{kind, span})
	}
}

func (b *builder) emit(instruction Instruction) {
	instruction.Steps, b.steps = b.steps, nil
	b.function.Code = append(b.function.Code, instruction)
}

// do emits an instruction that has no result.
func (b *builder) do(instruction Instruction) {
	instruction.Dst = NoDst
	b.emit(instruction)
}

// produce frees the temporaries from mark on, which the instruction is the last to read,
// and emits it with a place for its result.
func (b *builder) produce(mark, hint Operand, instruction Instruction) Operand {
	b.top = mark
	instruction.Dst = b.destination(hint)
	b.emit(instruction)
	return instruction.Dst
}

func (b *builder) primitive(mark, hint Operand, name string, span syntax.Span, args ...Operand) Operand {
	return b.produce(mark, hint, Instruction{Op: Primitive, Name: name, Args: args, Span: span})
}

// send emits a call without a block. It may call private methods if the receiver is a literal,
// which is how the compiler reaches the prelude's helpers.
func (b *builder) send(mark, hint, receiver Operand, name string, span syntax.Span, args ...Operand) Operand {
	instruction := Instruction{Op: Send, Name: name, Args: append([]Operand{receiver, b.literal(Literal{})}, args...), Span: span}
	if receiver < 0 || receiver == Self {
		instruction.Flags = OnSelf
	}
	return b.produce(mark, hint, instruction)
}

func (b *builder) helper(mark, hint Operand, name string, span syntax.Span, args ...Operand) Operand {
	return b.send(mark, hint, b.literal(Literal{}), name, span, args...)
}

func (b *builder) move(dst, value Operand, span syntax.Span) Operand {
	if dst != value {
		b.emit(Instruction{Op: Move, Dst: dst, Args: []Operand{value}, Span: span})
	}
	return dst
}

// deliver puts a value where it is wanted.
func (b *builder) deliver(value, dst Operand, span syntax.Span) {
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
		b.do(Instruction{Op: Nop, Span: b.steps[len(b.steps)-1].Span})
	}
	b.labels[l] = len(b.function.Code)
}

func (b *builder) jump(op Op, to label, span syntax.Span, args ...Operand) {
	b.do(Instruction{Op: op, Index: int(to), Args: args, Span: span})
}

// isJump reports whether an instruction's Index is a place in the code.
func (op Op) isJump() bool { return Jump <= op && op <= JumpUnlessSame }

func (b *builder) resolveLabels() {
	for i := range b.function.Code {
		if instruction := &b.function.Code[i]; instruction.Op.isJump() {
			instruction.Index = b.labels[instruction.Index]
		}
	}
}
