package link_test

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/link"
	"ambler/engine/state"
)

// A moment is what must stay the same about the state that a link opens to.
type moment struct {
	Step    string      `json:"step,omitempty"` // left out of a solver's run, which may be renumbered
	Event   state.Event `json:"event"`
	Line    int         `json:"line,omitempty"`
	Output  string      `json:"output,omitempty"`
	Choices []string    `json:"choices,omitempty"`
	Moves   string      `json:"moves,omitempty"`
	Pegs    [][]int     `json:"pegs,omitempty"`
}

func momentOf(reached *state.State) moment {
	got := moment{Event: reached.Event, Output: reached.Output.Text, Moves: reached.Moves, Pegs: reached.Pegs}
	if reached.Place == reached.Step {
		got.Step = reached.Step
	}
	if reached.At != nil && reached.Hanoi == nil {
		got.Line = reached.At.Line
	}
	if reached.Search != nil {
		for _, point := range reached.Search.Points {
			got.Choices = append(got.Choices, point.Name+" = "+point.Values[point.Current-point.First])
		}
	}
	return got
}

func open(document link.Document) (*engine.Stepper, error) {
	if document.Disks > 0 {
		return engine.Hanoi(document.Disks)
	}
	seed, err := strconv.ParseInt(cmp.Or(document.Seed, "0"), 10, 64)
	if err != nil {
		return nil, err
	}
	opening, err := engine.New().Open(document.Source, engine.OpenOptions{Strategy: document.Strategy, Seed: seed})
	if err != nil {
		return nil, err
	}
	return enginetest.Finish(opening), nil
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// If this fails, links that people have published would break: mend the code, never the file.
func TestFrozenLinksOpenToTheirState(t *testing.T) {
	var links []struct {
		Name, Payload string
		Document      link.Document
		State         moment
	}
	if err := json.Unmarshal(read(t, "testdata/frozen.json"), &links); err != nil {
		t.Fatal(err)
	}
	for _, frozen := range links {
		t.Run(frozen.Name, func(t *testing.T) {
			document, err := link.Decode(frozen.Payload)
			if err != nil || document != frozen.Document {
				t.Fatalf("it holds %+v (error %v)", document, err)
			}
			stepper, err := open(document)
			if err != nil {
				t.Fatal(err)
			}
			travel, err := stepper.Seek(cmp.Or(document.Step, "0"))
			if err != nil {
				t.Fatal(err)
			}
			if got := momentOf(enginetest.Finish(travel)); !reflect.DeepEqual(got, frozen.State) {
				opened, _ := json.Marshal(got)
				t.Errorf("it opens to %s, want %+v", opened, frozen.State)
			}
		})
	}
}

func TestEveryExampleEditedFitsInAChatMessage(t *testing.T) {
	const (
		discordLimit = 2000
		base         = "https://some-department.example.org/courses/programming/ambler/"
		edit         = "\nmust (quartz - jumble).abs != 37 # Quartz never stands thirty-seven places from Jumble\n"
	)
	names, _ := filepath.Glob("../../examples/*.rb")
	if len(names) == 0 {
		t.Fatal("there are no examples")
	}
	for _, name := range names {
		step := strings.Repeat("c12v3.", 20) + "s2"
		payload, err := link.Encode(link.Document{Source: string(read(t, name)) + edit, Strategy: "propagate", Step: step, View: "clues"})
		if length := len(link.Address(base, payload)); err != nil || length > discordLimit {
			t.Errorf("%s takes %d characters (error %v)", name, length, err)
		}
	}
}
