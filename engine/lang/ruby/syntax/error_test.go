package syntax

import (
	"fmt"
	"strings"
	"testing"

	"ambler/engine/code"
)

func describeError(source string) string {
	_, err := Parse(source)
	if err == nil {
		return "no error"
	}
	at := code.NewPositions(source).Locate(err.Span)
	return fmt.Sprintf("%d:%d %v", at.Line, at.Column, err)
}

func TestErrors(t *testing.T) {
	for _, s := range readSamples(t, "testdata/errors.txt") {
		if got := describeError(s.source); got != s.want {
			t.Errorf("%s got %s\nwant %s", s.source, got, s.want)
		}
	}
}

func TestOneFixMendsTheWholeText(t *testing.T) {
	for _, s := range []sample{
		{"puts “a，b”， ‘it’s’ # “c”\nf（１）；", "puts \"a，b\", 'it’s' # “c”\nf(1);"},
		{"puts \"a”\nputs \"b\"\nputs “c\"", "puts \"a\"\nputs \"b\"\nputs \"c\""},
		{"x = <<A\n你好，\nA\nmust x ≠ 1 – 2", "x = <<A\n你好，\nA\nmust x != 1 - 2"},
		{"if a\nelse if b\nend", "if a\nelsif b\nend"},
		{"```ruby\r\np 1\r\n```", "\r\np 1\r\n"},
		{"must x = 3", "must x == 3"},
		{"must x + 1 = 3", "must x + 1 == 3"},
		{"# title\rputs 1\r", "# title\nputs 1\r"},
	} {
		_, err := Parse(s.source)
		if err == nil || err.Fix == nil {
			t.Errorf("%q has no fix: %v", s.source, err)
		} else if got := Apply(s.source, err.Fix.Edits); got != s.want {
			t.Errorf("%q becomes %q", s.source, got)
		}
	}
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	for source, place := range map[string]string{"p 1\n# caf\xe9": "2:6", "\xff\xfep\x00": "1:1", "p\x00 \x00": "1:2"} {
		if got := describeError(source); !strings.HasPrefix(got, place+" This is not UTF-8") {
			t.Errorf("%q: %s", source, got)
		}
	}
}

func TestSourceLimit(t *testing.T) {
	source := strings.Repeat("p 1\n", MaxSource/4)
	mustParse(t, source)
	if got := describeError(source + "\n"); !strings.Contains(got, "limit of 256 KB") {
		t.Error(got)
	}
}

func TestNestingLimit(t *testing.T) {
	for _, pair := range [][2]string{
		{"(", ")"}, {"[", "]"}, {"f(", ")"}, {"f ", ""}, {"{a: ", "}"}, {"f { ", "}"}, {"-> { ", "}"}, {"!", ""},
		{`"#{`, `}"`}, {"if a\n", "\nend"}, {"begin\n", "\nend"}, {"a = ", ""}, {"a ? b : ", ""}, {"2 ** ", ""},
	} {
		nest := func(levels int) string {
			return strings.Repeat(pair[0], levels) + "1" + strings.Repeat(pair[1], levels)
		}
		mustParse(t, nest(MaxNesting))
		for _, levels := range []int{MaxNesting + 1, 20_000} {
			if got := describeError(nest(levels)); !strings.Contains(got, "limit of 500 levels") {
				t.Errorf("%d times %q: %s", levels, pair[0], got)
			}
		}
	}
	if got := describeError("p" + strings.Repeat(" if a", 10_000)); !strings.Contains(got, "limit of 500 levels") {
		t.Error(got)
	}
}

func TestLongChainsAreNotNesting(t *testing.T) {
	for link, ends := range map[string][2]string{
		"+7": {"1", ""}, ".f(7)": {"a", ""}, "[7]": {"a", ""}, " && 7": {"a", ""}, " or 7": {"a", ""},
		"\nelsif 7": {"if a", "\nend"}, " | 7": {"a in 1", ""},
	} {
		const links = 20_000
		kept := 0
		Walk(mustParse(t, ends[0]+strings.Repeat(link, links)+ends[1]).Body, func(node Node) bool {
			if whole, ok := node.(*Int); ok && whole.Value == 7 {
				kept++
			}
			return true
		})
		if kept != links {
			t.Errorf("%q: the tree holds %d links", link, kept)
		}
	}
}
