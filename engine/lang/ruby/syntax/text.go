package syntax

import (
	"strings"
	"unicode/utf8"
)

// A quoting says how to read the inside of a literal.
type quoting struct {
	opener       Span
	open, close  byte // open is 0 unless the delimiters nest; both are 0 in a heredoc
	limit        int  // where the text must have ended
	interpolates bool
	words        bool // space ends a word
	indent       int  // columns to drop from each line
	nested       int  // delimiters open so far
}

// textLiteral reads a string, a symbol or a list of words.
func (p *parser) textLiteral() Node {
	switch start := p.token.Start; p.token.text {
	case `"`, "'":
		return p.adjacentStrings()
	case ":":
		if p.atSymbol() {
			return p.symbol()
		}
	case "%":
		return p.percentLiteral()
	case "<<":
		if p.atHeredoc() {
			return p.heredoc()
		}
	case "?":
		if p.atCharacter() {
			return p.character()
		}
	case "/", "/=":
		if length := strings.IndexByte(p.source[start+1:lineEnd(p.source, start)], '/'); length >= 0 {
			fail(Span{Start: start, End: start + length + len("//")}, unsupported.With("Regexp"))
		}
		if !p.spaceAt(start+1) || lineEnd(p.source, start) == start+1 {
			fail(p.token.Span, unsupported.With("Regexp"))
		}
	case "`":
		p.refuseFence()
		fail(p.token.Span, unsupported.With(shellCommand.With()))
	}
	p.failExpecting(aValue.With())
	return nil
}

func isString(node Node) bool {
	switch node.(type) {
	case *String, *Interpolation:
		return true
	}
	return false
}

// stringOf joins parts into a String if they are all plain text.
func stringOf(parts []Node, span Span) Node {
	if len(parts) == 1 {
		if only, ok := parts[0].(*String); ok {
			only.Span = span
			return only
		}
	}
	var joined strings.Builder
	for _, part := range parts {
		text, ok := part.(*String)
		if !ok {
			return &Interpolation{span, parts}
		}
		joined.WriteString(text.Value)
	}
	return &String{span, joined.String()}
}

func symbolOf(text Node, span Span) Node {
	if plain, ok := text.(*String); ok {
		return &Symbol{span, plain.Value}
	}
	return callOf(span, text, "to_sym")
}

func (p *parser) adjacentStrings() Node {
	start := p.token.Start
	var parts []Node
	for p.at(`"`) || p.at("'") {
		parts = append(parts, p.quotedParts(p.token.Start)...)
	}
	return stringOf(parts, p.from(start))
}

// quotedParts reads the string whose quote is at start.
func (p *parser) quotedParts(start int) []Node {
	quote := p.source[start]
	p.offset = start + 1
	parts := p.parts(&quoting{opener: Span{Start: start, End: start + 1}, close: quote, limit: len(p.source), interpolates: quote == '"'})
	p.noteCurlyCloser(start)
	p.resumeAt(p.offset+1, p.offset+1)
	return parts
}

func (p *parser) atSymbol() bool {
	name := p.token.End
	c := p.byteAt(name)
	return c == '"' || c == '\'' || c == '@' || c == '$' || p.methodNameEnd(name, false) > name
}

func (p *parser) symbol() Node {
	start, name := p.token.Start, p.token.End
	switch p.source[name] {
	case '"', '\'':
		parts := p.quotedParts(name)
		return symbolOf(stringOf(parts, p.from(start)), p.from(start))
	case '@', '$':
		p.next()
		p.next()
	default:
		end := p.methodNameEnd(name, true)
		p.resumeAt(end, end)
	}
	return &Symbol{p.from(start), plainMethodName(p.source[name:p.previousEnd])}
}

// atCharacter tells the literal ?a from the ? of a conditional.
func (p *parser) atCharacter() bool {
	start := p.token.End
	_, size := utf8.DecodeRuneInString(p.source[start:])
	return !p.spaceAt(start) && p.nameEnd(start) <= start+size
}

