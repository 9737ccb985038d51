package effect

import (
	"unicode"
	"unicode/utf8"

	"ambler/engine/code"
)

// recursions holds the functions that could come to be called while they are running, each with the
// offsets at which the calls in its text that may lead back to it end.
type recursions map[*code.Function][]int

// findRecursions goes by the names that functions call. It errs towards too many, which costs only time.
func findRecursions(main *code.Function, debug *code.Debug) recursions {
	var functions []*code.Function
	graph := callGraph{}
	var visit func(function *code.Function, within string)
	visit = func(function *code.Function, within string) {
		if function.Called {
			functions = append(functions, function)
		}
		if function.Kind == code.MethodKind {
			within = function.Name
		}
		for _, instruction := range function.Code {
			// An operator on another object is nearly always the library's.
			first, _ := utf8.DecodeRuneInString(instruction.Name)
			if instruction.Op == code.Send && (instruction.Flags&code.OnSelf != 0 || first == '_' || unicode.IsLetter(first)) {
				graph[instruction.Name] = append(graph[instruction.Name], within)
			}
		}
		for _, child := range function.Children {
			visit(child, within)
		}
	}
	visit(main, "")
	found := recursions{}
	for _, function := range functions {
		node, leadsBack := debug.NodeOf(function), map[string]bool{}
		var keptIn *code.Declaration
		if function.Kind == code.MethodKind {
			if graph.addCallers(function.Name, leadsBack); !leadsBack[function.Name] {
				continue
			}
		} else if target := node.Destination().Target; target != nil {
			keptIn = target.Variable
		}
		found[function] = nil
		node.Walk(func(call *code.Node) bool {
			if call.Kind == code.CallNode && (leadsBack[call.Name] || keptIn != nil && len(call.Operands) > 0 && call.Operands[0].Variable == keptIn) {
				found[function] = append(found[function], call.End)
			}
			return true
		})
	}
	return found
}

// A callGraph gives, for a name, those of the methods that call it.
type callGraph map[string][]string

func (g callGraph) addCallers(name string, callers map[string]bool) {
	for _, caller := range g[name] {
		if !callers[caller] {
			callers[caller] = true
			g.addCallers(caller, callers)
		}
	}
}

// A stage is how far through the text of a recursive function a write is made: after so many of its recursive calls.
type stage struct {
	function *code.Function
	calls    int
}

// stageOf gives the zero stage for a place that is in no recursive function.
func (r recursions) stageOf(function *code.Function, at code.Span) (found stage) {
	for function != nil && !function.Called {
		function = function.Parent
	}
	if ends, ok := r[function]; ok {
		found.function = function
		for _, end := range ends {
			if end <= at.Start {
				found.calls++
			}
		}
	}
	return found
}
