package syntax

func (p *parser) parenthesizedParams(params *Params) {
	opened := p.open()
	p.skipNewlines()
	p.context.inParams = true
	p.params(params)
	p.blockLocals()
	p.close(opened, ")")
}

func (p *parser) blockLocals() {
	for more := p.accept(";"); more; more = p.accept(",") {
		p.parameterName()
	}
}

// The kinds of parameter, in the order in which they must come.
const (
	requiredStage = iota
	optionalStage
	restStage
	postStage
	keywordStage
	keywordRestStage
	blockStage
)

func (p *parser) params(params *Params) {
	for stage := requiredStage; !p.at(")") && !p.at("|") && !p.at(";"); {
		start := p.token.Start
		next := p.parameter(params, stage)
		if repeats := next == restStage || next >= keywordRestStage; next < stage || next == stage && repeats {
			fail(p.from(start), parameterOrder.With())
		}
		if stage = next; !p.accept(",") {
			return
		}
		p.skipNewlines()
		params.TrailingComma = p.at("|")
	}
}

// parameter adds one parameter, and returns its stage.
func (p *parser) parameter(params *Params, stage int) int {
	switch {
	case p.at("*"):
		params.Rest = p.markedParameter()
		return restStage
	case p.at("**"):
		params.KeywordRest = p.markedParameter()
		return keywordRestStage
	case p.at("&"):
		params.Block = p.markedParameter()
		return blockStage
	case p.at("...") && stage <= optionalStage:
		span := p.take().Span
		params.Rest, params.KeywordRest, params.Block = p.hidden("*", span), p.hidden("**", span), p.hidden("&", span)
		return blockStage
	case p.atLabel():
		param := Param{Local: p.declareParameter(p.label())}
		if p.context.inParams {
			p.skipNewlines()
		}
		if p.startsValue() && (!p.at("{") || p.context.inParams || p.scope.kind == methodScope || p.byteAt(p.token.End) == '}') {
			param.Default = p.value()
		}
		params.Keywords = append(params.Keywords, param)
		return keywordStage
	}
	target := p.parameterTarget()
	if local, ok := target.(*Local); ok && p.accept("=") {
		p.skipNewlines()
		params.Optional = append(params.Optional, Param{local, p.value()})
		return optionalStage
	}
	if stage == requiredStage {
		params.Required = append(params.Required, target)
		return requiredStage
	}
	params.Post = append(params.Post, target)
	return postStage
}

func (p *parser) markedParameter() *Local {
	mark := p.take()
	if mark.text == "**" && p.at("nil") {
		fail(Span{Start: mark.Start, End: p.token.End}, unsupported.With(quoted.With("**nil")))
	}
	if p.token.kind == identifier {
		return p.parameterName()
	}
	return p.hidden(mark.text, mark.Span)
}

func (p *parser) parameterTarget() Node {
	switch start := p.token.Start; {
	case p.at("("):
		return p.nestedTargets(p.parameterTarget)
	case p.accept("*"):
		splat := &Splat{}
		if p.token.kind == identifier {
			splat.Value = p.parameterName()
		}
		splat.Span = p.from(start)
		return splat
	}
	return p.parameterName()
}

func (p *parser) parameterName() *Local {
	if p.token.kind != identifier {
		p.failExpecting(aParameter.With())
	}
	return p.declareParameter(p.take())
}

func (p *parser) declareParameter(name token) *Local {
	switch {
	case name.kind == constant || hasSuffixMark(name.text) || isNumbered(name.text):
		fail(name.Span, invalidName.With(name.text))
	case p.scope.find(name.text) == nil:
	case name.text[0] == '_': // such names may repeat, and the first one counts
		return p.temporary(name.Span)
	default:
		fail(name.Span, repeatedParameter.With(name.text))
	}
	return &Local{name.Span, p.scope.declare(name.text)}
}