func (p *parser) character() Node {
	start := p.token.Start
	_, size := utf8.DecodeRuneInString(p.source[p.offset:])
	text := p.source[p.offset : p.offset+size]
	if text == `\` && p.offset+1 < len(p.source) {
		text = p.escape()
	} else {
		p.offset += size
	}
	p.resumeAt(p.offset, p.offset)
	return &String{p.from(start), text}
}

func (p *parser) percentLiteral() Node {
	start, kind := p.token.Start, byte('Q')
	if isLetter(p.byteAt(p.offset)) {
		kind = p.source[p.offset]
		p.offset++
	}
	delimiter := p.byteAt(p.offset)
	isMark := ' ' < delimiter && delimiter <= '~' && !isLetter(delimiter) && !isDigit(delimiter)
	if !isMark || strings.IndexByte("qQwWiIsrx", kind) < 0 {
		p.failExpecting(aValue.With())
	}
	p.offset++
	q := &quoting{opener: Span{Start: start, End: p.offset}, close: delimiter, limit: len(p.source), interpolates: kind <= 'Z'}
	if pair := strings.IndexByte("([{<", delimiter); pair >= 0 {
		q.open, q.close = delimiter, ")]}>"[pair]
	}
	switch kind {
	case 'r':
		fail(q.opener, unsupported.With("Regexp"))
	case 'x':
		fail(q.opener, unsupported.With(shellCommand.With()))
	case 'w', 'W', 'i', 'I':
		return p.wordList(q, kind == 'i' || kind == 'I')
	}
	parts := p.parts(q)
	p.resumeAt(p.offset+1, p.offset+1)
	if kind == 's' {
		return symbolOf(stringOf(parts, p.from(start)), p.from(start))
	}
	return stringOf(parts, p.from(start))
}

func (p *parser) wordList(q *quoting, symbols bool) Node {
	q.words = true
	var words []Node
	for p.byteAt(p.offset) != q.close || q.nested > 0 {
		start := p.offset
		if start < q.limit && p.spaceAt(start) {
			p.offset += max(spaceWidth(p.source[start:]), 1)
			continue
		}
		parts := p.parts(q)
		word := stringOf(parts, Span{Start: start, End: p.offset})
		if symbols {
			word = symbolOf(word, word.Extent())
		}
		words = append(words, word)
	}
	p.resumeAt(p.offset+1, p.offset+1)
	return &Array{p.from(q.opener.Start), words}
}

// parts reads text and interpolations from p.offset, which it leaves at whatever ends them.
func (p *parser) parts(q *quoting) []Node {
	var parts []Node
	for {
		start := p.offset
		if text := p.plainText(q); text != "" {
			parts = append(parts, &String{Span{Start: start, End: p.offset}, text})
		}
		if !p.atInterpolation(q) {
			return parts
		}
		parts = append(parts, p.interpolated())
	}
}

// plainText reads up to an interpolation or the end of the literal.
func (p *parser) plainText(q *quoting) string {
	var text strings.Builder
	for p.offset < q.limit {
		c := p.source[p.offset]
		switch {
		case c == q.close && q.nested == 0, c == '#' && p.atInterpolation(q), q.words && p.spaceAt(p.offset):
			return text.String()
		case c == '\\' && p.offset+1 < q.limit:
			if text.WriteString(p.backslash(q)); p.source[p.offset-1] == '\n' && p.offset < q.limit {
				p.offset, _ = indentation(p.source[:q.limit], p.offset, q.indent)
			}
			continue
		case c == q.open:
			q.nested++
		case c == q.close:
			q.nested--
		}
		if p.offset++; c != '\r' || p.byteAt(p.offset) != '\n' {
			text.WriteByte(c)
		}
		if c == '\n' {
			p.offset, _ = indentation(p.source[:q.limit], p.offset, q.indent)
		}
	}
	if q.close != 0 {
		p.noteCurlyCloser(q.opener.Start)
		fail(q.opener, neverClosed.With(q.opener.Text(p.source), string(q.close)))
	}
	return text.String()
}

func (p *parser) atInterpolation(q *quoting) bool {
	if !q.interpolates || p.offset >= q.limit || p.source[p.offset] != '#' || q.close == '#' {
		return false
	}
	name := p.offset + len("#@")
	switch p.byteAt(p.offset + 1) {
	case '{':
		return true
	case '@':
		return p.startsName(name) || p.byteAt(name) == '@' && p.startsName(name+1)
	case '$':
		return p.startsName(name) || isDigit(p.byteAt(name))
	}
	return false
}

// interpolated reads #{code} or #@name, and scans nothing beyond it.
func (p *parser) interpolated() Node {
	start := p.offset
	if p.source[start+1] != '{' {
		p.offset++
		p.scanSigilName()
		return sigilVariable(token{Span: Span{Start: start + 1, End: p.offset}, text: p.source[start+1 : p.offset]})
	}
	p.offset += len("#{")
	p.token = token{Span: Span{Start: start, End: p.offset}, text: "#{"}
	opened := p.open()
	body := p.body()
	if !p.at("}") {
		p.failUnclosed(opened.token, "}")
	}
	p.context = opened.outer
	span := Span{Start: start, End: p.offset}
	if value := valueOfBody(body, span); !isString(value) {
		return value
	}
	return &Sequence{span, body.Statements} // so that "#{"a"}" still makes a new string
}
