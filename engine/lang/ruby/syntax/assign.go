package syntax

func isAssignmentOperator(mark string) bool {
	return mark[len(mark)-1] == '=' && levelOf(mark) == notBinary
}

func isAssignable(node Node) bool {
	switch n := node.(type) {
	case *Local, *InstanceVar, *ClassVar, *GlobalVar, *Const, *Targets:
		return true
	case *Call:
		if n.Block != nil || n.BlockPass != nil {
			return false
		}
		if n.Name == "[]" {
			return true
		}
		isWord := isLetter(n.Name[0]) || n.Name[0] > '~'
		return isWord && !n.Parens && len(n.Args) == 0 && !hasSuffixMark(n.Name)
	}
	return false
}

// asTarget turns what was read as a value into a place, declaring a new variable if it names one.
func (p *parser) asTarget(node Node) Node {
	if !isAssignable(node) {
		fail(node.Extent(), notAssignable.With())
	}
	switch n := node.(type) {
	case *Call:
		if n.Receiver == nil {
			return p.assignable(n.Name, n.Span)
		}
	case *Const:
		if p.inMethod() && !p.at("||=") {
			fail(n.Span, constantInMethod.With(n.Name))
		}
	}
	return node
}

func (p *parser) assignment(left Node, start int, leadsStatement bool) Node {
	if p.at("=") && !isAssignable(left) {
		failAtEquals(p.token.Span)
	}
	target := p.asTarget(left)
	if targets, ok := target.(*Targets); ok {
		return p.spread(targets, start)
	}
	operator := p.take().text
	p.skipNewlines()
	value := p.assignedValue(leadsStatement && operator == "=" || p.at("*"))
	if operator == "=" {
		return &Assign{p.from(start), target, value}
	}
	return &OpAssign{p.from(start), target, operator[:len(operator)-1], value}
}

func (p *parser) assignedValue(mayBeList bool) Node {
	start := p.token.Start
	var value Node
	if mayBeList {
		values := p.values()
		value = oneValue(values, p.from(start))
	} else {
		value = p.value()
	}
	if p.at("rescue") {
		return p.rescueModifier(value, start, p.value)
	}
	return value
}

// values reads values and splats separated by commas, with no brackets around them.
func (p *parser) values() []Node {
	var values []Node
	for {
		if start := p.token.Start; p.accept("*") {
			value := p.value()
			values = append(values, &Splat{p.from(start), value})
		} else if len(values) > 0 {
			values = append(values, p.plainValue())
		} else {
			values = append(values, p.value())
		}
		if !p.accept(",") {
			return values
		}
		p.skipNewlines()
	}
}

// oneValue gathers several values, or a splat, into an array.
func oneValue(values []Node, span Span) Node {
	if _, isSplat := values[0].(*Splat); len(values) == 1 && !isSplat {
		return values[0]
	}
	return &Array{span, values}
}

// multiAssign reads on from the first target. Before ")" it returns the bare Targets,
// which the parentheses then check: they may open "(a, b), c = list".
func (p *parser) multiAssign(start int, first Node) Node {
	targets := p.targetsFrom(start, first, p.target)
	if p.at(")") {
		return targets
	}
	return p.spread(targets, start)
}

func (p *parser) spread(targets *Targets, start int) Node {
	p.expect("=")
	p.skipNewlines()
	value := p.assignedValue(true)
	return &MultiAssign{p.from(start), targets, value}
}

// targetsFrom reads the rest of a list of targets, each by calling item.
func (p *parser) targetsFrom(start int, first Node, item func() Node) *Targets {
	items := []Node{first}
	_, hasSplat := first.(*Splat)
	for p.accept(",") {
		if p.skipNewlines(); p.at("=") || p.at("in") || p.at(")") {
			break
		}
		if p.at("*") {
			if hasSplat {
				fail(p.token.Span, secondSplat.With())
			}
			hasSplat = true
		}
		items = append(items, item())
	}
	return &Targets{p.from(start), items}
}

func (p *parser) target() Node {
	start := p.token.Start
	switch {
	case p.at("("):
		return p.parenthesizedTarget()
	case p.accept("*"):
		splat := &Splat{}
		if p.startsPlainValue() || p.at("(") {
			splat.Value = p.plainTarget()
		}
		splat.Span = p.from(start)
		return splat
	}
	return p.plainTarget()
}

// parenthesizedTarget reads nested targets, or a target such as (a + b)[0].
func (p *parser) parenthesizedTarget() Node {
	start := p.token.Start
	p.descend()
	node := p.inParentheses(true)
	if _, nested := node.(*Targets); !nested {
		node = p.asTarget(p.suffixes(node, start))
	}
	p.depth--
	return node
}

func (p *parser) plainTarget() Node {
	start := p.token.Start
	p.descend()
	node := p.suffixes(p.primary(), start)
	p.depth--
	return p.asTarget(node)
}

func (p *parser) nestedTargets(item func() Node) Node {
	p.descend()
	opened := p.open()
	targets := p.targetsFrom(opened.Start, item(), item)
	p.close(opened, ")")
	targets.Span = p.from(opened.Start)
	p.depth--
	return targets
}
