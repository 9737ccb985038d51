package recursion

import (
	"slices"
	"strings"

	"ambler/engine/lang"
	"ambler/engine/machine"
)

// This file finds the values that a call can be known by, and words them.

// How much is shown, in characters.
const (
	nameLength  = 28
	valueLength = 32
	keyLength   = 12
)

// mostSources bounds how many variables of one origin are looked at, and how many parts of a value.
const mostSources = 16

// An origin is where a call has a value from.
type origin uint8

const (
	receiver origin = iota
	parameter
	// outer values outlast the call: the receiver's fields, a closure's variables, and globals.
	outer
	// The caller's variables, as they were when it made the call. Those of a loop are its blocks' parameters.
	callersLoop
	callersLocal
)

// A source is a variable that can be read at any call of a function.
type source struct {
	origin origin
	name   string
}

type sourced struct {
	source
	value machine.Value
}

// A reader reads the values of one machine.
type reader struct {
	*Profile
	lang.Heap
}

func (p *Profile) reader(m *machine.Machine) reader {
	return reader{p, lang.Heap{Language: p.program.Language, Machine: m}}
}

// arguments gives a call's receiver and parameters.
func (r reader) arguments(frame machine.Frame) []sourced {
	found := []sourced{{source{origin: receiver}, frame.Self()}}
	for _, variable := range frame.Variables() {
		if variable.Parameter && len(found) <= mostSources {
			found = append(found, sourced{source{parameter, variable.Name}, variable.Value})
		}
	}
	return found
}

// surroundings gives the arguments, and then what else a call can see and what its caller holds.
func (r reader) surroundings(frame machine.Frame) []sourced {
	found := r.arguments(frame)
	add := func(origin origin, name string, value machine.Value) {
		if from := (source{origin, name}); len(found) < 3*mostSources && valueOf(found, from) == machine.Undefined {
			found = append(found, sourced{from, value})
		}
	}
	r.eachCallersVariable(frame, func(variable machine.Binding, inBlock bool) {
		if inBlock && variable.Parameter {
			add(callersLoop, variable.Name, variable.Value)
		} else if !variable.Parameter {
			add(callersLocal, variable.Name, variable.Value)
		}
	})
	for _, variable := range firstFew(frame.Visible()[len(frame.Function.Variables):]) {
		add(outer, variable.Name, variable.Value)
	}
	for _, field := range r.firstParts(frame.Self()) {
		if field.Name != "" {
			add(outer, field.Name, field.Value)
		}
	}
	for _, name := range r.Machine.GlobalNames() {
		if spelt := r.Machine.SymbolName(name); r.program.Debug().Nonlocals[spelt] != nil {
			add(outer, spelt, r.Machine.Global(name))
		}
	}
	return found
}

// eachCallersVariable visits those of the recursive call that made this one, innermost block first.
func (r reader) eachCallersVariable(frame machine.Frame, visit func(variable machine.Binding, inBlock bool)) {
	frame.Outward()
	if frame.OutOfLibrary(); frame.Function == nil || !r.recursive[r.Owner(frame.Function)] {
		return
	}
	wanted := frame.Function
	for passed := 0; frame.Function != nil && passed < longestCycle; passed++ {
		if frame.Function == wanted {
			for _, variable := range firstFew(frame.Variables()) {
				visit(variable, !r.IsCall(wanted))
			}
			if r.IsCall(wanted) {
				return
			}
			wanted = wanted.Parent
		}
		frame.Outward()
	}
}

func firstFew[T any](all []T) []T { return all[:min(len(all), mostSources)] }

func (r reader) firstParts(value machine.Value) (parts []lang.Part) {
	for part := range r.Parts(value, 0) {
		if parts = append(parts, part); len(parts) == mostSources {
			break
		}
	}
	return parts
}

// valueOf gives Undefined for a source that is not among the values.
func valueOf(values []sourced, from source) machine.Value {
	if at := slices.IndexFunc(values, func(each sourced) bool { return each.source == from }); at >= 0 {
		return values[at].value
	}
	return machine.Undefined
}

// An identity is equal for the same object, or for equal scalars, at any step of any run of a program.
type identity struct {
	simple machine.Value
	serial int
	text   string
}

