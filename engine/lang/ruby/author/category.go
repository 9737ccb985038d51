package author

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/board"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/state"
	"ambler/engine/text"
)

// What a new puzzle's text is made of, and is recognised by.
const (
	categoryHelper = "category"
	scaleHelper    = "scale"
)

// A CategoryKind says how the items of a category compare.
type CategoryKind string

// The kinds of category.
const (
	Unordered CategoryKind = "unordered"
	Ordered   CategoryKind = "ordered"
	Numeric   CategoryKind = "numeric"
)

// A Category is a list of things that a clue can speak of. A program that has none of its
// own gets two, with no names: its choices, and their values.
type Category struct {
	Name  string       `json:"name"`
	Kind  CategoryKind `json:"kind"`
	Items []string     `json:"items"`

	codes    []string // the expression for each item
	variable string
	pinned   bool
	scale    string  // the lambda that gives an item's amount; "" if items are their own
	amounts  []int64 // what the scale gives, in order
}

func (d *document) categories(made []state.Choice) []Category {
	var categories []Category
	named := map[string]int{}
	for _, statement := range d.file.Body.Statements {
		variable, value := assignment(statement)
		if category, ok := d.category(variable, value); ok {
			named[variable] = len(categories)
			categories = append(categories, category)
		} else if call, ok := value.(*syntax.Call); ok && call.Name == scaleHelper && len(call.Args) > 1 {
			if index, known := named[nameOf(call.Args[0])]; known {
				categories[index].setScale(variable, call.Args[1:])
			}
		}
	}
	for _, category := range categories {
		if !category.pinned {
			return categories
		}
	}
	return d.choicesAndValues(made)
}

// assignment takes "name = value" apart; for any other statement, value is nil.
func assignment(statement syntax.Node) (name string, value syntax.Node) {
	if assign, ok := statement.(*syntax.Assign); ok && nameOf(assign.Target) != "" {
		return nameOf(assign.Target), assign.Value
	}
	return "", nil
}

func (d *document) category(variable string, value syntax.Node) (Category, bool) {
	category := Category{Name: variable, Kind: Unordered, variable: variable}
	var keys []syntax.Node
	switch n := value.(type) {
	case *syntax.Call:
		if n.Name == categoryHelper {
			keys = n.Args
		}
	case *syntax.Hash:
		category.pinned = true
		for i, pair := range n.Pairs {
			if place, ok := pair.Value.(*syntax.Int); !ok || place.Value != int64(i+1) {
				return category, false
			}
			keys = append(keys, pair.Key)
		}
	}
	for _, key := range keys {
		label, ok := labelOf(key)
		if !ok {
			return category, false
		}
		category.Items = append(category.Items, label)
		category.codes = append(category.codes, variable+"["+quote(key, label)+"]")
	}
	if len(keys) == 0 {
		return category, false
	}
	if comment := d.file.TrailingComment(value.Extent(), d.positions); comment != nil {
		name, ordered := strings.CutSuffix(comment.Text, board.OrderedNote)
		if category.Name = strings.TrimSpace(name); ordered && category.pinned {
			category.Kind = Ordered
		}
	}
	return category, true
}

func (c *Category) setScale(variable string, amounts []syntax.Node) {
	c.amounts = nil
	for _, amount := range amounts {
		if whole, ok := amount.(*syntax.Int); ok {
			c.amounts = append(c.amounts, whole.Value)
		}
	}
	if len(c.amounts) != len(c.Items) {
		return
	}
	c.scale, c.Kind = variable, Ordered
	if measured, err := measureOf(c.Items); err == nil && slices.Equal(measured.amounts, c.amounts) {
		c.Kind = Numeric
	}
}

// measure gives the labels of a numeric category as numbers. Any other counts in ones.
func (c *Category) measure() measure {
	if c.Kind != Numeric || c.variable == "" {
		return measure{}
	}
	measured, _ := measureOf(c.Items)
	return measured
}

func labelOf(node syntax.Node) (string, bool) {
	switch n := node.(type) {
	case *syntax.String:
		return n.Value, true
	case *syntax.Symbol:
		return n.Name, true
	case *syntax.Int:
		return strconv.FormatInt(n.Value, 10), n.Big == nil
	case *syntax.Bool:
		return strconv.FormatBool(n.Value), true
	}
	return "", false
}

// quote writes a literal afresh, since the words of %w[…] cannot stand alone.
func quote(literal syntax.Node, label string) string {
	switch literal.(type) {
	case *syntax.String:
		return text.Quote(label)
	case *syntax.Symbol:
		if identifierFor(label) == label {
			return ":" + label
		}
		return ":" + text.Quote(label)
	}
	return label
}
