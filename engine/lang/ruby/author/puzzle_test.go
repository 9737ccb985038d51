package author

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ambler/engine"
	"ambler/engine/state"
)

func mustCreate(t *testing.T, categories ...CategoryForm) string {
	t.Helper()
	source, err := NewPuzzle(PuzzleForm{Title: "Title", Story: "One.\nTwo.", Categories: categories})
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func count(t *testing.T, e *engine.Engine, source string) int64 {
	t.Helper()
	run, err := e.Run(source, engine.RunOptions{Find: "count"})
	if err != nil {
		t.Fatal(err)
	}
	for done := false; !done; {
		done = run.Advance(1_000_000)
	}
	if fault := run.Value().Error; fault != nil && run.Value().Solutions+run.Value().Failures == 0 {
		t.Fatalf("%s\n%v", source, fault)
	}
	return run.Value().Solutions
}

func TestCategoriesComeBackAsTyped(t *testing.T) {
	source := mustCreate(t,
		CategoryForm{"end", Unordered, `"#{exit}"; a\b, c; <b>#$x`},
		CategoryForm{"宠物", Ordered, "猫，狗、鱼"},
		CategoryForm{},
		CategoryForm{"Price ($)", Numeric, "$1,200, $4.50, $5"},
		CategoryForm{"price", Numeric, "４,5 €\r\n-3 €\r\n1.000,25 €\r\n"})
	var got []string
	for _, category := range mustRead(t, source).Categories {
		got = append(got, fmt.Sprint(category.Name, " ", category.Kind, " ", strings.Join(category.Items, "|"), category.amounts))
	}
	want := []string{
		"宠物 ordered 猫|狗|鱼[]",
		`end unordered "#{exit}"|a\b, c|<b>#$x[]`,
		"Price ($) numeric $4.50|$5|$1,200[450 500 120000]",
		"price numeric -3 €|４,5 €|1.000,25 €[-300 450 100025]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q from\n%s", got, source)
	}
	if got := count(t, engine.New(), source); got != 6*6*6 {
		t.Errorf("%d solutions with no clues", got)
	}
}

