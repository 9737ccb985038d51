package engine_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/explain"
)

func answerOf[T any](question *explain.Question[T], err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		value := enginetest.Finish(question)
		if question.Err() != nil {
			t.Fatal(question.Err())
		}
		return value
	}
}

// floorsThreeWays gives five floors as the solver reads it whole, in part, and not at all.
func floorsThreeWays(t *testing.T) []string {
	t.Helper()
	floors := textOf(t, "../examples/dwelling.rb")
	amb, _, _ := strings.Cut(textOf(t, "../examples/amb.rb"), "x = amb")
	return []string{
		floors,
		strings.Replace(floors, "smith    = choose(1..5)", "smith    = choose((baker * 0 + 1 + miller - miller)..5)", 1),
		amb + strings.ReplaceAll(floors, "choose(1..5)", "amb(1, 2, 3, 4, 5)"),
	}
}

func TestFiveFloorsIsExplained(t *testing.T) {
	door := engine.New()
	for way, source := range floorsThreeWays(t) {
		got := answerOf(door.Explain(source, 0))(t)
		var without []int64
		for _, clue := range got.Clues {
			if clue.Need == explain.Needed && clue.Without.Exact {
				without = append(without, clue.Without.Solutions)
			}
		}
		if got.Count != (explain.Count{Solutions: 1, Exact: true}) || !slices.Equal(without, []int64{120, 2, 4, 6, 4, 7, 5, 8}) {
			t.Errorf("way %d: %+v", way, got)
		}
		if got := answerOf(door.Explain(source+"must baker < 5", 0))(t); got.Clues[1].Need != explain.Redundant || got.Clues[8].Need != explain.Redundant {
			t.Errorf("way %d, with a clue twice: %+v", way, got.Clues)
		}
		if got := answerOf(door.Explain(source+"must miller == 1", 0))(t); !slices.Equal(got.Conflict, []int{5, 8}) || !got.Minimal || !got.Count.Exact {
			t.Errorf("way %d, with a conflict: %+v", way, got)
		}
	}
}

func TestWhyNotNamesTheClues(t *testing.T) {
	door := engine.New()
	for way, source := range floorsThreeWays(t) {
		got := answerOf(door.WhyNot(source, 0, explain.Cell{Choice: 3, Position: 0}))(t)
		if want := "By “Miller is higher than Cooper”, miller cannot be on floor 1."; got.Sentence.String() != want {
			t.Errorf("way %d: %s", way, got.Sentence)
		}
		if got := answerOf(door.WhyNot(source, 0, explain.Cell{Choice: 4, Position: 0}))(t); got.Verdict != explain.Possible {
			t.Errorf("way %d: %s", way, got.Sentence)
		}
	}
}

func TestWithoutItsGuardACountIsUnknown(t *testing.T) {
	got := answerOf(engine.New().Explain("b = choose(0..3)\nmust b != 0\nmust 6 / b < 4", 0))(t)
	want := []explain.Clue{
		{Line: 2, Need: explain.Needed},
		{Line: 3, Need: explain.Needed, Without: explain.Count{Solutions: 3, Exact: true}},
	}
	if !slices.Equal(got.Clues, want) {
		t.Errorf("%+v", got.Clues)
	}
}

func TestSolutionsAreBrowsedAndNarrowed(t *testing.T) {
	door := engine.New()
	for way, source := range floorsThreeWays(t) {
		source = strings.Replace(source, "must (smith", "# must (smith", 1)
		var shown []string
		for _, pick := range answerOf(door.Solution(source, 0, 1, 0))(t).Picks {
			shown = append(shown, fmt.Sprint(pick.Name, pick.Value, pick.Differs))
		}
		if want := []string{"baker1false", "cooper2false", "fletcher4false", "miller5true", "smith3true"}; !slices.Equal(shown, want) {
			t.Errorf("way %d: %q", way, shown)
		}
		ranked := answerOf(door.Narrow(source, 0, []string{"baker == 3", "baker == 1", "cooper > 1", "cooper + smith == 3", "nobody"}))(t)
		if got := fmt.Sprint(ranked); got != "[{3 {1 true} 5} {0 {2 true} 5}]" {
			t.Errorf("way %d: %s", way, got)
		}
	}
}

