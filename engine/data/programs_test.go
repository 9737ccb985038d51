package data_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

var (
	update = flag.Bool("update", false, "rewrite the expected pictures")
	door   = engine.New()
)

func open(t testing.TB, source, strategy string) *engine.Stepper {
	t.Helper()
	job, err := door.Open(source, engine.OpenOptions{Strategy: strategy})
	if err != nil {
		t.Fatal(err)
	}
	stepper := enginetest.Finish(job)
	t.Cleanup(stepper.Close)
	return stepper
}

func seek(t testing.TB, stepper *engine.Stepper, step int) *state.State {
	t.Helper()
	travel, err := stepper.Seek(strconv.Itoa(step))
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(travel)
}

func draw(stepper *engine.Stepper) state.Data {
	return enginetest.Finish(stepper.Data(state.DataQuery{}))
}

// length gives the steps to the first solution, or a limit.
func length(t testing.TB, stepper *engine.Stepper, limit int64) int {
	t.Helper()
	travel, err := stepper.Jump(state.Target{Until: state.UntilSolution, Within: limit})
	if err != nil {
		t.Fatal(err)
	}
	steps, _ := strconv.Atoi(enginetest.Finish(travel).Step)
	return steps
}

func forEachProgram(t *testing.T, test func(t *testing.T, name, source string)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.rb")
	for _, path := range append(paths, "../../examples/frames.rb") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.TrimSuffix(filepath.Base(path), ".rb")
		t.Run(name, func(t *testing.T) { test(t, name, string(source)) })
	}
}

// Each program is pictured at the first step that writes something after two fifths of its run, and after four.
func TestProgramsGetTheirPictures(t *testing.T) {
	forEachProgram(t, func(t *testing.T, name, source string) {
		stepper := open(t, source, "")
		steps, lines := length(t, stepper, 3000), strings.Split(source, "\n")
		got := fmt.Sprintf("data %v, first %v\n", stepper.About().Data, stepper.About().DataFirst)
		for _, from := range []int{2 * steps / 5, 4 * steps / 5} {
			step := from
			for seek(t, stepper, step); step < from+steps/5 && !strings.ContainsAny(write(draw(stepper)), "!~<"); seek(t, stepper, step) {
				step++
			}
			got += fmt.Sprintf("\n== %d", step)
			if at := stepper.State().At; at != nil {
				got += ": " + strings.TrimSpace(lines[at.Line-1])
			}
			got += "\n" + write(draw(stepper))
		}
		path := filepath.Join("testdata", name+".txt")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(path); got != string(want) {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	})
}
