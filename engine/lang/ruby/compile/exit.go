package compile

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// currentError is the global that holds the exception being handled.
const currentError = "$!"

type regionKind uint8

const (
	loopRegion regionKind = iota
	rescueRegion
	ensureRegion
)

// A region is code that a jump cannot simply leave.
type region struct {
	kind regionKind
	// value is a loop's result, the $! from before a rescue, or what is carried through an ensure.
	value code.Operand
	// again is where next or retry goes. exit is the end of a loop, or the start of an ensure.
	again, exit label
	// reason tells an ensure why it runs: nil, what was thrown, or an index into onward.
	reason code.Operand
	onward []func()
}

func (b *builder) within(r *region, compile func()) {
	b.regions = append(b.regions, r)
	compile()
	b.regions = b.regions[:len(b.regions)-1]
}

func (b *builder) innermost(kind regionKind) int {
	for i, r := range slices.Backward(b.regions) {
		if r.kind == kind {
			return i
		}
	}
	return -1
}

// leave compiles return, break, next and retry.
func (b *builder) leave(jump *syntax.Jump) {
	value, span := b.value(jump.Value), jump.Span
	loop, rescue := b.innermost(loopRegion), b.innermost(rescueRegion)
	target, levels := b.scope.returnTarget()
	switch {
	case jump.Kind == syntax.Retry:
		again := b.regions[rescue].again
		b.escape(rescue, value, span, func(code.Operand) { b.jump(code.Jump, again, span) })
	case jump.Kind == syntax.Next && loop >= 0:
		again := b.regions[loop].again
		b.escape(loop+1, value, span, func(code.Operand) { b.jump(code.Jump, again, span) })
	case jump.Kind == syntax.Break && loop >= 0:
		r := b.regions[loop]
		b.escape(loop+1, value, span, func(value code.Operand) {
			b.move(r.value, value, span)
			b.jump(code.Jump, r.exit, span)
		})
	case jump.Kind == syntax.Return && levels > 0:
		b.do(code.Instruction{Op: code.Leave, Args: []code.Operand{value}, Index: levels, Hops: b.scope.hops(target), Span: span})
	case jump.Kind == syntax.Break && levels > 0:
		b.do(code.Instruction{Op: code.Leave, Flags: code.IsBreak, Args: []code.Operand{value}, Index: 1, Hops: b.scope.hops(b.scope.parent), Span: span})
	default:
		b.escape(0, value, span, func(value code.Operand) { b.finish(value, span) })
	}
}

// escape leaves all regions but the outermost few, running their ensures, and then arrives.
func (b *builder) escape(kept int, value code.Operand, span code.Span, arrive func(code.Operand)) {
	for i := len(b.regions) - 1; i >= kept; i-- {
		switch r := b.regions[i]; r.kind {
		case rescueRegion:
			b.do(code.Instruction{Op: code.SetGlobal, Name: currentError, Args: []code.Operand{r.value}, Span: span})
		case ensureRegion:
			b.move(r.value, value, span)
			b.move(r.reason, b.small(len(r.onward)), span)
			b.jump(code.Jump, r.exit, span)
			r.onward = append(r.onward, func() { b.escape(kept, r.value, span, arrive) })
			return
		}
	}
	arrive(value)
}

func (b *builder) begin(n *syntax.Begin) code.Operand {
	result := b.temporary()
	if n.Ensure == nil {
		b.rescued(n, result)
		return result
	}
	r := &region{kind: ensureRegion, value: result, reason: b.temporary(), exit: b.newLabel()}
	// Every way into the ensure must leave a value here, for the collector's sake.
	b.move(result, b.literal(code.Literal{}), n.Span)
	start := len(b.function.Code)
	b.within(r, func() { b.rescued(n, result) })
	b.move(r.reason, b.literal(code.Literal{}), n.Span)
	b.handle(start, r.exit, r.reason, true)
	b.expression(n.Ensure, discarded)
	done := b.newLabel()
	b.jump(code.JumpUnless, done, n.Span, r.reason)
	for i, onward := range r.onward {
		other := b.newLabel()
		b.jump(code.JumpUnlessSame, other, n.Span, r.reason, b.small(i))
		onward()
		b.place(other)
	}
	b.do(code.Instruction{Op: code.Rethrow, Args: []code.Operand{r.reason}, Span: n.Span})
	b.place(done)
	b.top = result + 1
	return result
}

// handle places a label that catches what is thrown from start up to here.
func (b *builder) handle(start int, target label, register code.Operand, ensure bool) {
	b.place(target)
	here := len(b.function.Code)
	b.function.Handlers = append(b.function.Handlers, code.Handler{Start: start, End: here, Target: here, Register: register, Ensure: ensure})
}

func (b *builder) rescued(n *syntax.Begin, result code.Operand) {
	if len(n.Rescues) == 0 {
		b.optional(n.Body, result, n.Span)
		return
	}
	mark := b.top
	r := &region{kind: rescueRegion, again: b.newLabel()}
	r.value = b.produce(mark, fresh, code.Instruction{Op: code.GetGlobal, Name: currentError, Span: n.Span})
	exception, unharmed, done := b.temporary(), b.newLabel(), b.newLabel()
	b.place(r.again)
	start := len(b.function.Code)
	b.optional(n.Body, result, n.Span)
	b.jump(code.Jump, unharmed, n.Span)
	b.handle(start, b.newLabel(), exception, false)
	start = len(b.function.Code)
	for _, rescue := range n.Rescues {
		next := b.newLabel()
		b.matchException(rescue, exception, next, n.Span)
		b.within(r, func() {
			if rescue.Target != nil {
				b.assign(rescue.Target, exception)
			}
			b.optional(rescue.Body, result, n.Span)
			b.escape(len(b.regions)-1, result, n.Span, func(code.Operand) { b.jump(code.Jump, done, n.Span) })
		})
		b.place(next)
	}
	b.do(code.Instruction{Op: code.Rethrow, Args: []code.Operand{exception}, Span: n.Span})
	// However a rescue clause is left, $! goes back to what it was.
	b.handle(start, b.newLabel(), exception, true)
	b.do(code.Instruction{Op: code.SetGlobal, Name: currentError, Args: []code.Operand{r.value}, Span: n.Span})
	b.do(code.Instruction{Op: code.Rethrow, Args: []code.Operand{exception}, Span: n.Span})
	b.place(unharmed)
	if n.Else != nil {
		b.expression(n.Else, result)
	}
	b.place(done)
	b.top = mark
}

func (b *builder) matchException(rescue syntax.Rescue, exception code.Operand, otherwise label, span code.Span) {
	matched, mark := b.newLabel(), b.top
	if len(rescue.Classes) == 0 {
		b.match(&syntax.Const{Span: span, Name: "StandardError", Top: true}, exception, true, matched)
	}
	for i, class := range rescue.Classes {
		span := class.Extent()
		b.jump(code.JumpIf, matched, span, b.helper(mark, fresh, "__rescues?", span, b.array(rescue.Classes[i:i+1], span, fresh), exception))
		b.top = mark
	}
	b.jump(code.Jump, otherwise, span)
	b.place(matched)
}