func TestCluesAreRankedOnTheFirstSolutionsOfMany(t *testing.T) {
	ranked := answerOf(engine.New().Narrow("a = choose(0..99)\nb = choose(0..9)", 0, []string{"b == 0"}))(t)
	if got := fmt.Sprint(ranked); got != "[{0 {40 false} 400}]" {
		t.Error(got)
	}
}

func TestPuzzlesAreSolvedByHintsAlone(t *testing.T) {
	door := engine.New()
	for _, name := range []string{"dwelling", "zebra", "liars"} {
		source := textOf(t, "../examples/"+name+".rb")
		var marks explain.Marks
		for !answerOf(door.Check(source, 0, marks))(t).Solved {
			switch hint := answerOf(door.Hint(source, 0, marks))(t); hint.Move {
			case explain.Place:
				marks.Placed = append(marks.Placed, hint.Cells...)
			case explain.Cross:
				marks.Crossed = append(marks.Crossed, hint.Cells...)
			default:
				t.Fatalf("%s: %s", name, hint.Sentence)
			}
		}
	}
}

func TestABackgroundRuleClashesButBreaksNoClue(t *testing.T) {
	marks := explain.Marks{Placed: []explain.Cell{{Choice: 0, Position: 2}, {Choice: 3, Position: 2}}}
	got := answerOf(engine.New().Check(textOf(t, "../examples/zebra.rb"), 0, marks))(t)
	if !slices.Equal(got.Clashes, marks.Placed) || slices.ContainsFunc(got.Clues, func(clue explain.Standing) bool { return clue.Status != explain.Open }) {
		t.Errorf("%+v", got)
	}
}

func TestStrategiesAreCompared(t *testing.T) {
	rows := answerOf(engine.New().Compare(textOf(t, "../examples/dwelling.rb"), 0))(t).Rows
	if got := fmt.Sprint(rows[0].ToFirst, rows[0].Choices, rows[1].ToFirst, rows[1].Choices); got != "1840 3905 100 165" {
		t.Errorf("written and early tried %s", got)
	}
	for i, row := range rows {
		if !row.Complete || row.Solutions != 1 || i > 0 && row.Choices >= rows[i-1].Choices {
			t.Errorf("%+v", row)
		}
	}
}

func TestAComparisonCountsTheTestsThatItsSteppersDo(t *testing.T) {
	const source = "a = choose(1..3); must a != 2; b = choose(1..3); print b; must a + b > 3"
	for _, row := range answerOf(engine.New().Compare(source, 0))(t).Rows {
		opening, err := engine.New().Open(source, engine.OpenOptions{Strategy: row.Strategy})
		if err != nil {
			t.Fatal(err)
		}
		stepper := enginetest.Finish(opening)
		enginetest.Finish(stepper.Step(1000))
		if stepped := stepper.State().Search.Counts.Tests; stepped != row.Tests {
			t.Errorf("%s: %d tests when stepped, and %d compared", row.Strategy, stepped, row.Tests)
		}
	}
}

func TestAConflictIsMinimalWhereSwitchingAClueOffRemovesSolutions(t *testing.T) {
	// FAILING has a bit for each set of clues that fails when just those are switched off.
	const source = `$off = 0
def must(condition) = $off = 2 * $off + (condition == true ? 1 : 0)
x = choose(1..2)
must :first
must :second
must :third
choose if FAILING[$off] == 1
`
	door := engine.New()
	for failing := 1; failing < 256; failing += 2 {
		checkExplanation(t, door, "FAILING = "+strconv.Itoa(failing)+"\n"+source)
	}
}

func TestWhyNotFindsAnOwnAmbsValueWhereTheProgramKeepsIt(t *testing.T) {
	amb, _, _ := strings.Cut(textOf(t, "../examples/amb.rb"), "x = amb")
	for source, want := range map[string]explain.Verdict{
		"pet = { fish: amb(1, 2, 3), cat: amb(1, 2) }\nmust pet[:fish] != 2": explain.RuledOut,
		"row = Array.new(2) { amb(1, 2, 3) }\namb if row[0] == 1":            explain.Possible,
		"def pick\n  x = amb(1, 2, 3)\n  amb if x == 1\nend\npick":           explain.Unknown,
	} {
		t.Run(source, func(t *testing.T) {
			if got := answerOf(engine.New().WhyNot(amb+source, 0, explain.Cell{Position: 1}))(t); got.Verdict != want {
				t.Errorf("got %+v, want %s", got, want)
			}
		})
	}
}
