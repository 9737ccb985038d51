package author

import (
	"reflect"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/lang/ruby/syntax"
)

func fair() PuzzleForm {
	return PuzzleForm{Title: "The fair", Story: "One.\nTwo.", Houses: true, Categories: []CategoryForm{
		{"Day", Ordered, "Mon, Tue, Wed"},
		{"Child", Unordered, "Ann, Anna, Cy"},
		{"Price", Numeric, "$4, $5, $7"},
		{"Pet", Unordered, "cat, black\ndog\nfish"},
	}}
}

// madeWith writes a puzzle and its clues as the forms do.
func madeWith(t *testing.T, form PuzzleForm, picks ...Picked) string {
	t.Helper()
	source, err := NewPuzzle(form)
	if err != nil {
		t.Fatal(err)
	}
	for _, picked := range picks {
		clue, err := Compose(source, picked)
		if err != nil {
			t.Fatal(err)
		}
		edits, err := Edits(source, Change{Action: Add, Code: clue.Code, Wording: clue.Wording.String()})
		if err != nil {
			t.Fatal(err)
		}
		source = syntax.Apply(source, edits)
	}
	return source
}

var fairClues = []Picked{
	{Relation: IsNot, Items: []ItemRef{{1, 0}, {3, 1}}},
	{Relation: More, Items: []ItemRef{{1, 1}, {1, 0}}, By: 0},
	{Relation: MoreBy, Items: []ItemRef{{1, 2}, {2, 1}}, By: 2, Amount: "2"},
}

func TestTheFormComesBack(t *testing.T) {
	source := madeWith(t, fair(), fairClues...)
	if form, err := FormOf(source); err != nil || !reflect.DeepEqual(form, fair()) {
		t.Errorf("got %v, %v", form, err)
	}
	for _, other := range []string{"", "a = choose(1..3)", strings.Replace(source, "  places\n", "  p places\n", 1)} {
		if _, err := FormOf(other); err == nil {
			t.Errorf("a form was read from %q", other)
		}
	}
}

// A revised puzzle is the one that its author would have made from the new form.
func TestRevisingKeepsTheClues(t *testing.T) {
	changes := map[string]func(*PuzzleForm){
		"the story":  func(f *PuzzleForm) { f.Title, f.Story, f.Houses = "A day out", "", false },
		"an item":    func(f *PuzzleForm) { f.Categories[1].Items = `Jo "#1", Anna, Cy` },
		"categories": func(f *PuzzleForm) { f.Categories[0].Name, f.Categories[2].Name = "日子", "Cost" },
		"one more category": func(f *PuzzleForm) {
			f.Categories = append(f.Categories, CategoryForm{"Hat", Unordered, "cap, fez, beret"})
		},
		"one more of each": func(f *PuzzleForm) {
			for i, item := range []string{", Thu", ", Di", ", $9", "\nowl"} {
				f.Categories[i].Items += item
			}
		},
	}
	for name, change := range changes {
		form := fair()
		change(&form)
		got, err := Revise(madeWith(t, fair(), fairClues...), form)
		if want := madeWith(t, form, fairClues...); err != nil || got.Source != want {
			t.Errorf("%s: got %v\n%s\nwant\n%s", name, err, got.Source, want)
		}
	}
}

