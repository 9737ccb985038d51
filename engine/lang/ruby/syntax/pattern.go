package syntax

import "strings"

// Patterns become ordinary conditions. Each function here reads a pattern and returns the
// test that matches it against subject, a hidden variable, and binds its names on the way.

// A patternState is what is known of the whole pattern that is being read.
type patternState struct {
	bound []token
	names map[string]bool
	// As in Ruby, whole is deconstructed once for all the patterns of a case, and the result kept in parts.
	whole *Variable
	parts *Local
}

func (p *parser) caseIn(opened opening, value Node) Node {
	subject := p.temporary(value.Extent())
	match, first := &Case{}, len(p.checks)
	parts := p.temporary(value.Extent())
	var guarded *Logical
	for p.accept("in") {
		p.skipNewlines()
		test := p.topPattern(subject, parts)
		if p.at("if") || p.at("unless") {
			word := p.take()
			guard := p.condition()
			if word.text == "unless" {
				guard = callOf(guard.Extent(), guard, "!")
			}
			guarded = &Logical{Span: p.from(test.Extent().Start), Left: test, Right: guard}
			test = guarded
		}
		match.Whens = append(match.Whens, When{[]Node{test}, p.thenBody()})
	}
	switch match.Else = p.elseBody(); {
	case match.Else != nil:
	case len(match.Whens) > 1:
		match.Else = raiseNoMatch(subject)
	default:
		why := p.explain(first, subject.Span)
		if match.Else = raiseNoMatch(subject, why); guarded != nil {
			guarded.Right = callOf(guarded.Span, failsBecause(why, guarded.Right, "guard clause does not return true"), "!")
		}
	}
	p.checks = p.checks[:first]
	p.close(opened, "end")
	match.Span = p.from(opened.Start)
	return having(match.Span, subject, value, having(match.Span, parts, &Nil{match.Span}, match))
}

// oneLineMatch reads "in pattern", which gives a boolean, or "=> pattern", which may raise.
func (p *parser) oneLineMatch(value Node, start int) Node {
	subject := p.temporary(value.Extent())
	mustMatch, first := p.take().text == "=>", len(p.checks)
	parts := p.temporary(value.Extent())
	test := p.topPattern(subject, parts)
	span := p.from(start)
	match := &If{span, test, &Bool{span, true}, &Bool{span, false}}
	if mustMatch {
		match.Then, match.Else = nil, raiseNoMatch(subject, p.explain(first, span))
	}
	p.checks = p.checks[:first]
	return having(span, subject, value, having(span, parts, &Nil{span}, match))
}

// having evaluates result with variable set to value.
func having(span Span, variable *Local, value, result Node) Node {
	return &Sequence{span, []Node{&Assign{span, variable, value}, result}}
}

// allOf joins tests with &&, as a balanced tree.
func allOf(span Span, tests ...Node) Node {
	if len(tests) == 1 {
		return tests[0]
	}
	half := len(tests) / 2
	return &Logical{Span: span, Left: allOf(span, tests[:half]...), Right: allOf(span, tests[half:]...)}
}

func (p *parser) bind(name token, value Node) Node {
	if name.text[0] != '_' {
		refuseRepeat(p.patterns.names, name)
		p.patterns.bound = append(p.patterns.bound, name)
	}
	return having(name.Span, p.assignable(name.text, name.Span), value, &Bool{name.Span, true})
}

func refuseRepeat(seen map[string]bool, name token) {
	if seen[name.text] {
		fail(name.Span, repeatedInPattern.With(name.text))
	}
	seen[name.text] = true
}

// topPattern reads a pattern whose outer brackets or braces may be left out.
func (p *parser) topPattern(subject, parts *Local) Node {
	outer := p.patterns
	defer func() { p.patterns = outer }()
	p.patterns = patternState{names: map[string]bool{}, whole: subject.Variable, parts: parts}
	if p.atPatternKey() {
		return p.hashPattern(subject, "")
	}
	start := p.token.Start
	// Only what follows the first pattern tells whether it is for the whole or for an element.
	ownParts := p.temporary(p.token.Span)
	p.patterns.whole, p.patterns.parts = nil, ownParts
	elements, isList := p.elementPatterns("")
	span := p.from(start)
	if isList {
		p.patterns.whole, p.patterns.parts = subject.Variable, parts
		return having(span, &Local{span, ownParts.Variable}, &Nil{span}, p.matchArray(span, subject, elements))
	}
	ownParts.Variable = parts.Variable
	return having(span, elements[0].subject, subject, elements[0].test)
}

