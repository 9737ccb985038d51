package effect

import (
	"slices"
	"strings"
	"unicode"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/trait"
)

// A reader turns the instructions of one traced step into its Effect.
type reader struct {
	lang.Heap
	debug     *code.Debug
	recursive recursions
	tracer    machine.Tracer
	Effect
	// touched holds the objects that may have been written, to be compared when the step is over.
	touched []touch
}

type touch struct {
	object machine.Value
	origin
}

func (r *reader) reset(withReads bool) {
	r.Reads, r.Writes, r.touched = r.Reads[:0], r.Writes[:0], r.touched[:0]
	if r.tracer.Wrote == nil {
		r.tracer.Wrote = r.wrote
	}
	if r.tracer.Ran = nil; withReads {
		r.tracer.Ran = r.ran
	}
}

func (r *reader) wrote(op *machine.Operation) {
	switch op.Op {
	case code.SetEnv, code.SetGlobal:
		if !op.Frame.Function.Library {
			r.wroteVariable(op)
		}
	case code.SetIvar:
		r.touch(op, op.Frame.Self())
	default:
		for _, operand := range op.Operands {
			r.touch(op, operand)
		}
	}
}

// wroteVariable leaves out a function's own variables, which no other call can see change.
func (r *reader) wroteVariable(op *machine.Operation) {
	write := Write{Place: Place{Kind: Variable, Name: op.Name}, Old: op.Old, New: op.Operands[0]}
	if op.Op == code.SetEnv {
		variable, owner := op.Assigned()
		function := op.Frame.Function
		for function != owner && !function.Called {
			function = function.Parent
		}
		if write.Name = variable.Name; function == owner || write.Name == "" {
			return
		}
	} else if r.debug.Nonlocals[op.Name] == nil {
		return
	}
	if write.origin = r.originOf(op.Frame); write.Old == machine.Undefined {
		write.Op = Insert
	}
	r.add(write)
}

func (r *reader) touch(op *machine.Operation, object machine.Value) {
	if !r.tracer.IsOld(object) || len(r.touched) == mostPlaces {
		return
	}
	object, ok := r.asUserSeesIt(op, object)
	if !ok || slices.ContainsFunc(r.touched, func(known touch) bool { return known.object == object }) {
		return
	}
	// What a constructor does to its object is part of making it.
	for frame := op.Frame; frame.Function != nil; frame.Outward() {
		if r.Language.Constructs(frame.Function) && frame.Self() == object {
			return
		}
		if !frame.Function.Library {
			break
		}
	}
	r.touched = append(r.touched, touch{object, r.originOf(op.Frame)})
}

// asUserSeesIt leaves out what the library does to objects of its own. It works on the user's only if
// it was given them, though maybe by way of their insides, as a set's table.
func (r *reader) asUserSeesIt(op *machine.Operation, object machine.Value) (seen machine.Value, ok bool) {
	if !op.InLibrary {
		return object, true
	}
	called := op.Frame
	for frame := called; frame.Function != nil && frame.Function.Library; frame.Outward() {
		called = frame
	}
	entries, self := r.Language.Entries(r.Machine, object), called.Self()
	if self == object || entries != machine.Nil && entries == r.Language.Entries(r.Machine, self) {
		return self, true
	}
	return object, slices.ContainsFunc(called.Variables(), func(given machine.Binding) bool { return given.Parameter && given.Value == object })
}

// siteFrames is how many of the user's frames a site is told by.
const siteFrames = 24

// originOf sums up the places of the frames from the user's innermost, as far as the first recursive call.
func (r *reader) originOf(frame machine.Frame) (from origin) {
	if frame.OutOfLibrary(); frame.Function == nil {
		return from
	}
	from.at, from.height = frame.Span(), frame.Height()
	var (
		functions [siteFrames]*code.Function
		sites     [siteFrames]uint64
		stages    [siteFrames]stage
	)
	for count := 0; frame.Function != nil && count < siteFrames; count++ {
		if first := slices.Index(functions[:count], frame.Function); first >= 0 && frame.Function.Called {
			from.site, from.stage = sites[first], stages[first]
			break
		}
		at := frame.Span()
		from.site = mix(from.site, uint64(at.Start)<<32|uint64(at.End))
		if stage := r.recursive.stageOf(frame.Function, at); stage.function != nil && stage.function != from.stage.function {
			from.stage = stage
		}
		functions[count], sites[count], stages[count] = frame.Function, from.site, from.stage
		frame.Outward()
		frame.OutOfLibrary()
	}
	return from
}

