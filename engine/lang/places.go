package lang

import (
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A Place is a variable, or a part of what one holds, with its value.
type Place struct {
	// Variable is nil if the text does not declare it.
	Variable *code.Declaration
	Path     state.Path
	Value    machine.Value
}

// TopLevel lists the variables that code at a program's top level can name: its locals, the members
// of its receiver, the globals, and the constants that it assigns.
func (h Heap) TopLevel(debug *code.Debug) (places []Place) {
	m := h.Machine
	for _, binding := range m.TopLevel().Variables() {
		places = append(places, Place{debug.Local(debug.Root, binding.Name), state.Path{Variable: binding.Name}, binding.Value})
	}
	add := func(name string, value machine.Value) {
		places = append(places, Place{debug.Nonlocals[name], state.Path{Variable: name}, value})
	}
	for _, name := range m.IvarNames(m.Main()) {
		add(m.SymbolName(name), m.Ivar(m.Main(), name))
	}
	for _, name := range m.GlobalNames() {
		add(m.SymbolName(name), m.Global(name))
	}
	for _, statement := range debug.Root.Children {
		if statement.Kind != code.AssignNode {
			continue
		}
		if target := statement.Children[0].Variable; target != nil && target.Storage == code.Constant {
			add(target.Name, m.Constant(target.Name))
		}
	}
	return places
}

// Follow gives the value that a path leads to from one of some variables. That is Undefined
// if the variable lacks the part, and it is not ok if there is no such variable.
func (h Heap) Follow(variables []Place, path state.Path) (value machine.Value, ok bool) {
	for _, variable := range variables {
		if value = h.find(variable.Value, variable.Path, path); value != machine.Undefined || variable.Path.Contains(path) {
			return value, true
		}
	}
	return machine.Undefined, false
}

func (h Heap) find(v machine.Value, at, wanted state.Path) machine.Value {
	if at.Equal(wanted) {
		return v
	}
	// A path is written by adding to the one before it, which shows where it is no use to look.
	if kind := h.KindOf(v); (kind == List || kind == Map || kind == Record) && strings.HasPrefix(wanted.String(), at.String()) {
		for part := range h.Parts(v, 0) {
			if found := h.find(part.Value, h.Into(at, part, keyLength), wanted); found != machine.Undefined {
				return found
			}
		}
	}
	return machine.Undefined
}

// Spelt gives the place that a node names in so many words, with no Value: a variable, and
// then fields and literal keys. That is the same place whenever the node is run.
func (h Heap) Spelt(node *code.Node) (place Place, ok bool) {
	if node.Kind == code.VariableNode {
		return Place{Variable: node.Variable, Path: state.Path{Variable: node.Variable.Name}}, true
	}
	isField, isElement := node.Calls(code.Field) && len(node.Operands) == 1, node.Calls(code.Subscript) && len(node.Operands) == 2
	if !isField && !isElement {
		return place, false
	}
	if place, ok = h.Spelt(node.Operands[0]); isField {
		place.Path = place.Path.Field(h.Language.Field(node.Name))
		return place, ok
	}
	index := node.Operands[1]
	if !ok || index.Has(func(part *code.Node) bool { return part.Kind != code.LiteralNode && part.Kind != code.ListNode }) {
		return place, false
	}
	key, ok := Scope{Heap: h}.Key(index)
	place.Path = place.Path.Into(key)
	return place, ok
}
