package syntax

import (
	"strings"

	"ambler/engine/code"
)

// A Span is embedded in every node.
type Span = code.Span

// lineEnd returns where the line that holds offset ends, before its LF or CRLF.
func lineEnd(source string, offset int) int {
	length := strings.IndexByte(source[offset:], '\n')
	if length < 0 {
		return len(source)
	}
	if length > 0 && source[offset+length-1] == '\r' {
		length--
	}
	return offset + length
}

// lineStart returns where the line that holds offset starts.
func lineStart(source string, offset int) int {
	return strings.LastIndexByte(source[:offset], '\n') + 1
}
