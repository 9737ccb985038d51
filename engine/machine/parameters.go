package machine

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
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
	if m.KindOf(args[0]) == KindProc {
		if function = m.ProcFunction(args[0]); !m.isLambda(args[0]) {
			required = "opt"
		}
	} else if kind := m.methodKind(args[0]); kind == compiledMethod || kind == procMethod {
		function = m.functionOf(args[0])
	}
	if function == nil || function.Library {
		return Nil
	}
	params := &syntax.Params{}
	switch node := function.Node.(type) {
	case *syntax.Def:
		params = node.Params
	case *syntax.Block:
		params = node.Params
	}
	list := m.NewArray()
	add := func(kind string, target syntax.Node) {
		local, named := target.(*syntax.Local)
		if named && local == nil {
			return
		}
		entry := m.NewArray(m.Intern(kind))
		if named && local.Name == "%" { // a repeated _
			m.Push(entry, m.Intern("_"))
		} else if named && (local.Name != "it" || function.Kind == code.MethodKind) {
			m.Push(entry, m.Intern(local.Name))
		}
		m.Push(list, entry)
	}
	for _, target := range params.Required {
		add(required, target)
	}
	for _, param := range params.Optional {
		add("opt", param.Local)
	}
	add("rest", params.Rest)
	for _, target := range params.Post {
		add(required, target)
	}
	for _, kind := range []string{"keyreq", "key"} {
		for _, param := range params.Keywords {
			if (param.Default == nil) == (kind == "keyreq") {
				add(kind, param.Local)
			}
		}
	}
	add("keyrest", params.KeywordRest)
	add("block", params.Block)
	return list
}