func (p *parser) pattern(subject *Local) Node {
	p.descend()
	start := p.token.Start
	earlier := len(p.patterns.bound)
	test := p.primaryPattern(subject)
	links := 0
	for ; p.accept("|"); links++ {
		p.skipNewlines()
		other := p.primaryPattern(subject)
		test = &Logical{p.from(start), test, other, true}
	}
	if bound := p.patterns.bound[earlier:]; links > 0 && len(bound) > 0 {
		fail(bound[0].Span, boundInAlternative.With(bound[0].text))
	}
	test = p.shorten(test, links)
	for p.accept("=>") {
		if p.skipNewlines(); p.token.kind != identifier {
			p.failExpecting(aParameter.With())
		}
		binding := p.bind(p.take(), subject)
		test = allOf(p.from(start), test, binding)
	}
	p.depth--
	return test
}

func (p *parser) primaryPattern(subject *Local) Node {
	start := p.token.Start
	var value Node
	switch {
	case p.token.kind == identifier:
		return p.bind(p.take(), subject)
	case p.at("["):
		return p.enclosedPattern(subject, "]")
	case p.at("{"):
		return p.enclosedPattern(subject, "}")
	case p.at("("):
		opened := p.open()
		p.skipNewlines()
		test := p.pattern(subject)
		p.close(opened, ")")
		return test
	case p.accept("^"):
		value = p.primary()
	case p.token.kind == constant || p.at("::"):
		value = p.classPath()
		if closer := map[string]string{"(": ")", "[": "]"}[p.token.text]; closer != "" && !p.token.spaced {
			isInstance := p.caseEqual(p.from(start), value, subject)
			inside := p.enclosedPattern(subject, closer)
			return allOf(p.from(start), isInstance, inside)
		}
	case p.at("..") || p.at("..."):
	default:
		value = p.primary()
	}
	if p.at("..") || p.at("...") {
		bounds := &Range{Low: value, Exclusive: p.take().text == "..."}
		if value == nil || p.startsValue() {
			bounds.High = p.primary()
		}
		bounds.Span, value = p.from(start), bounds
	}
	return p.caseEqual(p.from(start), value, subject)
}

func (p *parser) enclosedPattern(subject *Local, closer string) Node {
	opened := p.open()
	var test Node
	if p.skipNewlines(); closer == "}" || p.atPatternKey() {
		test = p.hashPattern(subject, closer)
	} else {
		elements, _ := p.elementPatterns(closer)
		test = p.matchArray(p.from(opened.Start), subject, elements)
	}
	p.close(opened, closer)
	return test
}

// An elementPattern tests one element of an array or, if it is a splat, a run of them.
type elementPattern struct {
	subject *Local
	test    Node
	splat   bool
}

func (p *parser) elementPatterns(closer string) (elements []elementPattern, isList bool) {
	for closer == "" || !p.at(closer) {
		element := elementPattern{subject: p.temporary(p.token.Span)}
		if p.patterns.whole == nil {
			p.patterns.whole = element.subject.Variable
		}
		star := p.token.Span
		switch element.splat = p.accept("*"); {
		case !element.splat:
			element.test = p.pattern(element.subject)
		case p.token.kind == identifier:
			element.test = p.bind(p.take(), element.subject)
		default:
			element.test = &Bool{star, true}
		}
		elements, isList = append(elements, element), isList || element.splat || p.at(",")
		if !p.accept(",") {
			break
		}
		// A comma at the end stands for any further elements.
		if p.skipNewlines(); p.at(closer) || p.at("then") {
			return append(elements, elementPattern{p.temporary(star), &Bool{star, true}, true}), true
		}
	}
	return elements, isList
}

func (p *parser) respondsTo(span Span, subject *Local, name string) Node {
	return p.check(callOf(span, subject, "respond_to?", &Symbol{span, name}), "%p does not respond to #"+name, subject)
}

// deconstructed gives the result of a call, by way of a variable, if it is of the class that it must be.
func deconstructed(span Span, variable *Local, call *Call, class string) Node {
	fits := callOf(span, &Const{Span: span, Name: class, Top: true}, "===", variable)
	refusal := helperCall(span, "__misshapen", &String{Span: span, Value: call.Name + " must return " + class})
	return having(span, variable, call, &If{span, fits, variable, refusal})
}

func (p *parser) matchArray(span Span, subject *Local, elements []elementPattern) Node {
	list := p.temporary(span)
	size := callOf(span, list, "size")
	integer := func(value int) Node { return &Int{Span: span, Value: int64(value)} }
	splats, comparison, orMore := 0, "==", ""
	for _, element := range elements {
		if element.splat {
			splats, comparison, orMore = splats+1, ">=", "+"
		}
	}
	fixed := len(elements) - splats
	fits := p.check(callOf(span, size, comparison, integer(fixed)), "%p length mismatch (given %p, expected %p"+orMore+")", list, size, integer(fixed))
	responds, parts := p.respondsTo(span, subject, "deconstruct"), deconstructed(span, list, callOf(span, subject, "deconstruct"), "Array")
	if kept := p.patterns.parts; subject.Variable == p.patterns.whole {
		responds, parts = &Logical{span, kept, responds, true}, &OpAssign{span, kept, "||", parts}
	}
	tests := []Node{responds, having(span, list, parts, fits)}
	if splats > 1 {
		return allOf(span, append(tests, p.findPattern(span, list, elements, splats))...)
	}
	index := 0
	for _, element := range elements {
		value := callOf(span, list, "[]", integer(index))
		if index++; element.splat {
			value.Args = append(value.Args, callOf(span, size, "-", integer(fixed)))
			index -= len(elements) // what follows is counted from the end
		}
		tests = append(tests, having(span, element.subject, value, element.test))
	}
	return allOf(span, tests...)
}

