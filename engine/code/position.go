package code

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// ByteOrderMark may open a text, and is no part of its first line.
const ByteOrderMark = "\uFEFF"

// A Span is a half-open range of bytes in the text as the user has it.
type Span struct {
	Start, End int
}

// Extent returns the span itself, so that whatever embeds a Span is a Node.
func (s Span) Extent() Span { return s }

// Text returns the part of source that the span covers.
func (s Span) Text(source string) string { return source[s.Start:s.End] }

// Contains reports whether inner lies wholly within the span.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// A Location is a span as the editor and the user count it.
type Location struct {
	From   int `json:"from"`   // UTF-16 offset
	To     int `json:"to"`     // UTF-16 offset
	Line   int `json:"line"`   // of the start, from 1
	Column int `json:"column"` // of the start, in characters, from 1
}

// markSpacing bounds the bytes that one conversion reads, however long the line.
const markSpacing = 128

// A mark is one place in the text, counted in each unit.
type mark struct {
	bytes, characters, units int
}

func (m mark) next(source string) mark {
	character, size := utf8.DecodeRuneInString(source[m.bytes:])
	return mark{m.bytes + size, m.characters + 1, m.units + utf16.RuneLen(character)}
}

// Positions converts between the byte offsets of a text and its lines, columns and
// UTF-16 offsets. Offsets outside the text are moved to its nearest end.
type Positions struct {
	source     string
	lineStarts []int
	marks      []mark
}

// NewPositions indexes source.
func NewPositions(source string) *Positions {
	p := &Positions{source: source, lineStarts: []int{0}, marks: []mark{{}}}
	if strings.HasPrefix(source, ByteOrderMark) {
		p.lineStarts[0] = len(ByteOrderMark)
	}
	for at := (mark{}); at.bytes < len(source); {
		if source[at.bytes] == '\n' {
			p.lineStarts = append(p.lineStarts, at.bytes+1)
		}
		if at.bytes >= len(p.marks)*markSpacing {
			p.marks = append(p.marks, at)
		}
		if source[at.bytes] < utf8.RuneSelf { // saves a call
			at = mark{at.bytes + 1, at.characters + 1, at.units + 1}
		} else {
			at = at.next(source)
		}
	}
	return p
}

// Locate converts a span.
func (p *Positions) Locate(span Span) Location {
	line := p.Line(span.Start)
	start := p.markAt(span.Start)
	column := max(start.characters-p.markAt(p.lineStarts[line-1]).characters, 0) + 1
	return Location{From: start.units, To: p.UTF16(span.End), Line: line, Column: column}
}

// Line returns the line, from 1, that holds a byte offset.
func (p *Positions) Line(offset int) int {
	return max(sort.SearchInts(p.lineStarts, offset+1), 1)
}

// LineSpan returns a line, counted from 1, without its line break.
func (p *Positions) LineSpan(line int) Span {
	if line = max(line, 1); line >= len(p.lineStarts) {
		return Span{p.lineStarts[len(p.lineStarts)-1], len(p.source)}
	}
	start, lineFeed := p.lineStarts[line-1], p.lineStarts[line]-1
	return Span{start, start + len(strings.TrimSuffix(p.source[start:lineFeed], "\r"))}
}

// UTF16 converts a byte offset to a UTF-16 offset.
func (p *Positions) UTF16(offset int) int { return p.markAt(offset).units }

// Offset converts a UTF-16 offset to a byte offset.
func (p *Positions) Offset(units int) int {
	return p.seek(func(m mark) bool { return m.units >= units }).bytes
}

func (p *Positions) markAt(offset int) mark {
	// Between two marks with nothing but single bytes, all the units advance together.
	if i := offset / markSpacing; offset >= 0 && i+1 < len(p.marks) {
		from, to := p.marks[i], p.marks[i+1]
		if ahead := offset - from.bytes; ahead >= 0 && to.bytes-from.bytes == to.characters-from.characters {
			return mark{offset, from.characters + ahead, from.units + ahead}
		}
	}
	return p.seek(func(m mark) bool { return m.bytes >= offset })
}

// seek returns the first place that has been reached, or the end of the text.
func (p *Positions) seek(reached func(mark) bool) mark {
	after := sort.Search(len(p.marks), func(i int) bool { return reached(p.marks[i]) })
	at := p.marks[max(after-1, 0)]
	for at.bytes < len(p.source) && !reached(at) {
		at = at.next(p.source)
	}
	return at
}