func TestRenamingLeavesNoWordingFalse(t *testing.T) {
	form := func(pets string) PuzzleForm {
		return PuzzleForm{Title: "Pets", Categories: []CategoryForm{{"Who", Unordered, "小安, Bo, Cy, Di"}, {"Pet", Unordered, pets}}}
	}
	head := madeWith(t, form("猫, 熊猫, A, cat"))
	for _, test := range []struct {
		pet, wording, want string
		asks               bool
	}{
		{"猫", "小安养猫", "小安养狗", true},
		{"猫", "小安 对应 猫", "小安 对应 狗", false},
		{"猫", "小安养猫，不养熊猫", "小安养狗，不养熊猫", true},
		{"A", "A book by Cy", "A book by Cy", true},
		{"A", "A goes with Cy", "top goes with Cy", false},
		{"cat", "Bo feeds the cat", "Bo feeds the owl", false},
		{"cat", "Bo has a cat", "Bo has a owl", true},
		{"cat", "Bo likes cats", "Bo likes cats", true},
		{"cat", "Bo's pet purrs", "Bo's pet purrs", true},
		{"熊猫", "Cats scare Bo", "Cats scare Bo", true},
		{"熊猫", "Bo has a panda", "Bo has a panda", false},
	} {
		clue := `must who["Bo"] == pet["` + test.pet + `"]  # `
		for _, off := range []string{"", offMark} {
			source, renamed := head+off+clue+test.wording+"\n", form("狗, 熊猫, top, owl")
			got, err := Revise(source, renamed)
			want := test.want
			if test.asks {
				if !reflect.DeepEqual(got, Revised{Doubts: []Doubt{{test.wording, test.want}}}) {
					t.Errorf("%s: got %+v", test.wording, got)
				}
				want = "My own words"
				got, err = Revise(source, renamed, want)
			}
			if err != nil || !strings.HasSuffix(got.Source, "]  # "+want+"\n") {
				t.Errorf("%s: got %+v, %v", test.wording, got, err)
			}
		}
	}
}

func TestANewUnitPutsAnAmountInDoubt(t *testing.T) {
	form := fair()
	form.Categories[2].Items = "4 €, 5 €, 7 €"
	got, err := Revise(madeWith(t, fair(), fairClues...), form)
	if want := []Doubt{{"Price: Cy is exactly 2 more than $5", "Price: Cy is exactly 2 more than 5 €"}}; err != nil || !reflect.DeepEqual(got.Doubts, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSavingMendsAmountsThatDisagreeWithTheirLabels(t *testing.T) {
	form := PuzzleForm{Title: "Prizes", Categories: []CategoryForm{{"Who", Unordered, "a, b, c"}, {"Prize", Numeric, "$1, $2, $500"}}}
	source := strings.NewReplacer(`"$1"`, `"$1 million"`, `"$2"`, `"$2k"`).Replace(madeWith(t, form))
	form, err := FormOf(source)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Revise(source, form); err != nil || !strings.Contains(got.Source, "scale(prize, 500, 2000, 1000000)") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestReorderedItemsKeepTheirClues(t *testing.T) {
	source, form := madeWith(t, fair(), fairClues...), fair()
	form.Categories[1].Items = "Cy, Anna, Ann"
	revised, err := Revise(source, form)
	if err != nil {
		t.Fatal(err)
	}
	_, before, _ := strings.Cut(source, "# Clues")
	e := engine.New()
	if !strings.HasSuffix(revised.Source, before) || count(t, e, revised.Source) != count(t, e, source) {
		t.Errorf("got\n%s", revised.Source)
	}
}

func TestARevisionNeverChangesWhatAClueMeans(t *testing.T) {
	neighbours := Picked{Relation: NextTo, Items: []ItemRef{{1, 0}, {1, 1}}, By: 2}
	for _, test := range []struct {
		change func([]CategoryForm)
		want   string
	}{
		{func(c []CategoryForm) { c[3] = CategoryForm{} }, "mentions dog"},
		{func(c []CategoryForm) { c[3].Items = "owl, fish, hen" }, "mentions dog"},
		{func(c []CategoryForm) { c[0].Kind = Unordered }, "compares by Day"},
		{func(c []CategoryForm) { c[2].Items = "$4, $6, $7" }, "compares by Price"},
		{func(c []CategoryForm) { c[2].Items = "$4.50, $5, $7" }, "compares by Price"},
		{func(c []CategoryForm) {
			for i, item := range []string{", Thu", ", Di", ", $9", "\nowl"} {
				c[i].Items += item
			}
		}, "next to Anna” compares by Price"},
	} {
		form := fair()
		test.change(form.Categories)
		_, err := Revise(madeWith(t, fair(), append([]Picked{neighbours}, fairClues...)...), form)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want %q", form.Categories, err, test.want)
		}
	}
}
