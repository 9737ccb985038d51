package observe

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"ambler/engine/board"
	"ambler/engine/code"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/state"
	rubytext "ambler/engine/text"
)

// filledLength is how long a value may be and still stand in for its name.
const filledLength = 48

// A reader finds the values of variables, and of elements of them, as one frame sees them.
// It runs nothing, so it knows only expressions that cannot have an effect.
type reader struct {
	*Run
	frame machine.Frame
}

// A reading is a value, with its name if it is a variable or an element of one: "queens[3]".
type reading struct {
	value machine.Value
	name  string
	// key labels its key, if it is in a hash.
	key string
}

func (r reader) read(node syntax.Node) (found reading, ok bool) {
	m := r.machine
	switch node := node.(type) {
	case *syntax.Int:
		return reading{value: machine.Int(int(node.Value))}, node.Big == nil && node.Value>>32 == node.Value>>63
	case *syntax.Local:
		found = reading{value: r.local(node.Name), name: node.Name}
	case *syntax.InstanceVar:
		found = reading{value: r.ivar(r.frame.Self(), node.Name), name: node.Name}
	case *syntax.GlobalVar:
		found = reading{value: m.Global(m.Intern(node.Name)), name: node.Name}
	case *syntax.Const:
		if node.Owner != nil {
			return found, false
		}
		found = reading{value: m.Constant(node.Name), name: node.Name}
	case *syntax.Call:
		return r.readCall(node)
	case *syntax.Sequence:
		return r.readOnly(node.Items)
	case *syntax.Body:
		return r.readOnly(node.Statements)
	default:
		return found, false
	}
	return found, found.value != machine.Undefined
}

// readOnly reads what stands alone in parentheses.
func (r reader) readOnly(items []syntax.Node) (reading, bool) {
	if len(items) != 1 {
		return reading{}, false
	}
	return r.read(items[0])
}

func (r reader) local(name string) machine.Value {
	if value, ok := r.frame.Lookup(name); ok {
		return value
	}
	return machine.Undefined
}

func (r *Run) ivar(self machine.Value, name string) machine.Value {
	if r.machine.KindOf(self) < machine.KindObject {
		return machine.Undefined
	}
	return r.machine.Ivar(self, r.machine.Intern(name))
}

func (r reader) readCall(call *syntax.Call) (found reading, ok bool) {
	m := r.machine
	if call.Receiver == nil || len(call.Args) > 1 || call.Block != nil || call.BlockPass != nil || r.file.Defines[call.Name] {
		return found, false
	}
	receiver, ok := r.read(call.Receiver)
	if !ok {
		return found, false
	}
	if len(call.Args) == 0 {
		return r.measure(receiver, call.Name)
	}
	if call.Name != "[]" {
		operand, ok := r.read(call.Args[0])
		if !ok || !receiver.value.IsInt() || !operand.value.IsInt() {
			return found, false
		}
		return arithmetic(call.Name, receiver.value.Int(), operand.value.Int())
	}
	key, ok := r.key(call.Args[0])
	found.name = receiver.name + key.Code
	switch m.KindOf(receiver.value) {
	case machine.KindArray:
		index, isRead := r.read(call.Args[0])
		elements := m.Elements(receiver.value)
		if at := index.value.Int(); isRead && index.value.IsInt() && at >= -len(elements) && at < len(elements) {
			at = (at + len(elements)) % len(elements)
			return reading{value: elements[at], name: receiver.name + "[" + r.describe(machine.Int(at), labelLength) + "]"}, true
		}
	case machine.KindHash:
		searched := 0
		for each, value := range core.Pairs(m, receiver.value) {
			if searched++; !ok || searched > board.MostChoices {
				break
			}
			if "["+r.describe(each, valueLength)+"]" == key.Code {
				return reading{value, found.name, r.label(each)}, true
			}
		}
	default:
	}
	return found, false
}

