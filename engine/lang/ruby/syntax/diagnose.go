package syntax

import (
	"math"
	"strings"

	"ambler/engine/message"
)

// longestQuote is how many characters of a token a message repeats.
const longestQuote = 40

func (p *parser) found() message.Text {
	switch p.token.text {
	case "":
		return endOfProgram.With()
	case "\n":
		return endOfLine.With()
	}
	if characters := []rune(p.token.text); len(characters) > longestQuote {
		return quoted.With(string(characters[:longestQuote]) + "…")
	}
	return quoted.With(p.token.text)
}

func (p *parser) failExpecting(wanted message.Text) {
	span := p.token.Span
	if p.at("\n") || p.token.kind == endOfText {
		end := len(strings.TrimRightFunc(p.source[:p.previousEnd], isSpace))
		span = Span{Start: end, End: end}
	}
	fail(span, expected.With(wanted, p.found()))
}

func (p *parser) failAfterStatement() {
	if p.at(",") {
		fail(p.token.Span, listInParentheses.With())
	}
	p.failExpecting(endOfLine.With())
}

func (p *parser) failAfterCondition(word string) {
	p.failExpecting(either.With(quoted.With(word), endOfLine.With()))
}

// failUnclosed blames the opener, unless the fault seems to lie with the token at hand.
func (p *parser) failUnclosed(opener token, closer string) {
	switch p.token.text {
	case "", "end", "}", ")", "]", "else", "elsif", "when", "in", "rescue", "ensure":
		if p.elseIf.Start > opener.Start && closer == "end" {
			panic(&Error{p.elseIf, elseIfOpens.With(), &Fix{replaceWith.With("elsif"), []Edit{{p.elseIf, "elsif"}}}})
		}
		if p.unaligned.text != "" && p.unaligned.Start > opener.Start {
			fail(p.unaligned.Span, neverClosed.With(p.unaligned.text, closerOf(p.unaligned.text)))
		}
		if p.token.kind == keyword && !p.at("end") && p.indentAt(p.token.Start) >= p.indentAt(opener.Start) {
			p.failExpecting(quoted.With(closer))
		}
	default:
		if p.source[p.previousEnd-1] != '\n' {
			p.failExpecting(either.With(quoted.With(","), quoted.With(closer)))
		}
	}
	fail(opener.Span, neverClosed.With(opener.text, closer))
}

func closerOf(opener string) string {
	if opener == "{" {
		return "}"
	}
	return "end"
}

// noteAlignment remembers an opener whose closer, at hand, is indented less than it is.
// If an "end" turns out to be missing, that opener has most likely taken another's.
func (p *parser) noteAlignment(opener token) {
	if p.unaligned.text != "" || p.source[p.previousEnd-1] != '\n' {
		return
	}
	if p.indentAt(p.token.Start) < p.indentAt(opener.Start) && !p.continuesLine(opener.Start) {
		p.unaligned = opener
	}
}

func (p *parser) indentAt(offset int) int {
	_, columns := indentation(p.source, lineStart(p.source, offset), math.MaxInt)
	return columns
}

// continuesLine reports whether the line at offset goes on with a chain of calls, indented.
func (p *parser) continuesLine(offset int) bool {
	first, _ := indentation(p.source, lineStart(p.source, offset), math.MaxInt)
	return p.source[first] == '.'
}

// refuseFence recognises the ``` that comes with code copied from a chat or a README.
func (p *parser) refuseFence() {
	var fences []Edit
	for start := lineStart(p.source, p.token.Start); start < len(p.source); start = p.afterLine(start) {
		end := lineEnd(p.source, start)
		if first, _ := indentation(p.source, start, math.MaxInt); strings.HasPrefix(p.source[first:], "```") {
			fences = append(fences, Edit{Span: Span{Start: first, End: end}})
		}
	}
	if len(fences) > 0 && fences[0].Start == p.token.Start {
		panic(&Error{fences[0].Span, codeFence.With(), &Fix{removeFences.With(), fences}})
	}
}

// checkClue refuses a condition that ends in an assignment, such as "x = 3" or "a + b = 3".
func (p *parser) checkClue(condition Node) {
	for end := condition.Extent().End; condition.Extent().End == end; {
		switch n := condition.(type) {
		case *Assign:
			equals := n.Target.Extent().End
			equals += strings.IndexByte(p.source[equals:], '=')
			failAtEquals(Span{Start: equals, End: equals + 1})
		case *Logical:
			condition = n.Right
		case *Call:
			if levelOf(n.Name) == notBinary || len(n.Args) != 1 {
				return
			}
			condition = n.Args[0]
		default:
			return
		}
	}
}

func failAtEquals(span Span) {
	panic(&Error{span, assignsNotCompares.With(), &Fix{replaceWith.With("=="), []Edit{{span, "=="}}}})
}
