package syntax

import "strings"

func (p *parser) def() Node {
	opened := p.open()
	p.skipNewlines()
	node := &Def{Singleton: p.singleton(), Params: &Params{}}
	nameStart := p.token.Start
	node.Name = p.methodName(true)
	node.NameSpan = p.from(nameStart)
	if p.skim(opened.token) {
		node.Span, p.context = p.from(opened.Start), opened.outer
		return node
	}
	node.Scope = p.pushScope(methodScope)
	if p.at("(") {
		p.parenthesizedParams(node.Params)
	} else if p.token.kind != separator && !p.at("=") {
		p.params(node.Params)
		if p.token.kind != separator {
			p.failExpecting(endOfLine.With())
		}
	}
	if p.accept("=") {
		if last := len(node.Name) - 1; node.Name[last] == '=' && strings.IndexByte("=!<>", node.Name[0]) < 0 {
			fail(node.NameSpan, endlessSetter.With())
		}
		p.context = opened.outer
		p.skipNewlines()
		start := p.token.Start
		value := p.assignedValue(false)
		node.Body = bodyOf(value, p.from(start))
	} else {
		node.Body = p.guardedBody(opened)
	}
	p.popScope()
	p.refuseStrays(nameStart)
	node.Span = p.from(opened.Start)
	return node
}

// singleton reads the "self." of "def self.name", if it is there.
func (p *parser) singleton() Node {
	if c := p.byteAt(p.token.End); !p.at("(") && (c != '.' && c != ':' || p.token.kind == punctuation) {
		return nil
	}
	var object Node
	if p.token.kind == identifier {
		object = p.name()
	} else {
		object = p.primary()
	}
	if !p.accept("::") {
		p.expect(".")
	}
	return object
}

func (p *parser) class() Node {
	opened := p.open()
	if opened.text == "class" && p.accept("<<") {
		node := &SingletonClass{Object: p.value()}
		node.Scope, node.Body = p.classBody(opened)
		node.Span = p.from(opened.Start)
		return node
	}
	if p.inMethod() {
		fail(opened.Span, classInMethod.With(opened.text))
	}
	p.skipNewlines()
	node := &Class{Path: p.className(), Module: opened.text == "module"}
	if !node.Module && p.accept("<") {
		p.skipNewlines()
		node.Superclass = p.value()
	}
	node.Scope, node.Body = p.classBody(opened)
	node.Span = p.from(opened.Start)
	return node
}

// className reads the name after "class" or "module", whose owner may be any term.
func (p *parser) className() *Const {
	if c := p.byteAt(p.token.End); !p.at("(") && (p.token.kind == constant || p.at("::") || c != ':' && c != '.' && c != '[' && c != '(') {
		return p.classPath()
	}
	start := p.token.Start
	p.descend()
	path, ok := p.suffixes(p.primary(), start).(*Const)
	if p.depth--; !ok {
		p.failExpecting(quoted.With("::"))
	}
	return path
}

func (p *parser) classPath() *Const {
	start := p.token.Start
	top := p.accept("::")
	path := &Const{Top: top}
	for {
		path.Name = p.constantName()
		path.Span = p.from(start)
		if !p.accept("::") {
			return path
		}
		path = &Const{Owner: path}
	}
}

func (p *parser) classBody(opened opening) (*Scope, Node) {
	scope := p.pushScope(classScope)
	body := p.guardedBody(opened)
	p.popScope()
	p.refuseStrays(body.Extent().Start)
	return scope, body
}

func (p *parser) alias() Node {
	start := p.take().Start
	node := &Alias{New: p.aliasName(), Old: p.aliasName()}
	node.Span = p.from(start)
	return node
}

func (p *parser) aliasName() string {
	p.skipNewlines()
	start := p.token.Start
	switch {
	case p.token.kind == sigilName && p.token.text[0] == '$':
		fail(p.token.Span, unsupported.With(globalAlias.With()))
	case p.at(":") && p.atSymbol():
		name, plain := p.symbol().(*Symbol)
		if !plain {
			fail(p.from(start), unsupported.With(computedAlias.With()))
		}
		return name.Name
	case strings.HasPrefix(p.source[start:], "%s"):
		p.offset = start + len("%")
		if name, plain := p.percentLiteral().(*Symbol); plain {
			return name.Name
		}
	}
	return p.methodName(true)
}

func (p *parser) block() *Block {
	opened := p.open()
	block := &Block{Params: &Params{}, Scope: p.pushScope(blockScope)}
	if p.skipNewlines(); p.at("|") {
		bar := p.open()
		p.context.noPipe = true
		p.params(block.Params)
		p.blockLocals()
		p.close(bar, "|")
	} else if !p.accept("||") {
		p.scope.implicit = block.Params
	}
	return p.finishBlock(block, opened.Start, opened)
}

func (p *parser) finishBlock(block *Block, start int, opened opening) *Block {
	if opened.text == "do" {
		block.Body = p.guardedBody(opened)
	} else {
		block.Body = p.body()
		p.close(opened, "}")
	}
	p.popScope()
	p.receive(start, Break, Next)
	p.refuseStrays(start)
	block.Span = p.from(start)
	return block
}

func (p *parser) lambda() Node {
	start := p.take().Start
	block := &Block{Params: &Params{}, Scope: p.pushScope(blockScope)}
	switch {
	case p.at("("):
		p.parenthesizedParams(block.Params)
	case p.at("{") || p.at("do"):
		p.scope.implicit = block.Params
	default:
		outer := p.context
		p.context.noDo, p.context.noBrace = true, true
		p.params(block.Params)
		p.context = outer
	}
	if !p.at("{") && !p.at("do") {
		p.failExpecting(quoted.With("{"))
	}
	p.finishBlock(block, start, p.open())
	return &Lambda{block.Span, block}
}