// measure reads an array's size or one of its ends.
func (r reader) measure(array reading, method string) (found reading, ok bool) {
	if r.machine.KindOf(array.value) != machine.KindArray {
		return found, false
	}
	elements, index := r.machine.Elements(array.value), 0
	switch method {
	case "size", "length":
		return reading{value: machine.Int(len(elements)), name: array.name}, true
	case "last":
		index = len(elements) - 1
	case "first":
	default:
		return found, false
	}
	if len(elements) == 0 {
		return found, false
	}
	return reading{value: elements[index], name: array.name + "[" + strconv.Itoa(index) + "]"}, true
}

// show gives the value of a variable, an element, or a hash's values, with the name of that.
func (r reader) show(node syntax.Node) (shown, name string) {
	m := r.machine
	if call, ok := node.(*syntax.Call); ok && call.Name == "values" && !r.file.Defines[call.Name] {
		hash, ok := r.read(call.Receiver)
		if !ok || m.KindOf(hash.value) != machine.KindHash {
			return "", ""
		}
		var values []string
		for key, value := range core.Pairs(m, hash.value) {
			if values = append(values, r.spell(value, r.isItemOf(hash.name, key))); len(values) > filledLength {
				break
			}
		}
		return shorten("["+strings.Join(values, ", ")+"]", filledLength), hash.name
	}
	found, ok := r.read(node)
	if !ok || found.name == "" || m.KindOf(found.value) >= machine.KindProc {
		return "", ""
	}
	return r.spell(found.value, r.isItem(found)), found.name
}

// spell gives a value's inspect or, for the place of an item, what the board calls that place.
func (r *Run) spell(value machine.Value, isItem bool) string {
	if isItem && board.Pinned(r.about.Layout) != nil {
		return board.Meaning(r.about.Layout, r.label(value))
	}
	return r.describe(value, filledLength)
}

// isItem says that something read is a choice, or an item that is pinned to its place.
func (r *Run) isItem(found reading) bool {
	if board.Pinned(r.about.Layout) == nil {
		return false
	}
	isIt := func(choice state.Choice) bool { return choice.Name == found.name }
	return slices.ContainsFunc(r.choices, isIt) || found.key == board.Meaning(r.about.Layout, r.label(found.value))
}

// isItemOf says that a key of a hash is a choice's. A helper that fills the hash has its own name for it.
func (r *Run) isItemOf(hash string, key machine.Value) bool {
	if board.Pinned(r.about.Layout) == nil {
		return false
	}
	isTopLevel := slices.ContainsFunc(r.facts.Variables, func(variable board.Variable) bool { return variable.Name == hash })
	return slices.ContainsFunc(r.about.Layout.Choices, func(choice state.Choice) bool {
		return choice.Label == r.label(key) && (!isTopLevel || choice.Path.Variable == hash)
	})
}

// arithmetic works out the sums that indexes are made of, while they are small.
func arithmetic(operator string, a, b int) (found reading, ok bool) {
	const small = 1 << 30
	if max(a, -a, b, -b) > small {
		return found, false
	}
	var result int
	switch {
	case operator == "+":
		result = a + b
	case operator == "-":
		result = a - b
	case operator == "*":
		result = a * b
	case operator == "/" && a >= 0 && b > 0:
		result = a / b
	case operator == "%" && a >= 0 && b > 0:
		result = a % b
	default:
		return found, false
	}
	return reading{value: machine.Int(result)}, true
}

