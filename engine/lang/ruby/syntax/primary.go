package syntax

import "ambler/engine/code"

// FileName is what a program is told that its file is called.
const FileName = "main.rb"

// primary reads a term: a name, a literal, or a construct that opens with a keyword.
func (p *parser) primary() Node {
	switch p.token.kind {
	case identifier:
		return p.name()
	case constant:
		return p.constantOrCall(nil, p.token.Start)
	case sigilName:
		return sigilVariable(p.take())
	case number:
		return numberOf(p.take(), "")
	case keyword:
		return p.keywordTerm()
	default:
		return p.markedTerm()
	}
}

func sigilVariable(name token) Node {
	switch second := name.text[1]; {
	case name.text[0] == '@' && second == '@':
		return &ClassVar{name.Span, name.text}
	case name.text[0] == '@':
		return &InstanceVar{name.Span, name.text}
	case second == '~' || second == '+' || second == '&' || second == '`' || second == '\'' || '1' <= second && second <= '9':
		fail(name.Span, unsupported.With("Regexp"))
	}
	return &GlobalVar{name.Span, name.text}
}

func (p *parser) markedTerm() Node {
	switch p.token.text {
	case "(":
		return p.parenthesized()
	case "[":
		opened := p.open()
		elements := p.plainArguments("]")
		if len(elements) > 0 {
			p.refuseCommand(elements[0])
		}
		p.close(opened, "]")
		return &Array{p.from(opened.Start), elements}
	case "{":
		return p.hash()
	case "->":
		return p.lambda()
	case "::":
		return p.topConstant()
	case "-", "+":
		if isDigit(p.byteAt(p.token.End)) {
			sign := p.take()
			digits := p.take()
			digits.Start = sign.Start
			return numberOf(digits, sign.text)
		}
	}
	return p.textLiteral()
}

func (p *parser) topConstant() *Const {
	start := p.take().Start
	name := p.constantName()
	return &Const{Span: p.from(start), Name: name, Top: true}
}

func (p *parser) constantName() string {
	if p.token.kind != constant {
		p.failExpecting(aConstant.With())
	}
	return p.take().text
}

func (p *parser) parenthesized() Node { return p.inParentheses(false) }

// inParentheses reads a value or, at the start of a statement or with isTarget, perhaps Targets.
func (p *parser) inParentheses(isTarget bool) Node {
	leadsStatement := isTarget || p.token.Start == p.statementStart
	opened := p.open()
	body := p.body()
	p.close(opened, ")")
	if count := len(body.Statements); count > 0 {
		if targets, ok := body.Statements[count-1].(*Targets); ok {
			if count > 1 || !leadsStatement || !p.at(",") && !p.at("=") && !isTarget {
				fail(targets.Span, listInParentheses.With())
			}
			targets.Span = p.from(opened.Start)
		}
	}
	return valueOfBody(body, p.from(opened.Start))
}

// valueOfBody makes one expression of the statements in parentheses or an interpolation.
func valueOfBody(body *Body, span Span) Node {
	switch len(body.Statements) {
	case 0:
		return &Nil{span}
	case 1:
		return body.Statements[0]
	}
	return &Sequence{span, body.Statements}
}

func (p *parser) hash() Node {
	opened := p.open()
	hash := &Hash{Braces: true}
	for _, entry := range p.plainArguments("}") {
		pairs, ok := entry.(*Hash)
		if !ok || pairs.Braces {
			fail(entry.Extent(), keyWithoutValue.With())
		}
		hash.Pairs = pairs.Pairs
	}
	p.close(opened, "}")
	hash.Span = p.from(opened.Start)
	return hash
}

func (p *parser) keywordTerm() Node {
	switch p.token.text {
	case "if", "unless":
		return p.ifElse()
	case "while", "until":
		return p.whileLoop()
	case "for":
		return p.forLoop()
	case "case":
		return p.caseOf()
	case "begin":
		return p.begin()
	case "def":
		return p.def()
	case "class", "module":
		return p.class()
	case "alias":
		return p.alias()
	case "return", "break", "next", "retry":
		return p.jump()
	case "yield":
		return p.yield()
	case "super":
		node := &Super{Span: p.take().Span}
		parens := p.callArguments(&node.Arguments)
		node.Span, node.Implicit = p.from(node.Start), !parens && len(node.Args) == 0 && node.BlockPass == nil
		return node
	}
	return p.keywordValue()
}

func (p *parser) keywordValue() Node {
	switch word := p.token; word.text {
	case "nil":
		return &Nil{p.take().Span}
	case "self":
		return &Self{p.take().Span}
	case "true", "false":
		return &Bool{p.take().Span, word.text == "true"}
	case "__FILE__":
		return &String{Span: p.take().Span, Value: FileName}
	case "__LINE__":
		return &Int{Span: p.take().Span, Value: int64(p.lineOf(word.Start))}
	case "redo", "undef", "BEGIN", "END":
		fail(word.Span, unsupported.With(quoted.With(word.text)))
	}
	p.failExpecting(aValue.With())
	return nil
}

func (p *parser) lineOf(offset int) int {
	if p.positions == nil {
		p.positions = code.NewPositions(p.source)
	}
	return p.positions.Line(offset)
}

func (p *parser) yield() Node {
	if !p.inMethod() && p.inDefined == 0 {
		fail(p.token.Span, strayJump.With("yield", aMethod.With()))
	}
	start := p.take().Start
	var list Arguments
	if p.at("[") {
		p.token.spaced = true // "yield[1]" yields an array
	}
	p.callArguments(&list)
	refuseBlock(list)
	return &Yield{p.from(start), list.Args}
}
