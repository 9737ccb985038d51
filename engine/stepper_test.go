package engine_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

func stepperFor(t *testing.T, door *engine.Engine, program, strategy string) *engine.Stepper {
	t.Helper()
	job, err := door.Open(program, engine.OpenOptions{Strategy: strategy})
	if err != nil {
		t.Fatal(err)
	}
	return enginetest.Finish(job)
}

// forEachFile runs a test on each program that a pattern matches.
func forEachFile(t *testing.T, pattern string, test func(t *testing.T, program string)) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no programs match %s: %v", pattern, err)
	}
	for _, path := range paths {
		program, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, string(program)) })
	}
}

// wander checks that seeking about gives the states that stepping straight on did.
func wander(t *testing.T, stepper *engine.Stepper, steps int) {
	t.Helper()
	straight := []*state.State{stepper.State()}
	for len(straight) < steps && !stepper.State().Done {
		straight = append(straight, enginetest.Finish(stepper.Step(1)))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 12 {
		want := straight[random.IntN(len(straight))]
		travel, err := stepper.Seek([]string{want.Step, want.Place}[round%2])
		if err != nil {
			t.Fatal(err)
		}
		if got := enginetest.Finish(travel); !reflect.DeepEqual(got, want) {
			t.Fatalf("step %s at %s:\n got %+v\nwant %+v", want.Step, want.Place, got, want)
		}
		tree, err := stepper.Tree(state.TreeQuery{Kind: []string{state.SearchTree, state.CallTree}[round/2%2]})
		if err != nil || enginetest.Finish(tree).Step != want.Step {
			t.Fatalf("no tree at step %s: %v", want.Step, err)
		}
	}
}

func TestEveryExampleRewindsUnderEveryStrategy(t *testing.T) {
	door := engine.New()
	forEachFile(t, "../examples/*.rb", func(t *testing.T, program string) {
		for _, strategy := range []string{"written", "early", "forward", "propagate"} {
			stepper := stepperFor(t, door, program, strategy)
			if stepper.About().Strategy == strategy {
				wander(t, stepper, 200)
			}
			if layout := stepper.About().Layout; layout != nil && layout.Why != nil {
				t.Errorf("%s: %s", strategy, layout.Why)
			}
		}
	})
}

func TestASolverRunsToTheStatesAndTreesThatItStepsTo(t *testing.T) {
	// The machine takes over at the third choice, whose values depend on the first.
	const program = "a = choose(1..3)\nb = choose(1..3)\nmust a != b\nc = choose(a..6)\nd = choose(1..4)\ne = choose(1..3)\nmust a + b + c + d + e == 17"
	door := engine.New()
	for _, strategy := range []string{"early", "propagate"} {
		walker := stepperFor(t, door, program, strategy)
		for step := int64(1); !walker.State().Done; step++ {
			if want := enginetest.Finish(walker.Step(1)); step%97 == 0 || want.Done {
				runner := stepperFor(t, door, program, strategy)
				got := enginetest.Finish(runner.Step(step))
				gotTree, _ := runner.Tree(state.TreeQuery{Kind: state.SearchTree})
				wantTree, _ := walker.Tree(state.TreeQuery{Kind: state.SearchTree})
				if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(enginetest.Finish(gotTree), enginetest.Finish(wantTree)) {
					t.Fatalf("%s, step %d:\n got %+v\nwant %+v", strategy, step, got, want)
				}
			}
		}
	}
}

func TestSteppingAgreesWithRunning(t *testing.T) {
	door := engine.New()
	forEachFile(t, "timeline/testdata/*.rb", func(t *testing.T, program string) {
		running, err := door.Run(program, engine.RunOptions{Find: "all", Strategy: "written"})
		if err != nil {
			t.Fatal(err)
		}
		result := enginetest.Finish(running)
		stepper := stepperFor(t, door, program, "written")
		if about := stepper.About(); about.Captures && !about.Searches {
			t.Skip("only a result takes a generator's captures for choices")
		}
		end := enginetest.Finish(stepper.Step(1 << 40))
		ran := []any{running.Progress().Step, running.Progress().Counts, result.Output, result.Error}
		if stepped := []any{end.Step, end.Search.Counts, end.Output.Text, end.Error}; !reflect.DeepEqual(stepped, ran) {
			t.Errorf("stepping gives %v, and running %v", stepped, ran)
		}
	})
}