// key gives the step that an index takes.
func (r reader) key(node syntax.Node) (key state.Key, ok bool) {
	switch node := node.(type) {
	case *syntax.Symbol:
		return core.KeyOf(r.machine, r.machine.Intern(node.Name), valueLength), true
	case *syntax.String:
		return state.Key{Code: "[" + shorten(rubytext.Quote(node.Value), valueLength) + "]", Word: shorten(node.Value, valueLength)}, true
	case *syntax.Array:
		var codes []string
		for _, element := range node.Elements {
			part, ok := r.key(element)
			if !ok {
				return key, false
			}
			codes, key.Indexes = append(codes, part.Code[1:len(part.Code)-1]), append(key.Indexes, part.Indexes...)
		}
		if key.Code = "[[" + strings.Join(codes, ", ") + "]]"; len(key.Indexes) != len(codes) {
			key.Indexes = nil
		}
		return key, true
	}
	found, ok := r.read(node)
	if !ok {
		return key, false
	}
	return core.KeyOf(r.machine, found.value, valueLength), true
}

// path gives a target with its indexes worked out: paint, :wa.
func (r reader) path(target syntax.Node) state.Path {
	if call, ok := target.(*syntax.Call); ok && call.Name == "[]" && len(call.Args) == 1 {
		if key, ok := r.key(call.Args[0]); ok {
			return r.path(call.Receiver).Into(key)
		}
	}
	return state.Path{Variable: r.code(target.Extent())}
}

// A filling is a condition with values in place of its variables, and the names of those.
type filling struct {
	filled string
	names  []string
}

func (r reader) fill(condition syntax.Node) (result filling) {
	whole := condition.Extent()
	var edits []syntax.Edit
	syntax.Walk(condition, func(node syntax.Node) bool {
		at := node.Extent()
		if local, ok := node.(*syntax.Local); ok && r.isDeclaredWithin(local, whole) {
			return false
		}
		shown, name := r.show(node)
		if name == "" || !whole.Contains(at) {
			return true
		}
		result.names = append(result.names, name)
		if !strings.HasSuffix(shown, "…") && !strings.Contains(shown, "#<") {
			edits = append(edits, syntax.Edit{Span: code.Span{Start: at.Start - whole.Start, End: at.End - whole.Start}, Insert: shown})
		}
		return false
	})
	// The tree is not always in the order of the text, and lowered code shares nodes.
	sort.Slice(edits, func(a, b int) bool { return edits[a].Start < edits[b].Start })
	end := 0
	edits = slices.DeleteFunc(edits, func(edit syntax.Edit) bool {
		overlaps := edit.Start < end
		end = max(end, edit.End)
		return overlaps
	})
	result.filled = shorten(oneLine(syntax.Apply(whole.Text(r.file.Source), edits)), 2*codeLength)
	return result
}

// isDeclaredWithin says that a variable belongs to a block inside a span, so has no one value.
func (t *text) isDeclaredWithin(local *syntax.Local, span code.Span) bool {
	return slices.ContainsFunc(t.lineage(local.Span), func(node syntax.Node) bool {
		block, ok := node.(*syntax.Block)
		return ok && block.Scope == local.Scope && span.Contains(block.Span)
	})
}

// mentions adds to the names that a condition reads those that its variables were made from,
// so that "floors" stands for the choices in "floors = [baker, cooper]".
func (t *text) mentions(condition syntax.Node, names []string) []string {
	const mostFollowed = 64
	followed := map[variableKey]bool{}
	var follow func(syntax.Node) bool
	indirect := false
	follow = func(node syntax.Node) bool {
		key, ok := keyOf(node)
		if !ok || followed[key] || len(followed) >= mostFollowed {
			return true
		}
		followed[key] = true
		if indirect {
			names = append(names, key.name)
		}
		if assignment, ok := t.firstAssigned[key].(*syntax.Assign); ok && slices.Contains(names, key.name) && !t.chooses(assignment.Value) {
			was := indirect
			indirect = true
			syntax.Walk(assignment.Value, follow)
			indirect = was
		}
		return true
	}
	syntax.Walk(condition, follow)
	return names
}

// chooses says that an expression itself makes a choice, and so owes nothing to other variables.
func (t *text) chooses(expression syntax.Node) (found bool) {
	syntax.Walk(expression, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.Call); ok && (call.Name == "choose" || t.ambNames[call.Name]) {
			found = true
		}
		return !found
	})
	return found
}