func TestFaultyFormsAreRefused(t *testing.T) {
	for want, category := range map[string]CategoryForm{
		"from 2 to 8 categories":        {},
		"Category 2 needs a name":       {"", Unordered, "a, b"},
		"Two categories are named":      {"pet", Unordered, "a, b"},
		"needs from 2 to 12 items":      {"Age", Unordered, "a b"},
		"Pet has 2 items but Age has 3": {"Age", Numeric, "7,9,12"},
		"lists a twice":                 {"Age", Unordered, "a, a"},
		"5 and 5.0 are the same":        {"Age", Numeric, "5, 5.0"},
		"9:30 is not one number":        {"Age", Numeric, "9:30, 10"},
		"50¢ and $1 are in different":   {"Age", Numeric, "50¢, $1"},
		"limit of 15 digits":            {"Age", Numeric, "1, 1234567890123456"},
	} {
		_, err := NewPuzzle(PuzzleForm{Title: "Title", Categories: []CategoryForm{{"Pet", Unordered, "cat, dog"}, category}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAmountsAreReadAsPeopleWriteThem(t *testing.T) {
	for items, want := range map[string]string{
		"£.50, £1, £-2":        "[-200 50 100]",
		"No.5, No.12":          "[5 12]",
		"B-12, B-6":            "[6 12]",
		"–3 °C, 4 °C":          "[-3 4]",
		"1 foot, 2 feet, 3":    "[1 2 3]",
		"3rd floor, 2nd floor": "[2 3]",
	} {
		category, err := readCategory(CategoryForm{"Amount", Numeric, items}, 1)
		if got := fmt.Sprint(category.amounts); got != want || err != nil {
			t.Errorf("%s: got %s, %v", items, got, err)
		}
	}
}

// holds says what a picked clue means when each item has the place given.
func holds(picked Picked, places [][]int, amounts [][]int, difference int) bool {
	var at [4]int
	for i, ref := range picked.Items {
		at[i] = places[ref.Category][ref.Item]
	}
	a, b, c, d := at[0], at[1], at[2], at[3]
	rankA, rankB := slices.Index(places[picked.By], a), slices.Index(places[picked.By], b)
	gap := amounts[picked.By][rankA] - amounts[picked.By][rankB]
	return map[Relation]bool{
		Is: a == b, IsNot: a != b, More: gap > 0, Less: gap < 0, MoreBy: gap == difference, LessBy: gap == -difference,
		NextTo: max(rankA-rankB, rankB-rankA) == 1, NotNextTo: max(rankA-rankB, rankB-rankA) != 1,
		EitherOr: (a == b) != (a == c), NeitherNor: a != b && a != c && b != c, IfThen: a != b || c == d,
		OneEach: a != b && (a == c && b == d || a == d && b == c),
	}[picked.Relation]
}

func TestPickedCluesAgreeWithBruteForce(t *testing.T) {
	source := mustCreate(t,
		CategoryForm{"Rank", Ordered, "Mon, Tue, Fri"},
		CategoryForm{"Age", Numeric, "7, 9, 12"},
		CategoryForm{"Price", Numeric, "$4.50, $5, $5.50"})
	amounts := [][]int{{1, 2, 3}, {7, 9, 12}, {450, 500, 550}}
	typed, differences := []string{"2", "3", "$0.5"}, []int{2, 3, 50}
	orders := [][]int{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}
	e, random := engine.New(), rand.New(rand.NewPCG(1, 1))
	for _, form := range clueForms {
		for range 10 {
			picked := Picked{Relation: form.Relation, By: random.IntN(3)}
			picked.Amount = typed[picked.By]
			for _, n := range random.Perm(9)[:form.Items] {
				picked.Items = append(picked.Items, ItemRef{n / 3, n % 3})
			}
			var want int64
			for i := range len(orders) * len(orders) {
				if holds(picked, [][]int{orders[0], orders[i/6], orders[i%6]}, amounts, differences[picked.By]) {
					want++
				}
			}
			proposal, err := Compose(source, picked)
			if err != nil && want > 0 {
				t.Errorf("%+v: %v", picked, err)
			}
			if err != nil {
				continue
			}
			if got := count(t, e, changed(source, Change{Action: Add, Code: proposal.Code})); got != want {
				t.Errorf("%v (%s) leaves %d solutions, not %d", proposal.Wording, proposal.Code, got, want)
			}
		}
	}
}

func TestPickersOfferAProgramsOwnChoices(t *testing.T) {
	source := "range = 1...4\nann = amb.choose(*range)\nbo, cy = Array.new(2) { choose(2, 5) }\n"
	var got []string
	for _, category := range mustRead(t, source).Categories {
		got = append(got, strings.Join(category.Items, " "))
	}
	if !slices.Equal(got, []string{"ann bo cy", "1 2 3 5"}) {
		t.Errorf("got %q", got)
	}
	proposal, err := Compose(source, Picked{Relation: MoreBy, Items: []ItemRef{{0, 0}, {0, 2}}, Amount: "2"})
	if err != nil || proposal.Code != "ann == cy + 2" || proposal.Wording.String() != "ann is exactly 2 more than cy" {
		t.Errorf("got %+v, %v", proposal, err)
	}
}

func TestPickersOfferTheElementsThatARunNames(t *testing.T) {
	source := "size = 2\nrow = Array.new(size) { choose(1..size) }\npet = { fish: choose(:big, \"1\") }\n"
	made := []state.Choice{
		{Name: "row[0]", Line: 2, Values: []string{"1", "2"}},
		{Name: "row[1]", Line: 2, Values: []string{"1", "2"}},
		{Name: "pet[:fish]", Line: 3, Values: []string{"big", "1"}},
		{Name: "inner[0]"}, {Name: "row[i]"}, {Name: "choice 4"}, {Name: "row #2"},
	}
	sheet, err := Read(source, made...)
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(sheet.Categories[0].codes, sheet.Categories[1].codes); got != `[row[0] row[1] pet[:fish]] [1 2 :big "1"]` {
		t.Errorf("got %s", got)
	}
	proposal, err := Compose(source, Picked{Relation: Is, Items: []ItemRef{{0, 1}, {1, 1}}}, made...)
	if err != nil || count(t, engine.New(), changed(source, Change{Action: Add, Code: proposal.Code})) != 4 {
		t.Errorf("got %+v, %v", proposal, err)
	}
}

func TestCandidatesCoverEveryPair(t *testing.T) {
	candidates, err := Candidates(mustCreate(t, CategoryForm{"Who", Unordered, "a, b, c"}, CategoryForm{"Pet", Unordered, "x, y, z"}))
	pairs := slices.DeleteFunc(candidates, func(p Proposal) bool { return strings.Count(p.Code, "=") != 2 || strings.Count(p.Code, "[") != 2 })
	if err != nil || len(pairs) != 9 {
		t.Errorf("%d of 9 pairs: %v", len(pairs), err)
	}
}
