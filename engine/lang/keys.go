package lang

import (
	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
)

const (
	// keyLength is how much of a key a path spells out.
	keyLength = 80
	// searchedEntries bounds the search of a Map, and comparedParts the comparison of two keys.
	searchedEntries = 1024
	comparedParts   = 64
)

// A term is a key that has been worked out without making anything in the heap: a value, or
// else the node of a string, of a symbol, or of a list of items.
type term struct {
	value machine.Value
	node  *code.Node
	items []term
}

func (s Scope) term(node *code.Node) (key term, ok bool) {
	if node.Kind == code.ListNode {
		for _, child := range node.Children {
			item, ok := s.term(child)
			if !ok {
				return key, false
			}
			key.items = append(key.items, item)
		}
	} else if node.Kind != code.LiteralNode || node.Literal.Kind == code.SmallLiteral {
		result, ok := s.Evaluate(node)
		return term{value: result.Value}, ok
	}
	key.node = node
	return key, true
}

// Key gives the step that an index takes into a collection, if it can be told.
func (s Scope) Key(index *code.Node) (key state.Key, ok bool) {
	worked, ok := s.term(index)
	if !ok {
		return key, false
	}
	return s.keyOf(worked), true
}

func (s Scope) keyOf(t term) state.Key {
	if t.node == nil {
		return s.Heap.Key(t.value, keyLength)
	}
	key := state.Key{Code: s.Language.Subscript(s.spell(t))}
	if t.node.Kind == code.LiteralNode {
		key.Word, key.Literal = Shorten(t.node.Literal.Text, keyLength), len(t.node.Name) <= keyLength
	}
	for _, item := range t.items {
		if item.node != nil || !item.value.IsInt() {
			key.Indexes = nil
			break
		}
		key.Indexes = append(key.Indexes, item.value.Int())
	}
	return key
}

func (s Scope) spell(t term) string {
	if t.node == nil {
		return s.Describe(t.value, keyLength)
	}
	if t.node.Kind == code.LiteralNode {
		return Shorten(t.node.Name, keyLength)
	}
	items := make([]string, len(t.items))
	for i, item := range t.items {
		items[i] = s.spell(item)
	}
	return s.Language.List(items)
}

// entry looks a key up by its contents, since a language's own hashing may run the program's code.
func (s Scope) entry(collection Result, index *code.Node) (result Result, found bool) {
	key, ok := s.term(index)
	if !ok {
		return result, false
	}
	// Records that look alike may be different keys, so the very one is worth searching on for.
	wantsSame, searched := key.node == nil && s.KindOf(key.value) == Record, 0
	for part := range s.Parts(collection.Value, 0) {
		budget := comparedParts
		same := key.node == nil && key.value == part.Key
		if same || !found && s.matches(key, part.Key, &budget) {
			result, found = Result{part.Value, collection.Path.Into(s.keyOf(key)), part.Key}, true
		}
		if searched++; same || found && !wantsSame || searched == searchedEntries {
			break
		}
	}
	return result, found
}

func (s Scope) matches(t term, v machine.Value, budget *int) bool {
	if t.node == nil {
		return s.equal(t.value, v, budget)
	}
	if t.node.Kind == code.LiteralNode {
		text, ok := s.Language.Text(s.Machine, v)
		return ok && text == t.node.Literal.Text && v.IsSymbol() == (t.node.Literal.Kind == code.SymbolLiteral)
	}
	if s.KindOf(v) != List || s.Len(v) != len(t.items) {
		return false
	}
	for part := range s.Parts(v, 0) {
		if !s.matches(t.items[part.Key.Int()], part.Value, budget) {
			return false
		}
	}
	return true
}

// equal compares two values part by part. Past the budget, it takes them to differ.
func (h Heap) equal(a, b machine.Value, budget *int) bool {
	if *budget--; a == b || !a.IsObject() || !b.IsObject() || *budget < 0 {
		return a == b
	}
	switch kind := h.KindOf(a); {
	case kind != h.KindOf(b) || kind >= Module:
		return false
	case kind == Scalar:
		first, whole := h.Language.Literal(h.Machine, a, keyLength)
		return whole && first == h.Describe(b, keyLength)
	case kind == Text:
		first, _ := h.Language.Text(h.Machine, a)
		second, _ := h.Language.Text(h.Machine, b)
		return first == second
	case h.Len(a) != h.Len(b) || kind == Record && h.Language.TypeName(h.Machine, a) != h.Language.TypeName(h.Machine, b):
		return false
	}
	position := 0
	for part := range h.Parts(a, 0) {
		other, _ := h.Part(b, position)
		if position++; !h.equal(part.Key, other.Key, budget) || !h.equal(part.Value, other.Value, budget) {
			return false
		}
	}
	return true
}
