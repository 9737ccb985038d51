package core

import (
	"cmp"
	_ "embed" // for the list of what Ruby has and we lack
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// lacking has a line for each class: "Array#", "Array." or "Array::", then the names of the
// instance methods, class methods or constants that Ruby has there and we do not. "Kernel.#" heads its functions.
//
//go:embed lacking.txt
var lacking string

// lacked gives the full name of what Ruby has on v's class or an ancestor, or "".
func lacked(m *Machine, v Value, joint, name string) string {
	for line := range strings.Lines(lacking) {
		heading, names, _ := strings.Cut(line, " ")
		owner := strings.TrimRight(heading, "#.:")
		if heading[len(owner):] != joint || !slices.Contains(strings.Fields(names), name) {
			continue
		}
		module := m.Constant(owner)
		if joint == "#" && m.KindOf(module) == machine.KindModule && m.IsA(v, module) || joint != "#" && v == module {
			return heading + name
		}
	}
	return ""
}

func unsupported(m *Machine, what string) { m.Stop(notSupported.With(what)) }

func methodMissing(m *Machine, self Value, args []Value) Value {
	if !args[0].IsSymbol() {
		m.Raise("ArgumentError", "no method name given")
	}
	name, class, receiver := m.SymbolName(args[0]), "NoMethodError", receiverNoun(m, self)
	m.Spend(len(lacking))
	if known := cmp.Or(lacked(m, self, "#", name), lacked(m, self, ".", name)); known != "" {
		unsupported(m, known)
	}
	problem, reason := "undefined method '"+name+"' for ", m.MissingCall()
	if lacked(m, m.Constant("Kernel"), ".#", name) != "" {
		if calledOnSelf(m) || self == m.Constant("Kernel") {
			unsupported(m, "Kernel#"+name)
		}
		reason = machine.MissingPrivate
	}
	switch reason {
	case machine.MissingName:
		class, problem = "NameError", "undefined local variable or method '"+name+"' for "
	case machine.MissingPrivate:
		problem = "private method '" + name + "' called for "
	case machine.MissingProtected:
		problem = "protected method '" + name + "' called for "
	case machine.MissingSuper:
		problem = "super: no superclass method '" + name + "' for "
	}
	return m.Hand(Nil, symRaiseMissing, Nil, m.Constant(class), m.NewString(problem+receiver), args[0], self)
}

func calledOnSelf(m *Machine) bool {
	for frame := range m.Frames {
		return frame.Function.Code[frame.Index].Flags&code.OnSelf != 0
	}
	return false
}

func receiverNoun(m *Machine, v Value) string {
	switch kind := m.KindOf(v); {
	case v == m.Main():
		return "main"
	case kind == machine.KindConstant:
		return noun(m, v)
	case m.IsClass(v):
		return "class " + m.ModuleName(v)
	case kind == machine.KindModule:
		return "module " + m.ModuleName(v)
	}
	return "an instance of " + m.ClassName(v)
}

func constantMissing(m *Machine, self Value, args []Value) Value {
	if !args[0].IsSymbol() {
		refuseConversion(m, args[0], "Symbol")
	}
	name, object := m.SymbolName(args[0]), m.Module(machine.ClassObject)
	if name == "DATA" {
		if _, data, found := strings.Cut(strings.ReplaceAll(m.Program().File.Source, "\r\n", "\n")+"\n", "\n__END__\n"); found {
			return m.Hand(Nil, symDefineData, Nil, m.NewString(strings.TrimSuffix(data, "\n")))
		}
	}
	if lacked(m, object, "::", name) != "" {
		unsupported(m, name)
	}
	if known := lacked(m, self, "::", name); known != "" {
		unsupported(m, known)
	}
	if self != object {
		name = m.ModuleName(self) + "::" + name
	}
	return m.Hand(Nil, symRaiseMissing, Nil, m.Constant("NameError"), m.NewString("uninitialized constant "+name), args[0], self)
}
