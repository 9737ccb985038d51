package effect

import (
	"unicode"
	"unicode/utf8"

	"ambler/engine/code"
)

// mayRecurse finds the functions that could come to be called while they are running, going by the
// names that they call. It errs towards too many, which costs only time.
func mayRecurse(main *code.Function) map[*code.Function]bool {
	var functions []*code.Function
	calls := map[string]map[string]bool{}
	var visit func(function *code.Function, within string)
	visit = func(function *code.Function, within string) {
		if function.Called {
			functions = append(functions, function)
		}
		if function.Kind == code.MethodKind {
			within = function.Name
		}
		if calls[within] == nil {
			calls[within] = map[string]bool{}
		}
		for _, instruction := range function.Code {
			// An operator on another object is nearly always the library's.
			first, _ := utf8.DecodeRuneInString(instruction.Name)
			if instruction.Op == code.Send && (instruction.Flags&code.OnSelf != 0 || first == '_' || unicode.IsLetter(first)) {
				calls[within][instruction.Name] = true
			}
		}
		for _, child := range function.Children {
			visit(child, within)
		}
	}
	visit(main, "")
	found := map[*code.Function]bool{}
	for _, function := range functions {
		if function.Kind != code.MethodKind || reaches(calls, function.Name, function.Name, map[string]bool{}) {
			found[function] = true
		}
	}
	return found
}

func reaches(calls map[string]map[string]bool, from, to string, seen map[string]bool) bool {
	seen[from] = true
	for callee := range calls[from] {
		if callee == to || !seen[callee] && reaches(calls, callee, to, seen) {
			return true
		}
	}
	return false
}
