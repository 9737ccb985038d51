package data

import (
	"slices"
	"strconv"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

const (
	// outerFrames are looked at however deep the stack is.
	outerFrames = 6
	mostFields  = 24
)

// A slot is a variable, or a field reached from it. The receiver's slots have only a path,
// which starts with its type. Values of different kinds never share a slot.
type slot struct {
	declared *code.Declaration
	path     string
	kind     lang.Kind
}

// A binding is a slot's value in one frame.
type binding struct {
	slot
	ref   ref
	name  string
	value machine.Value
	// call counts the calls between its own and the innermost.
	call int
	// live says that no later call of the same function hides it.
	live      bool
	parameter bool
	// owner is the type of the record whose field it is, unless that is the top level's own receiver,
	// or else the name of the pair whose half it is.
	owner string
	// echo says that it is a field which already has a name further in.
	echo bool
}

// A scene is all the variables at one step, the innermost first.
type scene struct {
	lang.Heap
	bindings []binding
	// depth is how many frames were passed to find them.
	depth int
	// calls counts those that are open, the top level among them.
	calls int
}

// A reader finds the variables in a program's frames.
type reader struct {
	debug *code.Debug
	usage *usage
	// nonlocals are the globals and constants.
	nonlocals []*code.Declaration
	locals    map[*code.Function][]*code.Declaration
}

func newReader(debug *code.Debug) *reader {
	r := &reader{debug: debug, usage: readUsage(debug), locals: map[*code.Function][]*code.Declaration{}}
	debug.Root.Walk(func(node *code.Node) bool {
		if variable := node.Variable; variable != nil && variable.Storage >= code.Global && variable.Assigned == node.Parent && node == node.Parent.Children[0] {
			r.nonlocals = append(r.nonlocals, variable)
		}
		return true
	})
	return r
}

// declaration finds a name from a function outwards.
func (r *reader) declaration(function *code.Function, name string) *code.Declaration {
	for node := r.debug.NodeOf(function); node != nil; node = node.Parent {
		if local := r.debug.Local(node, name); local != nil {
			return local
		}
	}
	return nil
}

func (r *reader) localsOf(function *code.Function) []*code.Declaration {
	locals, known := r.locals[function]
	if !known {
		for _, variable := range function.Variables {
			locals = append(locals, r.declaration(function, variable.Name))
		}
		r.locals[function] = locals
	}
	return locals
}

// A gathering is a scene being put together.
type gathering struct {
	*reader
	scene
	families *families
	// returned holds the functions whose innermost call has been passed, and seen the slots.
	returned map[*code.Function]bool
	seen     map[slot]bool
	opened   map[machine.Value]bool
}

// read gathers the variables of the innermost few frames and of the outermost, and the globals.
func (r *reader) read(heap lang.Heap, top machine.Frame, inner int, known *families) scene {
	g := gathering{reader: r, scene: scene{Heap: heap}, families: known, returned: map[*code.Function]bool{}, seen: map[slot]bool{}, opened: map[machine.Value]bool{}}
	var closures []machine.Frame
	var outer [outerFrames]machine.Frame
	users := 0
	for frame := top; frame.Function != nil; frame.Outward() {
		if g.depth++; frame.Function.Library {
			continue
		}
		if users++; users > inner {
			outer[users%outerFrames] = frame
			continue
		}
		if frame.Function.Called && frame.Function.Kind >= code.BlockKind && !g.returned[frame.Function] {
			closures = append(closures, frame)
		}
		g.addFrame(frame)
	}
	for i := range outerFrames {
		if frame := outer[(users+1+i)%outerFrames]; frame.Function != nil {
			g.addFrame(frame)
		}
	}
	// The call that made a closure may have returned.
	for _, frame := range closures {
		for _, variable := range frame.Visible() {
			if declared := r.declaration(frame.Function, variable.Name); declared != nil && !g.seen[slot{declared: declared}] {
				g.addVariable(declared, variable.Value, true, false)
			}
		}
	}
	for _, declared := range r.nonlocals {
		g.addVariable(declared, lang.Scope{Heap: heap}.Lookup(declared), true, false)
	}
	return g.scene
}

func (g *gathering) addFrame(frame machine.Frame) {
	home := frame.Function
	for !home.Called && home.Kind >= code.BlockKind {
		home = home.Parent
	}
	live, locals := !g.returned[home], g.localsOf(frame.Function)
	for i, variable := range slices.Backward(frame.Variables()) {
		if locals[i] != nil {
			g.addVariable(locals[i], variable.Value, live, variable.Parameter && frame.Function.Called)
		}
	}
	if home != frame.Function {
		return
	}
	if self := frame.Self(); self == g.Machine.Main() {
		if main := (slot{}); !g.seen[main] {
			g.seen[main] = true
			g.addFields(binding{value: self}, "", 0)
		}
	} else if g.KindOf(self) == lang.Record {
		g.add(binding{slot: slot{path: g.Language.TypeName(g.Machine, self)}, name: g.Language.Terms().Self, value: self, live: true}, 0)
	}
	g.returned[home] = true
	g.calls++
}

func (g *gathering) addVariable(declared *code.Declaration, value machine.Value, live, parameter bool) {
	g.add(binding{slot: slot{declared: declared}, ref: refOf(declared), name: declared.Name, value: value, live: live, parameter: parameter}, 0)
}

func (g *gathering) add(added binding, depth int) {
	if added.live = added.live && !g.seen[added.slot]; added.live {
		g.seen[added.slot] = true
	}
	if added.value == machine.Nil || added.value == machine.Undefined {
		return
	}
	added.kind, added.call = g.KindOf(added.value), g.calls
	if added.kind > lang.Module {
		return
	}
	g.bindings = append(g.bindings, added)
	if added.live && added.kind == lang.List && added.path == "" && g.Len(added.value) == 2 {
		g.addCoordinates(added)
	}
	if added.live && added.kind >= lang.Record && depth < 2 && g.families.of(g.Heap, added.value) == nil {
		g.addFields(added, g.Language.TypeName(g.Machine, added.value), depth+1)
	}
}

// addCoordinates makes variables of the halves of a pair, if they are used as indexes.
func (g *gathering) addCoordinates(pair binding) {
	for part := range g.Parts(pair.value, 0) {
		index := strconv.Itoa(part.Key.Int())
		if half := (ref{pair.declared, index}); part.Value.IsInt() && g.usage.uses[half] != nil {
			name := pair.name + g.Language.Subscript(index)
			g.bindings = append(g.bindings, binding{ref: half, name: name, value: part.Value, call: pair.call, live: true, owner: pair.name})
		}
	}
}

// addFields makes variables of the fields of a record, so that what it holds gets pictures of its own.
func (g *gathering) addFields(record binding, owner string, depth int) {
	echo := g.opened[record.value]
	g.opened[record.value] = true
	for part := range g.Parts(record.value, 0) {
		if part.Key.Int() == mostFields {
			break
		}
		suffix := g.Language.Field(part.Name)
		name := record.name + suffix
		if member := g.usage.members[part.Name]; member != "" && record.declared == nil && depth <= 1 {
			name = member
		}
		field := slot{declared: record.declared, path: record.path + suffix}
		g.add(binding{slot: field, ref: ref{field: part.Name}, name: name, value: part.Value, live: true, owner: owner, echo: echo}, depth)
	}
}

// names gives those of the variables that refer to a value, the outermost first: all, or only those that are in use.
func (s scene) names(inUse bool) map[machine.Value][]string {
	names := map[machine.Value][]string{}
	for _, each := range slices.Backward(s.bindings) {
		if each.kind != lang.Scalar && (!inUse || each.live && !each.echo) && !slices.Contains(names[each.value], each.name) {
			names[each.value] = append(names[each.value], each.name)
		}
	}
	return names
}
