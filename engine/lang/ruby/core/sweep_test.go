package core_test

import (
	"flag"
	"strings"
	"testing"

	"ambler/engine/machine"
)

var sweep = flag.String("sweep", "testdata/sweep/calls.txt", "a file that testdata/sweep/record.rb wrote")

// bothRefuse excuses a call that may be wrong in two ways, since CRuby has no rule for which it reports.
func bothRefuse(call, got, want string) bool {
	isError := func(outcome string) bool { return strings.HasSuffix(strings.Split(outcome, " ")[0], "Error") }
	_, arguments, _ := strings.Cut(call, "| r")
	return isError(got) && isError(want) && (strings.Contains(call, "freeze") || strings.Count(arguments, ",") > 0)
}

// A call with odd arguments does what it did in CRuby, or is refused by name.
func TestOddCallsAgreeWithRubyOrAreRefused(t *testing.T) {
	helpers, calls, refused := read(t, "testdata/sweep/helpers.rb"), 0, 0
	for line := range strings.Lines(read(t, *sweep)) {
		call, want, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		m := start(t, helpers+call)
		m.Advance(1<<62, 1<<20)
		got := string(m.Output())
		if calls++; m.Status() == machine.Failed {
			if got = m.Fault().Message; strings.HasSuffix(got, " is not supported") {
				refused++
				continue
			}
		}
		if got != want && !bothRefuse(call, got, want) {
			t.Errorf("%s\n\t got %s\n\twant %s", call, got, want)
		}
	}
	if refused*20 >= calls {
		t.Errorf("%d of %d calls were refused", refused, calls)
	}
}
