package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/width"

	"ambler/engine/code"
	"ambler/engine/state"
	"ambler/wasm/wire"
)

// A program is a text, and what to call it in messages.
type program struct{ name, source string }

// readProgram reads the one FILE argument, where - is standard input.
func readProgram(args []string) (program, error) {
	name, err := oneOperand(args, "FILE")
	if err != nil {
		return program{}, err
	}
	file := os.Stdin
	if name == "-" {
		name = "(stdin)"
	} else if file, err = os.Open(name); err != nil {
		return program{}, wrongCall{err}
	}
	defer func() { _ = file.Close() }()
	// One byte past the limit is enough for the engine to refuse it.
	source, err := io.ReadAll(io.LimitReader(file, code.MaxSource+1))
	if err != nil {
		return program{}, wrongCall{err}
	}
	return program{name, string(source)}, nil
}

// line gives a line of the text, counted from 1, or "" if there is none.
func (p program) line(number int) string {
	for text := range strings.Lines(strings.TrimPrefix(p.source, "\ufeff")) {
		if number--; number == 0 {
			return strings.TrimRight(text, "\r\n")
		}
	}
	return ""
}

// printError shows a fault with its line, a mark under the place, and the calls that led there.
func (p program) printError(fault *state.Error) {
	sentence := fault.Message
	if fault.Class != "" {
		sentence += " (" + fault.Class + ")"
	}
	if fault.Line == 0 {
		fmt.Fprintf(os.Stderr, "%s: %s\n", p.name, sentence)
		return
	}
	fmt.Fprintf(os.Stderr, "%s:%d:%d: %s\n", p.name, fault.Line, fault.Column, sentence)
	text, mark := excerpt([]rune(p.line(fault.Line)), fault.Column-1, fault.Span.To-fault.Span.From)
	gutter := fmt.Sprint(fault.Line)
	fmt.Fprintf(os.Stderr, "  %s | %s\n  %*s | %s\n", gutter, text, len(gutter), "", mark)
	for _, call := range fault.Stack {
		fmt.Fprintf(os.Stderr, "  in %s (%s:%d)", call.Name, p.name, call.At.Line)
		if call.Times > 1 {
			fmt.Fprintf(os.Stderr, ", %d times", call.Times)
		}
		fmt.Fprintln(os.Stderr)
	}
}

// excerptReach is how many characters are shown on each side of a fault in a long line.
const excerptReach = 80

// excerpt gives the part of a line around a span, and carets to go under it. The span starts at a
// character's index and its length is in UTF-16 units.
func excerpt(line []rune, start, units int) (text, mark string) {
	start = min(max(start, 0), len(line))
	var shown, marks strings.Builder
	for i := max(start-excerptReach, 0); i < min(start+excerptReach, len(line)); i++ {
		char := line[i]
		if char == '\t' {
			char = ' '
		} else if unicode.IsControl(char) {
			char = unicode.ReplacementChar
		}
		shown.WriteRune(char)
		if i < start {
			marks.WriteString(strings.Repeat(" ", columns(char)))
		} else if units > 0 {
			marks.WriteString(strings.Repeat("^", columns(char)))
			units -= utf16.RuneLen(char)
		}
	}
	if !strings.HasSuffix(marks.String(), "^") {
		marks.WriteByte('^')
	}
	return shown.String(), marks.String()
}

// columns is how wide a terminal draws a character.
func columns(char rune) int {
	switch kind := width.LookupRune(char).Kind(); {
	case unicode.In(char, unicode.Mn, unicode.Cf):
		return 0
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// printJSON uses the wasm's encoder, so that the command and the JavaScript API give the same.
func printJSON(value any) error {
	_, err := os.Stdout.Write(append(wire.Append(nil, value), '\n'))
	return err
}
