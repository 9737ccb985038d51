package syntax

// How tightly the binary operators bind.
const (
	notBinary = iota
	ternaryLevel
	rangeLevel
	orLevel
	andLevel
	equalityLevel
	comparisonLevel
	bitOrLevel
	bitAndLevel
	shiftLevel
	sumLevel
	productLevel
	powerLevel
)

func levelOf(operator string) int {
	switch operator {
	case "?":
		return ternaryLevel
	case "..", "...":
		return rangeLevel
	case "||":
		return orLevel
	case "&&":
		return andLevel
	case "==", "!=", "===", "<=>", "=~", "!~":
		return equalityLevel
	case "<", "<=", ">", ">=":
		return comparisonLevel
	case "|", "^":
		return bitOrLevel
	case "&":
		return bitAndLevel
	case "<<", ">>":
		return shiftLevel
	case "+", "-":
		return sumLevel
	case "*", "/", "%":
		return productLevel
	case "**":
		return powerLevel
	}
	return notBinary
}

// value reads whatever can be the only argument.
func (p *parser) value() Node { return p.binary(ternaryLevel) }

// plainValue reads a value where Ruby allows no call whose arguments lack parentheses.
func (p *parser) plainValue() Node { return p.refuseCommand(p.value()) }

func (p *parser) refuseCommand(node Node) Node {
	if p.isBareCommand(node) {
		fail(node.Extent(), commandNeedsParentheses.With(p.lastCommand.Name))
	}
	return node
}

// isBareCommand reports whether what has just been read is a call like "f 1", and not "(f 1)".
func (p *parser) isBareCommand(node Node) bool {
	call, ok := node.(*Call)
	return ok && call == p.lastCommand && call.End == p.previousEnd
}

// binary reads operands joined by operators of at least the given level.
func (p *parser) binary(lowest int) Node {
	start := p.token.Start
	p.descend()
	node := p.operand()
	p.depth--
	links, previous := 0, notBinary
	for ; p.token.kind == punctuation; links++ {
		level := levelOf(p.token.text)
		if level < lowest || p.context.noPipe && p.at("|") {
			break
		}
		if level == previous && (level == equalityLevel || level == rangeLevel) {
			fail(p.token.Span, cannotChain.With(p.token.text))
		}
		node, previous = p.rightSide(node, start, level), level
	}
	return p.shorten(node, links)
}

func (p *parser) rightSide(left Node, start, level int) Node {
	operator := p.take()
	switch level {
	case ternaryLevel:
		return p.ternary(left, start)
	case rangeLevel:
		return p.rangeFrom(left, start, operator)
	}
	p.skipNewlines()
	var right Node
	if level == powerLevel {
		p.descend()
		right = p.binary(level)
		p.depth--
	} else {
		right = p.binary(level + 1)
	}
	if p.isBareCommand(right) {
		fail(operator.Span, commandAfterOperator.With(operator.text, p.lastCommand.Name))
	}
	if level == orLevel || level == andLevel {
		return &Logical{p.from(start), left, right, level == orLevel}
	}
	call := callOf(p.from(start), left, operator.text, right)
	call.NameSpan = operator.Span
	return call
}

func callOf(span Span, receiver Node, name string, args ...Node) *Call {
	return &Call{Span: span, Receiver: receiver, Name: name, NameSpan: span, Arguments: Arguments{Args: args}}
}

func (p *parser) ternary(condition Node, start int) Node {
	p.descend()
	p.skipNewlines()
	node := &If{Condition: refuseFlipFlop(condition), Then: p.plainValue()}
	p.skipNewlines()
	if p.at("::") { // "a ? b ::c" has no other reading
		p.resumeAt(p.token.Start+1, p.token.Start+1)
	} else {
		p.expect(":")
	}
	p.skipNewlines()
	node.Else = p.plainValue()
	node.Span = p.from(start)
	p.depth--
	return node
}

func (p *parser) rangeFrom(low Node, start int, operator token) Node {
	node := &Range{Low: low, Exclusive: operator.text == "..."}
	if low == nil || p.startsValue() {
		node.High = p.binary(rangeLevel + 1)
	}
	node.Span = p.from(start)
	return node
}

// operand reads a term with its prefix operators, and the assignment to it if one follows.
func (p *parser) operand() Node {
	start := p.token.Start
	switch p.token.text {
	case "-", "+":
		if !p.atSignedNumber() {
			return p.prefixed()
		}
	case "!", "~", "not", "defined?", "..", "...":
		return p.prefixed()
	}
	leadsStatement := start == p.statementStart
	node := p.suffixes(p.primary(), start)
	if p.token.kind == punctuation && isAssignmentOperator(p.token.text) {
		return p.assignment(node, start, leadsStatement)
	}
	return node
}

// atSignedNumber is false for the minus of "-2 ** 2", which applies to the power.
func (p *parser) atSignedNumber() bool {
	if !isDigit(p.byteAt(p.token.End)) {
		return false
	}
	ahead := scanner{source: p.source, offset: p.token.End}
	ahead.scanNumber()
	ahead.skipSpace()
	return p.byteAt(ahead.offset) != '*' || p.byteAt(ahead.offset+1) != '*'
}

func (p *parser) prefixed() Node {
	operator := p.take()
	p.skipNewlines()
	name, level := operator.text, powerLevel+1
	switch name {
	case "..", "...":
		return p.rangeFrom(nil, operator.Start, operator)
	case "-":
		name, level = "-@", powerLevel
	case "+":
		name = "+@"
	case "not":
		name, level = "!", ternaryLevel
	case "defined?":
		level = ternaryLevel
		p.inDefined++
	}
	var operand Node
	enclosed := operator.kind == keyword && p.at("(") && !p.token.spaced
	if enclosed {
		operand = p.parenthesized()
	} else {
		operand = p.binary(level)
	}
	var node Node = &Defined{p.from(operator.Start), operand}
	if name == "!" {
		refuseFlipFlop(operand)
	}
	if name == "defined?" {
		p.inDefined--
	} else {
		node = &Call{Span: p.from(operator.Start), Receiver: operand, Name: name, NameSpan: operator.Span}
	}
	if enclosed {
		return p.suffixes(node, operator.Start)
	}
	return node
}

// startsValue reports whether the token can begin a value, where one is optional.
func (p *parser) startsValue() bool {
	switch p.token.text {
	case "(", "[", "{", "-", "+", "*", "**", "!", "~", "::", "..", "...", "/", "%", "<<", "?":
		return true
	case ":":
		return p.atSymbol()
	}
	return p.startsPlainValue()
}

// startsPlainValue reports whether the token begins a value and cannot continue one.
func (p *parser) startsPlainValue() bool {
	switch p.token.kind {
	case identifier, constant, sigilName, number:
		return true
	case keyword, punctuation:
		switch p.token.text {
		case `"`, "'", "`", "->", "nil", "true", "false", "self", "not", "defined?", "case", "def", "begin",
			"class", "module", "for", "yield", "super", "__FILE__", "__LINE__":
			return true
		}
		return p.atLabel()
	default:
		return false
	}
}
