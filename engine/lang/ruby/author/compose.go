package author

import (
	"slices"
	"strconv"

	"ambler/engine/message"
	"ambler/engine/minifmt"
	"ambler/engine/state"
)

// A Relation is a kind of clue that the pickers can make.
type Relation string

// The relations, over the items A, B, C and D of a Picked.
const (
	Is         Relation = "is"
	IsNot      Relation = "isNot"
	More       Relation = "more"
	Less       Relation = "less"
	MoreBy     Relation = "moreBy"
	LessBy     Relation = "lessBy"
	NextTo     Relation = "nextTo"
	NotNextTo  Relation = "notNextTo"
	EitherOr   Relation = "eitherOr"   // A is either B or C
	NeitherNor Relation = "neitherNor" // neither A nor B is C
	IfThen     Relation = "ifThen"     // if A is B, then C is D
	OneEach    Relation = "oneEach"    // of A and B, one is C and the other D
)

// A ClueForm is the pickers for one relation.
type ClueForm struct {
	Relation Relation `json:"relation"`
	// Items is how many items it takes, Compares that it names a category, and ByAmount that it takes a number.
	Items    int  `json:"items"`
	Compares bool `json:"compares"`
	ByAmount bool `json:"byAmount"`
}

var clueForms = []ClueForm{
	{Is, 2, false, false}, {IsNot, 2, false, false},
	{More, 2, true, false}, {Less, 2, true, false},
	{MoreBy, 2, true, true}, {LessBy, 2, true, true},
	{NextTo, 2, true, false}, {NotNextTo, 2, true, false},
	{EitherOr, 3, false, false}, {NeitherNor, 3, false, false},
	{IfThen, 4, false, false}, {OneEach, 4, false, false},
}

// formsFor leaves out the comparisons when nothing can be compared.
func formsFor(categories []Category) []ClueForm {
	hasOrder := slices.ContainsFunc(categories, func(c Category) bool { return c.Kind != Unordered })
	return slices.DeleteFunc(slices.Clone(clueForms), func(form ClueForm) bool {
		return len(categories) == 0 || form.Compares && !hasOrder
	})
}

// An ItemRef names an item of a Sheet's categories.
type ItemRef struct {
	Category int `json:"category"`
	Item     int `json:"item"`
}

// Picked is what the pickers hold. By is the category of a comparison, and Amount is as typed.
type Picked struct {
	Relation Relation  `json:"relation"`
	Items    []ItemRef `json:"items"`
	By       int       `json:"by,omitempty"`
	Amount   string    `json:"amount,omitempty"`
}

// A Proposal is a clue that is ready to add.
type Proposal struct {
	Relation Relation     `json:"relation"`
	Code     string       `json:"code"`
	Wording  message.Text `json:"wording"`
}

// Compose writes the condition and the wording of a picked clue.
func Compose(source string, picked Picked, made ...state.Choice) (Proposal, error) {
	d, err := open(source)
	if err != nil {
		return Proposal{}, err
	}
	return newComposer(d.categories(made)).compose(picked)
}

type composer struct {
	categories []Category
	uses       map[string]int // how many items have each label
}

func newComposer(categories []Category) composer {
	c := composer{categories, map[string]int{}}
	for _, category := range categories {
		for _, label := range category.Items {
			c.uses[label]++
		}
	}
	return c
}

// An item is one side of a clue.
type item struct {
	ItemRef
	code  string
	words message.Text
}

// plain says that the items are a program's own choices and values, not categories.
func (c composer) plain() bool { return c.categories[0].variable == "" }

func (c composer) item(ref ItemRef) (item, bool) {
	if ref.Category < 0 || ref.Category >= len(c.categories) {
		return item{}, false
	}
	category := c.categories[ref.Category]
	if ref.Item < 0 || ref.Item >= len(category.Items) {
		return item{}, false
	}
	label := category.Items[ref.Item]
	words := bareItem.With(label)
	if _, err := strconv.ParseFloat(label, 64); !c.plain() && (err == nil || c.uses[label] > 1) {
		words = namedItem.With(category.Name, label)
	}
	return item{ref, category.codes[ref.Item], words}, true
}

func (c composer) compose(picked Picked) (Proposal, error) {
	forms := formsFor(c.categories)
	index := slices.IndexFunc(forms, func(form ClueForm) bool { return form.Relation == picked.Relation })
	if index < 0 || len(picked.Items) != forms[index].Items {
		return Proposal{}, refuse(pickItems)
	}
	var items []item
	for i, ref := range picked.Items {
		next, ok := c.item(ref)
		if !ok {
			return Proposal{}, refuse(pickItems)
		}
		earlier := picked.Items[:i]
		if picked.Relation == IfThen {
			earlier = picked.Items[i-i%2 : i]
		}
		if slices.Contains(earlier, ref) {
			return Proposal{}, refuse(pickedTwice, next.words)
		}
		items = append(items, next)
	}
	if forms[index].Compares {
		return c.comparison(picked, items[0], items[1])
	}
	if picked.Relation == Is && c.areRivals(items[0], items[1]) {
		return Proposal{}, refuse(neverTogether, items[0].words, items[1].words)
	}
	return c.matching(picked.Relation, items), nil
}

// areRivals reports whether two items differ whatever the clues say.
func (c composer) areRivals(a, b item) bool {
	return a.Category == b.Category && (!c.plain() || c.categories[a.Category].pinned)
}