// findPattern slides the middle of [*before, a, b, *after] along the list until it fits.
func (p *parser) findPattern(span Span, list *Local, elements []elementPattern, splats int) Node {
	before, middle, after := elements[0], elements[1:len(elements)-1], elements[len(elements)-1]
	if splats > 2 || !before.splat || !after.splat || len(middle) == 0 {
		fail(span, secondSplat.With())
	}
	index := p.temporary(span)
	past := func(count int) Node { return callOf(span, index, "+", &Int{Span: span, Value: int64(count)}) }
	fits := func() *Call { return callOf(span, past(len(middle)), "<=", callOf(span, list, "size")) }
	var tests []Node
	for offset, element := range middle {
		tests = append(tests, having(span, element.subject, callOf(span, list, "[]", past(offset)), element.test))
	}
	missed := callOf(span, allOf(span, tests...), "!")
	search := &While{Span: span, Condition: allOf(span, fits(), missed), Body: &Assign{span, index, past(1)}}
	found := allOf(span, p.check(fits(), "%p does not match to find pattern", list),
		having(span, before.subject, callOf(span, list, "take", index), before.test),
		having(span, after.subject, callOf(span, list, "drop", past(len(middle))), after.test))
	return having(span, index, &Int{Span: span}, &Sequence{span, []Node{search, found}})
}

func (p *parser) hashPattern(subject *Local, closer string) Node {
	span := p.token.Span
	table := p.temporary(span)
	deconstruct := callOf(span, subject, "deconstruct_keys", &Nil{span})
	tests := []Node{
		p.respondsTo(span, subject, "deconstruct_keys"),
		deconstructed(span, table, deconstruct, "Hash"),
	}
	if p.at("}") {
		tests = append(tests, p.check(callOf(span, table, "empty?"), "%p is not empty", table))
	}
	var keys []Node
	seen := map[string]bool{}
	for closer == "" || !p.at(closer) {
		if p.accept("**") {
			if p.token.kind == identifier || p.at("nil") {
				tests, deconstruct.Args[0] = append(tests, p.restOfHash(callOf(span, table, "except", keys...))), &Nil{span}
			}
			break
		}
		name := p.patternKey()
		if refuseRepeat(seen, name); closer != "" {
			p.skipNewlines()
		}
		key := &Symbol{name.Span, name.text}
		keys = append(keys, key)
		deconstruct.Args[0] = &Array{span, keys}
		present := p.check(callOf(name.Span, table, "key?", key), "key not found: %p", key, table)
		tests = append(tests, present, p.entryPattern(name, callOf(name.Span, table, "[]", key)))
		if !p.accept(",") {
			break
		}
		if p.skipNewlines(); p.at("then") {
			break
		}
	}
	return allOf(p.from(span.Start), tests...)
}

// atPatternKey reports whether the pairs of a hash pattern begin here.
func (p *parser) atPatternKey() bool {
	if p.at(`"`) || p.at("'") {
		end := p.token.End + strings.Index(p.source[p.token.End:], p.token.text)
		return end >= p.token.End && p.byteAt(end+1) == ':'
	}
	return p.atLabel() || p.at("**")
}

// patternKey takes name: or "name":.
func (p *parser) patternKey() token {
	if p.atLabel() {
		return p.label()
	}
	if p.at(`"`) || p.at("'") {
		if text, ok := p.adjacentStrings().(*String); ok && text.Value != "" && p.accept(":") {
			return token{Span: text.Span, text: text.Value}
		}
	}
	p.failExpecting(aKey.With())
	return token{}
}

func (p *parser) entryPattern(name token, value Node) Node {
	if !p.startsValue() && !p.at("^") {
		return p.bind(name, value)
	}
	entry := p.temporary(name.Span)
	test := p.pattern(entry)
	return having(p.from(name.Start), entry, value, test)
}

func (p *parser) restOfHash(rest Node) Node {
	if p.token.kind == identifier {
		return p.bind(p.take(), rest)
	}
	p.expect("nil")
	return p.check(callOf(rest.Extent(), rest, "empty?"), "rest of %p is not empty", rest)
}