func (r reader) identify(value machine.Value) identity {
	switch kind := r.KindOf(value); {
	case value.IsSimple():
		return identity{simple: value}
	case kind == lang.Scalar || kind >= lang.Module:
		return identity{text: r.Describe(value, 4*valueLength)}
	}
	return identity{serial: r.Machine.Observer().Serial(value)}
}

// size is how much has been gathered in a value: a list's or a set's length, or a counter.
func (r reader) size(value machine.Value) int {
	if value.IsInt() {
		return value.Int()
	}
	if value != machine.Undefined && slices.Contains([]lang.Kind{lang.Text, lang.List, lang.Set}, r.KindOf(value)) {
		return r.Len(value)
	}
	return 0
}

// A phrase is a value in a few characters, under a name.
type phrase struct {
	name, text string
	// vague says that the text may well be the same for another value.
	vague bool
	// borrowed says that it is no argument of the call.
	borrowed bool
}

// phrase words a value. A receiver goes by the name of its key.
func (r reader) phrase(of sourced) phrase {
	text := r.Describe(of.value, valueLength)
	isCut := strings.HasSuffix(text, "…")
	switch kind := r.KindOf(of.value); {
	case kind == lang.Record || kind == lang.Map && isCut:
		key, found := r.keyOf(of.value)
		if !found {
			return phrase{name: of.name, text: r.Language.TypeName(r.Machine, of.value), vague: true}
		}
		if of.origin == receiver {
			of.name = key.Name
		}
		return phrase{name: of.name, text: r.Describe(key.Value, keyLength)}
	case kind == lang.Callable:
		return phrase{name: of.name, text: text, vague: true}
	case kind == lang.List && isCut:
		first, _ := r.Part(of.value, 0)
		return phrase{name: of.name, text: text, vague: r.KindOf(first.Value) > lang.Text}
	}
	return phrase{name: of.name, text: text}
}

// ending words a path by its latest part, which is what tells it from its caller's.
func (r reader) ending(value machine.Value) string {
	const longest = 20
	whole := r.Describe(value, longest)
	if !strings.HasSuffix(whole, "…") {
		return whole
	}
	if text, ok := r.Language.Text(r.Machine, value); ok {
		letters := []rune(text[max(len(text)-4*longest, 0):])
		return "…" + string(letters[max(len(letters)-keyLength, 0):])
	}
	items, length := []string{"…"}, 0
	for position := r.Len(value) - 1; position >= 0; position-- {
		part, _ := r.Part(value, position)
		item := r.phrase(sourced{value: part.Value}).text
		if length += len(item) + len(", "); length > keyLength && len(items) > 1 {
			break
		}
		items = slices.Insert(items, 1, item)
	}
	return r.Language.List(items)
}

// keyOf finds the part by which a record is known: its first number, symbol or text.
func (r reader) keyOf(record machine.Value) (key lang.Part, found bool) {
	for _, part := range r.firstParts(record) {
		isFlag := !part.Value.Truthy() || part.Value == machine.True
		if !isFlag && r.KindOf(part.Value) <= lang.Text {
			return part, true
		}
	}
	return key, false
}

// Word gives a value as a row of the stack shows it: a record that does not fit goes by its type and its key.
func (p *Profile) Word(m *machine.Machine, value machine.Value, limit int) string {
	r := p.reader(m)
	if r.KindOf(value) == lang.Record {
		if key, found := r.keyOf(value); found && strings.HasSuffix(r.Describe(value, keyLength), "…") {
			return lang.Shorten(r.Language.TypeName(m, value)+" "+r.Describe(key.Value, keyLength), limit)
		}
	}
	return r.Language.Brief(m, value, limit)
}

// Receiver gives the name and value of the key of a frame's receiver, if the calls of its recursion differ in that.
func (p *Profile) Receiver(m *machine.Machine, frame machine.Frame) (name, text string, differs bool) {
	self := source{origin: receiver}
	if !p.recursive[frame.Function] || !p.styleOf(frame.Function).receiverDiffers {
		return "", "", false
	}
	worded := p.reader(m).phrase(sourced{self, frame.Self()})
	return worded.name, worded.text, true
}
