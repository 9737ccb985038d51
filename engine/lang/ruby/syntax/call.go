package syntax

import "strings"

// name reads what starts with an identifier: a variable, or a call with no receiver.
func (p *parser) name() Node {
	name := p.take()
	takesBlock := (p.at("{") || p.at("do")) && !p.context.noDo
	if !p.at("(") && !takesBlock && (!p.token.spaced || !p.startsPlainValue()) {
		if isNumbered(name.text) {
			p.checkNumbered(name)
		}
		if variable := p.lookUp(name.text); variable != nil {
			return &Local{name.Span, variable}
		}
		if variable := p.implicitParameter(name); variable != nil {
			return &Local{name.Span, variable}
		}
	}
	return p.finishCall(&Call{Span: name.Span, Name: name.text, NameSpan: name.Span})
}

// constantOrCall reads a capitalised name, which is a method's if arguments follow.
func (p *parser) constantOrCall(owner Node, start int) Node {
	name := p.take()
	if p.atParenthesizedArguments() || p.startsCommandArgument() {
		return p.finishCall(&Call{Span: Span{Start: start}, Receiver: owner, Name: name.text, NameSpan: name.Span})
	}
	return &Const{Span: p.from(start), Owner: owner, Name: name.text}
}

// suffixes reads the calls, indexes and constants that follow a term.
func (p *parser) suffixes(node Node, start int) Node {
	for links := 0; ; links++ {
		switch {
		case p.at(".") || p.at("&.") || p.at("::") && !p.token.spaced:
			node = p.member(node, start)
		case p.at("["):
			node = p.index(node, start)
		default:
			return p.shorten(node, links)
		}
	}
}

func (p *parser) member(receiver Node, start int) Node {
	dot := p.take()
	p.skipNewlines()
	if dot.text == "::" && p.token.kind == constant {
		return p.constantOrCall(receiver, start)
	}
	call := &Call{Span: Span{Start: start}, Receiver: receiver, Name: "call", NameSpan: dot.Span, Safe: dot.text == "&."}
	if p.at("(") {
		p.token.spaced = false
	} else {
		nameStart := p.token.Start
		call.Name = p.methodName(false)
		call.NameSpan = p.from(nameStart)
	}
	return p.finishCall(call)
}

func (p *parser) index(receiver Node, start int) Node {
	opened := p.open()
	call := &Call{Receiver: receiver, Name: "[]"}
	p.arguments(&call.Arguments, "]")
	p.close(opened, "]")
	call.NameSpan = p.from(opened.Start)
	if call.BlockPass == nil && (p.at("{") && !p.context.noBrace || p.at("do") && !p.context.noDo) {
		call.Block = p.block()
	}
	call.Span = p.from(start)
	return call
}

func (p *parser) finishCall(call *Call) Node {
	call.Parens = p.callArguments(&call.Arguments)
	call.Span = p.from(call.Start)
	if !call.Parens && len(call.Args) > 0 {
		p.lastCommand = call
	}
	if call.IsClue() && len(call.Args) > 0 {
		p.checkClue(call.Args[len(call.Args)-1])
	}
	return call
}

// callArguments reads the arguments and block after a method's name, if it has any.
func (p *parser) callArguments(into *Arguments) (parens bool) {
	command := false
	if parens = p.atParenthesizedArguments(); parens {
		opened := p.open()
		p.arguments(into, ")")
		p.close(opened, ")")
	} else if command = p.startsCommandArgument(); command {
		outer := p.context
		p.context.noDo = true
		p.arguments(into, "")
		p.context = outer
	}
	afterParenthesis := p.source[p.previousEnd-1] == ')' // as in "each_slice (2) { … }"
	if p.at("{") && !p.context.noBrace && (!command || afterParenthesis) || p.at("do") && !p.context.noDo {
		if into.BlockPass != nil {
			fail(p.token.Span, twoBlocks.With())
		}
		into.Block = p.block()
	}
	return parens
}

func (p *parser) atParenthesizedArguments() bool { return p.at("(") && !p.token.spaced }

// startsCommandArgument reports whether arguments with no parentheses begin here.
// As in Ruby, "f -1" passes an argument, and "f - 1" and "f-1" subtract.
func (p *parser) startsCommandArgument() bool {
	if !p.token.spaced {
		return p.at(`"`) || p.at("'") || p.at("->") || p.token.kind == sigilName
	}
	switch p.token.text {
	case "(", "[", "!", "~":
		return true
	case "-", "+", "*", "**", "&", "::", "/", "%":
		return !p.spaceAt(p.token.End)
	case ":":
		return p.atSymbol()
	case "<<":
		return p.atHeredoc()
	case "?":
		return p.atCharacter()
	}
	return p.startsPlainValue()
}

// atLabel reports whether the token is the "name" of "name: value".
func (p *parser) atLabel() bool {
	kind := p.token.kind
	return (kind == identifier || kind == constant || kind == keyword) &&
		p.byteAt(p.token.End) == ':' && p.byteAt(p.token.End+1) != ':'
}

// label takes a name and its colon.
func (p *parser) label() token {
	name := p.token
	p.resumeAt(name.End+1, name.End+1)
	return name
}

