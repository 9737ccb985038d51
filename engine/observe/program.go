package observe

import (
	"slices"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/message"
	"ambler/engine/state"
)

// A Program is a compiled text, ready to be run any number of times.
type Program struct {
	*text
	Library  *machine.Library
	Compiled *compile.Program
}

// Compile compiles a program, or says what is wrong with its text.
func Compile(source string) (*compile.Program, *state.Error) {
	file, fault := syntax.Parse(source)
	if fault != nil {
		return nil, syntaxError(source, fault)
	}
	return compile.Compile(file), nil
}

// NewProgram looks over a program's text, which a run that nobody watches has no need of.
func NewProgram(library *machine.Library, compiled *compile.Program) *Program {
	return &Program{readText(compiled.File), library, compiled}
}

func syntaxError(source string, fault *syntax.Error) *state.Error {
	positions := code.NewPositions(source)
	described := state.NewError(fault.Message, state.Span(positions.Locate(fault.Span)))
	if fix := fault.Fix; fix != nil && len(fix.Edits) > 0 {
		whole := code.Span{Start: fix.Edits[0].Start, End: fix.Edits[len(fix.Edits)-1].End}
		fixed := syntax.Apply(source[:whole.End], fix.Edits)[whole.Start:]
		described.Fix = &state.Fix{Label: fix.Label, Span: state.Span(positions.Locate(whole)), Text: fixed}
	}
	return described
}

// mostCalls is how many lines an error's call stack has before repeats are counted instead.
const mostCalls = 24

// Fault describes the error that has stopped a machine.
func (p *Program) Fault(m *machine.Machine) *state.Error {
	fault, frames := m.Fault(), m.Frames
	words := fault.Text
	if fault.Exception != machine.Nil {
		words, frames = exception.With(fault.Message), m.RaisedFrames(fault.Exception)
	}
	type site struct {
		function *code.Function
		at       code.Span
	}
	var sites []site
	libraryFrames := 0
	for frame := range frames {
		if frame.Function.Library {
			libraryFrames++
		} else {
			sites = append(sites, site{frame.Function, frame.Span()})
		}
	}
	var stack []state.Call
	listed := map[site]int{}
	for _, each := range sites {
		if index, repeats := listed[each]; repeats && len(sites) > mostCalls {
			stack[index].Times++
		} else if len(stack) < 2*mostCalls {
			listed[each] = len(stack)
			stack = append(stack, state.Call{Name: frameName(each.function), At: p.locate(each.at), Times: 1})
		}
	}
	var at state.Span
	if len(stack) > 0 {
		at = stack[0].At
	}
	switch {
	case fault.Class != "SystemStackError":
	case len(sites) > machine.DepthLimit/10:
		words = runaway(words, stack)
	case libraryFrames > machine.DepthLimit:
		words = nestedTooDeeply.With(words)
	}
	if name := core.Suggestion(m, fault.Exception); name != "" {
		words = didYouMean.With(words, name)
	}
	described := state.NewError(words, at)
	described.Class, described.Stack = fault.Class, stack
	return described
}

// runaway names the method that fills the stack, preferring a method to its blocks.
func runaway(words message.Text, stack []state.Call) message.Text {
	commonest := slices.MaxFunc(stack, func(a, b state.Call) int {
		if difference := a.Times - b.Times; max(difference, -difference) > 1 {
			return difference
		}
		return len(b.Name) - len(a.Name)
	})
	return runawayRecursion.With(words, commonest.Name)
}

func frameName(function *code.Function) string {
	switch function.Kind {
	case code.ClassKind:
		return "<class:" + function.Name + ">"
	case code.BlockKind, code.ForKind:
		return "block in " + function.Name
	case code.LambdaKind:
		return "lambda in " + function.Name
	default:
		return function.Name
	}
}

func (t *text) calls(name string) bool { return t.file.FirstCall(name) != nil }

// usesBuiltin says that the program calls a built-in method, and has none of that name.
func (t *text) usesBuiltin(name string) bool { return t.calls(name) && !t.file.Defines[name] }

func (p *Program) about() *state.About {
	heading := p.file.Heading()
	about := &state.About{
		Kind: "program", Strategy: "written", Title: heading.Title, Story: heading.Story,
		Searches: p.usesBuiltin("choose"), Captures: p.calls("callcc"), Towers: p.usesBuiltin("towers"),
		Calls: hasCalls(p.Compiled.Main),
	}
	about.Clues = p.Clues()
	return about
}

// Clues lists the calls of must, in the order of the text.
func (p *Program) Clues() (clues []state.Clue) {
	for _, clue := range p.clues {
		clues = append(clues, state.Clue{At: p.locate(clue.Call.Span), Code: p.code(clue.Condition.Extent()), Wording: clue.Wording})
	}
	return clues
}

func hasCalls(function *code.Function) bool {
	return isCalled(function) || slices.ContainsFunc(function.Children, hasCalls)
}

// isCalled says that a function belongs in the call tree: a method, or a block kept as one.
func isCalled(function *code.Function) bool {
	if function.Kind == code.BlockKind && function.CallSite >= 0 {
		switch function.Parent.Code[function.CallSite].Name {
		case "lambda", "proc", "define_method":
			return true
		}
	}
	return function.Kind == code.MethodKind || function.Kind == code.LambdaKind
}
