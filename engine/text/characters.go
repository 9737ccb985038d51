package text

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Successor gives what String#succ does. It is not ok for letters or digits beyond ASCII,
// whose order Ruby takes from its own tables.
func Successor(s string) (next string, ok bool) {
	if strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII }) {
		return wideSuccessor(s)
	}
	text, carryAt := []byte(s), -1
	var carry byte
	for at := len(text) - 1; at >= 0; at-- {
		c := text[at]
		if !isAlphanumeric(c) {
			continue
		}
		// A carry crosses punctuation only between two letters or two digits.
		if carryAt > at+1 && isDigit(c) != isDigit(carry) {
			break
		}
		wrap := strings.IndexByte("zZ9", c)
		if wrap < 0 {
			text[at]++
			return string(text), true
		}
		text[at], carry, carryAt = "aA0"[wrap], "aA1"[wrap], at
	}
	if carryAt >= 0 {
		return string(slices.Insert(text, carryAt, carry)), true
	}
	return wideSuccessor(s)
}

// wideSuccessor handles a last character that needs no carry.
func wideSuccessor(s string) (next string, ok bool) {
	last, width := utf8.DecodeLastRuneInString(s)
	if width == 0 {
		return "", true
	}
	kept := s[:len(s)-width]
	if unicode.IsLetter(last) || unicode.IsDigit(last) {
		ok = unicode.IsLetter(last+1) || unicode.IsDigit(last+1)
	} else {
		ok = last != unicode.MaxASCII && !strings.ContainsFunc(kept, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	}
	return kept + string(last+1), ok
}

// Reverse gives the characters of s, last first.
func Reverse(s string) string {
	reversed := make([]byte, len(s))
	for at := 0; at < len(s); {
		_, width := utf8.DecodeRuneInString(s[at:])
		copy(reversed[len(s)-at-width:], s[at:at+width])
		at += width
	}
	return string(reversed)
}

// Offset gives the byte at which a character starts, or len(s) past the last.
func Offset(s string, character int) int {
	// Eight bytes at a time, counting those that do not continue a character.
	skipped := 0
	for ; character >= 8 && skipped+8 <= len(s); skipped += 8 {
		word := binary.LittleEndian.Uint64([]byte(s[skipped : skipped+8]))
		character -= 8 - bits.OnesCount64(word&^(word<<1)&0x8080808080808080)
	}
	for skipped > 0 && skipped < len(s) && !utf8.RuneStart(s[skipped]) {
		skipped++
	}
	for at := range s[skipped:] {
		if character == 0 {
			return skipped + at
		}
		character--
	}
	return len(s)
}
