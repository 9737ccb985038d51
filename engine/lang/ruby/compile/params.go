package compile

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// enter lays out the frame and emits what runs before the body.
func (b *builder) enter(span code.Span) {
	params := b.scope.params
	arrivals := b.layParams(params)
	b.layVariables()
	if b.scope.hasEnv {
		b.do(code.Instruction{Op: code.NewEnv, Span: span})
	}
	keywords := code.FirstParam
	for i, arrival := range arrivals {
		register := code.FirstParam + code.Operand(i)
		switch {
		case arrival.isKeywords:
			keywords = register
		case arrival.fallback != nil:
			given := b.newLabel()
			b.jump(code.JumpUnlessSame, given, span, register, b.literal(code.Literal{Kind: code.MissingLiteral}))
			b.move(register, b.literal(code.Literal{}), span)
			b.expression(arrival.fallback, register)
			b.place(given)
			b.assign(arrival.target, register)
		case arrival.target != nil:
			b.assign(arrival.target, register)
		}
	}
	if b.function.Params.Keywords {
		b.takeKeywords(params, keywords, span)
	}
}

// An arrival is a register that the machine fills from the arguments.
type arrival struct {
	target, fallback syntax.Node
	isKeywords       bool
}

func (b *builder) layParams(params *syntax.Params) []arrival {
	var arrivals []arrival
	for _, target := range params.Required {
		arrivals = append(arrivals, arrival{target: target})
	}
	for _, param := range params.Optional {
		arrivals = append(arrivals, arrival{target: param.Local, fallback: param.Default})
	}
	if params.Rest != nil {
		arrivals = append(arrivals, arrival{target: params.Rest})
	}
	for _, target := range params.Post {
		arrivals = append(arrivals, arrival{target: target})
	}
	counts := code.Params{
		Required: len(params.Required), Optional: len(params.Optional), Rest: params.Rest != nil, Post: len(params.Post),
		Keywords: len(params.Keywords) > 0 || params.KeywordRest != nil, Block: params.Block != nil,
	}
	if b.function.Kind == code.BlockKind {
		counts.Spreads = params.TrailingComma || len(arrivals) > 1 && (counts.Required+counts.Post > 0 || counts.Optional > 1)
	}
	for _, param := range params.Keywords {
		if param.Default == nil {
			counts.RequiredKeywords = strings.TrimPrefix(counts.RequiredKeywords+", "+param.Name, ", ")
		}
	}
	if counts.Keywords {
		arrivals = append(arrivals, arrival{isKeywords: true})
	}
	if counts.Block {
		arrivals = append(arrivals, arrival{target: params.Block})
	}
	if loop := b.scope.loop; loop != nil {
		_, counts.Gathers = loop.Target.(*syntax.Targets)
		counts.Required = 1
	}
	// A block that names no parameter still gets somewhere to drop the usual one argument.
	if len(arrivals) == 0 && b.function.Kind >= code.BlockKind {
		arrivals = append(arrivals, arrival{})
	}
	b.function.Params = counts
	for i, arrival := range arrivals {
		register := b.temporary()
		if targets, ok := arrival.target.(*syntax.Targets); ok && b.function.Kind == code.MethodKind {
			if b.scope.wholes == nil {
				b.scope.wholes = map[*syntax.Targets]code.Operand{}
			}
			b.scope.wholes[targets] = register
		}
		if local, ok := arrival.target.(*syntax.Local); ok {
			if home := &b.scope.homes[local.Index]; home.register == 0 {
				home.register = register
			} else {
				arrivals[i].target = nil // a repeated _
			}
		}
	}
	return arrivals
}

func (b *builder) layVariables() {
	function := b.function
	function.Variables = make([]code.Variable, 0, len(b.scope.homes))
	for i := range b.scope.homes {
		home, variable := &b.scope.homes[i], b.scope.variables.Variables[i]
		isParameter := home.register != 0
		changes := home.assigned || !isParameter
		home.shared = home.captured || changes && (b.unit.resumable && !variable.Hidden || i >= registerVariables)
		switch {
		case home.shared:
			home.slot = function.EnvSize
			function.EnvSize++
			if changes {
				home.register = 0 // otherwise the register stays a good copy
			}
		case !isParameter:
			home.register = b.temporary()
		}
		if !variable.Hidden {
			entry := code.Variable{Name: variable.Name, Parameter: isParameter, Shared: home.shared, Index: int(home.register)}
			if home.shared {
				entry.Index = home.slot
			}
			function.Variables = append(function.Variables, entry)
		}
	}
	b.scope.hasEnv = function.EnvSize > 0 || b.scope.identified
	function.HasEnv, function.Named, function.Registers = b.scope.hasEnv, int(b.top), int(b.top)
}

func (b *builder) takeKeywords(params *syntax.Params, keywords code.Operand, span code.Span) {
	var required, optional []syntax.Node
	for _, param := range params.Keywords {
		if name := (&syntax.Symbol{Span: param.Span, Name: param.Name}); param.Default == nil {
			required = append(required, name)
		} else {
			optional = append(optional, name)
		}
	}
	names, values := slices.Concat(required, optional), b.move(b.temporary(), b.literal(code.Literal{}), span)
	// With no keywords given and none required there is nothing to check, and nothing is made.
	taken := b.newLabel()
	if len(required) == 0 {
		b.jump(code.JumpUnless, taken, span, keywords)
	}
	mark := b.top
	b.helper(mark, values, "__keyword_values", span,
		keywords, b.array(names, span, fresh), b.small(len(required)), b.boolean(params.KeywordRest != nil))
	b.place(taken)
	nextRequired, nextOptional := 0, len(required)
	for _, param := range params.Keywords {
		element := code.Instruction{Op: code.Element, Args: []code.Operand{values}, Span: span}
		if param.Default == nil {
			element.Index, nextRequired = nextRequired, nextRequired+1
			b.assign(param.Local, b.produce(mark, fresh, element))
			continue
		}
		element.Index, nextOptional = nextOptional, nextOptional+1
		absent, given := b.newLabel(), b.newLabel()
		b.jump(code.JumpUnless, absent, span, values)
		value := b.produce(mark, fresh, element)
		b.jump(code.JumpUnlessSame, given, span, value, b.literal(code.Literal{Kind: code.MissingLiteral}))
		b.place(absent)
		b.move(value, b.literal(code.Literal{}), span)
		b.expression(param.Default, value)
		b.place(given)
		b.assign(param.Local, value)
	}
	if b.top = values; params.KeywordRest != nil {
		b.assign(params.KeywordRest, b.helper(b.top, fresh, "__other_keywords", span, keywords, b.array(names, span, fresh)))
	}
	b.top = values
}

// forwarded gives the arguments that pass a method's parameters on, as a bare super does.
func forwarded(params *syntax.Params) []syntax.Node {
	args := append([]syntax.Node{}, params.Required...)
	for _, param := range params.Optional {
		args = append(args, param.Local)
	}
	if params.Rest != nil {
		args = append(args, &syntax.Splat{Span: params.Rest.Span, Value: params.Rest})
	}
	args = append(args, params.Post...)
	keywords := &syntax.Hash{}
	for _, param := range params.Keywords {
		keywords.Pairs = append(keywords.Pairs, syntax.Pair{Key: &syntax.Symbol{Span: param.Span, Name: param.Name}, Value: param.Local})
	}
	if params.KeywordRest != nil {
		keywords.Pairs = append(keywords.Pairs, syntax.Pair{Value: params.KeywordRest})
	}
	if len(keywords.Pairs) > 0 {
		args = append(args, keywords)
	}
	return args
}
