package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ambler/engine/message"
	"ambler/engine/minifmt"
)

const (
	curlyDoubleQuotes = "“”„‟＂「」『』"
	curlySingleQuotes = "‘’‚‛＇"
	fullWidthShift    = '！' - '!'

	// fixBudget bounds the bytes parsed again to find all that one fix can mend.
	fixBudget = 1 << 20
)

// checkText refuses a text that is too long, or is not lines of UTF-8.
func checkText(source string) *Error {
	if len(source) > MaxSource {
		return &Error{Message: sourceTooLong.With(MaxSource >> 10)}
	}
	if utf8.ValidString(source) && strings.IndexByte(source, 0) < 0 && strings.IndexByte(source, '\r') < 0 {
		return nil
	}
	var loneReturns []Edit
	for offset, character := range source {
		span := Span{Start: offset, End: offset + 1}
		switch rest := source[offset:]; {
		case character == 0, character == utf8.RuneError && !strings.HasPrefix(rest, string(utf8.RuneError)):
			return &Error{Span: span, Message: notUTF8.With()}
		case character == '\r' && len(rest) > 1 && rest[1] != '\n' && rest[1] != '\r':
			loneReturns = append(loneReturns, Edit{span, "\n"})
		}
	}
	if len(loneReturns) > 0 {
		return &Error{loneReturns[0].Span, loneReturn.With(), &Fix{useLineFeeds.With(), loneReturns}}
	}
	return nil
}

// plainSpelling returns the ASCII that a character of prose or of a CJK keyboard stands for, or "".
func plainSpelling(character rune) string {
	switch character {
	case '、':
		return ","
	case '。':
		return "."
	case '【':
		return "["
	case '】':
		return "]"
	case '《':
		return "<"
	case '》':
		return ">"
	case '‐', '‑', '–', '—', '−':
		return "-"
	case '×':
		return "*"
	case '÷':
		return "/"
	case '≤':
		return "<="
	case '≥':
		return ">="
	case '≠':
		return "!="
	case '…':
		return "..."
	}
	switch {
	case strings.ContainsRune(curlyDoubleQuotes, character):
		return `"`
	case strings.ContainsRune(curlySingleQuotes, character):
		return "'"
	case '！' <= character && character <= '～' && !unicode.IsLetter(character):
		return string(character - fullWidthShift)
	}
	return ""
}

// curlyQuotesFor returns the characters that are typed by mistake for a quote; none for other marks.
func curlyQuotesFor(mark string) string {
	switch mark {
	case `"`:
		return curlyDoubleQuotes
	case "'":
		return curlySingleQuotes
	}
	return ""
}

func characterAt(source string, offset int) (rune, Span) {
	character, size := utf8.DecodeRuneInString(source[offset:])
	return character, Span{Start: offset, End: offset + size}
}

// failAtCharacter reports a character that can start no token.
func (s *scanner) failAtCharacter(offset int) {
	character, span := characterAt(s.source, offset)
	plain := plainSpelling(character)
	if plain == "" {
		fail(span, strayCharacter.With(visible(character), minifmt.Sprintf("%U", character)))
	}
	err := lookalikeError(s.source, offset)
	if quotes := curlyQuotesFor(plain); quotes != "" {
		if closer := closingQuote(s.source[:lineEnd(s.source, offset)], span.End, quotes+plain); closer.Text(s.source) != plain && closer.End > 0 {
			err.Fix.Edits = append(err.Fix.Edits, Edit{closer, plain})
		}
	}
	panic(err)
}

func visible(character rune) string {
	if unicode.IsPrint(character) {
		return string(character)
	}
	return string(utf8.RuneError)
}

// closingQuote finds the first of quotes after offset that is no apostrophe within a word.
func closingQuote(line string, offset int, quotes string) Span {
	for {
		distance := strings.IndexAny(line[offset:], quotes)
		if distance < 0 {
			return Span{}
		}
		_, span := characterAt(line, offset+distance)
		if span.End == len(line) || !isLetter(line[span.End]) {
			return span
		}
		offset = span.End
	}
}

func lookalikeError(source string, offset int) *Error {
	character, span := characterAt(source, offset)
	plain := plainSpelling(character)
	var kind message.Entry
	switch {
	case curlyQuotesFor(plain) != "":
		kind = curlyQuote
	case character >= '、':
		kind = fullWidthMark
	default:
		kind = typographicMark
	}
	text := lookalike.With(string(character), kind.With(), minifmt.Sprintf("%U", character), plain)
	return &Error{span, text, &Fix{usePlainMarks.With(), []Edit{{span, plain}}}}
}

// noteCurlyCloser looks at the string from start to p.offset. If it ran past a curly quote and
// the end of that line, the curly quote was probably meant to close it.
func (p *parser) noteCurlyCloser(start int) {
	firstLine, _, spansLines := strings.Cut(p.source[start:p.offset], "\n")
	if p.curlyCloser.End == 0 && (spansLines || p.offset == len(p.source)) {
		p.curlyCloser = closingQuote(p.source[:start+len(firstLine)], start+1, curlyQuotesFor(firstLine[:1]))
	}
}

func (p *parser) likeliestCause(err *Error) *Error {
	if p.curlyCloser.End > 0 && err.Fix == nil {
		return lookalikeError(p.source, p.curlyCloser.Start)
	}
	return err
}

// widenFix adds the edits for the look-alike characters that follow the first, so that one
// click mends a whole pasted program. Only parsing tells code from strings and comments.
func widenFix(source string, fix *Fix) {
	for budget := fixBudget; budget > 0; budget -= len(source) {
		mended := Apply(source, fix.Edits)
		_, err := parse(&parser{scanner: scanner{source: mended}})
		if err == nil || err.Message.Key != lookalike.Key {
			return
		}
		shift := len(source) - len(mended)
		if err.Start+shift < fix.Edits[len(fix.Edits)-1].End {
			return
		}
		for _, edit := range err.Fix.Edits {
			fix.Edits = append(fix.Edits, Edit{Span{Start: edit.Start + shift, End: edit.End + shift}, edit.Insert})
		}
	}
}
