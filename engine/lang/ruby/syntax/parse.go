package syntax

import (
	"runtime"
	"sort"
	"strings"

	"ambler/engine/code"
	"ambler/engine/message"
)

// A parser descends recursively. It stops at the first fault by panicking with an *Error.
type parser struct {
	scanner
	scope          *openScope
	context        context
	depth          int
	skims          bool    // see Skim
	lastCommand    *Call   // the latest call with arguments and no parentheses
	strays         []token // the jumps that have nowhere to go so far
	checks         []check // those of the patterns being read
	patterns       patternState
	inDefined      int             // how many of defined? are open, in which a yield needs no method
	statementStart int             // where the innermost statement began; lists need no brackets there
	positions      *code.Positions // made on first use
	unaligned      token           // the first opener whose closer was indented less than it
	elseIf         Span            // the first "else if" that was probably meant as elsif
	curlyCloser    Span            // the first curly quote that seems meant to close a string
}

// A context says which tokens belong to an enclosing construct. Brackets clear it.
type context struct {
	noDo     bool // in a loop's condition or a command's arguments
	noPipe   bool // in a block's parameters
	inParams bool // in parentheses, where a keyword's default may be on the next line
	noBrace  bool // in a lambda's parameters, when they have no parentheses
}

// Parse reads a program. Exactly one of the results is nil.
func Parse(source string) (*File, *Error) {
	if err := checkText(source); err != nil {
		return nil, err
	}
	file, err := parse(&parser{scanner: scanner{source: source}})
	if err != nil && err.Message.Key == lookalike.Key {
		widenFix(source, err.Fix)
	}
	return file, err
}

func parse(p *parser) (file *File, err *Error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case *Error:
			file, err = nil, p.likeliestCause(fault)
		default:
			panic(fault)
		}
	}()
	scope := p.pushScope(programScope)
	p.next()
	body := p.body()
	if p.token.kind != endOfText {
		fail(p.token.Span, nothingToClose.With(p.token.text))
	}
	p.refuseStrays(0)
	// A heredoc is read before the rest of its line.
	sort.SliceStable(p.comments, func(i, j int) bool { return p.comments[i].Start < p.comments[j].Start })
	return &File{p.source, body, scope, p.comments, p.freezesStrings(body), indexOf(body)}, nil
}

func (p *parser) freezesStrings(body *Body) bool {
	for _, comment := range p.comments {
		if comment.Start > body.Start {
			break
		}
		if value, ok := directive(comment.Text, "frozen_string_literal"); ok {
			return strings.EqualFold(value, "true")
		}
	}
	return false
}

func fail(span Span, text message.Text) {
	panic(&Error{Span: span, Message: text})
}

func (p *parser) at(text string) bool { return p.token.text == text }

func (p *parser) accept(text string) bool {
	if p.token.text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) take() token {
	taken := p.token
	p.next()
	return taken
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.failExpecting(quoted.With(text))
	}
}

func (p *parser) skipNewlines() {
	for p.at("\n") {
		p.next()
	}
}

func (p *parser) skipSeparators() {
	for p.token.kind == separator {
		p.next()
	}
}

// from returns the span from start to the end of the last token taken.
func (p *parser) from(start int) Span { return Span{Start: start, End: max(start, p.previousEnd)} }

// open takes an opening bracket or keyword, and returns it with the context to restore.
func (p *parser) open() opening {
	opened := opening{p.token, p.context}
	p.context = context{}
	p.next()
	return opened
}

type opening struct {
	token
	outer context
}

// close takes the closer of what was opened.
func (p *parser) close(opened opening, closer string) {
	p.skipNewlines()
	if !p.at(closer) {
		p.failUnclosed(opened.token, closer)
	}
	if closer == "end" || closer == "}" {
		p.noteAlignment(opened.token)
	}
	p.context = opened.outer
	p.next()
}

// levelsPerYield bounds the browser's own stack, which is too small for MaxNesting levels.
// In wasm, yielding empties that stack and keeps only Go's, which grows on the heap.
const levelsPerYield = 64

