package core

import (
	"cmp"
	_ "embed" // for the list of what Ruby has and we lack
	"slices"
	"strings"
	"sync"

	"ambler/engine/lang/ruby/object"
	"ambler/engine/machine"
)

// lacking has a line for each class: "Array#", "Array." or "Array::", then the names of the
// instance methods, class methods or constants that Ruby has there and we do not. "Kernel.#" heads its functions.
//
//go:embed lacking.txt
var lacking string

// standIns is such a list for the classes that we lack whole, but whose names programs give to classes of
// their own, and so reopen. "Time<" heads the superclass and the mixins.
//
//go:embed stand_ins.txt
var standIns string

// A lack is one name of those lists: its owner, and what joins the two.
type lack struct {
	owner, joint string
	ofStandIn    bool
}

// module gives the owner, or Undefined if its name has been given to something else.
func (l lack) module(m *Machine) Value {
	owner := object.Constant(m, l.owner)
	if m.KindOf(owner) != machine.KindModule || l.ofStandIn && !object.IsStandIn(m, owner) {
		return machine.Undefined
	}
	return owner
}

// standInFor gives a class's lines of standIns, by their joints.
func standInFor(name string) object.StandIn {
	lines := map[string][]string{}
	for line := range strings.Lines(standIns) {
		if rest, found := strings.CutPrefix(line, name); found {
			words := strings.Fields(rest)
			lines[words[0]] = words[1:]
		}
	}
	return object.StandIn{Parents: lines["<"], Methods: lines["#"], ClassMethods: lines["."]}
}

var lacksByName = sync.OnceValue(func() map[string][]lack {
	lacks := map[string][]lack{}
	for i, list := range [...]string{standIns, lacking} {
		for line := range strings.Lines(list) {
			heading, names, _ := strings.Cut(line, " ")
			owner := strings.TrimRight(heading, "#.:<")
			for name := range strings.FieldsSeq(names) {
				lacks[name] = append(lacks[name], lack{owner, heading[len(owner):], i == 0})
			}
		}
	}
	return lacks
})

// lackedMethod gives the full name of a method that instances of a module have in Ruby only, or "".
func lackedMethod(m *Machine, module, symbol Value) (what string, private bool) {
	name := m.SymbolName(symbol)
	for _, lack := range lacksByName()[name] {
		owner := lack.module(m)
		if owner == machine.Undefined {
			continue
		}
		onOwner := lack.joint[0] == '.' && m.ClassOf(owner) != object.ClassModule && object.Inherits(m, module, m.Module(m.ClassOf(owner)))
		switch {
		case onOwner && lack.owner != "Kernel":
			return lack.owner + "." + name, false
		case onOwner || strings.HasSuffix(lack.joint, "#") && object.Inherits(m, module, owner):
			return lack.owner + "#" + name, !onOwner && lack.joint == ".#"
		}
	}
	return "", false
}

// librariesOf gives the libraries that define a constant, if it is not there without one.
var librariesOf = map[string][]string{
	"Benchmark": {"benchmark"}, "BigDecimal": {"bigdecimal"}, "Date": {"date", "time"}, "DateTime": {"date", "time"},
	"JSON": {"json"}, "Matrix": {"matrix"}, "OpenStruct": {"ostruct"}, "SortedSet": {"sorted_set"},
	"StringIO": {"stringio"}, "Timeout": {"timeout"}, "Vector": {"matrix"},
}

var symLoaded = machine.Hidden("$__loaded")

func isLoaded(m *Machine, libraries []string) bool {
	loaded := m.Global(symLoaded)
	return m.KindOf(loaded) == machine.KindArray && slices.ContainsFunc(m.Elements(loaded), func(name Value) bool {
		return m.KindOf(name) == machine.KindString && slices.Contains(libraries, m.Text(name))
	})
}

// listedConstant gives the full name of a constant that Ruby, or one of its libraries, has in a module, or "".
func listedConstant(m *Machine, module Value, name string) string {
	for _, lack := range lacksByName()[name] {
		switch owner := lack.module(m); {
		case lack.joint != "::" || owner == machine.Undefined:
		case lack.owner == "Object" && module == owner:
			return name
		case lack.owner != "Object" && object.Inherits(m, module, owner):
			return lack.owner + "::" + name
		}
	}
	return ""
}

// lackedConstant is listedConstant for those that Ruby would have at this point of the run.
func lackedConstant(m *Machine, module, symbol Value) string {
	name := m.SymbolName(symbol)
	if libraries, needed := librariesOf[name]; needed && !isLoaded(m, libraries) {
		return ""
	}
	if _, hasData := dataOf(m, name); hasData && module == m.Module(machine.ClassObject) {
		return name
	}
	return listedConstant(m, module, name)
}

// dataOf gives the text after __END__, if the name is DATA and there is one.
func dataOf(m *Machine, name string) (string, bool) {
	if name != "DATA" {
		return "", false
	}
	_, data, found := strings.Cut(strings.ReplaceAll(m.Program().Source, "\r\n", "\n")+"\n", "\n__END__\n")
	return strings.TrimSuffix(data, "\n"), found
}

func unsupported(m *Machine, what string) { m.Stop(notSupported.With(what)) }

func methodMissing(m *Machine, self Value, args []Value) Value {
	if !args[0].IsSymbol() {
		m.Raise("ArgumentError", "no method name given")
	}
	name, class, receiver := m.SymbolName(args[0]), "NoMethodError", receiverNoun(m, self)
	problem, reason := "undefined method '"+name+"' for ", object.MissingCall(m)
	if _, private := lackedMethod(m, m.Module(m.ClassOf(self)), args[0]); private {
		reason = object.MissingPrivate
	}
	switch reason {
	case object.MissingName:
		class, problem = "NameError", "undefined local variable or method '"+name+"' for "
	case object.MissingPrivate:
		problem = "private method '" + name + "' called for "
	case object.MissingProtected:
		problem = "protected method '" + name + "' called for "
	case object.MissingSuper:
		problem = "super: no superclass method '" + name + "' for "
	}
	return m.TailCall(Nil, symRaiseMissing, Nil, object.Constant(m, class), m.NewString(problem+receiver), args[0], self)
}

func receiverNoun(m *Machine, v Value) string {
	switch kind := m.KindOf(v); {
	case v == m.Main():
		return "main"
	case kind == machine.KindConstant:
		return noun(m, v)
	case object.IsClass(m, v):
		return "class " + object.ModuleName(m, v)
	case kind == machine.KindModule:
		return "module " + object.ModuleName(m, v)
	}
	return "an instance of " + m.ClassName(v)
}

func constantMissing(m *Machine, self Value, args []Value) Value {
	if !args[0].IsSymbol() {
		refuseConversion(m, args[0], "Symbol")
	}
	name, top := m.SymbolName(args[0]), m.Module(machine.ClassObject)
	if data, found := dataOf(m, name); found {
		return m.TailCall(Nil, symDefineData, Nil, m.NewString(data))
	}
	if known := cmp.Or(listedConstant(m, top, name), listedConstant(m, self, name)); known != "" {
		unsupported(m, known)
	}
	if self != top {
		name = object.ModuleName(m, self) + "::" + name
	}
	return m.TailCall(Nil, symRaiseMissing, Nil, object.Constant(m, "NameError"), m.NewString("uninitialized constant "+name), args[0], self)
}
