// Package examples_test checks each of the gallery's programs against its known answer.
package examples_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/state"
)

type answer struct {
	solutions int64  // in all
	output    string // up to the first solution
	variables map[string]string
	board     string
}

const sudoku = `3 5 2 4 7 8 6 1 9
6 8 9 1 5 2 7 4 3
4 1 7 9 3 6 2 5 8
5 7 1 6 8 3 4 9 2
2 3 8 7 4 9 1 6 5
9 6 4 2 1 5 8 3 7
7 2 5 3 6 1 9 8 4
8 9 6 5 2 4 3 7 1
1 4 3 8 9 7 5 2 6
`

var answers = map[string]answer{
	"amb":              {solutions: 1, output: "2 * 5 = 10\n"},
	"fibonacci":        {solutions: 1, output: "13\n"},
	"fibonacci-memo":   {solutions: 1, output: "13\n"},
	"frames":           {solutions: 1, output: "7 moves\n"},
	"generator":        {solutions: 1, output: "1\n4\n9\n"},
	"hanoi-neighbours": {solutions: 1, output: "26 moves\n"},
	"hanoi-recursive":  {solutions: 1, output: "15 moves\n"},
	"hanoi-search":     {solutions: 1, output: "7 moves\n"},
	"magic-square":     {solutions: 8, output: "2 7 6\n9 5 1\n4 3 8\n", board: "grid"},
	"maze":             {solutions: 1, output: "18 cells from S to E\n"},
	"merge-sort":       {solutions: 1, output: "[1, 2, 3, 4, 5, 6, 7, 8]\n"},
	"queens-by-hand":   {solutions: 1, output: ". Q . . . .\n. . . Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .\n. . . . Q .\n"},
	"subsets":          {solutions: 1, output: "[[], [1], [1, 2], [1, 2, 3], [1, 3], [2], [2, 3], [3]]\n"},
	"queens":           {solutions: 92, output: "[1, 5, 8, 6, 3, 7, 2, 4]\n", board: "queens"},
	"send-more":        {solutions: 1, output: "9567 + 1085 = 10652\n"},
	"sudoku":           {solutions: 1, output: sudoku, board: "grid"},
	"triples":          {solutions: 6, output: "3 4 5\n"},
	"zebra":            {solutions: 1, output: "The Japanese owner has the zebra.\n", board: "houses"},
	"dwelling":         {solutions: 1, board: "floors", variables: map[string]string{"floors": "[3, 2, 4, 5, 1]"}},
	"liars": {solutions: 1, board: "houses", variables: map[string]string{
		"ada": "3", "ben": "5", "cleo": "2", "dev": "1", "eve": "4",
	}},
	"map": {solutions: 6, board: "graph", variables: map[string]string{
		"west": ":red", "north": ":green", "south": ":blue", "queensland": ":red", "nsw": ":green", "victoria": ":red",
	}},
}

func finish[T any](job state.Job[T], err error) (value T, _ error) {
	if err != nil {
		return value, err
	}
	for done := false; !done; {
		done = job.Advance(1_000_000)
	}
	return job.Value(), nil
}

func run(t *testing.T, source, find string) state.Result {
	t.Helper()
	result, err := finish[state.Result](engine.New().Run(source, engine.RunOptions{Find: find}))
	if err != nil || result.Error != nil {
		t.Fatal(err, result.Error)
	}
	return result
}

func read(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile(name + ".rb")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestKnownAnswers(t *testing.T) {
	if files, _ := filepath.Glob("*.rb"); len(files) != len(answers) {
		t.Errorf("%d examples, but %d answers", len(files), len(answers))
	}
	for name, want := range answers {
		t.Run(name, func(t *testing.T) {
			source := read(t, name)
			first := run(t, source, "first")
			if first.Output != want.output {
				t.Errorf("prints %q", first.Output)
			}
			maps.DeleteFunc(first.Variables, func(name, _ string) bool { return want.variables[name] == "" })
			if !maps.Equal(first.Variables, want.variables) {
				t.Errorf("ends with %v", first.Variables)
			}
			if count := run(t, source, "count").Solutions; count != want.solutions {
				t.Errorf("has %d solutions", count)
			}
			if want.board == "" {
				return
			}
			stepper, err := finish(engine.New().Open(source, engine.OpenOptions{}))
			if err != nil {
				t.Fatal(err)
			}
			if layout := stepper.About().Layout; layout == nil || layout.Kind != want.board {
				t.Errorf("is drawn as %+v", layout)
			}
		})
	}
}

func TestHanoiSearchFollowsEditedRules(t *testing.T) {
	edit := strings.NewReplacer("limit = 7", "limit = 26", "forbidden = []", `forbidden = ["A", "C"]`)
	if got := run(t, edit.Replace(read(t, "hanoi-search")), "first").Output; got != "26 moves\n" {
		t.Errorf("prints %q", got)
	}
}
