package syntax

import (
	"slices"
	"testing"

	"ambler/engine/code"
)

func TestHeading(t *testing.T) {
	for source, want := range map[string]code.Heading{
		"# Title\n# One\n# two.\n#\n# Three.\n# board: Floors\n\n# Not story\np 1": {Title: "Title", Story: "One two.\nThree.", Board: "floors"},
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
