package compile

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/text"
)

// This file retells the syntax tree, node for node, as debug information.

// functions are the built-ins that are known by name alone.
var functions = map[string]code.Builtin{
	"choose": code.Choose, "must": code.Require, "assert": code.Require, "distinct?": code.Distinct,
	"callcc": code.Capture, "towers": code.Towers, "loop": code.ForEach,
}

// methodOf says what a call with a receiver means.
func methodOf(call *syntax.Call) code.Builtin {
	switch call.Name {
	case "<<", "push", "append":
		return code.Append
	case "each", "each_with_index", "each_index", "each_char", "each_pair", "each_key", "each_value", "each_with_object",
		"each_cons", "each_slice", "reverse_each", "times", "upto", "downto", "step", "tap":
		return code.ForEach
	}
	switch {
	case call.Block != nil || call.BlockPass != nil:
	case call.Name == "[]" && len(call.Args) > 0:
		return code.Subscript
	case call.Name == "fetch" && len(call.Args) > 0:
		return code.Fetch
	case len(call.Args) == 0:
		return unaryMethods[call.Name]
	case len(call.Args) == 1:
		return binaryMethods[call.Name]
	}
	return code.NoBuiltin
}

var (
	unaryMethods  = map[string]code.Builtin{"size": code.Size, "length": code.Size, "first": code.First, "last": code.Last, "values": code.Values, "!": code.Not}
	binaryMethods = map[string]code.Builtin{"+": code.Add, "-": code.Subtract, "*": code.Multiply, "/": code.Divide, "%": code.Modulo}
)

// A describer makes one file's debug information.
type describer struct {
	file      *syntax.File
	debug     *code.Debug
	positions *code.Positions
	locals    map[*syntax.Variable]*code.Declaration
	// clues holds the node of each clue's call, and fields the names that attr_reader and its kin declare.
	clues  map[*syntax.Call]*code.Node
	fields map[string]bool
	// spare nodes are allocated in batches.
	spare []code.Node
}

func describe(file *syntax.File) *code.Debug {
	d := describer{
		file: file, positions: code.NewPositions(file.Source), fields: file.FieldNames(),
		debug:  &code.Debug{Heading: file.Heading(), Comments: map[*code.Node]string{}, Nonlocals: map[string]*code.Declaration{}},
		locals: map[*syntax.Variable]*code.Declaration{}, clues: map[*syntax.Call]*code.Node{},
	}
	d.debug.Root = d.node(file.Body)
	d.debug.Root.Locals = d.scope(file.Scope)
	for _, clue := range file.Clues() {
		call := d.clues[clue.Call]
		condition := call.LastChild()
		if len(call.Arguments) > 0 {
			condition = call.Arguments[len(call.Arguments)-1]
		}
		d.debug.Clues = append(d.debug.Clues, code.Clue{Call: call, Condition: condition, Wording: clue.Wording})
	}
	return d.debug.Link()
}

func (d *describer) node(from syntax.Node) *code.Node {
	if len(d.spare) == 0 {
		const batch = 32
		d.spare = make([]code.Node, batch)
	}
	node := &d.spare[0]
	node.Span, d.spare = from.Extent(), d.spare[1:]
	if d.leaf(node, from) {
		return node
	}
	children := syntax.Children(from)
	node.Children = make([]*code.Node, len(children))
	for i, child := range children {
		node.Children[i] = d.node(child)
	}
	switch node.Kind = kindOf(from); from := from.(type) {
	case *syntax.Call:
		d.call(node, from)
	case *syntax.Yield:
		node.Builtin, node.Operands, node.Arguments = code.Callback, node.Children, node.Children
	case *syntax.Assign:
		if comment := d.file.TrailingComment(from.Span, d.positions); comment != nil {
			d.debug.Comments[node] = comment.Text
		}
	case *syntax.Def:
		node.Name, node.Builtin, node.Locals = from.Name, functions[from.Name], d.scope(from.Scope)
	case *syntax.Block:
		if node.Locals, node.Closer = d.scope(from.Scope), len("}"); strings.HasSuffix(from.Text(d.file.Source), "end") {
			node.Closer = len("end")
		}
	case *syntax.Class:
		node.Name, node.Locals = from.Path.Name, d.scope(from.Scope)
	case *syntax.SingletonClass:
		node.Locals = d.scope(from.Scope)
	}
	return node
}