func (c composer) matching(relation Relation, items []item) Proposal {
	var codes, words []any
	for _, item := range items {
		codes, words = append(codes, item.code), append(words, item.words)
	}
	verb, negated := goesWith.With(), doesNotGoWith.With()
	if c.plain() {
		verb, negated = equals.With(), differs.With()
	}
	propose := func(code string, wording message.Entry, verb message.Text) Proposal {
		return Proposal{relation, minifmt.Sprintf(code, codes...), wording.With(append([]any{verb}, words...)...)}
	}
	// In a newspaper's puzzle, two things named side by side are never the same one.
	mayCoincide := func(a, b item) bool { return !c.plain() && a.Category != b.Category }
	switch {
	case relation == Is:
		return propose("%s == %s", sayIs, verb)
	case relation == IsNot:
		return propose("%s != %s", sayIs, negated)
	case relation == EitherOr && mayCoincide(items[1], items[2]):
		return propose("(%[1]s == %[2]s) ^ (%[1]s == %[3]s)", sayOnlyOne, verb)
	case relation == EitherOr:
		return propose("%[1]s == %[2]s || %[1]s == %[3]s", sayEither, verb)
	case relation == NeitherNor && mayCoincide(items[0], items[1]):
		return propose("distinct?([%s, %s, %s])", sayAllApart, verb)
	case relation == NeitherNor:
		return propose("%[1]s != %[3]s && %[2]s != %[3]s", sayNeither, verb)
	case relation == IfThen:
		return propose("%s != %s || %s == %s", sayIfThen, verb)
	}
	pairs := "(%[1]s == %[3]s && %[2]s == %[4]s) || (%[1]s == %[4]s && %[2]s == %[3]s)"
	if mayCoincide(items[0], items[1]) && mayCoincide(items[2], items[3]) {
		pairs = "%[1]s != %[2]s && (" + pairs + ")"
	}
	return propose(pairs, sayOneEach, verb)
}

func (c composer) comparison(picked Picked, a, b item) (Proposal, error) {
	if picked.By < 0 || picked.By >= len(c.categories) || c.categories[picked.By].Kind == Unordered {
		return Proposal{}, refuse(pickOrder)
	}
	by := c.categories[picked.By]
	left, right := by.amountOf(a, picked.By), by.amountOf(b, picked.By)
	var code string
	var wording message.Text
	switch numeric := by.Kind == Numeric; picked.Relation {
	case More:
		code, wording = left+" > "+right, choose(numeric, sayMore, sayAfter).With(a.words, b.words)
	case Less:
		code, wording = left+" < "+right, choose(numeric, sayLess, sayBefore).With(a.words, b.words)
	case NextTo:
		code, wording = by.adjacency(a, b, picked.By, "=="), sayNextTo.With(a.words, b.words)
	case NotNextTo:
		code, wording = by.adjacency(a, b, picked.By, "!="), sayNotNextTo.With(a.words, b.words)
	default:
		amount, err := by.difference(oneLine(picked.Amount))
		if err != nil {
			return Proposal{}, err
		}
		sign, entry := " + ", choose(numeric, sayMoreBy, sayAfterBy)
		if picked.Relation == LessBy {
			sign, entry = " - ", choose(numeric, sayLessBy, sayBeforeBy)
		}
		code = left + " == " + right + sign + strconv.FormatInt(amount, 10)
		wording = entry.With(a.words, b.words, oneLine(picked.Amount))
	}
	if by.Name != "" {
		wording = sayBy.With(by.Name, wording)
	}
	return Proposal{picked.Relation, code, wording}, nil
}

func choose(condition bool, yes, no message.Entry) message.Entry {
	if condition {
		return yes
	}
	return no
}

// amountOf returns the code for an item's amount in this category, whose index is given.
func (c *Category) amountOf(of item, index int) string {
	switch {
	case c.scale == "":
		return of.code
	case of.Category == index:
		return strconv.FormatInt(c.amounts[of.Item], 10)
	}
	return c.scale + "[" + of.code + "]"
}

// adjacency tests for neighbours in the category's order, however uneven its amounts.
func (c *Category) adjacency(a, b item, index int, operator string) string {
	if c.scale == "" || c.pinned {
		return minifmt.Sprintf("(%s - %s).abs %s 1", a.code, b.code, operator)
	}
	ranks := make([]int64, len(c.amounts))
	gap, even := c.amounts[min(1, len(ranks)-1)]-c.amounts[0], true
	for i, amount := range c.amounts {
		ranks[i], even = int64(i+1), even && amount == c.amounts[0]+int64(i)*gap
	}
	if even {
		return minifmt.Sprintf("(%s - %s).abs %s %d", c.amountOf(a, index), c.amountOf(b, index), operator, max(gap, -gap))
	}
	// No category's variable starts with an underscore, so the parameter hides none.
	return minifmt.Sprintf("%s.then { |_rank| (_rank[%s] - _rank[%s]).abs %s 1 }", c.scaleCall(ranks), a.code, b.code, operator)
}

// difference gives a typed one in the units of the category's scale.
func (c *Category) difference(typed string) (int64, error) {
	if c.Kind != Ordered || c.scale != "" && !c.countsFromOne() {
		return c.measure().difference(typed)
	}
	// "1万, 2万, 3万" needs no scale, so it is read back as ordered, and 1万 is one place.
	number, _ := readQuantity(typed)
	places, err := measure{exponent: number.power}.difference(typed)
	if err == nil && places >= int64(len(c.Items)) {
		return 0, refuse(impossibleAmount, typed)
	}
	return places, err
}