// ran notes what an instruction has read.
func (r *reader) ran(op *machine.Operation) {
	object := op.Frame.Self()
	if op.Op != code.GetIvar {
		object = op.Operands[0]
	}
	if !r.tracer.IsOld(object) || len(r.Reads) == mostPlaces {
		return
	}
	object, ok := r.asUserSeesIt(op, object)
	if !ok {
		return
	}
	if place, ok := r.placeRead(op, object); ok && !slices.Contains(r.Reads, place) {
		r.Reads = append(r.Reads, place)
	}
}

func (r *reader) placeRead(op *machine.Operation, object machine.Value) (place Place, ok bool) {
	kind, arguments, builtin := r.KindOf(object), op.Operands[min(2, len(op.Operands)):], code.NoBuiltin
	if !op.Frame.Function.Library {
		builtin = r.debug.At(op.Span).Builtin
	}
	place.Object = object
	switch isTable := kind == lang.Map || kind == lang.Set; {
	case op.ReadsField:
		place.Kind, place.Name = Field, withoutSigil(op.Name)
		return place, kind == lang.Record && !op.InLibrary
	case isTable && op.Traits.Has(trait.ReadsKey) && len(arguments) > 0:
		place.Kind, place.Key = Entry, arguments[0]
		return place, true
	case kind != lang.List && kind != lang.Text && !isTable:
		return place, false
	case op.Op == code.Element:
		place.Index = op.Index
	case builtin == code.First && len(arguments) == 0:
	case builtin == code.Last && len(arguments) == 0:
		place.Index = -1
	case (op.Traits.Role() == trait.Index || builtin == code.Subscript) && len(arguments) == 1 && arguments[0].IsInt():
		place.Index = arguments[0].Int()
	default:
		place.Kind = Whole
		return place, op.Traits.Has(trait.Reads) && kind != lang.Text
	}
	if kind == lang.Text {
		place.Kind = Character
	}
	length := r.Len(object)
	if place.Index < 0 {
		place.Index += length
	}
	return place, kind != lang.Map && kind != lang.Set && 0 <= place.Index && place.Index < length
}

// withoutSigil gives a field's name as a lang.Part has it.
func withoutSigil(name string) string {
	return strings.TrimLeftFunc(name, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) })
}

// searchedEntries bounds the search of a table for a key, and of the heap for an object's name.
const searchedEntries = 2048

// findKeys changes each key that was looked up into the equal one that its table holds.
func (r *reader) findKeys() {
	for i := range r.Reads {
		read := &r.Reads[i]
		if read.Kind != Entry || !read.Key.IsObject() {
			continue
		}
		wanted, isSet, left := markOf(r.Heap, read.Key), r.KindOf(read.Object) == lang.Set, searchedEntries
		for part := range r.Parts(read.Object, 0) {
			if isSet {
				part.Key = part.Value
			}
			if part.Key == read.Key || r.KindOf(read.Key) != lang.Record && markOf(r.Heap, part.Key).equals(wanted) {
				read.Key, left = part.Key, 0
			}
			if left--; left <= 0 {
				break
			}
		}
	}
}

// changes appends the writes, in terms that outlast the heap.
func (r *reader) changes(list []Change) []Change {
	for _, write := range r.Writes {
		change := Change{
			cell: cellOf(r.Heap, write.Place), kind: write.Kind, op: write.Op, site: write.site, stage: write.stage,
			old: markOf(r.Heap, write.Old), new: markOf(r.Heap, write.New), suffix: r.standingSuffix(write),
		}
		if write.Kind == Entry {
			change.key = markOf(r.Heap, write.Key)
		}
		list = append(list, change)
	}
	return list
}
