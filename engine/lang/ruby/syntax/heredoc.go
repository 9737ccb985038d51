package syntax

import (
	"math"
	"strings"
)

const tabWidth = 8

// heredocTag returns where the name or quote of a heredoc would stand, after its << and any ~ or -.
func (p *parser) heredocTag() int {
	if c := p.byteAt(p.token.End); c == '~' || c == '-' {
		return p.token.End + 1
	}
	return p.token.End
}

func (p *parser) atHeredoc() bool {
	tag := p.heredocTag()
	return p.byteAt(tag) == '"' || p.byteAt(tag) == '\'' || p.startsName(tag)
}

// heredoc reads the body at once, and has the scanner jump over it at the end of this line.
// The node's span is that of the opener alone.
func (p *parser) heredoc() Node {
	style := p.source[p.token.End]
	q := &quoting{opener: Span{Start: p.token.Start}}
	var name string
	name, q.opener.End, q.interpolates = p.heredocName()

	line, start := p.heredocLine, p.heredocEnd
	if start == 0 || line < q.opener.End {
		start = p.afterLine(q.opener.End)
		line = start - 1
	}
	indent := p.findTerminator(q, start, name, style == '~' || style == '-')
	if style == '~' {
		q.indent = indent
	}
	p.offset, _ = indentation(p.source[:q.limit], start, q.indent)
	parts := p.parts(q)
	if p.offset > q.limit {
		fail(q.opener, neverClosed.With("#{", "}"))
	}
	p.heredocLine, p.heredocEnd = line, p.afterLine(q.limit)
	p.resumeAt(q.opener.End, q.opener.End)
	return stringOf(parts, q.opener)
}

func (p *parser) heredocName() (name string, end int, interpolates bool) {
	tag := p.heredocTag()
	quote := p.source[tag]
	if quote != '"' && quote != '\'' {
		end = p.nameEnd(tag)
		return p.source[tag:end], end, true
	}
	length := strings.IndexAny(p.source[tag+1:], string(quote)+"\n")
	if length < 0 || p.source[tag+1+length] != quote {
		fail(Span{Start: tag, End: tag + 1}, neverClosed.With(string(quote), string(quote)))
	}
	return p.source[tag+1 : tag+1+length], tag + length + len(`""`), quote == '"'
}

// findTerminator sets q.limit to the line that ends the body, and returns the body's indentation.
func (p *parser) findTerminator(q *quoting, start int, name string, mayBeIndented bool) (indent int) {
	indent = math.MaxInt
	for ; start < len(p.source); start = p.afterLine(start) {
		end := lineEnd(p.source, start)
		first, width := indentation(p.source[:end], start, math.MaxInt)
		if p.source[first:end] == name && (mayBeIndented || first == start) {
			q.limit = start
			return indent
		}
		if first < end {
			indent = min(indent, width)
		}
	}
	fail(q.opener, neverClosed.With(q.opener.Text(p.source), name))
	return 0
}

// indentation passes at most the given columns of space from the start of a line.
func indentation(source string, offset, most int) (end, columns int) {
	for {
		size := spaceWidth(source[offset:])
		if size == 0 || source[offset] == '\r' {
			return offset, columns
		}
		next := columns + 1
		if source[offset] == '\t' {
			next = (columns/tabWidth + 1) * tabWidth
		}
		if next > most {
			return offset, columns
		}
		offset, columns = offset+size, next
	}
}
