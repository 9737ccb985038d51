package compile

import (
	"slices"
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// read gives the value of a variable or constant.
func (b *builder) read(node syntax.Node, hint code.Operand) code.Operand {
	mark, span := b.top, node.Extent()
	switch n := node.(type) {
	case *syntax.Local:
		home, owner := b.scope.find(n.Variable)
		switch {
		case owner != b.scope || home.register == 0:
			return b.produce(mark, hint, code.Instruction{Op: code.GetEnv, Hops: b.scope.hops(owner), Index: home.slot, Span: span})
		case home.unsteady:
			return b.move(b.destination(hint), home.register, span)
		}
		return home.register
	case *syntax.InstanceVar:
		return b.produce(mark, hint, code.Instruction{Op: code.GetIvar, Name: n.Name, Span: span})
	case *syntax.GlobalVar:
		return b.readGlobal(n, hint)
	case *syntax.ClassVar:
		return b.primitive(mark, hint, "get_class_variable", span, b.symbol(n.Name))
	}
	constant := node.(*syntax.Const)
	if constant.Owner == nil && !constant.Top {
		return b.readConstant(constant, fresh, mark, hint)
	}
	return b.readConstant(constant, b.constantOwner(constant), mark, hint)
}

// readConstant is read for a constant whose owner, if it has one, has been evaluated.
func (b *builder) readConstant(constant *syntax.Const, owner, mark, hint code.Operand) code.Operand {
	instruction := code.Instruction{Op: code.GetConst, Name: constant.Name, Span: constant.Span}
	if constant.Owner != nil || constant.Top {
		instruction.Args = []code.Operand{owner}
	}
	return b.produce(mark, hint, instruction)
}

// constantOwner gives the A of A::B, or the missing value if there is none.
func (b *builder) constantOwner(constant *syntax.Const) code.Operand {
	switch {
	case constant.Top:
		return b.primitive(b.top, fresh, "top_level", constant.Span)
	case constant.Owner != nil:
		return b.value(constant.Owner)
	}
	return b.literal(code.Literal{Kind: code.MissingLiteral})
}

// registerOf gives the register that is a target's only home, or fresh.
func (b *builder) registerOf(target syntax.Node) code.Operand {
	if local, ok := target.(*syntax.Local); ok {
		if home, _ := b.scope.find(local.Variable); !home.shared {
			return home.register
		}
	}
	return fresh
}

// A place is a target whose receiver and arguments, if it has any, are already evaluated.
type place struct {
	node  syntax.Node
	parts []code.Operand
	// splatted says that the last part is an array of the arguments.
	splatted bool
	// inner holds the places of Targets, or of a Splat's target, if they have been located.
	inner []place
}

func (b *builder) locate(target syntax.Node) place {
	located := place{node: target}
	switch call := target.(type) {
	case *syntax.Const:
		located.parts = []code.Operand{b.constantOwner(call)}
	case *syntax.Call:
		located.parts = []code.Operand{b.receiver(call)}
		if located.splatted = plainRun(call.Args) < len(call.Args); located.splatted {
			located.parts = append(located.parts, b.array(call.Args, call.Span, fresh))
		} else {
			located.parts = append(located.parts, b.values(call.Args)...)
		}
	}
	return located
}

// locateAll locates a multiple assignment's targets, at any depth, in places that no assignment will change.
func (b *builder) locateAll(target syntax.Node) place {
	located := b.locate(target)
	for i, part := range located.parts {
		located.parts[i] = b.copyIfVariable(part, target.Extent())
	}
	switch target.(type) {
	case *syntax.Targets, *syntax.Splat:
		for _, item := range syntax.Children(target) {
			located.inner = append(located.inner, b.locateAll(item))
		}
	}
	return located
}

// access calls the reader of a place or, given a value, its writer.
func (b *builder) access(at place, suffix string, hint code.Operand, value ...code.Operand) code.Operand {
	call, mark := at.node.(*syntax.Call), b.top
	args := append(slices.Clone(at.parts[1:]), value...)
	if at.splatted {
		extra := b.produce(b.top, fresh, code.Instruction{Op: code.NewArray, Args: value, Span: call.Span})
		args = []code.Operand{b.primitive(b.top, fresh, "concat", call.Span, args[0], extra, b.boolean(true))}
	}
	result := b.send(mark, hint, at.parts[0], call.Name+suffix, call.Span, args...)
	if at.splatted {
		b.function.Code[len(b.function.Code)-1].Flags |= code.Splatted
	}
	return result
}

func (b *builder) fetch(at place, hint code.Operand) code.Operand {
	switch n := at.node.(type) {
	case *syntax.Call:
		return b.access(at, "", hint)
	case *syntax.Const:
		return b.readConstant(n, at.parts[0], b.top, hint)
	}
	return b.read(at.node, hint)
}

func (b *builder) assign(target syntax.Node, value code.Operand) {
	mark := b.top
	b.store(b.locate(target), value)
	b.top = mark
}

func (b *builder) store(at place, value code.Operand) {
	mark, span, args := b.top, at.node.Extent(), []code.Operand{value}
	switch n := at.node.(type) {
	case *syntax.Local:
		if home, owner := b.scope.find(n.Variable); home.shared {
			b.do(code.Instruction{Op: code.SetEnv, Args: args, Hops: b.scope.hops(owner), Index: home.slot, Span: span})
		} else {
			b.move(home.register, value, span)
		}
	case *syntax.InstanceVar:
		b.do(code.Instruction{Op: code.SetIvar, Name: n.Name, Args: args, Span: span})
	case *syntax.GlobalVar:
		b.writeGlobal(n, value, span)
	case *syntax.ClassVar:
		b.primitive(mark, fresh, "set_class_variable", span, b.symbol(n.Name), value)
	case *syntax.Const:
		b.primitive(mark, fresh, "set_constant", span, at.parts[0], b.symbol(n.Name), value)
	case *syntax.Call:
		b.access(at, "=", fresh, value)
	case *syntax.Targets:
		b.destructure(n, at.inner, value)
	case *syntax.Splat:
		if at.inner != nil {
			b.store(at.inner[0], value)
		} else {
			b.assign(n.Value, value)
		}
	}
	b.top = mark
}

// guarded runs an assignment, unless it is written with &. and its receiver is nil.
func (b *builder) guarded(at place, assignment func() code.Operand) code.Operand {
	if call, ok := at.node.(*syntax.Call); ok && call.Safe {
		return b.unlessNil(at.parts[0], call.Span, assignment)
	}
	return assignment()
}

func (b *builder) assignment(n *syntax.Assign, hint code.Operand) code.Operand {
	if register := b.registerOf(n.Target); register >= 0 {
		b.expression(n.Value, register)
		if hint == discarded {
			return register
		}
		return b.read(n.Target, hint)
	}
	at := b.locate(n.Target)
	return b.guarded(at, func() code.Operand {
		value := b.value(n.Value)
		b.store(at, value)
		return value
	})
}

func (b *builder) operatorAssignment(n *syntax.OpAssign) code.Operand {
	at := b.locate(n.Target)
	return b.guarded(at, func() code.Operand {
		if n.Op == "||" || n.Op == "&&" {
			return b.logicalAssignment(n, at)
		}
		mark, register := b.top, b.registerOf(n.Target)
		value := b.send(mark, register, b.fetch(at, fresh), n.Op, n.Span, b.value(n.Value))
		if register >= 0 {
			return b.read(n.Target, fresh)
		}
		b.store(at, value)
		return value
	})
}

func (b *builder) logicalAssignment(n *syntax.OpAssign, at place) code.Operand {
	result, needed, done := b.temporary(), b.newLabel(), b.newLabel()
	skip := code.JumpUnless
	if n.Op == "||" {
		skip = code.JumpIf
		switch target := n.Target.(type) {
		case *syntax.Const:
			b.require("has_constant", needed, n.Span, at.parts[0], b.symbol(target.Name))
		case *syntax.ClassVar:
			b.requireDefined(n.Target, needed)
		}
	}
	b.move(result, b.fetch(at, result), n.Span)
	b.jump(skip, done, n.Span, result)
	b.place(needed)
	b.expression(n.Value, result)
	b.store(at, result)
	b.place(done)
	return result
}

// mostLocated bounds the targets whose receivers and arguments wait in a frame.
const mostLocated = 256

func countCalls(target syntax.Node) (count int) {
	switch target.(type) {
	case *syntax.Call, *syntax.Const:
		return 1
	case *syntax.Targets, *syntax.Splat:
		for _, item := range syntax.Children(target) {
			count += countCalls(item)
		}
	}
	return count
}

func (b *builder) multipleAssignment(n *syntax.MultiAssign, hint code.Operand) code.Operand {
	items := n.Targets.Items
	var places []place
	if countCalls(n.Targets) <= mostLocated {
		places = b.locateAll(n.Targets).inner
	} else {
		b.refuse("Assigning to more than "+strconv.Itoa(mostLocated)+" elements or attributes at once", n.Span)
	}
	list, isList := n.Value.(*syntax.Array)
	if !isList || places == nil || hint != discarded || len(list.Elements) != len(items) || plainRun(items) < len(items) || plainRun(list.Elements) < len(items) {
		value := b.steady(n.Value)
		b.destructure(n.Targets, places, value)
		return value
	}
	values := make([]code.Operand, len(items))
	for i, element := range list.Elements {
		values[i] = b.steady(element)
	}
	for i, at := range places {
		b.store(at, values[i])
	}
	return b.literal(code.Literal{})
}

// steady is value, in a place that no assignment will change.
func (b *builder) steady(node syntax.Node) code.Operand {
	return b.copyIfVariable(b.value(node), node.Extent())
}

func (b *builder) copyIfVariable(value code.Operand, span code.Span) code.Operand {
	if code.FirstParam <= value && int(value) < b.function.Named {
		return b.move(b.temporary(), value, span)
	}
	return value
}

// destructure spreads a value over targets. Without their places, it locates each in its turn.
func (b *builder) destructure(targets *syntax.Targets, places []place, value code.Operand) {
	placeOf := func(i int) place {
		if places == nil {
			return b.locate(targets.Items[i])
		}
		return places[i]
	}
	span := targets.Span
	array := b.produce(b.top, fresh, code.Instruction{Op: code.Spread, Args: []code.Operand{value}, Span: span})
	star, mark := slices.IndexFunc(targets.Items, isSplat), b.top
	before, after := b.small(star), b.small(len(targets.Items)-star-1)
	for i, item := range targets.Items {
		switch {
		case star < 0 || i < star:
			element := code.Instruction{Op: code.Element, Args: []code.Operand{array}, Index: i, Span: span}
			value := b.produce(mark, b.registerOf(item), element)
			b.store(placeOf(i), value)
		case i > star:
			value := b.primitive(mark, fresh, "after_rest", span, array, before, after, b.small(i-star-1))
			b.store(placeOf(i), value)
		case item.(*syntax.Splat).Value != nil:
			value := b.primitive(mark, fresh, "rest", span, array, before, after)
			b.store(placeOf(i), value)
		}
		b.top = mark
	}
}