func kindOf(from syntax.Node) code.NodeKind {
	switch from := from.(type) {
	case *syntax.Body:
		return code.BodyNode
	case *syntax.Sequence:
		return code.GroupNode
	case *syntax.Array:
		return code.ListNode
	case *syntax.Hash:
		if !slices.ContainsFunc(from.Pairs, func(pair syntax.Pair) bool { return pair.Key == nil }) {
			return code.MapNode
		}
	case *syntax.Range:
		return code.RangeNode
	case *syntax.Call, *syntax.Yield:
		return code.CallNode
	case *syntax.Assign, *syntax.MultiAssign:
		return code.AssignNode
	case *syntax.OpAssign:
		return code.UpdateNode
	case *syntax.Targets:
		return code.TargetsNode
	case *syntax.If:
		return code.IfNode
	case *syntax.Logical:
		return code.LogicalNode
	case *syntax.While:
		return code.WhileNode
	case *syntax.For:
		return code.ForNode
	case *syntax.Def:
		return code.FunctionNode
	case *syntax.Block:
		return code.ClosureNode
	case *syntax.Class, *syntax.SingletonClass:
		return code.ClassNode
	case *syntax.Jump:
		if from.Kind == syntax.Return {
			return code.ReturnNode
		}
	}
	return code.OtherNode
}

// leaf fills in a variable or a literal, and reports false for anything else.
func (d *describer) leaf(node *code.Node, from syntax.Node) bool {
	switch from := from.(type) {
	case *syntax.Local:
		node.Variable = d.local(from.Variable)
	case *syntax.InstanceVar:
		node.Variable = d.nonlocal(from.Name, code.Member)
	case *syntax.GlobalVar:
		node.Variable = d.nonlocal(from.Name, code.Global)
	case *syntax.Const:
		if from.Owner == nil {
			node.Variable = d.nonlocal(from.Name, code.Constant)
		}
	case *syntax.Int:
		if from.Big == nil && from.Value>>62 == from.Value>>63 {
			node.Literal = &code.Literal{Kind: code.SmallLiteral, Int: int(from.Value)}
		}
	case *syntax.Symbol:
		node.Name, node.Literal = text.QuoteSymbol(from.Name), &code.Literal{Kind: code.SymbolLiteral, Text: from.Name}
	case *syntax.String:
		node.Name, node.Literal = text.Quote(from.Value), &code.Literal{Kind: code.StringLiteral, Text: from.Value}
	}
	if node.Variable != nil {
		node.Kind = code.VariableNode
	} else if node.Literal != nil {
		node.Kind = code.LiteralNode
	}
	return node.Kind != code.OtherNode
}

func (d *describer) call(node *code.Node, call *syntax.Call) {
	node.Name, node.Builtin, node.Overridden = call.Name, functions[call.Name], d.file.Defines[call.Name]
	if name, ok := sentName(call); ok {
		node.Builtin = functions[name]
	}
	receivers := 0
	if call.Receiver != nil {
		if receivers = 1; node.Builtin == code.NoBuiltin {
			node.Builtin = methodOf(call)
		}
		if d.fields[call.Name] && len(node.Children) == 1 && node.Builtin == code.NoBuiltin {
			node.Builtin = code.Field
		}
	}
	node.Operands = node.Children[:receivers+len(call.Args)]
	if node.Arguments = node.Operands[receivers:]; call.IsClue() {
		d.clues[call] = node
	}
	if call.Receiver != nil && call.Block != nil {
		node.Iteration = iteration(node)
	}
}

