package object

import (
	"ambler/engine/code"
	"ambler/engine/machine"
)

func arity(function *code.Function) int {
	params := function.Ready().Params
	required, strict := params.Required+params.Post, function.Kind != code.BlockKind
	if params.RequiredKeywords != "" {
		required++
	}
	if params.Rest || strict && (params.Optional > 0 || params.Keywords && params.RequiredKeywords == "") {
		return -required - 1
	}
	return required
}

// listParameters gives what parameters does for a proc or a MethodHandle, or nil for the library's own.
func listParameters(m *Machine, _ Value, args []Value) Value {
	var function *code.Function
	required := "req"
	if m.KindOf(args[0]) == machine.KindProc {
		if function = m.ProcFunction(args[0]); !isLambda(m, args[0]) {
			required = "opt"
		}
	} else if kind := kindOfMethod(m, args[0]); kind == machine.CompiledMethod || kind == machine.ClosureMethod {
		function = functionOf(m, args[0])
	}
	if function == nil || function.Library {
		return Nil
	}
	kinds := [...]string{required, "opt", "rest", "keyreq", "key", "keyrest", "block"}
	list := m.NewArray()
	for _, parameter := range function.Signature {
		entry := m.NewArray(m.Intern(kinds[parameter.Kind]))
		if parameter.Name != "" {
			m.Arrays().Push(entry, m.Intern(parameter.Name))
		}
		m.Arrays().Push(list, entry)
	}
	return list
}
