package engine_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/state"
)

func textOf(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestPuzzlesTooLargeToSearchAsWritten(t *testing.T) {
	door := engine.New()
	for _, line := range strings.Split(strings.TrimSpace(textOf(t, "testdata/puzzles/counts.tsv")), "\n")[1:] {
		name, count, _ := strings.Cut(line, "\t")
		source := textOf(t, "testdata/puzzles/"+name)
		if got := resultOf(t, door, source, engine.RunOptions{}).Output; got != textOf(t, "testdata/puzzles/"+strings.TrimSuffix(name, "rb")+"out") {
			t.Errorf("%s prints %q", name, got)
		}
		for _, strategy := range []string{"auto", "propagate"} {
			if got := resultOf(t, door, source, engine.RunOptions{Find: "count", Strategy: strategy}); fmt.Sprint(got.Solutions) != count || !got.Complete {
				t.Errorf("%s has %d solutions under %s, want %s", name, got.Solutions, strategy, count)
			}
		}
	}
}

// partlyRead prints between its choices, and its last choice depends on another.
const partlyRead = `a = choose(1..3)
b = choose(1..3)
must a != b
print a, b, " "
c = choose(a..3)
must c > b
`

func TestSteppingCountsWhatRunningDoes(t *testing.T) {
	door := engine.New()
	for _, source := range []string{
		textOf(t, "../examples/dwelling.rb"), partlyRead, partlyRead + "exit if c == 3", partlyRead + "1 / (a - 2)",
		"must choose(1..3) > 5", "x = choose(1..9000)\nmust x % 4000 == 7", "x = choose(1, 2)\nchoose()",
	} {
		for _, strategy := range []string{"early", "forward", "propagate"} {
			want := resultOf(t, door, source, engine.RunOptions{Find: "all", Strategy: strategy})
			travel, err := stepperFor(t, door, source, strategy).Jump(state.Target{Until: state.UntilEnd})
			if err != nil {
				t.Fatal(err)
			}
			end := enginetest.Finish(travel)
			counts := end.Search.Counts
			if !end.Done || counts.Choices != want.Choices || counts.Failures != want.Failures || counts.Solutions != want.Solutions ||
				end.Output.Text != want.Output || !reflect.DeepEqual(end.Error, want.Error) {
				t.Errorf("%s under %s ends with %+v and %q, want %+v", source, strategy, counts, end.Output.Text, want)
			}
		}
	}
}

func TestAnyRouteThroughASolversRunGivesTheSameStates(t *testing.T) {
	door, random := engine.New(), rand.New(rand.NewPCG(1, 1))
	for _, source := range []string{textOf(t, "../examples/dwelling.rb"), partlyRead} {
		for _, strategy := range []string{"early", "forward", "propagate"} {
			straight := stepperFor(t, door, source, strategy)
			states := []*state.State{straight.State()}
			for !straight.State().Done {
				states = append(states, enginetest.Finish(straight.Step(1)))
			}
			wanderer := stepperFor(t, door, source, strategy)
			for turn := range 40 {
				step := random.IntN(len(states))
				travel, err := wanderer.Seek([]string{strconv.Itoa(step), states[step].Place}[turn%2])
				if err != nil {
					t.Fatal(err)
				}
				if got := enginetest.Finish(travel); !reflect.DeepEqual(got, states[step]) {
					t.Fatalf("under %s, step %d (%s) is\n%+v, want\n%+v", strategy, step, states[step].Place, got, states[step])
				}
			}
		}
	}
}

func TestForwardCheckingIsNarratedAndDrawn(t *testing.T) {
	stepper := stepperFor(t, engine.New(), textOf(t, "../examples/dwelling.rb"), "forward")
	told := []string{stepper.State().Narration.String()}
	for range 4 {
		told = append(told, enginetest.Finish(stepper.Step(1)).Narration.String())
	}
	want := []string{
		"No value has been tried yet. The clues alone strike 4 values.",
		"baker tries 1. That strikes 2 values from the other choices.",
		"cooper tries 2. That strikes 4 values from the other choices.",
		"fletcher takes 4, the only value it has left. That strikes 4 values from the other choices.",
		"“Smith is not next to Fletcher” leaves smith with no value. Back to cooper, which tries 3.",
	}
	if !slices.Equal(told, want) {
		t.Errorf("told\n%s", strings.Join(told, "\n"))
	}
	fletcher := stepper.State().Search.Cells[2]
	struck := []state.Strike{{Position: 0, Clue: 4}, {Position: 1, Clue: 0}, {Position: 2, Clue: 7}, {Position: 4, Clue: 3}}
	if !slices.Equal(fletcher.Struck, struck) || !fletcher.Failing {
		t.Errorf("fletcher is %+v", fletcher)
	}
}

func TestThePageIsToldWhereTheMachineTakesOver(t *testing.T) {
	door := engine.New()
	for source, want := range map[string]string{
		partlyRead:                      "early: The solver reads as far as line 4, where the program prints. From there the program runs as written.",
		textOf(t, "../examples/amb.rb"): "written: This program runs as written: it uses its own callcc.",
		"p 1\nchoose(1, 2)":             "written: This program runs as written, since the solver cannot read past line 1: the program prints.",
	} {
		if about := stepperFor(t, door, source, "early").About(); about.Strategy+": "+about.Note.String() != want {
			t.Errorf("got %s: %s\nwant %s", about.Strategy, about.Note, want)
		}
	}
}

func TestAFailingClueIsFilledOnlyWhereItsCodeMeansTheChoice(t *testing.T) {
	const two = "a = choose(1..6)\nb = choose(5..6)\n"
	for source, want := range map[string]string{
		two + `must a > b || "a b".empty?`:                                         `1 > 5 || "a b".empty?`,
		two + "def above(a, b) = must(a < b)\nabove(b, a)":                         "a = 1, b = 5",
		two + "must a > b\na, b = b, a":                                            "b = 1, a = 5",
		"h = { x: [choose(1..2)], 'y' => choose(5..6) }\nmust h[:x][0] > h[ 'y' ]": "1 > 5",
		"Pet = Struct.new(:age)\npet = Pet.new(choose(1..2))\nmust pet.age > 1":    "1 > 1",
		"def pick\n  x = choose(1..2)\n  must x > 1\n  x\nend\ny = pick":           "1 > 1",
	} {
		travel, err := stepperFor(t, engine.New(), source, "early").Jump(state.Target{Until: state.UntilBacktrack})
		if err != nil {
			t.Fatal(err)
		}
		if got := enginetest.Finish(travel).Search.Test.Filled; got != want {
			t.Errorf("%s\ngot %s, want %s", source, got, want)
		}
	}
}

func TestAChoiceHasAHolderOnlyIfItsNameIsCodeForIt(t *testing.T) {
	source := `Pet = Struct.new(:age)
plain = choose(1, 2)
rows = [{ fish: choose(1, 2) }]
pets = [Pet.new(choose(1, 2))]
ages = { Object.new => choose(1, 2) }
`
	var holders []string
	for _, choice := range stepperFor(t, engine.New(), source, "written").About().Layout.Choices {
		holders = append(holders, choice.Holder)
	}
	if want := []string{"plain", "rows", "", ""}; !slices.Equal(holders, want) {
		t.Errorf("got %q, want %q", holders, want)
	}
}
