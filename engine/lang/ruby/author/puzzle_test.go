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
		"£.50, £1, £-2":               "[-200 50 100]",
		"No.5, No.12":                 "[5 12]",
		"B-12, B-6":                   "[6 12]",
		"–3 °C, 4 °C":                 "[-3 4]",
		"1 foot, 2 feet, 3":           "[1 2 3]",
		"3rd floor, 2nd floor":        "[2 3]",
		"$500, $2k, $1 million":       "[500 2000 1000000]",
		"£1.5m, £900K, £2bn":          "[900 1500 2000000]",
		"$5k, $10k":                   "[5 10]",
		"8000元，1.5万元，2百万元":            "[8000 15000 2000000]",
		"500克、2千克":                    "[500 2000]",
		"1，200、１，５００":                 "[1200 1500]",
		"$1,200,$1,500":               "[1200 1500]",
		"1,5; 2,25":                   "[150 225]",
		"1,5\t2,25\r\n":               "[150 225]",
		"零下5度，3度，-1度":                 "[-5 -1 3]",
		"1 inch, 2 inches":            "[1 2]",
		"1 penny, 2 pence, 3 pennies": "[1 2 3]",
		"1 hour, 2 hrs.":              "[1 2]",
		"9 m², 12 m²":                 "[9 12]",
		"5 km, 800 km":                "[5 800]",
		"9am, 10 a.m.":                "[9 10]",
		"900 mm, 1 m":                 "different units",
		"5 min, 2 months":             "different units",
		"5 ms, 2 m":                   "different units",
		"5 kg, 2 km":                  "different units",
		"5°C, 9°F":                    "different units",
		"2k, 3m":                      "different units",
		"11am, 1pm":                   "different units",
		"3点半, 4点":                     "different units",
		"12pm, 1pm":                   "12pm is not one number",
		"1½, 2":                       "1½ is not one number",
		"1万5, 2万":                     "1万5 is not one number",
		"500 €, 1.000 €":              "could be a decimal point",
		"1,250 kg; 2,5 kg":            "could be a decimal point",
	} {
		category, err := readCategory(CategoryForm{Name: "Amount", Kind: Numeric}, readings(items, Numeric)[0], 1)
		got := fmt.Sprint(category.amounts)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s", items, got)
		}
	}
}

func TestADifferenceIsInItsCategorysUnit(t *testing.T) {
	for _, test := range [][3]string{
		{"$500, $2k", "$1.5k", "+ 1500"},
		{"10万, 30万", "20万", "+ 20"},
		{"10万, 30万", "200000", "+ 20"},
		{"10万, 30万", "20", "+ 20"},
		{"1万, 2万", "1万", "+ 1"},
		{"1万, 2万", "10000", "No two items can differ by 10000."},
		{"$4.50, $5", "0,5", "+ 50"},
		{"$4.50, $5", "50¢", "Type 50¢ in the unit of $4.50."},
		{"$4.50, $5", "-1", "No two items can differ by -1."},
	} {
		source := mustCreate(t, CategoryForm{"Who", Unordered, "a, b"}, CategoryForm{"Price", Numeric, test[0]})
		by := slices.IndexFunc(mustRead(t, source).Categories, func(c Category) bool { return c.Name == "Price" })
		proposal, err := Compose(source, Picked{Relation: MoreBy, Items: []ItemRef{{1 - by, 0}, {1 - by, 1}}, By: by, Amount: test[1]})
		if err != nil {
			proposal.Code = err.Error()
		}
		if !strings.HasSuffix(proposal.Code, test[2]) {
			t.Errorf("%q: got %s", test, proposal.Code)
		}
	}
}

func TestListsAreReadAsPeopleTypeAndPasteThem(t *testing.T) {
	for _, list := range []string{
		"Ann, Bo,\nCy", "Ann, Bo\nCy", "Ann,\r\nBo,\r\nCy\r\n", "Ann\tBo\tCy", "Ann\rBo\rCy", "Ann，Bo，\nCy。", "Ann、Bo、Cy", "Ann；Bo；\nCy",
		"\uFEFFAnn,\u3000Bo,,Cy,", "- Ann\n- Bo\n- Cy", "1. Ann\n2. Bo\n3. Cy", "•\tAnn\n•\tBo\n•\tCy", "Ann, Bo, and Cy", "Ann; Bo, Cy",
	} {
		lists := splitLists([]CategoryForm{{Items: list}, {Items: "a, b, c"}, {Items: "x, 1\ny, 2\nz, 3"}})
		if got := fmt.Sprintf("%q", lists); got != `[["Ann" "Bo" "Cy"] ["a" "b" "c"] ["x, 1" "y, 2" "z, 3"]]` {
			t.Errorf("%q: got %s", list, got)
		}
	}
	if got := readings("Ann, Bo,\nCy", Unordered)[0]; len(got) != 3 {
		t.Errorf("alone, a wrapped list is %q", got)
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
		{Name: "row[0]", Holder: "row", Line: 2, Values: []string{"1", "2"}},
		{Name: "row[1]", Holder: "row", Line: 2, Values: []string{"1", "2"}},
		{Name: "pet[:fish]", Holder: "pet", Line: 3, Values: []string{"big", "1"}},
		{Name: "inner[0]", Holder: "inner"}, {Name: "row[i]"}, {Name: "choice 4"}, {Name: "row #2"},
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
