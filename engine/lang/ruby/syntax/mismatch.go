package syntax

// A check is one test within a pattern, with the format and values that say why it failed.
// Ruby says why only when the pattern was the only one, which is known once it has been read.
type check struct {
	test   *Call
	reason string
	values []Node
}

func (p *parser) check(test *Call, reason string, values ...Node) *Call {
	p.checks = append(p.checks, check{test, reason, values})
	return test
}

func (p *parser) caseEqual(span Span, pattern Node, subject *Local) Node {
	return p.check(callOf(span, pattern, "===", subject), "", subject)
}

// failsBecause gives the opposite of test, and notes the reason in why if test fails.
func failsBecause(why *Local, test Node, reason string, values ...Node) Node {
	span := test.Extent()
	noted := &Array{span, append([]Node{&String{Span: span, Value: reason}}, values...)}
	return &If{span, test, &Bool{span, false}, having(span, why, noted, &Bool{span, true})}
}

// explain rewrites the checks from first on, so that the last to fail leaves its reason in a variable.
func (p *parser) explain(first int, span Span) *Local {
	why := p.temporary(span)
	for _, c := range p.checks[first:] {
		test := *c.test
		if c.reason == "" {
			pattern := p.temporary(test.Span)
			test.Receiver = &Assign{test.Span, pattern, test.Receiver}
			c.reason, c.values = "%p === %p does not return true", []Node{pattern, c.values[0]}
		}
		*c.test = *callOf(test.Span, failsBecause(why, &test, c.reason, c.values...), "!")
	}
	return why
}

func raiseNoMatch(subject *Local, why ...Node) Node {
	return helperCall(subject.Span, "__no_match", append([]Node{subject}, why...)...)
}

func helperCall(span Span, name string, args ...Node) *Call {
	call := callOf(span, &Nil{span}, name, args...)
	call.Helper = true
	return call
}
