package main

import (
	"errors"
	"fmt"
	"os/exec"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"ambler/engine/state"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"ambler": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus},
	})
}

// expectStatus is the script command "status N COMMAND...".
func expectStatus(script *testscript.TestScript, _ bool, args []string) {
	got := 0
	if failed, ok := errors.AsType[*exec.ExitError](script.Exec(args[1], args[2:]...)); ok {
		got = failed.ExitCode()
	}
	if fmt.Sprint(got) != args[0] {
		script.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func TestASilentProgramIsDescribedByItsVariablesOrItsValue(t *testing.T) {
	for want, result := range map[string]state.Result{
		"a.rb printed nothing. Its value is 42\n":                           {Value: new("42")},
		"a.rb printed nothing. At its first solution:\n  a = 1\n  b = :x\n": {Variables: map[string]string{"b": ":x", "a": "1"}},
	} {
		if got := (program{name: "a.rb"}).describeSilence(result); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestExcerptMarksTheSpanAsATerminalDrawsIt(t *testing.T) {
	for _, c := range []struct {
		line         string
		start, units int
		mark         string
	}{
		{"a + bad", 4, 3, "    ^^^"},
		{"名字 = 😀x", 5, 2, "       ^^"},
		{"f(", 2, 0, "  ^"},
		{"if a", 0, 50, "^^^^"},
	} {
		if _, mark := excerpt([]rune(c.line), c.start, c.units); mark != c.mark {
			t.Errorf("%q: got %q, want %q", c.line, mark, c.mark)
		}
	}
}
