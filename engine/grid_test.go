package engine_test

import (
	"slices"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/enginetest"
	"ambler/engine/explain"
)

// fair has one solution: Mon Ann dog $4, Tue Bo cat $5, Fri Cy fish $7.
const fair = `# The fair
# board: logic
def category(*items)
  range = 1..items.size
  places = items.to_h { [_1, choose(range)] }
  choose() unless distinct?(places.values)
  places
end
day = { "Mon" => 1, "Tue" => 2, "Fri" => 3 }  # Day (ordered)
child = category("Ann", "Bo", "Cy")  # Child
pet = category("dog", "cat", "fish")  # Pet
price = category("$4", "$5", "$7")  # Price
must child["Ann"] == pet["dog"]  # Ann has the dog
must child["Bo"] != pet["fish"]  # Bo has no fish
must child["Ann"] < child["Bo"] && child["Bo"] < child["Cy"]  # In order
must pet["fish"] == price["$7"]  # The fish is $7
must price["$4"] == day["Mon"]  # $4 on Monday
`

var fairItems = strings.Fields("Ann Bo Cy dog cat fish $4 $5 $7 Mon Tue Fri")

const fairChoices = 9

// fairMarks reads ticks such as Ann=dog, and crosses such as Ann/Mon.
func fairMarks(words string) (marks explain.Marks) {
	for word := range strings.FieldsSeq(words) {
		one, other, ticked := strings.Cut(word, "=")
		if !ticked {
			one, other, _ = strings.Cut(word, "/")
		}
		a, b := slices.Index(fairItems, one), slices.Index(fairItems, other)
		switch cell := (explain.Cell{Choice: a, Position: b - fairChoices}); {
		case b < fairChoices:
			marks.Links = append(marks.Links, explain.Link{A: b, B: a, Same: ticked})
		case ticked:
			marks.Placed = append(marks.Placed, cell)
		default:
			marks.Crossed = append(marks.Crossed, cell)
		}
	}
	return marks
}

func fairSquares(cells []explain.Cell, links []explain.Link) string {
	var squares []string
	for _, cell := range cells {
		squares = append(squares, fairItems[cell.Choice]+"-"+fairItems[fairChoices+cell.Position])
	}
	for _, link := range links {
		squares = append(squares, fairItems[link.A]+"-"+fairItems[link.B])
	}
	slices.Sort(squares)
	return strings.Join(squares, " ")
}

func TestEveryBlockOfAGridCounts(t *testing.T) {
	const right = "Ann=Mon Bo=Tue Cy=Fri Ann=dog Bo=cat Cy=fish Ann=$4 Bo=$5 Cy=$7"
	door := engine.New()
	for _, test := range []struct{ marks, clashes, standings string }{
		{right, "", "solved"},
		{"$4=Mon $5=Tue $7=Fri dog=$4 cat=$5 fish=$7 Ann=dog Bo=cat Cy=fish", "", "solved"},
		{"Ann=dog Bo=cat Cy=fish Ann=$4 Bo=$5 Cy=$7", "", "held held open held open"},
		{"Ann=dog Ann=cat", "Ann-cat Ann-dog", "open open open open open"},
		{"Bo=$5 Bo=$7 fish/$7", "Bo-$5 Bo-$7 fish-$7", "open open open broken open"},
		{"Ann=dog Ann=cat Bo=cat Cy=$7", "Ann-cat Ann-dog Bo-cat", "open open open open open"},
		{"Bo=Tue Bo=Fri", "Bo-Fri Bo-Tue", "open open open open open"},
		{"Ann=dog Ann=Mon dog=Tue", "Ann-Mon Ann-dog dog-Tue", "open open open open open"},
		{"Ann=dog Ann=$4 dog/$4", "Ann-$4 Ann-dog dog-$4", "open open open open open"},
		{"Cy/$4 Cy/$5 Cy/$7 Ann=dog", "Cy-$4 Cy-$5 Cy-$7", "held open open open open"},
		{"Bo=fish Cy=$4", "Bo-fish", "open broken open open open"},
		{"Ann/dog", "Ann-dog", "broken open open open open"},
		{right + " Ann=cat", "Ann-cat Ann-dog Bo-cat", "open held held held held"},
	} {
		got := answerOf(door.Check(fair, 0, fairMarks(test.marks)))(t)
		var standings []string
		for _, clue := range got.Clues {
			standings = append(standings, string(clue.Status))
		}
		if got.Solved {
			standings = []string{"solved"}
		}
		if clashes := fairSquares(got.Clashes, got.ClashingLinks); clashes != test.clashes || strings.Join(standings, " ") != test.standings {
			t.Errorf("%s: %q clash, and the clues are %s", test.marks, clashes, standings)
		}
	}
}

