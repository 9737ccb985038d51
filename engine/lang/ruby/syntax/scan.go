package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ambler/engine/code"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	separator           // line breaks or a semicolon
	identifier
	constant
	keyword
	sigilName // @name, @@name or $name
	number
	punctuation
)

// A token is a word or a mark. Where a mark may open a literal (" % << ? :), the parser
// decides, and reads the literal from the text itself.
type token struct {
	Span
	text   string
	kind   tokenKind
	spaced bool // space comes before it
}

// A scanner reads one token ahead of the parser.
type scanner struct {
	source      string
	offset      int // where the token after this one is looked for
	token       token
	previousEnd int // where the last token taken ended
	comments    []Comment

	// The line break at heredocLine is followed by heredoc bodies, read already, up to heredocEnd.
	heredocLine, heredocEnd int
}

// next takes the current token.
func (s *scanner) next() {
	s.resumeAt(s.token.End, s.offset)
}

// resumeAt reads the token at offset, after something that ended at end.
func (s *scanner) resumeAt(end, offset int) {
	s.previousEnd, s.offset = end, offset
	s.skipSpace()
	start := s.offset
	if s.byteAt(start) == '\n' {
		s.skipLines()
		if !s.atLeadingDot() {
			s.token = token{Span{Start: start, End: start + 1}, "\n", separator, true}
			return
		}
		start = s.offset
	}
	kind := s.scan()
	s.token = token{Span{Start: start, End: s.offset}, s.source[start:s.offset], kind, start > end}
}

// byteAt returns 0 past the end of the text.
func (s *scanner) byteAt(offset int) byte {
	if offset < len(s.source) {
		return s.source[offset]
	}
	return 0
}

// skipSpace passes space, comments and escaped line breaks, up to the end of the line.
func (s *scanner) skipSpace() {
	for {
		switch c := s.byteAt(s.offset); {
		case c == ' ':
			s.offset++
		case c == '#':
			end := lineEnd(s.source, s.offset)
			s.comments = append(s.comments, Comment{Span{Start: s.offset, End: end}, strings.TrimSpace(s.source[s.offset+1 : end])})
			s.offset = end
		case c == '\\' && lineEnd(s.source, s.offset) == s.offset+1:
			s.offset = s.afterLine(s.offset)
		case c == '=' && s.atLineMarker("=begin"):
			s.skipBlockComment()
		case c == '_' && s.atLineMarker("__END__") && lineEnd(s.source, s.offset) == s.offset+len("__END__"):
			s.offset = len(s.source)
		case c > ' ' && c < utf8.RuneSelf:
			return
		default:
			width := spaceWidth(s.source[s.offset:])
			if width == 0 {
				return
			}
			s.offset += width
		}
	}
}

func (s *scanner) skipLines() {
	for s.byteAt(s.offset) == '\n' {
		s.offset = s.afterLine(s.offset)
		s.skipSpace()
	}
}

// afterLine returns where the code goes on after the line that holds offset.
func (s *scanner) afterLine(offset int) int {
	length := strings.IndexByte(s.source[offset:], '\n')
	switch {
	case length < 0:
		return len(s.source)
	case s.heredocEnd > 0 && offset+length == s.heredocLine:
		return s.heredocEnd
	}
	return offset + length + 1
}

func (s *scanner) atLeadingDot() bool {
	first, second := s.byteAt(s.offset), s.byteAt(s.offset+1)
	return first == '.' && second != '.' || first == '&' && second == '.'
}

func (s *scanner) atLineMarker(marker string) bool {
	before := s.source[:s.offset]
	return (before == "" || before == code.ByteOrderMark || before[len(before)-1] == '\n') &&
		strings.HasPrefix(s.source[s.offset:], marker) && s.spaceAt(s.offset+len(marker))
}

func (s *scanner) skipBlockComment() {
	start := s.offset
	for !s.atLineMarker("=end") {
		if s.offset == len(s.source) {
			fail(Span{Start: start, End: start + len("=begin")}, neverClosed.With("=begin", "=end"))
		}
		s.offset = s.afterLine(s.offset)
	}
	text := strings.TrimSpace(s.source[start+len("=begin") : s.offset])
	s.offset = lineEnd(s.source, s.offset)
	s.comments = append(s.comments, Comment{Span{Start: start, End: s.offset}, text})
}

// spaceAt reports whether space, a line break or the end of the text is at offset.
func (s *scanner) spaceAt(offset int) bool {
	return offset >= len(s.source) || s.source[offset] == '\n' || spaceWidth(s.source[offset:]) > 0
}

// spaceWidth returns the size of the space, other than a line feed, that text starts with, or 0.
func spaceWidth(text string) int {
	character, size := utf8.DecodeRuneInString(text)
	if character != '\n' && isSpace(character) {
		return size
	}
	return 0
}

// isSpace includes the no-break, ideographic and zero-width spaces that come with pasted text.
func isSpace(character rune) bool {
	return unicode.IsSpace(character) || character == '\u200B' || character == '\u2060' || character == '\uFEFF'
}

