package observe

import (
	"slices"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/minisort"
	"ambler/engine/state"
)

// This file finds the continuations that a program can still reach, and names what holds them.

const (
	// How many holders a State has, and how many elements of each.
	shownHolders = 8
	shownHeld    = 24
	// How many frames are searched for names, and how many objects for continuations.
	searchedFrames  = 32
	searchedObjects = 1 << 14
)

// A namedValue is a value with the variable that has it, or that it is reached from.
type namedValue struct {
	name  string
	value machine.Value
}

// listHolders lists the variables and lists that have continuations in them, and then what
// holds the rest at a remove: closures, objects and other continuations.
func (r *Run) listHolders() (holders []state.Holder) {
	named, listed := r.namedValues(), map[machine.Value]bool{}
	for _, each := range named {
		if elements, total, ok := r.elementsHeld(each); ok && len(holders) < shownHolders {
			holders = append(holders, r.holder(each.name, elements, total))
			for _, element := range elements {
				listed[element] = true
			}
		}
	}
	var names []string
	inside := map[string][]machine.Value{}
	for _, each := range r.reachable(named) {
		// The step that captures one shows it anyway.
		if listed[each.value] || each.value == r.event.Value && r.event.Kind == machine.CaptureEvent {
			continue
		}
		if inside[each.name] == nil {
			names = append(names, each.name)
		}
		inside[each.name] = append(inside[each.name], each.value)
	}
	byAge := func(a, b machine.Value) int { return r.machine.ContinuationNumber(a) - r.machine.ContinuationNumber(b) }
	for _, held := range inside {
		minisort.Stable(held, byAge)
	}
	minisort.Stable(names, func(a, b string) int { return byAge(inside[a][len(inside[a])-1], inside[b][len(inside[b])-1]) })
	for _, name := range names[max(len(names)-shownHolders, 0):] {
		holder := r.holder(name, inside[name], len(inside[name]))
		holder.Indirect = true
		holders = append(holders, holder)
	}
	return holders
}

// namedValues lists the variables on the stack, the globals and constants, and the instance
// variables of the objects in those.
func (r *Run) namedValues() (named []namedValue) {
	m, seen := r.machine, map[namedValue]bool{}
	add := func(name string, value machine.Value) {
		if each := (namedValue{name, value}); !seen[each] {
			seen[each], named = true, append(named, each)
		}
	}
	within := func(object machine.Value) {
		if kind := m.KindOf(object); kind == machine.KindObject || kind == machine.KindModule {
			for _, name := range firstShown(m.IvarNames(object)) {
				add(m.SymbolName(name), m.Ivar(object, name))
			}
		}
	}
	frames := []machine.Frame{m.TopLevel()}
	for frame := range r.running().Frames {
		if len(frames) > searchedFrames {
			break
		}
		frames = slices.Insert(frames, 1, frame)
	}
	for _, name := range m.Classes().ConstantNames(m.Module(machine.ClassObject)) {
		if constant := m.SymbolName(name); assignmentOf(r.debug.Nonlocals[constant]) != nil || m.KindOf(m.Constant(constant)) == machine.KindModule {
			add(constant, m.Constant(constant))
			within(m.Constant(constant))
		}
	}
	for _, frame := range frames {
		if frame.Function.Library {
			continue
		}
		for _, variable := range r.bindings(frame) {
			// The parameter of a capture's closure holds the continuation only while that has a use for it.
			if !receivesContinuation(r.debug.NodeOf(frame.Function)) {
				add(variable.name, variable.value)
			}
			within(variable.value)
		}
		within(frame.Self())
	}
	return named
}

// reachable finds continuations by a breadth-first search of the heap, so each gets the name
// that is nearest to it. Then it searches from what the running code needs, named or not.
func (r *Run) reachable(named []namedValue) (found []namedValue) {
	m, seen := r.machine, map[machine.Value]bool{}
	var queue []namedValue
	var name string
	visit := func(value machine.Value) {
		if value.IsObject() && len(seen) < searchedObjects && m.KindOf(value) > machine.KindBytes && m.KindOf(value) != machine.KindString && !seen[value] {
			seen[value], queue = true, append(queue, namedValue{name, value})
		}
	}
	search := func() {
		for ; len(queue) > 0; queue = queue[1:] {
			next := queue[0]
			if r.isContinuation(next.value) {
				found = append(found, next)
			}
			name = next.name
			m.Observer().References(next.value, visit)
		}
	}
	for _, each := range named {
		name = each.name
		visit(each.value)
	}
	search()
	frames := 0
	for frame := range r.running().Frames {
		if frames++; frames > searchedObjects {
			break
		}
		frame.Needs(func(value machine.Value) {
			if value.IsObject() && !seen[value] {
				name = r.nameIn(frame, value)
				visit(value)
			}
		})
	}
	name = r.Language.Terms().Self
	m.Observer().LibraryChanges(visit)
	if r.event.Kind == machine.ResumeEvent {
		name = r.nameIn(r.running(), r.event.Passed)
		visit(r.event.Passed)
	}
	search()
	return found
}

// nameIn gives the variable by which a frame knows a value, or else the frame's own name.
func (r *Run) nameIn(frame machine.Frame, value machine.Value) string {
	if frame.OutOfLibrary(); frame.Function == nil {
		return r.Language.Terms().Self
	}
	for _, variable := range frame.Visible() {
		if variable.Value == value {
			return variable.Name
		}
	}
	return r.Language.FunctionName(frame.Function)
}

// isContinuation leaves out those of suspended fibers, which the program never sees.
func (r *Run) isContinuation(value machine.Value) bool {
	return r.machine.KindOf(value) == machine.KindContinuation && r.machine.ContinuationNumber(value) > 0
}

// elementsHeld takes apart a variable that has a continuation in it, or a list that captures add to.
func (r *Run) elementsHeld(variable namedValue) (elements []machine.Value, total int, ok bool) {
	switch r.heap.KindOf(variable.value) {
	case lang.List:
		total, ok = r.heap.Len(variable.value), r.holders[variable.name]
		for part := range r.heap.Parts(variable.value, max(total-shownHeld, 0)) {
			ok = ok || r.isContinuation(part.Value)
		}
		if !ok {
			return nil, total, false
		}
		for part := range r.heap.Parts(variable.value, max(total-searchedObjects, 0)) {
			elements = append(elements, part.Value)
		}
	case lang.Map:
		for part := range r.heap.Parts(variable.value, 0) {
			if elements, total = append(elements, part.Value), total+1; total == mostFrames {
				break
			}
		}
	default:
		elements, total = []machine.Value{variable.value}, 1
	}
	return elements, total, ok || slices.ContainsFunc(elements[max(len(elements)-shownHeld, 0):], r.isContinuation)
}

func (r *Run) holder(name string, elements []machine.Value, total int) state.Holder {
	holder := state.Holder{Name: name, Total: total}
	for _, element := range elements[max(len(elements)-shownHeld, 0):] {
		switch {
		case r.isContinuation(element):
			holder.Items = append(holder.Items, state.Held{Continuation: r.continuation(element, savedFrames)})
		case r.heap.KindOf(element) == lang.Callable:
			holder.Items = append(holder.Items, state.Held{Text: r.Language.Terms().Closure})
		default:
			holder.Items = append(holder.Items, state.Held{Text: r.describe(element, valueLength)})
		}
	}
	return holder
}
