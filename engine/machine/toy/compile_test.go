package toy

import (
	"slices"
	"strconv"
	"strings"

	"ambler/engine/code"
)

// A form is an atom or, if that is empty, a list.
type form struct {
	atom  string
	items []form
}

func parse(tokens []string) (f form, rest []string) {
	if tokens[0] != "(" {
		return form{atom: tokens[0]}, tokens[1:]
	}
	for rest = tokens[1:]; rest[0] != ")"; {
		var item form
		item, rest = parse(rest)
		f.items = append(f.items, item)
	}
	return f, rest[1:]
}

func (f form) makesClosure() bool {
	return f.atom == "lambda" || slices.ContainsFunc(f.items, form.makesClosure)
}

// A builder compiles one function. Its parameters move to an environment if it makes closures.
type builder struct {
	*code.Function
	outer  *builder
	params []form
	steps  []code.Step // for the next instruction
}

// compile takes integers, #t, #f, nil, self, parameters and $globals; if, begin, set, list, lambda and
// method; calls of variables; and sends, whose first operand is the receiver. A step is a call or a return.
func compile(source string) *code.Program {
	body, _ := parse(strings.Fields(strings.NewReplacer("(", " ( ", ")", " ) ").Replace("(begin " + source + ")")))
	b := newBuilder(code.MainKind, "main", nil, nil)
	b.emit(code.Instruction{Op: code.Finish}, b.value(body, false))
	return &code.Program{Source: source, Main: b.Function}
}

func newBuilder(kind code.Kind, name string, outer *builder, params []form) *builder {
	named := int(code.FirstParam) + len(params)
	function := &code.Function{Kind: kind, Name: name, Params: code.Params{Required: len(params)}, Named: named, Registers: named}
	return &builder{Function: function, outer: outer, params: params}
}

// emit gives every result a register of its own.
func (b *builder) emit(in code.Instruction, args ...code.Operand) code.Operand {
	if in.Dst == 0 {
		in.Dst, b.Registers = code.Operand(b.Registers), b.Registers+1
	}
	in.Args, in.Steps, b.steps = args, b.steps, nil
	b.Code = append(b.Code, in)
	return in.Dst
}

func (b *builder) literal(kind code.LiteralKind, n int) code.Operand {
	b.Literals = append(b.Literals, code.Literal{Kind: kind, Int: n})
	return ^code.Operand(len(b.Literals) - 1)
}

func (b *builder) child(kind code.Kind, name string, params, body []form) int {
	c, whole := newBuilder(kind, name, b, params), form{items: append([]form{{atom: "begin"}}, body...)}
	if c.Parent = b.Function; whole.makesClosure() {
		c.HasEnv, c.EnvSize = true, len(params)
		c.emit(code.Instruction{Op: code.NewEnv, Dst: code.NoDst})
		for i := range params {
			c.emit(code.Instruction{Op: code.SetEnv, Index: i, Dst: code.NoDst}, code.FirstParam+code.Operand(i))
		}
	}
	c.steps = []code.Step{{Kind: code.CallStep}}
	result := c.value(whole, true)
	c.steps = append(c.steps, code.Step{Kind: code.ReturnStep})
	c.emit(code.Instruction{Op: code.Return, Dst: code.NoDst}, result)
	b.Children = append(b.Children, c.Function)
	return len(b.Children) - 1
}

func (b *builder) atom(name string) (operand code.Operand, known bool) {
	if n, err := strconv.Atoi(name); err == nil {
		return b.literal(code.SmallLiteral, n), true
	} else if kind := slices.Index([]string{"nil", "#t", "#f"}, name); kind >= 0 {
		return b.literal(code.LiteralKind(kind), 0), true
	} else if name[0] == '$' {
		return b.emit(code.Instruction{Op: code.GetGlobal, Name: name}), true
	}
	for owner, hops := b, 0; owner != nil; owner = owner.outer {
		switch i := slices.IndexFunc(owner.params, func(f form) bool { return f.atom == name }); {
		case i >= 0 && owner.HasEnv:
			return b.emit(code.Instruction{Op: code.GetEnv, Hops: hops, Index: i}), true
		case i >= 0:
			return code.FirstParam + code.Operand(i), true
		case owner.HasEnv:
			hops++
		}
	}
	return code.Self, name == "self"
}

func (b *builder) values(forms []form) (operands []code.Operand) {
	for _, f := range forms {
		operands = append(operands, b.value(f, false))
	}
	return operands
}

func (b *builder) value(f form, tail bool) code.Operand {
	if f.atom != "" {
		operand, _ := b.atom(f.atom)
		return operand
	}
	switch rest := f.items[1:]; f.items[0].atom {
	case "begin":
		b.values(rest[:len(rest)-1])
		return b.value(rest[len(rest)-1], tail)
	case "if":
		b.emit(code.Instruction{Op: code.JumpUnless, Dst: code.NoDst}, b.value(rest[0], false))
		test := len(b.Code) - 1
		result := b.emit(code.Instruction{Op: code.Move}, b.value(rest[1], tail))
		b.emit(code.Instruction{Op: code.Jump, Dst: code.NoDst})
		skip := len(b.Code) - 1
		b.emit(code.Instruction{Op: code.Move, Dst: result}, b.value(rest[2], tail))
		b.Code[test].Index, b.Code[skip].Index = skip+1, len(b.Code)
		return result
	case "set":
		v := b.value(rest[1], false)
		b.emit(code.Instruction{Op: code.SetGlobal, Name: rest[0].atom, Dst: code.NoDst}, v)
		return v
	case "list":
		return b.emit(code.Instruction{Op: code.NewArray}, b.values(rest)...)
	case "lambda":
		return b.emit(code.Instruction{Op: code.Closure, Index: b.child(code.LambdaKind, "lambda", rest[0].items, rest[1:])})
	case "method":
		return b.emit(code.Instruction{Op: code.Primitive, Name: "method", Index: b.child(code.MethodKind, rest[0].atom, rest[1].items, rest[2:])})
	}
	return b.call(f.items[0], f.items[1:], tail)
}

func (b *builder) call(head form, args []form, tail bool) code.Operand {
	var target code.Operand
	in := code.Instruction{Op: code.Call}
	if head.atom == "" {
		target = b.value(head, false)
	} else if variable, known := b.atom(head.atom); known {
		target = variable
	} else {
		in.Op, in.Name, target, args = code.Send, head.atom, b.value(args[0], false), args[1:]
	}
	if tail {
		in.Flags = code.Tail
	}
	return b.emit(in, append([]code.Operand{target, b.literal(code.NilLiteral, 0)}, b.values(args)...)...)
}