// arguments reads a list up to closer or, if that is "", for as long as commas continue it.
func (p *parser) arguments(into *Arguments, closer string) {
	var keywords *Hash
	for {
		if p.skipNewlines(); closer != "" && (p.at(closer) || p.atBodyEnd() && !p.atLabel()) {
			return
		}
		start := p.token.Start
		if into.BlockPass != nil {
			fail(p.token.Span, argumentOrder.With())
		}
		switch value, pair := p.argument(into, closer); {
		case pair.Value != nil:
			if keywords == nil {
				keywords = &Hash{Span: Span{Start: start}}
				into.Args = append(into.Args, keywords)
			}
			keywords.Pairs, keywords.End = append(keywords.Pairs, pair), p.previousEnd
		case value == nil:
		case keywords != nil:
			fail(p.from(start), argumentOrder.With())
		case len(into.Args) > 0:
			into.Args = append(into.Args, p.refuseCommand(value))
		default:
			into.Args = append(into.Args, value)
		}
		if !p.accept(",") {
			return
		}
	}
}

// argument returns a value or a pair; or neither, when it has set the block to pass.
func (p *parser) argument(into *Arguments, closer string) (Node, Pair) {
	start := p.token.Start
	switch {
	case p.at("*"):
		value := p.markedValue()
		return &Splat{p.from(start), value}, Pair{}
	case p.at("**"):
		return nil, Pair{Value: p.markedValue()}
	case p.at("&"):
		into.BlockPass = p.markedValue()
		return nil, Pair{}
	case p.at("...") && strings.HasPrefix(strings.TrimLeft(p.source[p.token.End:], " \t\r\n"), ")"):
		dots := p.take()
		into.Args = append(into.Args, &Splat{dots.Span, p.forwarded("*", dots)})
		into.BlockPass = p.forwarded("&", dots)
		return nil, Pair{Value: p.forwarded("**", dots)}
	case p.atLabel():
		return nil, p.labelledPair(closer)
	}
	value := p.value()
	if p.at(":") && !p.token.spaced && isString(value) {
		value = symbolOf(value, value.Extent())
	} else if !p.at("=>") {
		return value, Pair{}
	}
	p.next()
	p.skipNewlines()
	return nil, Pair{value, p.plainValue()}
}

// markedValue reads the value after *, ** or &. With none, the anonymous parameter is meant.
func (p *parser) markedValue() Node {
	mark := p.take()
	if p.at(",") || p.at(")") || p.at("]") || p.at("}") {
		return p.forwarded(mark.text, mark)
	}
	return p.value()
}

func (p *parser) forwarded(name string, mark token) Node {
	variable := p.lookUp(name)
	if variable == nil {
		fail(mark.Span, nothingToForward.With(mark.text))
	}
	return &Local{mark.Span, variable}
}

func (p *parser) labelledPair(closer string) Pair {
	name := p.label()
	key := &Symbol{name.Span, name.text}
	p.skipNewlines()
	if !p.at(",") && !p.atBodyEnd() && (closer != "" || !p.at(";")) {
		return Pair{key, p.plainValue()}
	}
	if name.kind == constant {
		return Pair{key, &Const{Span: name.Span, Name: name.text}}
	}
	if variable := p.lookUp(name.text); variable != nil {
		return Pair{key, &Local{name.Span, variable}}
	}
	return Pair{key, callOf(name.Span, nil, name.text)}
}

// plainArguments reads a list in which no block can be passed.
func (p *parser) plainArguments(closer string) []Node {
	var list Arguments
	p.arguments(&list, closer)
	refuseBlock(list)
	return list.Args
}

func refuseBlock(list Arguments) {
	if list.BlockPass != nil {
		fail(list.BlockPass.Extent(), noBlockHere.With())
	}
	if list.Block != nil {
		fail(list.Block.Span, noBlockHere.With())
	}
}

// methodName takes a word or an operator. In a definition it may end with "=".
func (p *parser) methodName(mayBeSetter bool) string {
	start := p.token.Start
	end := p.methodNameEnd(start, mayBeSetter)
	if p.at("`") {
		fail(p.token.Span, unsupported.With(shellCommand.With()))
	}
	if end == start {
		p.failExpecting(aMethodName.With())
	}
	p.resumeAt(end, end)
	return plainMethodName(p.source[start:end])
}

func plainMethodName(name string) string {
	if name == "!@" || name == "~@" {
		return name[:1]
	}
	return name
}

// methodNameEnd returns where the method's name at start ends; start, if there is none.
func (p *parser) methodNameEnd(start int, mayBeSetter bool) int {
	var end int
	switch {
	case p.startsName(start):
		end = p.nameEnd(start)
		if marked := p.suffixEnd(end); marked > end {
			return marked
		}
	case p.byteAt(start) == '[' && p.byteAt(start+1) == ']':
		end, mayBeSetter = start+len("[]"), true
	default:
		return p.operatorNameEnd(start)
	}
	after := p.byteAt(end + 1)
	beginsOperator := after == '~' || after == '>' || after == '=' && p.byteAt(end+2) != '>'
	if mayBeSetter && p.byteAt(end) == '=' && !beginsOperator {
		end++
	}
	return end
}

func (p *parser) operatorNameEnd(start int) int {
	for end := start + p.punctuationWidth(start); end > start; end-- {
		mark := p.source[start:end]
		if (mark == "+" || mark == "-" || mark == "!" || mark == "~") && p.byteAt(end) == '@' {
			return end + 1
		}
		if levelOf(mark) >= equalityLevel || mark == "!" || mark == "~" {
			return end
		}
	}
	return start
}
