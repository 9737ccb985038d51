package puzzle

import (
	"flag"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"ambler/engine/enginetest"
)

var (
	generated = flag.Uint64("puzzles", 1000, "how many puzzles to generate")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first")
)

func TestNeverADifferentAnswer(t *testing.T) {
	var whole uint64
	for seed := *firstSeed; seed < *firstSeed+*generated; seed++ {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			if compareStrategies(t, seed) {
				whole++
			}
		})
	}
	if t.Logf("%d puzzles were read whole", whole); whole < *generated/5 {
		t.Error("that is too few")
	}
}

func compareStrategies(t *testing.T, seed uint64) (whole bool) {
	source := enginetest.Puzzle(seed)
	want := follow(t, source, Written)
	for _, strategy := range []Strategy{Auto, Early, Forward} {
		got := follow(t, source, strategy)
		if strategy == Forward {
			got.EndsAtOnce = want.EndsAtOnce
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("%s:\n%s\n got %+v\nwant %+v", strategy, source, got, want)
		}
	}
	// With such short turns, Auto's two executions pass each other again and again.
	program := load(t, source)
	hurried := NewRunner(program, Options{Strategy: Auto, Wanted: 3, Every: true})
	hurried.turnWork = 1 + int(seed%16)
	if got := traceOf(hurried); !reflect.DeepEqual(got, want) {
		t.Fatalf("with a plain run beside it:\n%s\n got %+v\nwant %+v", source, got, want)
	}
	// In another order, an error may come before other solutions.
	got := follow(t, source, Propagate)
	slices.Sort(got.Solutions)
	slices.Sort(want.Solutions)
	if (got.Fault == "") != (want.Fault == "") || want.Fault == "" && !slices.Equal(got.Solutions, want.Solutions) {
		t.Fatalf("propagate:\n%s\n got %+v\nwant %+v", source, got, want)
	}
	// The machine would hide a model that allows too much, so that is counted by itself.
	if p := read(t, source); p.Whole {
		whole = true
		if count := countModel(p); count != len(want.Solutions) || want.Fault != "" {
			t.Fatalf("\n%s\nthe model has %d solutions, want %+v", source, count, want)
		}
	}
	return whole
}