// iteration says what a call's block loops over, looking through chains such as each_char.with_index.
func iteration(call *code.Node) *code.Iteration {
	parameter := func(position int) *code.Declaration {
		if block := call.LastChild(); position < len(block.Children)-1 {
			return block.Children[position].Variable
		}
		return nil
	}
	loop := &code.Iteration{Item: parameter(0)}
	for link := call; loop.Over == nil; link = link.Operands[0] {
		switch link.Name {
		case "each_index":
			loop.Item, loop.Index = nil, parameter(0)
		case "each_with_index", "with_index":
			loop.Index = parameter(1)
		case "upto", "downto":
			loop.Over = &code.Node{Kind: code.RangeNode, Children: link.Operands}
			return loop
		case "inject", "reduce", "new", "tap", "then", "times":
			return nil
		}
		inner := link.Operands[0]
		if len(inner.Operands) != 1 || len(inner.Children) != 1 || len(inner.Arguments) > 0 || !slices.Contains(enumerators, inner.Name) {
			loop.Over = inner
		}
	}
	return loop
}

var enumerators = []string{"each", "each_with_index", "each_index", "each_char", "each_key", "chars", "keys", "map", "reverse_each"}

// sentName gives the method that send(:name) calls.
func sentName(call *syntax.Call) (name string, ok bool) {
	if len(call.Args) > 0 && (call.Name == "send" || call.Name == "__send__") {
		if symbol, ok := call.Args[0].(*syntax.Symbol); ok {
			return symbol.Name, true
		}
	}
	return "", false
}

func (d *describer) scope(scope *syntax.Scope) (locals []*code.Declaration) {
	for _, variable := range scope.Variables {
		locals = append(locals, d.local(variable))
	}
	return locals
}

func (d *describer) local(variable *syntax.Variable) *code.Declaration {
	if d.locals[variable] == nil {
		d.locals[variable] = &code.Declaration{Name: variable.Name}
	}
	return d.locals[variable]
}

func (d *describer) nonlocal(name string, storage code.Storage) *code.Declaration {
	if d.debug.Nonlocals[name] == nil {
		d.debug.Nonlocals[name] = &code.Declaration{Name: name, Storage: storage}
	}
	return d.debug.Nonlocals[name]
}

// uses finds the built-ins that decide how a program is compiled, read and shown.
func uses(file *syntax.File) map[code.Builtin]code.Use {
	found := map[code.Builtin]code.Use{}
	for _, name := range [...]string{"choose", "towers"} {
		if call := file.FirstCall(name); call != nil {
			found[functions[name]] = code.Use{At: call.Span, Overridden: file.Defines[name]}
		}
	}
	if at, ok := file.FirstCallcc(); ok {
		found[code.Capture] = code.Use{At: at, Overridden: file.Defines["callcc"]}
	}
	return found
}

// signature lists parameters as Method#parameters does.
func signature(params *syntax.Params, kind code.Kind) (list []code.Parameter) {
	add := func(role code.ParameterKind, target syntax.Node) {
		name := ""
		switch local, named := target.(*syntax.Local); {
		case !named:
		case local == nil:
			return
		case local.Name == "%": // a repeated _
			name = "_"
		case local.Name != "it" || kind == code.MethodKind:
			name = local.Name
		}
		list = append(list, code.Parameter{Kind: role, Name: name})
	}
	for _, target := range params.Required {
		add(code.RequiredParameter, target)
	}
	for _, param := range params.Optional {
		add(code.OptionalParameter, param.Local)
	}
	add(code.RestParameter, params.Rest)
	for _, target := range params.Post {
		add(code.RequiredParameter, target)
	}
	for _, role := range [...]code.ParameterKind{code.RequiredKeyword, code.OptionalKeyword} {
		for _, param := range params.Keywords {
			if (param.Default == nil) == (role == code.RequiredKeyword) {
				add(role, param.Local)
			}
		}
	}
	add(code.RestOfKeywords, params.KeywordRest)
	add(code.BlockParameter, params.Block)
	return list
}
