package lang

import (
	"ambler/engine/code"
	"ambler/engine/machine"
	"ambler/engine/state"
)

// A Scope works out expressions as one frame sees them. It runs nothing, so it knows only those
// that cannot have an effect: variables, their elements and fields, and arithmetic on small integers.
type Scope struct {
	Heap
	Frame machine.Frame
}

// A Result is the value of an expression.
type Result struct {
	Value machine.Value
	// Path leads to the value or, for a size, to the collection. It is empty for a sum or a literal.
	Path state.Path
	// Key is the value's key in a Map, or else Undefined.
	Key machine.Value
}

// Evaluate gives the value of an expression, if it can be told.
func (s Scope) Evaluate(node *code.Node) (result Result, ok bool) {
	result.Key = machine.Undefined
	switch node.Kind {
	case code.LiteralNode:
		result.Value = machine.Int(node.Literal.Int)
		return result, node.Literal.Kind == code.SmallLiteral
	case code.VariableNode:
		result.Value, result.Path.Variable = s.Lookup(node.Variable), node.Variable.Name
		return result, result.Value != machine.Undefined
	case code.BodyNode, code.GroupNode:
		if len(node.Children) == 1 {
			return s.Evaluate(node.Children[0])
		}
	case code.CallNode:
		if node.Builtin != code.NoBuiltin && !node.Overridden && len(node.Operands) > 0 {
			if first, ok := s.Evaluate(node.Operands[0]); ok {
				return s.apply(node, first)
			}
		}
	default:
	}
	return result, false
}

// Lookup gives a variable's value, or Undefined.
func (s Scope) Lookup(variable *code.Declaration) machine.Value {
	switch m := s.Machine; variable.Storage {
	case code.Local:
		if value, ok := s.Frame.Lookup(variable.Name); ok {
			return value
		}
	case code.Member:
		if self := s.Frame.Self(); m.KindOf(self) >= machine.KindObject {
			return m.Ivar(self, m.Intern(variable.Name))
		}
	case code.Global:
		return m.Global(m.Intern(variable.Name))
	case code.Constant:
		return m.Constant(variable.Name)
	}
	return machine.Undefined
}

// apply works out a call of a built-in, given its first operand.
func (s Scope) apply(call *code.Node, first Result) (result Result, ok bool) {
	kind, builtin := s.KindOf(first.Value), call.Builtin
	switch {
	case builtin == code.Size && kind == List:
		return Result{machine.Int(s.Len(first.Value)), first.Path, machine.Undefined}, true
	case builtin == code.First && kind == List:
		return s.element(first, 0)
	case builtin == code.Last && kind == List:
		return s.element(first, -1)
	case builtin == code.Field && kind == Record:
		return s.field(first, call.Name)
	case len(call.Operands) != 2:
		return result, false
	case builtin == code.Subscript && kind == Map:
		return s.entry(first, call.Operands[1])
	}
	second, ok := s.Evaluate(call.Operands[1])
	switch {
	case !ok || !second.Value.IsInt():
	case builtin == code.Subscript && kind == List:
		return s.element(first, second.Value.Int())
	case first.Value.IsInt():
		number, ok := arithmetic(builtin, first.Value.Int(), second.Value.Int())
		return Result{Value: machine.Int(number), Key: machine.Undefined}, ok
	}
	return result, false
}

// element counts a negative index from the end.
func (s Scope) element(list Result, index int) (Result, bool) {
	if index < 0 {
		index += s.Len(list.Value)
	}
	part, ok := s.Part(list.Value, index)
	return Result{part.Value, list.Path.Into(s.Heap.Key(machine.Int(index), keyLength)), machine.Undefined}, ok
}

func (s Scope) field(record Result, name string) (result Result, ok bool) {
	for part := range s.Parts(record.Value, 0) {
		if part.Name == name {
			return Result{part.Value, s.Into(record.Path, part, keyLength), machine.Undefined}, true
		}
	}
	return result, false
}

// arithmetic works out the sums that indexes are made of, while they are small.
func arithmetic(operation code.Builtin, a, b int) (result int, ok bool) {
	const small = 1 << 30
	switch {
	case max(a, -a, b, -b) > small:
	case operation == code.Add:
		return a + b, true
	case operation == code.Subtract:
		return a - b, true
	case operation == code.Multiply:
		return a * b, true
	case operation == code.Divide && a >= 0 && b > 0:
		return a / b, true
	case operation == code.Modulo && a >= 0 && b > 0:
		return a % b, true
	}
	return 0, false
}
