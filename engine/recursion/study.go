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

// A Study is what has been learnt about a program's calls.
type Study struct {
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

// NewStudy watches the start of a run, for a fixed and small amount of work.
func NewStudy(program *lang.Program, seed int64) *Study {
	s := &Study{
		program: program, seed: seed,
		recursive: map[*code.Function]bool{}, helpers: map[*code.Function]bool{}, styles: map[*code.Function]*style{},
	}
	if len(program.Main.Children) == 0 {
		return s
	}
	ended := s.findRecursion()
	s.list(program.Main)
	if !ended {
		s.addLateRecursion()
	}
	for _, function := range s.functions {
		s.helpers[function] = s.HasRecursion() && !s.recursive[function] && (s.helpers[function] || !ended)
	}
	if len(s.functions) > 0 {
		s.learnStyles()
	}
	return s
}

func (s *Study) list(function *code.Function) {
	if s.IsCall(function) {
		s.functions = append(s.functions, function)
	}
	for _, child := range function.Children {
		s.list(child)
	}
}

// IsCall reports whether running a function is a call in its own right. A block is not, unless it recurses by itself.
func (s *Study) IsCall(function *code.Function) bool {
	return function.Called || function.Kind >= code.BlockKind && s.recursive[function]
}

// Recurses reports whether a function calls itself, directly or through others.
func (s *Study) Recurses(function *code.Function) bool { return s.recursive[function] }

// HasCalls reports whether there is anything to draw a call tree of.
func (s *Study) HasCalls() bool { return len(s.functions) > 0 }

// HasRecursion reports whether any function recurses.
func (s *Study) HasRecursion() bool { return len(s.recursive) > 0 }

// HasHelpers reports whether the call tree leaves some calls out until they are asked for.
func (s *Study) HasHelpers() bool { return slices.ContainsFunc(s.functions, s.IsHelper) }

// IsHelper reports whether a function's calls are among those.
func (s *Study) IsHelper(function *code.Function) bool { return s.helpers[function] }

// Shares reports whether a recursion hands one of its variables on unchanged.
func (s *Study) Shares(function *code.Function, name string) bool {
	return s.styleOf(function).shared[source{parameter, name}]
}

// Owner gives the call, the class body or the top level whose text a function is part of.
func (s *Study) Owner(function *code.Function) *code.Function {
	for function.Kind >= code.BlockKind && !s.IsCall(function) {
		function = function.Parent
	}
	return function
}

// Name is a function's own, or that of the variable that a closure is kept in, or else the closure's source.
func (s *Study) Name(function *code.Function) string {
	if function.Kind < code.BlockKind {
		return s.program.Language.FunctionName(function)
	}
	node := s.program.Debug().NodeOf(function)
	// A block goes by the call that it is given to.
	for node.Parent != nil && (node.Parent.Span == node.Span || node.Parent.Kind == code.OtherNode && node.Parent.End == node.End ||
		node.Kind == code.ClosureNode && node.Parent.Kind == code.CallNode && !slices.Contains(node.Parent.Operands, node)) {
		node = node.Parent
	}
	if around := node.Parent; around != nil && (around.Kind == code.AssignNode || around.Kind == code.UpdateNode) {
		return s.code(around.Children[0].Span, nameLength)
	}
	return s.code(node.Span, nameLength)
}

// code gives a span on one line, shortened.
func (s *Study) code(span code.Span, limit int) string {
	const mostRead = 512
	source := span.Text(s.program.Source)
	return lang.Shorten(strings.Join(strings.Fields(lang.Shorten(source, mostRead)), " "), limit)
}

func (s *Study) start(noted func(*code.Function) bool) *machine.Machine {
	return s.program.Start(machine.Options{Seed: s.seed, Noted: noted})
}

// hasEnded reports whether a machine that rests has no step left to take.
func hasEnded(m *machine.Machine) bool {
	kind := m.Event().Kind
	return kind&(machine.EndEvent|machine.FaultEvent) != 0 || kind == machine.SolutionEvent && m.Outlook() != machine.Running
}
