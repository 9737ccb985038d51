package ruby_test

import (
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

func TestCallccIsRightOrRefused(t *testing.T) {
	const laps = "again = nil; laps = 0\nCAPTURE { |k| again = k }\nagain.call if (laps += 1) < 3\np laps"
	door := engine.New()
	for capture, works := range map[string]bool{
		"callcc": true, "send(:callcc)": true, "method(:callcc).call": true, "alias cc callcc; cc": true,
		`name = "callcc"; Kernel.send(name)`: true, `send("call" + "cc")`: false, "# callcc\nsend(:\"call#{:cc}\")": false,
	} {
		job, err := door.Open(strings.Replace(laps, "CAPTURE", capture, 1), engine.OpenOptions{})
		if err != nil {
			t.Fatal(err)
		}
		stepper := enginetest.Finish(job)
		captured := false
		for !stepper.State().Done {
			now := enginetest.Finish(stepper.Step(1))
			captured = captured || now.Event == state.EventCapture
		}
		end := stepper.State()
		if works && (!captured || end.Output.Text != "3\n") || !works && (end.Error == nil || !strings.Contains(end.Error.Message, "computed name")) {
			t.Errorf("%s: printed %q, with the error %v", capture, end.Output.Text, end.Error)
		}
	}
}

func TestWordsAboutCallccCaptureNothing(t *testing.T) {
	for _, source := range []string{"p 1 # no callcc here", `puts "callcc"`, `send(:puts, "about callcc")`, "callcc_count = 1"} {
		if enginetest.Load(t, source).Resumable {
			t.Errorf("%s is compiled for continuations", source)
		}
	}
}