// descend counts a level of nesting; the caller undoes it with p.depth--.
func (p *parser) descend() {
	if p.depth > MaxNesting {
		fail(p.token.Span, nestedTooDeeply.With(MaxNesting))
	}
	if p.depth++; p.depth%levelsPerYield == 0 {
		runtime.Gosched()
	}
}

func (p *parser) atBodyEnd() bool {
	switch p.token.text {
	case "", "end", "}", ")", "]", "else", "elsif", "when", "in", "rescue", "ensure":
		return true
	}
	return false
}

// body reads statements up to whatever closes them.
func (p *parser) body() *Body {
	p.skipSeparators()
	body := &Body{Span: Span{Start: p.token.Start, End: p.token.Start}}
	for !p.atBodyEnd() {
		body.Statements = append(body.Statements, p.statement())
		body.End = p.previousEnd
		if p.token.kind != separator && !p.atBodyEnd() {
			p.failAfterStatement()
		}
		p.skipSeparators()
	}
	return body
}

func bodyOf(statement Node, span Span) *Body { return &Body{span, []Node{statement}} }

func (p *parser) statement() Node {
	start := p.token.Start
	p.statementStart = start
	var node Node
	if p.at("*") {
		node = p.multiAssign(start, p.target())
	} else if node = p.expression(); p.at(",") && isAssignable(node) {
		node = p.multiAssign(start, p.asTarget(node))
	}
	for p.token.kind == keyword {
		modified := p.modifier(node, p.from(start))
		if modified == nil {
			break
		}
		node = modified
	}
	return node
}

// modifier reads a trailing if, unless, while, until or rescue; it returns nil if there is none.
func (p *parser) modifier(node Node, span Span) Node {
	switch word := p.token.text; word {
	case "if", "unless":
		p.next()
		condition := p.condition()
		return conditional(p.from(span.Start), word, condition, bodyOf(node, span), nil)
	case "while", "until":
		p.next()
		loop := &While{Condition: p.condition(), Body: bodyOf(node, span), Until: word == "until"}
		if begin, ok := node.(*Begin); ok && begin.Span == span && isBeginBlock(begin) {
			loop.Body, loop.BodyFirst = node, true
		}
		p.receive(span.Start, Break, Next)
		loop.Span = p.from(span.Start)
		return loop
	case "rescue":
		return p.rescueModifier(node, span.Start, p.expression)
	}
	return nil
}

// isBeginBlock tells "begin … end" from a rescue modifier, which starts with its own body.
func isBeginBlock(begin *Begin) bool {
	_, isBody := begin.Body.(*Body)
	return isBody
}

func (p *parser) rescueModifier(node Node, start int, fallback func() Node) Node {
	word := p.take()
	p.skipNewlines()
	rescue := Rescue{Body: fallback()}
	p.receive(word.Start, Retry)
	return &Begin{Span: p.from(start), Body: node, Rescues: []Rescue{rescue}}
}

// expression reads the loosest operators: and, or, and the one-line pattern matches.
func (p *parser) expression() Node { return p.joined(p.matchedValue) }

func (p *parser) matchedValue() Node {
	start := p.token.Start
	value := p.value()
	if p.at("in") || p.at("=>") {
		return p.oneLineMatch(value, start)
	}
	return value
}

// joined reads operands joined by "and" and "or".
func (p *parser) joined(read func() Node) Node {
	start := p.token.Start
	var node Node
	for links, or := 0, false; ; links++ {
		operand := read()
		if node == nil {
			node = operand
		} else {
			node = &Logical{p.from(start), node, operand, or}
		}
		if !p.at("and") && !p.at("or") {
			return p.shorten(node, links)
		}
		or = p.take().text == "or"
		p.skipNewlines()
	}
}

func (p *parser) condition() Node {
	p.skipNewlines()
	return refuseFlipFlop(p.expression())
}

// refuseFlipFlop checks a node that is used as a condition, where a range is no range.
func refuseFlipFlop(condition Node) Node {
	switch n := condition.(type) {
	case *Range:
		fail(n.Span, unsupported.With(flipFlop.With()))
	case *Logical:
		refuseFlipFlop(n.Left)
		refuseFlipFlop(n.Right)
	case *Sequence:
		refuseFlipFlop(n.Items[len(n.Items)-1])
	}
	return condition
}
