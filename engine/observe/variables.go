package observe

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

// shownVariables is how many a frame shows.
const shownVariables = 64

func (r *Run) frame(frame shownFrame, depth int) state.Frame {
	if frame.Function.Library {
		at := frame.caller.Span()
		return state.Frame{
			Depth: depth, Name: r.Language.LibraryFrameName(r.machine, frame.Frame), Core: true,
			At: r.locate(at), Code: r.firstLine(at), Note: r.pause(frame),
		}
	}
	described := r.place(frame.Frame)
	described.Depth, described.Name = depth, r.Language.FunctionName(frame.Function)
	for _, binding := range r.bindings(frame.Frame) {
		variable := state.Variable{Name: binding.name, Value: r.describe(binding.value, valueLength)}
		if binding.parameter {
			variable.Line = r.line(frame.Function.Span)
		} else if binding.assignment != nil {
			variable.Line = r.line(binding.assignment.Span)
		}
		described.Variables = append(described.Variables, variable)
	}
	return described
}

// place says where one of the user's frames is.
func (r *Run) place(frame machine.Frame) state.Frame {
	at := frame.Span()
	if at == frame.Function.Span {
		return state.Frame{At: r.locate(at), Code: r.firstLine(at)}
	}
	return state.Frame{At: r.locate(at), Code: r.firstLine(r.debug.Statement(at))}
}

type binding struct {
	name string
	// assignment is the first in the text, or nil.
	assignment *code.Node
	value      machine.Value
	// member says that it is the receiver's, or global.
	parameter, member bool
}

// bindings lists what a frame shows: its locals once they have been reached, a method's
// instance variables, and with the main frame the globals.
func (r *Run) bindings(frame machine.Frame) (bindings []binding) {
	m, scope := r.machine, r.debug.NodeOf(frame.Function)
	for _, variable := range frame.Variables() {
		if len(bindings) == shownVariables {
			break
		}
		assignment := assignmentOf(r.debug.Local(scope, variable.Name))
		if variable.Parameter || variable.Value != machine.Nil || assignment != nil && assignment.End <= frame.Span().Start {
			bindings = append(bindings, binding{variable.Name, assignment, variable.Value, variable.Parameter, false})
		}
	}
	nonlocal := func(name, value machine.Value) binding {
		return binding{m.SymbolName(name), assignmentOf(r.debug.Nonlocals[m.SymbolName(name)]), value, false, true}
	}
	if self := frame.Self(); frame.Function.Kind <= code.MethodKind && m.KindOf(self) >= machine.KindObject {
		for _, name := range firstShown(m.IvarNames(self)) {
			bindings = append(bindings, nonlocal(name, m.Ivar(self, name)))
		}
	}
	if frame.Function.Kind == code.MainKind {
		for _, name := range m.GlobalNames() {
			if global := nonlocal(name, m.Global(name)); global.assignment != nil {
				bindings = append(bindings, global)
			}
		}
	}
	return bindings[:min(len(bindings), shownVariables)]
}

func firstShown(names []machine.Value) []machine.Value {
	return names[:min(len(names), shownVariables)]
}

// assignmentOf gives the first assignment to a variable, which may be unknown to the text, or nil.
func assignmentOf(variable *code.Declaration) *code.Node {
	if variable == nil {
		return nil
	}
	return variable.Assigned
}

// arguments gives the values of a frame's parameters, with or without their names.
func (r *Run) arguments(frame machine.Frame, withNames bool) string {
	var shown []string
	for _, variable := range frame.Variables() {
		switch {
		case !variable.Parameter:
		case withNames:
			if r.heap.KindOf(variable.Value) != lang.Continuation {
				shown = append(shown, variable.Name+" = "+r.brief(variable.Value))
			}
		case !r.gathersArguments(frame.Function, variable):
			shown = append(shown, r.argument(variable))
		case r.heap.Len(variable.Value) > 0:
			shown = append(shown, r.spread(variable.Value))
		}
	}
	return lang.Shorten(strings.Join(shown, ", "), valueLength)
}

// gathersArguments says that a parameter of a method holds a list of all the arguments left over.
func (r *Run) gathersArguments(function *code.Function, variable machine.Binding) bool {
	return function.Kind == code.MethodKind && r.heap.KindOf(variable.Value) == lang.List &&
		slices.Contains(function.Signature, code.Parameter{Kind: code.RestParameter, Name: variable.Name})
}

// spread gives the first few elements of a list as arguments.
func (r *Run) spread(list machine.Value) string {
	var elements []string
	for part := range r.heap.Parts(list, 0) {
		if elements = append(elements, r.describe(part.Value, labelLength)); len(elements) > labelLength/2 {
			break
		}
	}
	return lang.Shorten(strings.Join(elements, ", "), labelLength-1)
}

func (r *Run) brief(value machine.Value) string {
	return r.profile.Word(r.machine, value, labelLength)
}

// argument gives a collection that is too long to show whole by its parameter's name.
func (r *Run) argument(parameter machine.Binding) string {
	if kind := r.heap.KindOf(parameter.Value); kind < lang.List || kind > lang.Set {
		return r.brief(parameter.Value)
	}
	if text := r.describe(parameter.Value, columnLength); !strings.HasSuffix(text, "…") {
		return text
	}
	return parameter.Name
}

// remaining gives the element that a core loop has handed to its block, and the next few, if it can
// be told which those are.
func (r *Run) remaining(loop shownFrame) (current string, later []string, known bool) {
	const listed = 5
	current = r.arguments(loop.callee, false)
	collection, iterates := r.Language.Iterated(loop.Frame)
	elements := r.candidatesIn(collection)
	parameters := loop.callee.Variables()
	if elements == nil || !iterates || len(parameters) == 0 || !parameters[0].Parameter {
		return current, nil, false
	}
	element := r.save(parameters[0].Value)
	position := slices.Index(elements.listed, element)
	if len(elements.listed) == 0 && element.simple.IsInt() {
		position = element.simple.Int() - elements.first
	} else if position < 0 || len(elements.listed) < elements.total || slices.Contains(elements.listed[position+1:], element) {
		return current, nil, false
	}
	later = choiceView{valueAt: func(at int) (string, bool) { return r.candidate(elements, at) }}.labels(position+1, listed+1)
	if len(later) > listed {
		later[listed] = "…"
	}
	return current, later, true
}

func (r *Run) pause(loop shownFrame) *message.Text {
	current, later, known := r.remaining(loop)
	var note message.Text
	switch {
	case current == "" || loop.callee.Function.Kind < code.BlockKind:
		return nil
	case !known:
		note = pausedAt.With(current)
	case len(later) == 0:
		note = pausedAtLast.With(current)
	default:
		note = pausedWithMore.With(current, strings.Join(later, ", "))
	}
	return &note
}

// previousVariables are those on show a step ago, by their frame's depth and name.
type previousVariables map[rememberedFrame][]state.Variable

type rememberedFrame struct {
	depth int
	name  string
}

// Remember notes the variables, so that the next State can mark those that have changed.
func (r *Run) Remember() {
	r.before = previousVariables{}
	for _, frame := range r.stack(r.running(), innerFrames).Frames {
		r.before[rememberedFrame{frame.Depth, frame.Name}] = frame.Variables
	}
}

func (r *Run) markChanges(frames []state.Frame) {
	for index, frame := range frames {
		earlier, known := r.before[rememberedFrame{frame.Depth, frame.Name}]
		if !known || r.event.Kind == machine.CallEvent && index == len(frames)-1 {
			continue
		}
		for at, variable := range frame.Variables {
			frame.Variables[at].Changed = !slices.Contains(earlier, variable)
		}
	}
}
