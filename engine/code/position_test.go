package code

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestPositionsAgreeWithCounting(t *testing.T) {
	source := strings.Repeat("a = 1\r\n"+strings.Repeat("名😀é ", 60)+strings.Repeat("plain ", 60)+"\n\n", 3)
	positions := NewPositions(source)
	for offset := range source + " " {
		before := source[:offset]
		units := len(utf16.Encode([]rune(before)))
		column := len([]rune(before[strings.LastIndex(before, "\n")+1:])) + 1
		want := Location{units, units, strings.Count(before, "\n") + 1, column}
		if got := positions.Locate(Span{offset, offset}); got != want || positions.Offset(units) != offset {
			t.Fatalf("at %d: %+v, want %+v; back to %d", offset, got, want, positions.Offset(units))
		}
	}
	if got := NewPositions("\uFEFFab").Locate(Span{4, 5}); got != (Location{2, 3, 1, 2}) {
		t.Errorf("after a byte-order mark: %+v", got)
	}
}
