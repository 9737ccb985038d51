package syntax

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestHeading(t *testing.T) {
	for source, want := range map[string]Heading{
		"# Title\n# One\n# two.\n#\n# Three.\n# board: Floors\n\n# Not story\np 1": {"Title", "One two.\nThree.", "floors"},
		"#!/usr/bin/ruby\n# frozen_string_literal: true\n\n#####\n# Title\n":       {Title: "Title"},
		"\uFEFF# 标题\r\n# board：grid\r\n":                                           {Title: "标题", Board: "grid"},
		"=begin\nTitle\nStory\n=end\n":                                             {Title: "Title", Story: "Story"},
		"p 1 # no title\n# board: graph":                                           {Board: "graph"},
	} {
		if got := mustParse(t, source).Heading(); got != want {
			t.Errorf("%q: %+v", source, got)
		}
	}
}

func TestClues(t *testing.T) {
	source := "must a > 1 # First\n# no wording\nmust(amb, b)\nx.each { |c| A.assert c } # Each\n" +
		"must d && # Opening\n  e\nmust f if (must g)\nmust\n"
	var got []string
	for _, clue := range mustParse(t, source).Clues() {
		got = append(got, clue.Condition.Extent().Text(source)+"|"+clue.Wording)
	}
	want := []string{"a > 1|First", "b|", "c|Each", "d && # Opening\n  e|Opening", "f|", "g|"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPositionsAgreeWithCounting(t *testing.T) {
	source := strings.Repeat("a = 1\r\n"+strings.Repeat("名😀é ", 60)+"\n\n", 3)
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
