// Package toy is a tiny Lisp that exists only in these tests. It shows that the machine needs nothing of
// Ruby, and how little a new language has to supply: a description, here, and a compiler.
package toy

import (
	"strconv"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

type (
	Machine = machine.Machine
	Value   = machine.Value
)

var (
	symText     = machine.Hidden("text")
	symDescribe = machine.Symbol("describe")
)

func arithmetic(name string, op func(a, b int) Value) machine.Builtin {
	return machine.Builtin{Name: name, Min: 1, Max: 1, Run: func(m *Machine, self Value, args []Value) Value {
		if !self.IsInt() || !args[0].IsInt() {
			m.Raise("NotANumber", name+" needs numbers")
		}
		return op(self.Int(), args[0].Int())
	}}
}

// natives are methods of every value, so (+ 1 2) sends + to 1. Unlike Ruby's, the division rounds
// towards zero, no index counts from the end, push gives nil, and neither + nor = is for other values.
var natives = []machine.Builtin{
	arithmetic("+", func(a, b int) Value { return machine.Int(a + b) }),
	arithmetic("-", func(a, b int) Value { return machine.Int(a - b) }),
	arithmetic("/", func(a, b int) Value { return machine.Int(a / b) }),
	arithmetic("<", func(a, b int) Value { return machine.Bool(a < b) }),
	arithmetic("=", func(a, b int) Value { return machine.Bool(a == b) }),
	{Name: "at", Min: 1, Max: 1, Run: func(m *Machine, self Value, args []Value) Value {
		if i := args[0].Int(); i < 0 || i >= m.Len(self) {
			m.Raise("OutOfRange", "no element "+strconv.Itoa(i))
		}
		return m.Elements(self)[args[0].Int()]
	}},
	{Name: "push", Min: 1, Max: 1, Run: func(m *Machine, self Value, args []Value) Value {
		m.Arrays().Push(self, args[0])
		return machine.Nil
	}},
	{Name: "print", Run: func(m *Machine, self Value, _ []Value) Value {
		m.Write(false, show(m, self)+" ")
		return self
	}},
	{Name: "amb", Run: func(m *Machine, self Value, _ []Value) Value { return m.Control().Choose(m.Elements(self)) }},
	{Name: "require", Min: 1, Max: 1, Traits: trait.Clue, Run: func(m *Machine, _ Value, args []Value) Value { return m.Control().Require(args[0]) }},
	{Name: "callcc", Run: func(m *Machine, self Value, _ []Value) Value { return m.Control().Capture(self) }},
	{Name: "generator", Run: func(m *Machine, self Value, _ []Value) Value { return m.Control().NewFiber(self) }},
	{Name: "next", Min: 1, Max: 1, Run: func(m *Machine, self Value, args []Value) Value { return m.Control().ResumeFiber(self, args[0]) }},
	{Name: "yield", Run: func(m *Machine, self Value, _ []Value) Value { return m.Control().SuspendFiber(self) }},
	{Name: "describe", Run: func(m *Machine, self Value, _ []Value) Value { return m.Ivar(self, symText) }},
}

func show(m *Machine, v Value) string {
	if v.IsInt() {
		return strconv.Itoa(v.Int())
	}
	if name, ok := map[Value]string{machine.Nil: "nil", machine.True: "#t", machine.False: "#f", machine.Undefined: "unset"}[v]; ok {
		return name
	}
	return "<object>"
}

func addMethod(m *Machine, name string, kind machine.MethodKind, body int) {
	method := m.Classes().NewMethod(machine.Method{Kind: kind, Body: machine.Int(body), Fallback: machine.Nil})
	m.Classes().Define(m.Slot(m.Module(machine.ClassObject), machine.ModuleMethods), m.Intern(name), method)
}

func language(falsy machine.Falsy) machine.Language {
	return machine.Language{
		Natives:         natives,
		Falsy:           falsy,
		StrictVariables: true,
		Intrinsics: map[string]machine.Intrinsic{
			"+": machine.Add, "-": machine.Subtract, "/": machine.Divide, "<": machine.Less, "=": machine.Equal,
			"at": machine.Index, "push": machine.Push.Also(machine.GivingNil),
		},
		Primitives: map[string]machine.Primitive{"method": {Run: func(m *Machine, _ machine.Site, _ []Value) Value {
			routine := m.Calls().Child()
			addMethod(m, m.Calls().Function(routine).Name, machine.CompiledMethod, int(routine))
			return machine.Nil
		}}},
		Names: machine.Names{Message: symDescribe},
		Setup: func(m *Machine) error {
			for id, native := range natives {
				addMethod(m, native.Name, machine.NativeMethod, id)
			}
			return nil
		},
		Errors: machine.Errors{
			New: func(m *Machine, class, text string) Value {
				exception := m.New(machine.KindObject, machine.ClassObject, 0)
				m.SetIvar(exception, symText, m.NewString(class+": "+text))
				return exception
			},
			Misused: func(m *Machine, misuse machine.Misuse) Value {
				m.Raise(map[machine.MisuseKind]string{
					machine.TooDeep: "Aborting", machine.WrongCount: "Arity", machine.NoMethod: "Unbound", machine.NotCallable: "NotAProcedure",
				}[misuse.Kind], misuse.Name)
				return machine.Nil
			},
		},
	}
}
