package core_test

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table of methods in docs/language.md")

const languagePage = "../../../../docs/language.md"

// tableOfMethods is run by Ambler itself, so the table shows what a program finds.
const tableOfMethods = `
kinds = [Kernel, Module, Class, Comparable, Enumerable, Array, Hash, Range, Set, Struct, Data, Enumerator, Enumerator::Lazy,
         Numeric, Integer, Float, Rational, Math, String, Symbol, Proc, Method, Continuation, Exception, Random, Fiber, Queue, IO]
puts "| Class | Methods |", "|---|---|"
kinds.each do |kind|
  names = kind.singleton_class.instance_methods(false).sort.map { |name| ".#{name}" } + kind.instance_methods(false).sort
  puts "| #{kind} | \x60#{names.join(" ").gsub("|") { "\\|" }}\x60 |"
end`

func TestThePageListsExactlyTheMethodsThatExist(t *testing.T) {
	page, table := read(t, languagePage), output(t, tableOfMethods)
	before, _, _ := strings.Cut(page, "| Class | Methods |")
	if *update {
		if err := os.WriteFile(languagePage, []byte(before+table), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	if sameLines(t, strings.TrimPrefix(page, before), table); t.Failed() {
		t.Log("go test ./engine/lang/ruby/core -run ThePageLists -update")
	}
}

func TestThePagesExamplesPrintWhatItSays(t *testing.T) {
	examples := strings.Split(read(t, languagePage), "```ruby\n")[1:]
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	for _, example := range examples {
		source, _, _ := strings.Cut(example, "```")
		var want strings.Builder
		for line := range strings.Lines(source) {
			if _, printed, found := strings.Cut(line, "# prints "); found {
				want.WriteString(printed)
			}
		}
		sameLines(t, output(t, source), want.String())
	}
}

func TestWhatIsListedAsLackingIsAbsent(t *testing.T) {
	present := map[string]string{"#": "instance_methods", ".": "methods", ".#": "methods", "::": "constants"}
	for line := range strings.Lines(read(t, "lacking.txt")) {
		heading, names, _ := strings.Cut(strings.TrimSpace(line), " ")
		owner := strings.TrimRight(heading, "#.:")
		if found := output(t, "puts %i'"+names+"' & "+owner+"."+present[heading[len(owner):]]); found != "" {
			t.Errorf("%s has %s", heading, found)
		}
	}
}
