package syntax

import (
	"os"
	"strings"
	"testing"

	"ambler/engine/code"
)

// A sample is a piece of Ruby and what is expected of it.
type sample struct{ source, want string }

// readSamples reads paragraphs whose last line is "=> " and the expectation.
func readSamples(t testing.TB, path string) []sample {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var samples []sample
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n") {
		source, want, ok := strings.Cut(paragraph, "\n=> ")
		if !ok {
			t.Fatalf("%s: no expectation in %q", path, paragraph)
		}
		samples = append(samples, sample{source + "\n", want})
	}
	return samples
}

func mustParse(t testing.TB, source string) *File {
	t.Helper()
	file, err := Parse(source)
	if err != nil {
		t.Fatalf("%.200q: %v", source, err)
	}
	return file
}

func treeOf(t testing.TB, source string) string {
	t.Helper()
	return printAll(mustParse(t, source).Body.Statements, "; ")
}

func TestTrees(t *testing.T) {
	for _, s := range readSamples(t, "testdata/trees.txt") {
		if got := treeOf(t, s.source); got != s.want {
			t.Errorf("%s got %s\nwant %s", s.source, got, s.want)
		}
	}
}

func TestTextAsItArrives(t *testing.T) {
	indentWith := func(space string) func(string) string {
		return func(source string) string { return strings.ReplaceAll(source, "\n  ", "\n"+space+space) }
	}
	variants := map[string]func(string) string{
		"byte-order mark":    func(source string) string { return code.ByteOrderMark + source },
		"CRLF":               func(source string) string { return strings.ReplaceAll(source, "\n", "\r\n") },
		"no final newline":   func(source string) string { return strings.TrimSuffix(source, "\n") },
		"no-break spaces":    indentWith("\u00A0"),
		"ideographic spaces": indentWith("\u3000"),
	}
	for name, vary := range variants {
		for _, s := range readSamples(t, "testdata/trees.txt") {
			if got := treeOf(t, vary(s.source)); got != s.want {
				t.Errorf("%s: %s got %s\nwant %s", name, s.source, got, s.want)
			}
		}
	}
}

func TestVariablesKnowTheirScope(t *testing.T) {
	file := mustParse(t, "a = b = 1\nf { |c; b| d = a + b + c }\ndef g = a")
	if len(file.Scope.Variables) != 2 {
		t.Errorf("top level has %d variables", len(file.Scope.Variables))
	}
	block := file.Body.Statements[1].(*Call).Block.Scope
	if len(block.Variables) != 3 {
		t.Errorf("the block has %d variables", len(block.Variables))
	}
	if got := Print(file.Body.Statements[2]); got != "(def _ g || {(a _)})" {
		t.Errorf("a method sees the top level: %s", got)
	}
}

func TestSpansCoverParentheses(t *testing.T) {
	source := "名 = (1 + 2) * -(3).abs # 注"
	var got []string
	Walk(mustParse(t, source).Body.Statements[0], func(node Node) bool {
		got = append(got, node.Extent().Text(source))
		return true
	})
	want := "名 = (1 + 2) * -(3).abs|名|(1 + 2) * -(3).abs|1 + 2|1|2|-(3).abs|(3).abs|3"
	if strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, path := range []string{"testdata/trees.txt", "testdata/errors.txt"} {
		for _, s := range readSamples(f, path) {
			f.Add(s.source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		inText := func(span Span) {
			if span.Start > span.End || !(Span{Start: 0, End: len(source)}).Contains(span) {
				t.Fatalf("span %v is outside %q", span, source)
			}
		}
		file, err := Parse(source)
		if err != nil {
			if inText(err.Span); err.Fix != nil && Apply(source, err.Fix.Edits) == source {
				t.Fatalf("the fix for %q changes nothing", source)
			}
			return
		}
		Walk(file.Body, func(node Node) bool {
			inText(node.Extent())
			return true
		})
		file.Heading()
		for _, clue := range file.Clues() {
			inText(clue.Condition.Extent())
		}
	})
}

func BenchmarkParse(b *testing.B) {
	method := "def each_pair(list, step = 1)\n  i = 0 # where we are\n  while i < list.size - 1\n" +
		"    yield list[i], list[i + 1] if list.any? { |x| x.even? }\n    i += step\n  end\n  \"#{i} pairs\"\nend\n"
	source := strings.Repeat(method, MaxSource/len(method))
	b.SetBytes(int64(len(source)))
	b.ReportAllocs()
	for b.Loop() {
		mustParse(b, source)
	}
}
