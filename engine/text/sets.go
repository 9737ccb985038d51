package text

import (
	"errors"
	"unicode/utf8"
)

// A Set is a list of characters as tr, count and delete read it: "a-z", "^aeiou".
type Set struct {
	spans   [][2]rune
	negated bool
}

// ParseSet reads a list of characters. A leading ^ negates it, if negatable.
func ParseSet(list string, negatable bool) (Set, error) {
	var set Set
	runes := []rune(list)
	if negatable && len(runes) > 1 && runes[0] == '^' {
		set.negated, runes = true, runes[1:]
	}
	for len(runes) > 0 {
		if len(runes) > 1 && runes[0] == '\\' {
			runes = runes[1:]
		}
		span, width := [2]rune{runes[0], runes[0]}, 1
		if len(runes) > 2 && runes[1] == '-' {
			span[1], width = runes[2], len("a-z")
		}
		if span[0] > span[1] {
			return set, errors.New(`invalid range "` + string(runes[:width]) + `" in string transliteration`)
		}
		set.spans, runes = append(set.spans, span), runes[width:]
	}
	return set, nil
}

func (s Set) has(r rune) bool { return s.position(r) >= 0 != s.negated }

// A Filter picks the characters that are in every one of its sets.
type Filter struct {
	sets []Set
	// known holds the answers so far for ASCII: 1 for yes, and -1 for no.
	known [utf8.RuneSelf]int8
}

// NewFilter makes a filter. With no sets, it picks every character.
func NewFilter(sets ...Set) Filter { return Filter{sets: sets} }

func (f *Filter) picks(r rune) bool {
	if r < utf8.RuneSelf && f.known[r] != 0 {
		return f.known[r] > 0
	}
	return f.learn(r)
}

func (f *Filter) learn(r rune) bool {
	answer := int8(1)
	for _, set := range f.sets {
		if !set.has(r) {
			answer = -1
		}
	}
	if r < utf8.RuneSelf {
		f.known[r] = answer
	}
	return answer > 0
}

// Count gives what String#count does.
func (f *Filter) Count(s string) (count int) {
	for _, r := range s {
		if f.picks(r) {
			count++
		}
	}
	return count
}

// Delete gives what String#delete does or, with onlyRepeats, what squeeze does.
func (f *Filter) Delete(s string, onlyRepeats bool) string {
	kept, previous := make([]byte, 0, len(s)), rune(-1)
	for _, r := range s {
		if onlyRepeats && r != previous || !f.picks(r) {
			kept = utf8.AppendRune(kept, r)
		}
		previous = r
	}
	return string(kept)
}

// position gives where r last stands in the list with its ranges spelled out, or -1.
func (s Set) position(r rune) int {
	found, before := -1, 0
	for _, span := range s.spans {
		if span[0] <= r && r <= span[1] {
			found = before + int(r-span[0])
		}
		before += int(span[1]-span[0]) + 1
	}
	return found
}

// at gives the character at a position, the last one if that is outside the list, or -1 if it is empty.
func (s Set) at(position int) rune {
	last := rune(-1)
	for _, span := range s.spans {
		if position >= 0 && position <= int(span[1]-span[0]) {
			return span[0] + rune(position)
		}
		position -= int(span[1]-span[0]) + 1
		last = span[1]
	}
	return last
}

// Translate gives what tr does, or tr_s with squeeze.
func Translate(s string, from, to Set, squeeze bool) string {
	translated, previous, filter := make([]byte, 0, len(s)), rune(-1), NewFilter(from)
	// known holds the replacements so far for ASCII.
	var known [utf8.RuneSelf]rune
	for _, r := range s {
		if !filter.picks(r) {
			translated, previous = utf8.AppendRune(translated, r), -1
			continue
		}
		if r >= utf8.RuneSelf {
			r = to.at(from.position(r))
		} else {
			if known[r] == 0 {
				known[r] = to.at(from.position(r))
			}
			r = known[r]
		}
		if r >= 0 && (!squeeze || r != previous) {
			translated = utf8.AppendRune(translated, r)
		}
		previous = r
	}
	return string(translated)
}
