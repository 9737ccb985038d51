package author

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"ambler/engine/board"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/text"
)

// The limits of the New puzzle form.
const (
	mostCategories = 8
	mostItems      = 12
)

// A PuzzleForm is the New puzzle form, as it was filled in.
type PuzzleForm struct {
	Title      string         `json:"title"`
	Story      string         `json:"story"`
	Categories []CategoryForm `json:"categories"`
	// Houses asks for a row of houses in place of the logic grid.
	Houses bool `json:"houses,omitempty"`
}

// A CategoryForm is one category of the form. Items is the list as typed.
type CategoryForm struct {
	Name  string       `json:"name"`
	Kind  CategoryKind `json:"kind"`
	Items string       `json:"items"`
}

const categoryDefinition = `# Gives each item a place of its own.
def category(*items)
  range = 1..items.size
  places = items.to_h { [_1, choose(range)] }
  choose() unless distinct?(places.values)
  places
end
`

const scaleDefinition = `# Tells the amount that goes with any item.
def scale(category, *amounts)
  pairs = category.values.zip(amounts)
  lambda do |item|
    pairs.sum { |place, n| place == item ? n : 0 }
  end
end
`

// NewPuzzle writes a program with no clues yet. Items that go together get the same place;
// one category is pinned to the places in order, so that each answer is counted once.
func NewPuzzle(form PuzzleForm) (string, error) {
	if oneLine(form.Title) == "" {
		return "", refuse(noTitle)
	}
	categories, err := readCategories(form.Categories)
	if err != nil {
		return "", err
	}
	pinned := max(slices.IndexFunc(categories, func(c Category) bool { return c.Kind != Unordered && c.countsFromOne() }), 0)
	categories[pinned].pinned = true
	for i, category := range categories {
		if category.needsScale() {
			categories[i].scale = category.variable + "_of"
		}
	}
	program := write(form, slices.Concat(categories[pinned:pinned+1], categories[:pinned], categories[pinned+1:]))
	if _, err := open(program); err != nil {
		return "", err
	}
	return program, nil
}

// write gives the text above the clues. Of the form it takes all but the categories.
func write(form PuzzleForm, categories []Category) string {
	var lines, scales []string
	for _, category := range categories {
		if lines = append(lines, category.definition()); category.scale != "" {
			scales = append(scales, category.scale+" = "+category.scaleCall(category.amounts)+"\n")
		}
	}
	sections := []string{heading(form), categoryDefinition}
	if len(scales) > 0 {
		sections = append(sections, scaleDefinition)
	}
	return strings.Join(append(sections, strings.Join(append(lines, scales...), ""), "# Clues\n"), "\n")
}

func heading(form PuzzleForm) string {
	lines := []string{"# " + oneLine(form.Title)}
	for paragraph := range strings.Lines(form.Story) {
		if paragraph = oneLine(paragraph); paragraph != "" {
			if len(lines) > 1 {
				lines = append(lines, "#")
			}
			lines = append(lines, "# "+paragraph)
		}
	}
	if form.Houses {
		return strings.Join(lines, "\n") + "\n# board: houses\n"
	}
	return strings.Join(lines, "\n") + "\n# board: logic\n"
}

func readCategories(forms []CategoryForm) ([]Category, error) {
	var categories []Category
	taken := []string{categoryHelper, scaleHelper, "choose", "must", "puts"}
	lists := splitLists(forms)
	for i, form := range forms {
		if oneLine(form.Name+form.Items) == "" {
			continue
		}
		if len(categories) == mostCategories {
			return nil, refuse(categoryCount, mostCategories)
		}
		category, err := readCategory(form, lists[i], i+1)
		if err != nil {
			return nil, err
		}
		for _, earlier := range categories {
			if strings.EqualFold(earlier.Name, category.Name) {
				return nil, refuse(sameName, category.Name)
			}
			if len(earlier.Items) != len(category.Items) {
				return nil, refuse(unevenCategories, earlier.Name, len(earlier.Items), category.Name, len(category.Items),
					strings.Join(earlier.Items, " / "), strings.Join(category.Items, " / "))
			}
		}
		base := identifierFor(category.Name)
		category.variable = base
		for n := 2; slices.Contains(taken, category.variable) || slices.Contains(taken, category.variable+"_of"); n++ {
			category.variable = base + strconv.Itoa(n)
		}
		taken = append(taken, category.variable, category.variable+"_of")
		categories = append(categories, category)
	}
	if len(categories) < 2 {
		return nil, refuse(categoryCount, mostCategories)
	}
	return categories, nil
}

func readCategory(form CategoryForm, items []string, number int) (Category, error) {
	category := Category{Name: oneLine(form.Name), Kind: form.Kind, Items: items}
	if category.Name == "" {
		return category, refuse(noName, number)
	}
	if len(category.Items) < 2 || len(category.Items) > mostItems {
		return category, refuse(itemCount, category.Name, mostItems)
	}
	for i, item := range category.Items {
		if slices.Contains(category.Items[:i], item) {
			return category, refuse(sameItem, category.Name, item)
		}
		category.amounts = append(category.amounts, int64(i+1))
	}
	if form.Kind == Numeric {
		return category, category.sortByAmount()
	}
	return category, nil
}

func (c *Category) sortByAmount() error {
	measured, err := measureOf(c.Items)
	if err = cmp.Or(err, measured.check()); err != nil {
		return err
	}
	c.amounts = measured.amounts
	amountOf := map[string]int64{}
	for i, item := range c.Items {
		if same := slices.Index(c.amounts, c.amounts[i]); same < i {
			return refuse(sameAmount, c.Items[same], item)
		}
		amountOf[item] = c.amounts[i]
	}
	sort.Slice(c.Items, func(i, j int) bool { return amountOf[c.Items[i]] < amountOf[c.Items[j]] })
	for i, item := range c.Items {
		c.amounts[i] = amountOf[item]
	}
	return nil
}

// identifierFor makes a variable's name of words in any script.
func identifierFor(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(character rune) bool {
		return !unicode.IsLetter(character) && !unicode.IsMark(character) && (character < '0' || character > '9')
	})
	identifier := strings.Join(words, "_")
	if file, err := syntax.Parse(identifier + " = 1"); err == nil && len(file.Scope.Variables) == 1 {
		return identifier
	}
	return strings.TrimSuffix("the_"+identifier, "_")
}

func (c *Category) countsFromOne() bool {
	return c.amounts[0] == 1 && c.amounts[len(c.amounts)-1] == int64(len(c.amounts))
}

// needsScale is false where an item's place is its amount already.
func (c *Category) needsScale() bool {
	if c.Kind == Unordered {
		return false
	}
	return !c.pinned || !c.countsFromOne() || slices.ContainsFunc(c.measure().numbers, func(n quantity) bool { return n.places > 0 })
}

func (c *Category) definition() string {
	var items []string
	for i, item := range c.Items {
		if items = append(items, text.Quote(item)); c.pinned {
			items[i] += " => " + strconv.Itoa(i+1)
		}
	}
	value, note := categoryHelper+"("+strings.Join(items, ", ")+")", c.Name
	if c.pinned {
		value = "{ " + strings.Join(items, ", ") + " }"
	}
	if c.Kind != Unordered && c.scale == "" {
		note += board.OrderedNote
	}
	return c.variable + " = " + value + trailing(note) + "\n"
}

func (c *Category) scaleCall(amounts []int64) string {
	args := []string{c.variable}
	for _, amount := range amounts {
		args = append(args, strconv.FormatInt(amount, 10))
	}
	return scaleHelper + "(" + strings.Join(args, ", ") + ")"
}
