package core_test

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ambler/engine/code"
	"ambler/engine/enginetest"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// programFolders hold programs, each beside what CRuby prints for it. Those in newer need Ruby 3.4.
var programFolders = []string{"programs", "language", "newer", "tutorials"}

func start(t testing.TB, source string) *machine.Machine {
	t.Helper()
	return enginetest.Start(t, source, machine.Options{})
}

// advance goes to the next solution or the end.
func advance(m *machine.Machine) { m.Advance(math.MaxInt64, machine.MaxInt) }

// output gives what a program prints on standard output up to its first solution.
func output(t *testing.T, source string) string {
	t.Helper()
	m := start(t, source)
	if advance(m); m.Status() == machine.Failed {
		t.Errorf("line %d: %s", code.NewPositions(source).Line(m.Event().Span.Start), m.Fault().Message)
	}
	stdout, _, _ := state.Streams(m.Transcript().Pieces(0, len(m.Output())))
	return stdout
}

// eachProgram runs a subtest for every program in some folders of testdata, with what it must print.
func eachProgram(t *testing.T, folders []string, test func(t *testing.T, path, want string)) {
	for _, folder := range folders {
		paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.rb"))
		if err != nil || len(paths) == 0 {
			t.Fatalf("no programs in %s: %v", folder, err)
		}
		for _, path := range paths {
			t.Run(folder+"/"+filepath.Base(path), func(t *testing.T) {
				test(t, path, read(t, strings.TrimSuffix(path, ".rb")+".out"))
			})
		}
	}
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// sameLines reports the first line that differs.
func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n(end)", "\n"), strings.Split(want+"\n(end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("line %d of the output:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
			return
		}
	}
}

func TestProgramsPrintWhatRubyPrints(t *testing.T) {
	eachProgram(t, programFolders, func(t *testing.T, path, want string) {
		sameLines(t, output(t, read(t, path)), want)
	})
}
