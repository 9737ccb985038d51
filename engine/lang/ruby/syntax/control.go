package syntax

import "slices"

func conditional(span Span, word string, condition, then, otherwise Node) *If {
	if word == "unless" {
		then, otherwise = otherwise, then
	}
	return &If{span, condition, then, otherwise}
}

// thenBody reads the statements after a condition and its "then" or line break.
func (p *parser) thenBody() *Body {
	if p.token.kind != separator && !p.at("then") {
		p.failAfterCondition("then")
	}
	p.skipSeparators()
	p.accept("then")
	return p.body()
}

func (p *parser) elseBody() Node {
	if !p.at("else") {
		return nil
	}
	start := p.take().Start
	first := p.token
	body := p.body()
	// A deliberate "else if" leaves an "end" for the "else", in line with it.
	if first.text == "if" && p.elseIf.End == 0 && (!p.at("end") || p.indentAt(p.token.Start) < p.indentAt(start)) {
		p.elseIf = Span{Start: start, End: first.End}
	}
	return body
}

func (p *parser) ifElse() Node {
	opened := p.open()
	var arms []*If
	for start := opened.Start; ; start = p.take().Start {
		arms = append(arms, &If{Span: Span{Start: start}, Condition: p.condition(), Then: p.thenBody()})
		if opened.text == "unless" || !p.at("elsif") {
			break
		}
	}
	otherwise := p.elseBody()
	p.close(opened, "end")
	if opened.text == "unless" {
		return conditional(p.from(opened.Start), opened.text, arms[0].Condition, arms[0].Then, otherwise)
	}
	return chainOf(arms, otherwise, p.from(opened.Start))
}

// chainOf nests each arm in the Else of the one before. A long chain becomes a flat Case.
func chainOf(arms []*If, otherwise Node, span Span) Node {
	if len(arms) > longestChain {
		flat := &Case{Span: span, Else: otherwise}
		for _, arm := range arms {
			flat.Whens = append(flat.Whens, When{[]Node{arm.Condition}, arm.Then})
		}
		return flat
	}
	for _, arm := range slices.Backward(arms) {
		arm.End, arm.Else = span.End, otherwise
		otherwise = arm
	}
	return otherwise
}

func (p *parser) whileLoop() Node {
	opened := p.open()
	condition, body := p.loopRest(opened)
	p.receive(opened.Start, Break, Next)
	return &While{Span: p.from(opened.Start), Condition: condition, Body: body, Until: opened.text == "until"}
}

func (p *parser) forLoop() Node {
	opened := p.open()
	start := p.token.Start
	target := p.target()
	if _, isSplat := target.(*Splat); isSplat || p.at(",") {
		target = p.targetsFrom(start, target, p.target)
	}
	p.refuseStrays(start) // the target is assigned inside the body
	p.expect("in")
	values, body := p.loopRest(opened)
	p.receive(body.Extent().Start, Break, Next)
	p.refuseStrays(body.Extent().Start)
	return &For{p.from(opened.Start), target, values, body}
}

// loopRest reads a loop from the expression in its head to its "end".
func (p *parser) loopRest(opened opening) (head, body Node) {
	p.context.noDo = true
	p.skipNewlines()
	if head = p.expression(); opened.text != "for" {
		refuseFlipFlop(head)
	}
	p.context.noDo = false
	if !p.accept("do") && p.token.kind != separator {
		p.failAfterCondition("do")
	}
	body = p.body()
	p.close(opened, "end")
	return head, body
}

func (p *parser) caseOf() Node {
	opened := p.open()
	node := &Case{}
	if p.skipSeparators(); !p.at("when") {
		node.Subject = p.joined(p.value)
		if p.skipSeparators(); p.at("in") {
			return p.caseIn(opened, node.Subject)
		}
	}
	if !p.at("when") {
		p.failExpecting(quoted.With("when"))
	}
	for p.accept("when") {
		p.skipNewlines()
		node.Whens = append(node.Whens, When{p.values(), p.thenBody()})
	}
	node.Else = p.elseBody()
	p.close(opened, "end")
	node.Span = p.from(opened.Start)
	return node
}

func (p *parser) begin() Node {
	opened := p.open()
	node := p.handlers(p.body())
	p.close(opened, "end")
	node.Span = p.from(opened.Start)
	return node
}

// guardedBody reads statements, which rescue and ensure may follow, and then "end".
func (p *parser) guardedBody(opened opening) Node {
	body := p.body()
	var node Node = body
	if p.at("rescue") || p.at("ensure") {
		node = p.handlers(body)
	}
	p.close(opened, "end")
	return node
}

func (p *parser) handlers(body *Body) *Begin {
	node := &Begin{Body: body}
	for p.accept("rescue") {
		var rescue Rescue
		if p.startsValue() {
			rescue.Classes = p.values()
		}
		if p.accept("=>") {
			rescue.Target = p.plainTarget()
		}
		rescue.Body = p.thenBody()
		p.receive(rescue.Body.Extent().Start, Retry)
		node.Rescues = append(node.Rescues, rescue)
	}
	if len(node.Rescues) > 0 {
		node.Else = p.elseBody()
	}
	if p.accept("ensure") {
		node.Ensure = p.body()
	}
	node.Span = p.from(body.Start)
	return node
}
