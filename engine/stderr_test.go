package engine_test

import (
	"reflect"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

const warns = "x = choose(1..3)\nwarn \"é#{x}\"\nmust x == 2\nputs x\n$stderr.print :end\n"

var warned = []state.Piece{{Text: "é1\né2\n", Stderr: true}, {Text: "2\n"}, {Text: "end", Stderr: true}}

func TestStandardErrorIsKeptApartAndInOrderUnderEveryStrategy(t *testing.T) {
	door := engine.New()
	for _, strategy := range []string{"auto", "written", "early", "forward", "propagate"} {
		result := resultOf(t, door, warns, engine.RunOptions{Strategy: strategy})
		if result.Output != "2\n" || result.Stderr != "é1\né2\nend" || !reflect.DeepEqual(result.Pieces, warned) {
			t.Errorf("%s: %+v", strategy, result)
		}
	}
}

func TestStandardErrorRewinds(t *testing.T) {
	stepper := stepperFor(t, engine.New(), warns, "written")
	for stepper.State().Answer == nil {
		enginetest.Finish(stepper.Step(1))
	}
	if now := stepper.State(); !reflect.DeepEqual(now.Answer.Pieces, warned) || !reflect.DeepEqual(now.Output.Pieces, warned) {
		t.Errorf("at the solution: %+v and %+v", now.Answer, now.Output)
	}
	wander(t, stepperFor(t, engine.New(), warns, "written"), 100)
}

func TestStandardErrorCountsTowardsTheOutputLimit(t *testing.T) {
	result := resultOf(t, engine.New(), `line = "x" * 1_000_000; loop { warn line }`, engine.RunOptions{})
	if result.Error == nil || !strings.Contains(result.Error.Message, "output limit") {
		t.Errorf("ended with %v", result.Error)
	}
}