func TestTicksImplyOtherSquares(t *testing.T) {
	implied := answerOf(engine.New().Check(fair, 0, fairMarks("Ann=dog Ann=Mon dog/$7")))(t).Implied
	want := "$7-Mon Ann-$7 Ann-Fri Ann-Tue Ann-cat Ann-fish Bo-Mon Bo-dog Cy-Mon Cy-dog cat-Mon dog-Fri dog-Tue fish-Mon"
	if got := fairSquares(implied.Crossed, implied.Links); got != want || fairSquares(implied.Placed, nil) != "dog-Mon" {
		t.Errorf("%s are crossed, and %v ticked", got, implied.Placed)
	}
}

func TestHintsReachEveryBlock(t *testing.T) {
	door := engine.New()
	for marks, want := range map[string]string{
		"Ann=Mon Bo=Tue Cy=Fri Ann=$4 Ann=dog Bo=cat Cy=fish Cy=$7": "By your own marks, Bo must be with $5.",
		"Ann=cat": "Look again: if Ann is with cat, the puzzle cannot be finished.",
		"Cy/Fri":  "Look again at your cross: unless Cy is with Fri, the puzzle cannot be finished.",
	} {
		if got := answerOf(door.Hint(fair, 0, fairMarks(marks)))(t).Sentence.String(); got != want {
			t.Errorf("%s: %s", marks, got)
		}
	}
	var marks explain.Marks
	var said []string
	for !answerOf(door.Check(fair, 0, marks))(t).Solved {
		hint := answerOf(door.Hint(fair, 0, marks))(t)
		if said = append(said, hint.Sentence.String()); len(hint.Clues) > 1 || len(hint.Cells)+len(hint.Links) == 0 {
			t.Fatalf("one clue at a time is enough, but got %q", said)
		}
		if marks.Links = append(marks.Links, hint.Links...); hint.Move == explain.Place {
			marks.Placed = append(marks.Placed, hint.Cells...)
		} else {
			marks.Crossed = append(marks.Crossed, hint.Cells...)
		}
	}
	if !slices.ContainsFunc(said, func(hint string) bool { return strings.Contains(hint, "Ann must be with dog") }) {
		t.Errorf("got %q", said)
	}
}

func TestWhyNotBetweenTwoItems(t *testing.T) {
	door := engine.New()
	unread := strings.Replace(fair, "must pet", "print 1\nmust pet", 1)
	for _, source := range []string{fair, unread} {
		for other, want := range map[int]string{3: "Ann can be with dog: a solution has it.", 4: "By “Ann has the dog”, Ann cannot be with cat."} {
			if got := answerOf(door.WhyApart(source, 0, other, 0))(t).Sentence.String(); got != want {
				t.Errorf("got %s", got)
			}
		}
	}
}

func TestARunNamesNoPlaceByItsNumber(t *testing.T) {
	for strategy, wanted := range map[string][]string{
		"written": {"tries Tue", "distinct?([Mon, Mon, Tue])", "“Ann has the dog” holds (Mon == Mon)", "“$4 on Monday” holds (Mon == Mon)"},
		"early":   {"tries Tue", "“Ann has the dog” fails (Mon == Tue)"},
	} {
		opening, err := engine.New().Open(fair, engine.OpenOptions{Strategy: strategy})
		if err != nil {
			t.Fatal(err)
		}
		stepper, said := enginetest.Finish(opening), ""
		for !stepper.State().Done && len(said) < 1<<17 {
			enginetest.Finish(stepper.Step(1))
			now := stepper.State()
			said += now.Narration.String() + "\n"
			for _, point := range now.Search.Points {
				if strings.ContainsAny(strings.Join(point.Values, ""), "123") {
					t.Fatalf("%s: %+v", strategy, point)
				}
			}
		}
		for _, want := range wanted {
			if !strings.Contains(said, want) {
				t.Errorf("%s never says %s", strategy, want)
			}
		}
	}
}

func TestAPlaceIsCalledWhatTheProgramCallsIt(t *testing.T) {
	race := strings.NewReplacer("logic", "houses", `"Mon"`, `"1"`, `"Tue"`, `"2"`, `"Fri"`, `"3"`, "# Day", "# Finish").Replace(fair)
	for source, want := range map[string]string{
		fair: "with Tue", race: "with Finish 2", strings.Replace(race, "# Finish", "# House", 1): "in house 2",
	} {
		got := answerOf(engine.New().WhyNot(source, 0, explain.Cell{Choice: 6, Position: 1}))(t).Sentence.String()
		if !strings.HasSuffix(got, "$4 cannot be "+want+".") {
			t.Errorf("got %s", got)
		}
	}
}
