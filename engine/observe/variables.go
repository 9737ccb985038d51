package observe

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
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
			Depth: depth, Name: r.machine.ClassName(frame.Self()) + "#" + frame.Function.Name, Core: true,
			At: r.locate(at), Code: r.firstLine(at), Note: r.pause(frame),
		}
	}
	at := frame.Span()
	described := state.Frame{Depth: depth, Name: frameName(frame.Function), At: r.locate(at), Code: r.firstLine(r.statement(at))}
	if at == frame.Function.Node.Extent() {
		described.Code = r.firstLine(at)
	}
	for _, binding := range r.bindings(frame.Frame) {
		variable := state.Variable{Name: binding.name, Value: r.describe(binding.value, valueLength)}
		if binding.parameter {
			variable.Line = r.line(frame.Function.Node.Extent())
		} else if assignment := r.firstAssigned[binding.variableKey]; assignment != nil {
			variable.Line = r.line(assignment.Extent())
		}
		described.Variables = append(described.Variables, variable)
	}
	return described
}

type binding struct {
	variableKey
	value     machine.Value
	parameter bool
}

// bindings lists what a frame shows: its locals once they have been reached, a method's
// instance variables, and with the main frame the globals.
func (r *Run) bindings(frame machine.Frame) (bindings []binding) {
	m, scope := r.machine, r.scopeOf(frame.Function)
	for _, variable := range frame.Variables() {
		if len(bindings) == shownVariables {
			break
		}
		key := variableKey{scope, variable.Name}
		assignment := r.firstAssigned[key]
		if variable.Parameter || variable.Value != machine.Nil || assignment != nil && assignment.Extent().End <= frame.Span().Start {
			bindings = append(bindings, binding{key, variable.Value, variable.Parameter})
		}
	}
	if self := frame.Self(); frame.Function.Kind <= code.MethodKind && m.KindOf(self) >= machine.KindObject {
		for _, name := range firstShown(m.IvarNames(self)) {
			bindings = append(bindings, binding{variableKey{name: m.SymbolName(name)}, m.Ivar(self, name), false})
		}
	}
	if frame.Function.Kind == code.MainKind {
		for _, name := range m.GlobalNames() {
			if key := (variableKey{name: m.SymbolName(name)}); r.firstAssigned[key] != nil {
				bindings = append(bindings, binding{key, m.Global(name), false})
			}
		}
	}
	return bindings[:min(len(bindings), shownVariables)]
}

func firstShown(names []machine.Value) []machine.Value {
	return names[:min(len(names), shownVariables)]
}

func (t *text) scopeOf(function *code.Function) *syntax.Scope {
	switch node := function.Node.(type) {
	case *syntax.Def:
		return node.Scope
	case *syntax.Block:
		return node.Scope
	case *syntax.Lambda:
		return node.Block.Scope
	case *syntax.Class:
		return node.Scope
	}
	return t.file.Scope
}

// arguments gives the values of a frame's parameters, with or without their names.
func (r *Run) arguments(frame machine.Frame, withNames bool) string {
	var shown []string
	for _, variable := range frame.Variables() {
		if !variable.Parameter || r.machine.KindOf(variable.Value) == machine.KindContinuation && withNames {
			continue
		}
		value := r.brief(variable.Value)
		if method, ok := frame.Function.Node.(*syntax.Def); ok && !withNames && method.Params.Rest != nil && method.Params.Rest.Name == variable.Name {
			if value = strings.TrimSuffix(strings.TrimPrefix(value, "["), "]"); value == "" {
				continue
			}
		}
		if withNames {
			value = variable.Name + " = " + value
		}
		shown = append(shown, value)
	}
	return shorten(strings.Join(shown, ", "), valueLength)
}

// brief describes a value in a few characters. An object too long for that is just its class.
func (r *Run) brief(value machine.Value) string {
	described := r.describe(value, labelLength)
	if strings.HasPrefix(described, "#<") && strings.HasSuffix(described, "…") {
		return "#<" + r.machine.ClassName(value) + ">"
	}
	return described
}

// toGo gives the element that a core loop has handed to its block, and the next few, if it can
// be told which those are.
func (r *Run) toGo(loop shownFrame) (current string, later []string, known bool) {
	const listed = 5
	current = r.arguments(loop.callee, false)
	elements := r.offerIn(loop.Self())
	parameters := loop.callee.Variables()
	if elements == nil || loop.Function.Name != "each" || len(parameters) == 0 || !parameters[0].Parameter {
		return current, nil, false
	}
	element := r.keep(parameters[0].Value)
	position := slices.Index(elements.listed, element)
	if len(elements.listed) == 0 && element.simple.IsInt() {
		position = element.simple.Int() - elements.first
	} else if position < 0 || len(elements.listed) < elements.total || slices.Contains(elements.listed[position+1:], element) {
		return current, nil, false
	}
	later = chosen{valueAt: func(at int) (string, bool) { return r.offered(elements, at) }}.labels(position+1, listed+1)
	if len(later) > listed {
		later[listed] = "…"
	}
	return current, later, true
}

func (r *Run) pause(loop shownFrame) *message.Text {
	current, later, known := r.toGo(loop)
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

// A memory is the variables on show a step ago, by their frame's depth and name.
type memory map[rememberedFrame][]state.Variable

type rememberedFrame struct {
	depth int
	name  string
}

// Remember notes the variables, so that the next State can mark those that have changed.
func (r *Run) Remember() {
	r.before = memory{}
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