func (s *scanner) scan() tokenKind {
	start := s.offset
	switch c := s.byteAt(start); {
	case start == len(s.source):
		return endOfText
	case isDigit(c):
		s.scanNumber()
		return number
	case c == '@' || c == '$':
		s.scanSigilName()
		return sigilName
	case c == ';':
		s.offset++
		return separator
	}
	if s.offset = s.nameEnd(start); s.offset > start {
		return s.scanWord(start)
	}
	if s.offset += s.punctuationWidth(start); s.offset == start {
		s.failAtCharacter(start)
	}
	return punctuation
}

// nameEnd returns where the run of name characters at offset ends.
func (s *scanner) nameEnd(offset int) int {
	for offset < len(s.source) {
		c := s.source[offset]
		if isLetter(c) || isDigit(c) {
			offset++
			continue
		}
		if c < utf8.RuneSelf {
			break
		}
		character, size := utf8.DecodeRuneInString(s.source[offset:])
		if isSpace(character) || plainSpelling(character) != "" {
			break
		}
		offset += size
	}
	return offset
}

func (s *scanner) startsName(offset int) bool {
	return !isDigit(s.byteAt(offset)) && s.nameEnd(offset) > offset
}

func (s *scanner) scanWord(start int) tokenKind {
	s.offset = s.suffixEnd(s.offset)
	word := s.source[start:s.offset]
	if isKeyword(word) {
		return keyword
	}
	if first, _ := utf8.DecodeRuneInString(word); unicode.IsUpper(first) && !hasSuffixMark(word) {
		return constant
	}
	return identifier
}

// suffixEnd passes the ? or ! that ends a method's name, but not the ! of "a!=b".
func (s *scanner) suffixEnd(offset int) int {
	if c := s.byteAt(offset); c != '?' && c != '!' {
		return offset
	}
	if after := s.byteAt(offset + 2); s.byteAt(offset+1) == '=' && after != '=' && after != '>' {
		return offset
	}
	return offset + 1
}

func hasSuffixMark(name string) bool {
	last := name[len(name)-1]
	return last == '?' || last == '!'
}

func (s *scanner) scanSigilName() {
	start := s.offset
	name := start + 1
	if strings.HasPrefix(s.source[start:], "@@") {
		name++
	}
	s.offset = s.nameEnd(name)
	switch global := s.source[start] == '$'; {
	case global && s.offset == name && strings.IndexByte("!@&~`'+=/\\,;.<>*$?:\"", s.byteAt(name)) >= 0:
		s.offset++
	case global && s.offset == name && s.byteAt(name) == '-' && (isLetter(s.byteAt(name+1)) || isDigit(s.byteAt(name+1))):
		s.offset += len("-w")
	case s.offset == name || !global && isDigit(s.source[name]):
		fail(Span{Start: start, End: s.offset}, invalidName.With(s.source[start:s.offset]))
	}
}

// scanNumber takes trailing letters too, so that the parser can refuse "3x" as a whole.
func (s *scanner) scanNumber() {
	start := s.offset
	s.skipAlphanumerics()
	if len(s.source[start:s.offset]) > 1 && s.source[start] == '0' && s.source[start+1]|0x20 == 'x' {
		return
	}
	if s.byteAt(s.offset) == '.' && isDigit(s.byteAt(s.offset+1)) {
		s.offset++
		s.skipAlphanumerics()
	}
	if sign := s.byteAt(s.offset); s.source[s.offset-1]|0x20 == 'e' && (sign == '-' || sign == '+') {
		s.offset++
		s.skipAlphanumerics()
	}
	// A keyword may follow with no space, as in "1if ready".
	digits := strings.TrimRightFunc(s.source[start:s.offset], unicode.IsLetter)
	if isKeyword(s.source[start+len(digits) : s.offset]) {
		s.offset = start + len(digits)
	}
}

func (s *scanner) skipAlphanumerics() {
	for c := s.byteAt(s.offset); isLetter(c) || isDigit(c); c = s.byteAt(s.offset) {
		s.offset++
	}
}

// punctuationWidth returns the length of the longest mark at offset, or 0.
func (s *scanner) punctuationWidth(offset int) int {
	switch s.byteAt(offset) {
	case '(', ')', '[', ']', '{', '}', ',', '?', '~', '"', '\'', '`':
		return 1
	case '+', '-', '*', '/', '%', '&', '|', '^', '<', '>', '=', '!', '.', ':':
	default:
		return 0
	}
	switch s.source[offset:min(offset+3, len(s.source))] {
	case "**=", "<=>", "===", "...", "<<=", ">>=", "&&=", "||=":
		return 3
	}
	switch s.source[offset:min(offset+2, len(s.source))] {
	case "**", "==", "!=", ">=", "<=", "&&", "||", "<<", ">>", "=~", "!~", "=>", "->", "..", "::", "&.",
		"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=":
		return 2
	}
	return 1
}

func isKeyword(word string) bool {
	switch word {
	case "alias", "and", "begin", "break", "case", "class", "def", "defined?", "do", "else", "elsif", "end",
		"ensure", "false", "for", "if", "in", "module", "next", "nil", "not", "or", "redo", "rescue", "retry",
		"return", "self", "super", "then", "true", "undef", "unless", "until", "when", "while", "yield",
		"BEGIN", "END", "__FILE__", "__LINE__":
		return true
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
