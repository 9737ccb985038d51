// Package ruby is Ruby as a lang.Language: syntax parses it, compile makes bytecode and debug
// information of that, and core is the library.
package ruby

import (
	"strings"
	"sync"

	"ambler/engine/code"
	"ambler/engine/hanoi"
	"ambler/engine/lang"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/core"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/state"
)

type language struct {
	core.Values
	library func() (*machine.Library, error)
}

// New gives Ruby, with a library of its own.
func New() lang.Language { return &language{library: sync.OnceValues(core.NewLibrary)} }

func (l *language) Library() (*machine.Library, error) { return l.library() }

func (*language) Compile(source string) (*code.Program, *state.Error) {
	file, fault := syntax.Parse(source)
	if fault != nil {
		return nil, syntaxError(source, fault)
	}
	return compile.Compile(file), nil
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

func (*language) Subscript(key string) string { return "[" + key + "]" }

func (*language) Field(name string) string { return "." + name }

func (*language) List(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func (*language) Call(function, arguments string) string {
	if arguments == "" {
		return function
	}
	return function + "(" + arguments + ")"
}

func (*language) Terms() lang.Terms {
	return lang.Terms{Self: "self", Closure: "proc", Capture: "callcc"}
}

func (*language) WithConditions(source string, conditions []string) string {
	source, _, _ = strings.Cut(source, "\n__END__")
	var list strings.Builder
	for _, condition := range conditions {
		list.WriteString("((" + condition + "\n) rescue false),\n")
	}
	return source + "\n;[" + list.String() + "]\n"
}

func (*language) BooleansAreIntegers() bool { return false }

func (*language) FunctionName(function *code.Function) string {
	if function.Library && (function.Kind != code.MethodKind || strings.HasPrefix(function.Name, "__")) {
		return ""
	}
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

func (*language) LibraryFrameName(m *machine.Machine, frame machine.Frame) string {
	return m.ClassName(frame.Self()) + "#" + frame.Function.Name
}

func (*language) Iterated(frame machine.Frame) (collection machine.Value, ok bool) {
	return frame.Self(), frame.Function.Name == "each"
}

func (*language) Constructs(function *code.Function) bool {
	return function.Name == "initialize" || function.Name == "initialize_copy"
}

func (*language) Diagnose(m *machine.Machine) lang.Diagnosis {
	fault := m.Fault()
	return lang.Diagnosis{Overflow: fault.Class == "SystemStackError", Suggestion: core.Suggestion(m, fault.Exception)}
}

func (*language) Towers(m *machine.Machine) (hanoi.Towers, bool) { return core.ReadTowers(m) }
