package author

import (
	"strconv"

	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/state"
)

// mostValues is the widest range of a choice that the pickers list.
const mostValues = 100

func isChoice(call *syntax.Call) bool {
	return (call.Name == "choose" || call.Name == "amb") && len(call.Args) > 0
}

// An offer gathers what the pickers list for a program with no categories.
type offer struct {
	choices, values Category
	assigned        map[string]syntax.Node // the top-level variables and constants
	listed          map[string]bool        // by code
}

// choicesAndValues offers the choices that top-level variables hold, alone or as elements.
func (d *document) choicesAndValues(made []state.Choice) []Category {
	o := offer{Category{Kind: Numeric}, Category{Kind: Unordered, pinned: true}, map[string]syntax.Node{}, map[string]bool{}}
	for _, statement := range d.file.Body.Statements {
		o.assign(assignment(statement))
		if several, ok := statement.(*syntax.MultiAssign); ok {
			for i, target := range several.Targets.Items {
				o.assign(nameOf(target), elementOf(several.Value, i))
			}
		}
	}
	calls := d.loneChoices()
	for _, choice := range made {
		if _, known := o.assigned[choice.Holder]; known {
			o.addChoice(choice.Name, calls[choice.Line], choice.Values)
		}
	}
	if len(o.choices.Items) == 0 {
		return nil
	}
	return []Category{o.choices, o.values}
}

func (o *offer) assign(variable string, value syntax.Node) {
	if variable == "" {
		return
	}
	if call, ok := value.(*syntax.Call); ok && isChoice(call) {
		o.addChoice(variable, call, nil)
	}
	o.assigned[variable] = value
}

// addChoice lists a choice and, if its call is known, its values.
func (o *offer) addChoice(name string, call *syntax.Call, labels []string) {
	o.list(&o.choices, name, name)
	for _, label := range labels {
		if _, err := strconv.ParseInt(label, 10, 64); err != nil {
			o.choices.Kind = Unordered
		}
	}
	if call == nil {
		return
	}
	for _, literal := range literalsOf(o.valuesOf(call), labels) {
		if label, ok := labelOf(literal); ok {
			o.list(&o.values, label, quote(literal, label))
			if _, isInteger := literal.(*syntax.Int); !isInteger {
				o.choices.Kind = Unordered
			}
		}
	}
}

func (o *offer) list(category *Category, label, code string) {
	if !o.listed[code] {
		o.listed[code] = true
		category.Items, category.codes = append(category.Items, label), append(category.codes, code)
	}
}

// loneChoices gives the call of choose on each line that has exactly one.
func (d *document) loneChoices() map[int]*syntax.Call {
	calls := map[int]*syntax.Call{}
	syntax.Walk(d.file.Body, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.Call); ok && isChoice(call) {
			line := d.positions.Line(call.Start)
			if _, taken := calls[line]; taken {
				call = nil
			}
			calls[line] = call
		}
		return true
	})
	return calls
}

// elementOf returns the code that makes an element of [a, b] or of Array.new(2) { a }.
func elementOf(list syntax.Node, index int) syntax.Node {
	switch n := list.(type) {
	case *syntax.Array:
		if index < len(n.Elements) {
			return n.Elements[index]
		}
	case *syntax.Call:
		if n.Block != nil {
			if body, ok := n.Block.Body.(*syntax.Body); ok && len(body.Statements) == 1 {
				return body.Statements[0]
			}
		}
	}
	return nil
}

// valuesOf returns the list or range that a choice is given, looking through a name.
func (o *offer) valuesOf(call *syntax.Call) syntax.Node {
	if len(call.Args) > 1 {
		return &syntax.Array{Elements: call.Args}
	}
	only := call.Args[0]
	if splat, ok := only.(*syntax.Splat); ok {
		only = splat.Value
	}
	if list := o.assigned[nameOf(only)]; list != nil {
		return list
	}
	return only
}

// literalsOf spells out a list or range. A run's labels do not tell 1 from "1", so they
// stand in only for a range that starts at an integer.
func literalsOf(values syntax.Node, labels []string) []syntax.Node {
	switch n := values.(type) {
	case *syntax.Array:
		return n.Elements
	case *syntax.Range:
		integers := integersOf(n)
		if _, counts := n.Low.(*syntax.Int); counts && integers == nil {
			for _, label := range labels {
				if value, err := strconv.ParseInt(label, 10, 64); err == nil {
					integers = append(integers, &syntax.Int{Value: value})
				}
			}
		}
		return integers
	}
	return []syntax.Node{values}
}

func integersOf(bounds *syntax.Range) []syntax.Node {
	low, hasLow := bounds.Low.(*syntax.Int)
	high, hasHigh := bounds.High.(*syntax.Int)
	if !hasLow || !hasHigh || uint64(high.Value-low.Value) > mostValues {
		return nil
	}
	count := high.Value - low.Value
	if !bounds.Exclusive {
		count++
	}
	var integers []syntax.Node
	for offset := range count {
		integers = append(integers, &syntax.Int{Value: low.Value + offset})
	}
	return integers
}
