package syntax

import "slices"

// jump reads return, break, next or retry. Whether the last three have somewhere to go is known
// only once what is around them has been read, since "break while x" names its loop last.
func (p *parser) jump() Node {
	word := p.take()
	jump := &Jump{Kind: JumpKind(word.text)}
	if jump.Kind != Return {
		p.strays = append(p.strays, word)
	} else if p.scope.kind == classScope {
		fail(word.Span, strayJump.With(word.text, aMethod.With()))
	}
	if start := p.token.Start; jump.Kind != Retry && p.startsValue() {
		values := p.plainArguments("")
		jump.Value = oneValue(values, p.from(start))
		if hash, ok := jump.Value.(*Hash); ok {
			hash.Braces = true
		}
	}
	jump.Span = p.from(word.Start)
	return jump
}

// receive makes what began at start the goal of the jumps of these kinds inside it.
func (p *parser) receive(start int, kinds ...JumpKind) {
	p.strays = slices.DeleteFunc(p.strays, func(word token) bool {
		return word.Start >= start && slices.Contains(kinds, JumpKind(word.text))
	})
}

// refuseStrays ends something that began at start, and that no jump can leave.
func (p *parser) refuseStrays(start int) {
	for _, word := range p.strays {
		switch {
		case word.Start < start:
		case JumpKind(word.text) == Retry:
			fail(word.Span, strayJump.With(word.text, quoted.With("rescue")))
		default:
			fail(word.Span, strayJump.With(word.text, aLoop.With()))
		}
	}
}
