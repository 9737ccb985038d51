// Package recursion reads a program's calls as a person would: which functions recurse, what tells one
// call from the next, and what counts as a dead end or a result. It learns that once, from the start
// of a run and from the debug information, so that a call is worded alike at every step.
package recursion

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang"
	"ambler/engine/machine"
)

// A Profile is what has been learnt about a program's calls.
type Profile struct {
	program *lang.Program
	seed    int64
	// functions are the program's that are calls in their own right, in the order of the text.
	functions []*code.Function
	recursive map[*code.Function]bool
	// helpers holds those that are seen to run, or may yet, and do not recurse.
	helpers map[*code.Function]bool
	styles  map[*code.Function]*style
	// depth is the deepest row seen, and oneEntry says that all the calls seen lie beneath the first.
	depth    int
	oneEntry bool
}

// NewProfile watches the start of a run, for a fixed and small amount of work.
func NewProfile(program *lang.Program, seed int64) *Profile {
	p := &Profile{
		program: program, seed: seed,
		recursive: map[*code.Function]bool{}, helpers: map[*code.Function]bool{}, styles: map[*code.Function]*style{},
	}
	if !p.mayRecurse() {
		p.list(program.Main)
		p.learnStyles()
		return p
	}
	ended := p.findRecursion()
	p.list(program.Main)
	if !ended {
		p.addLateRecursion()
	}
	for _, function := range p.functions {
		p.helpers[function] = p.HasRecursion() && !p.recursive[function] && (p.helpers[function] || !ended)
	}
	p.learnStyles()
	return p
}

func (p *Profile) list(function *code.Function) {
	if p.IsCall(function) {
		p.functions = append(p.functions, function)
	}
	for _, child := range function.Children {
		p.list(child)
	}
}

// IsCall reports whether running a function is a call in its own right. A block is not, unless it recurses by itself.
func (p *Profile) IsCall(function *code.Function) bool {
	return function.Called || function.Kind >= code.BlockKind && p.recursive[function]
}

// Recurses reports whether a function calls itself, directly or through others.
func (p *Profile) Recurses(function *code.Function) bool { return p.recursive[function] }

// HasCalls reports whether there is anything to draw a call tree of.
func (p *Profile) HasCalls() bool { return len(p.functions) > 0 }

// HasRecursion reports whether any function recurses.
func (p *Profile) HasRecursion() bool { return len(p.recursive) > 0 }

// HasHelpers reports whether the call tree leaves some calls out until they are asked for.
func (p *Profile) HasHelpers() bool { return slices.ContainsFunc(p.functions, p.IsHelper) }

// IsHelper reports whether a function's calls are among those.
func (p *Profile) IsHelper(function *code.Function) bool { return p.helpers[function] }

// Shares reports whether a recursion hands one of its variables on unchanged.
func (p *Profile) Shares(function *code.Function, name string) bool {
	return p.styleOf(function).shared[source{parameter, name}]
}

// IsResultUsed reports whether anything looks at what a function or a block returns.
func (p *Profile) IsResultUsed(function *code.Function) bool {
	if known := p.styles[function]; known != nil {
		return known.isUsed
	}
	debug := p.program.Debug()
	node := debug.NodeOf(function)
	return node == debug.Root || debug.IsResultUsed(node) || isAnswer(debug, node.Name)
}

// isAnswer reports whether the last statement, whose value is the program's, calls a function of a name.
func isAnswer(debug *code.Debug, name string) bool {
	last := debug.Root.LastChild()
	return last.Kind == code.CallNode && last.Name == name
}

// Owner gives the call, the class body or the top level whose text a function is part of.
func (p *Profile) Owner(function *code.Function) *code.Function {
	for function.Kind >= code.BlockKind && !p.IsCall(function) {
		function = function.Parent
	}
	return function
}

// Name is a function's own, or that of the variable that a closure is kept in, or else the closure's source.
func (p *Profile) Name(function *code.Function) string {
	if function.Kind < code.BlockKind {
		return p.program.Language.FunctionName(function)
	}
	node := p.program.Debug().NodeOf(function)
	// A block goes by the call that it is given to.
	for node.Parent != nil && (node.Parent.Span == node.Span || node.Parent.Kind == code.OtherNode && node.Parent.End == node.End ||
		node.Kind == code.ClosureNode && node.Parent.Kind == code.CallNode && !slices.Contains(node.Parent.Operands, node)) {
		node = node.Parent
	}
	if around := node.Parent; around != nil && (around.Kind == code.AssignNode || around.Kind == code.UpdateNode) {
		return p.code(around.Children[0].Span, nameLength)
	}
	return p.code(node.Span, nameLength)
}

// code gives a span on one line, shortened.
func (p *Profile) code(span code.Span, limit int) string {
	const mostRead = 512
	source := span.Text(p.program.Source)
	return lang.Shorten(strings.Join(strings.Fields(lang.Shorten(source, mostRead)), " "), limit)
}

func (p *Profile) start(noted func(*code.Function) bool) *machine.Machine {
	return p.program.Start(machine.Options{Seed: p.seed, Noted: noted})
}

// hasEnded reports whether a machine that rests has no step left to take.
func hasEnded(m *machine.Machine) bool {
	kind := m.Event().Kind
	return kind&(machine.EndEvent|machine.FaultEvent) != 0 || kind == machine.SolutionEvent && m.Outlook() != machine.Running
}
