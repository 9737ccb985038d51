// Package observe watches a Ruby program run, and says what each step means: the stack, the
// choices and clues, the continuations, and a sentence. The machine only reports events and
// frames; all the rest is worked out here, from those and from the program's text.
//
// Following a run keeps a little bookkeeping in numbers, from notes that the machine makes without
// stopping. Words are made only when a State is.
package observe

import (
	"strings"
	"unicode/utf8"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/state"
)

// How much of a value or a line of code is shown, in characters.
const (
	labelLength = 24
	valueLength = 80
	codeLength  = 120
)

// A text is a program's source, with what can be told from it alone.
type text struct {
	file      *syntax.File
	positions *code.Positions
	clues     []syntax.Clue
	// firstAssigned is where each variable, local or instance, is first given a value.
	firstAssigned map[variableKey]syntax.Node
	// machinery spans the methods that make up a program's own amb.
	machinery []code.Span
	// ambNames are those of them that call callcc.
	ambNames map[string]bool
	// holders name the variables that the blocks of callcc put something in.
	holders  map[string]bool
	lineages map[code.Span][]syntax.Node
}

// A variableKey names a local within its scope; other variables have no scope.
type variableKey struct {
	scope *syntax.Scope
	name  string
}

func readText(file *syntax.File) *text {
	t := &text{
		file: file, positions: code.NewPositions(file.Source), clues: file.Clues(),
		ambNames: map[string]bool{}, holders: map[string]bool{},
		firstAssigned: map[variableKey]syntax.Node{}, lineages: map[code.Span][]syntax.Node{},
	}
	syntax.Walk(file.Body, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Call:
			if node.Name == "callcc" && node.Block != nil {
				t.findHolders(node.Block)
			}
		case *syntax.Assign:
			if key, ok := keyOf(node.Target); ok && t.firstAssigned[key] == nil {
				t.firstAssigned[key] = node
			}
		}
		return true
	})
	if t.calls("callcc") {
		t.findMachinery()
	}
	return t
}

func keyOf(variable syntax.Node) (key variableKey, ok bool) {
	switch variable := variable.(type) {
	case *syntax.Local:
		return variableKey{variable.Scope, variable.Name}, true
	case *syntax.InstanceVar:
		return variableKey{name: variable.Name}, true
	case *syntax.GlobalVar:
		return variableKey{name: variable.Name}, true
	case *syntax.Const:
		return variableKey{name: variable.Name}, variable.Owner == nil
	}
	return key, false
}

func (t *text) findHolders(block *syntax.Block) {
	syntax.Walk(block.Body, func(node syntax.Node) bool {
		if local, ok := node.(*syntax.Local); ok && len(block.Scope.Variables) > 0 && local.Variable == block.Scope.Variables[0] {
			if place, ok := t.homeOf(local.Span); ok && block.Contains(place.target.Extent()) {
				t.holders[t.code(place.target.Extent())] = true
			}
		}
		return true
	})
}

// findMachinery finds the methods that call callcc, those that they call, the program's own
// must or assert, and the small methods that do nothing but pass a failure on to these.
func (t *text) findMachinery() {
	var methods []*syntax.Def
	calls := map[*syntax.Def]map[string]bool{}
	syntax.Walk(t.file.Body, func(node syntax.Node) bool {
		method, ok := node.(*syntax.Def)
		if ok {
			methods, calls[method] = append(methods, method), map[string]bool{}
			syntax.Walk(method.Body, func(inner syntax.Node) bool {
				if call, ok := inner.(*syntax.Call); ok {
					calls[method][call.Name] = true
				}
				return true
			})
		}
		return !ok
	})
	names := map[string]bool{"must": true, "assert": true}
	for _, method := range methods {
		if calls[method]["callcc"] {
			names[method.Name], t.ambNames[method.Name] = true, true
			for name := range calls[method] {
				names[name] = names[name] || t.file.Defines[name]
			}
		}
	}
	for _, method := range methods {
		passesOn := false
		for name := range calls[method] {
			passesOn = passesOn || names[name] && isGuard(method)
		}
		if names[method.Name] || passesOn {
			t.machinery = append(t.machinery, method.Span)
		}
	}
}

// isGuard says that a method is one conditional statement, as in "ok || backtrack".
func isGuard(method *syntax.Def) bool {
	body, ok := method.Body.(*syntax.Body)
	if !ok || len(body.Statements) != 1 {
		return false
	}
	var condition syntax.Node
	switch statement := body.Statements[0].(type) {
	case *syntax.If:
		condition = statement.Condition
	case *syntax.Logical:
		condition = statement.Left
	}
	if negation, ok := condition.(*syntax.Call); ok && negation.Name == "!" {
		condition = negation.Receiver
	}
	switch condition.(type) {
	case *syntax.Local, *syntax.Yield:
		return true
	}
	return false
}

func (t *text) inMachinery(at code.Span) bool {
	for _, method := range t.machinery {
		if method.Contains(at) {
			return true
		}
	}
	return false
}

func (t *text) locate(at code.Span) state.Span { return state.Span(t.positions.Locate(at)) }

func (t *text) line(at code.Span) int { return t.positions.Line(at.Start) }

// code gives a span on one line, shortened.
func (t *text) code(at code.Span) string {
	source := at.Text(t.file.Source)
	source = source[:min(len(source), utf8.UTFMax*utf8.UTFMax*codeLength)]
	return shorten(oneLine(source), codeLength)
}

func oneLine(code string) string {
	lines := strings.Split(code, "\n")
	for index, line := range lines {
		lines[index] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}

// firstLine gives as much of a span as lies on its first line.
func (t *text) firstLine(at code.Span) string {
	at.End = max(min(at.End, t.positions.LineSpan(t.line(at)).End), at.Start)
	return t.code(at)
}

func shorten(words string, most int) string {
	count := 0
	for offset := range words {
		if count++; count == most && utf8.RuneCountInString(words[offset:]) > 1 {
			return words[:offset] + "…"
		}
	}
	return words
}
