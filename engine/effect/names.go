package effect

import (
	"maps"
	"slices"
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// textLength is how much of a value or a key is spelled out.
const textLength = 32

// A named is an object with the code that reaches it.
type named struct {
	code   string
	object machine.Value
}

// A namer writes places as a frame would reach them.
type namer struct {
	*reader
	scope lang.Scope
	// variables are those that the frame can see, its own first.
	variables []named
}

func (r *reader) namer(frame machine.Frame) *namer {
	n := &namer{reader: r, scope: lang.Scope{Heap: r.Heap, Frame: frame}}
	for _, variable := range frame.Visible() {
		n.variables = append(n.variables, named{variable.Name, variable.Value})
	}
	for _, name := range slices.Sorted(maps.Keys(r.debug.Nonlocals)) {
		if value := n.scope.Lookup(r.debug.Nonlocals[name]); value != none {
			n.variables = append(n.variables, named{name, value})
		}
	}
	n.variables = append(n.variables, named{r.Language.Terms().Self, frame.Self()})
	return n
}

// search gives the shortest way to an object that passes a test, if there is one near enough.
func (n *namer) search(wanted func(machine.Value) bool) (found named, ok bool) {
	type stop struct {
		object machine.Value
		from   int
		part   lang.Part
	}
	var queue []stop
	seen := map[machine.Value]bool{}
	for _, variable := range n.variables {
		queue = append(queue, stop{object: variable.object, from: -1})
	}
	var spell func(at int) string
	spell = func(at int) string {
		if queue[at].from < 0 {
			return n.variables[at].code
		}
		return spell(queue[at].from) + n.step(queue[at].part)
	}
	for at, left := 0, searchedEntries; at < len(queue); at++ {
		object := queue[at].object
		if kind := n.KindOf(object); !object.IsObject() || seen[object] || kind == lang.Scalar || kind > lang.Module {
			continue
		}
		if seen[object] = true; wanted(object) {
			return named{spell(at), object}, true
		}
		// No one collection may use up the search.
		share := left / 2
		for part := range n.Parts(object, 0) {
			if share--; share < 0 || n.KindOf(object) == lang.Set {
				break
			}
			if left--; part.Value.IsObject() {
				queue = append(queue, stop{part.Value, at, part})
			}
		}
	}
	return found, false
}

func (r *reader) step(part lang.Part) string {
	if part.Name != "" {
		return r.Language.Field(part.Name)
	}
	return r.Language.Subscript(r.Describe(part.Key, textLength))
}

// object prefers the way that the step itself came to it, by its first few reads: grid[2], though that is grid[0] too.
func (n *namer) object(object machine.Value, reads int) (name string, ok bool) {
	for at, read := range slices.Backward(n.Reads[:reads]) {
		if n.valueAt(read) == object {
			if name, ok := n.place(read, at); ok {
				return name, true
			}
		}
	}
	found, ok := n.search(func(other machine.Value) bool { return other == object })
	return found.code, ok
}

func (n *namer) valueAt(place Place) machine.Value {
	if place.Kind == Element {
		part, _ := n.Part(place.Object, place.Index)
		return part.Value
	}
	left := searchedEntries
	for part := range n.Parts(place.Object, 0) {
		if place.Kind == Field && part.Name == place.Name || place.Kind == Entry && part.Key == place.Key {
			return part.Value
		}
		if left--; left == 0 || place.Kind == Whole {
			break
		}
	}
	return none
}

func (n *namer) place(place Place, reads int) (name string, ok bool) {
	if place.Kind == Variable {
		return place.Name, true
	}
	name, ok = n.object(place.Object, reads)
	return n.join(named{name, place.Object}, n.suffix(place)), ok
}

// join puts a suffix after an object's name. A field of the frame's receiver goes by the name that the text has for it.
func (n *namer) join(object named, suffix string) string {
	if object.object == n.scope.Frame.Self() {
		for _, variable := range n.variables {
			if declared := n.debug.Nonlocals[variable.code]; declared != nil && declared.Storage == code.Member && n.Language.Field(withoutSigil(variable.code)) == suffix {
				return variable.code
			}
		}
	}
	return object.code + suffix
}

func (r *reader) suffix(place Place) string {
	switch place.Kind {
	case Element, Character:
		return r.Language.Subscript(strconv.Itoa(place.Index))
	case Entry, Field:
		return r.step(lang.Part{Key: place.Key, Name: place.Name})
	case Variable:
		return place.Name
	default:
		return ""
	}
}

// standingSuffix is suffix for a list of what a call has written. A member of a set has no place of
// its own to be named by, and nor has an element that is gone.
func (r *reader) standingSuffix(write Write) string {
	switch isMember := write.Kind == Entry && r.KindOf(write.Object) == lang.Set; {
	case write.Op == Remove && (isMember || write.Kind <= Character):
		return " ∌ " + r.show(write, write.Old)
	case isMember:
		return " ∋ " + r.show(write, write.New)
	}
	return r.suffix(write.Place)
}

// show prints the old or new value of a write.
func (r *reader) show(write Write, value machine.Value) string {
	if write.Kind == Character {
		return strconv.Quote(string(rune(value.Int())))
	}
	return r.Describe(value, textLength)
}

// value is show, but a record that is too long to print goes by a variable that holds it.
func (n *namer) value(write Write, value machine.Value) string {
	shown := n.show(write, value)
	if n.KindOf(value) == lang.Record && shown != n.Language.Brief(n.Machine, value, textLength) {
		if at := slices.IndexFunc(n.variables, func(variable named) bool { return variable.object == value }); at >= 0 {
			return n.variables[at].code
		}
	}
	return shown
}
