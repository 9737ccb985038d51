package object

import (
	"slices"
	"strings"

	"ambler/engine/machine"
)

// CRuby's core methods are C, and mostly call one another directly. So a program that redefines
// Array#size, or defines loop at its top level, does not change how Array#map works. The prelude
// must ignore such definitions too, except of these methods, which CRuby does call by name.
var protocols = strings.Fields(`each call == eql? hash <=> === + - * < > succ coerce dig default initialize initialize_copy
	to_s inspect pretty_inspect to_a to_ary to_h to_str to_i to_int to_f to_proc respond_to? method_missing write`)

// plumbing is what the prelude calls on any object where CRuby calls nothing. A program is free to
// give these names to other things, as with a pupil's class or a poker player's raise.
var plumbing = strings.Fields(`class members freeze frozen? raise loop proc catch throw format nil? equal? is_a?
	instance_variables instance_variable_get instance_variable_set singleton_class then __send__`)

// isProtocol reports whether CRuby, too, would make a call on a core value by name. A core class
// walks its own elements, and reads its own text, directly.
func isProtocol(m *Machine, in machine.Site, name string, receiver machine.Kind) bool {
	switch caller := m.ClassNumber(innermostModule(m, in.Routine)); {
	case name == "each" && caller <= LastBuiltInClass:
		return false
	case receiver == machine.KindString && (name == "+" || name == "*"):
		return false
	case receiver == machine.KindString && name == "==": // only as an element of a collection
		return in.Function.Name == "__same?" || machine.ClassArray <= caller && caller <= machine.ClassRange
	case (receiver == machine.KindString || receiver == machine.KindSymbol) && (caller == machine.ClassString || caller == machine.ClassSymbol):
		return false
	}
	return slices.Contains(protocols, name)
}

var symEach = machine.Symbol("each")

// eachForPrelude chooses between a program's own each for Array, Hash or Range and the library's. The
// program's is for Enumerable's methods that it called itself, not for collections that the library made.
func eachForPrelude(m *Machine, in machine.Site, own, receiver Value) Value {
	frame := m.Running()
	heard := frame.Self() == receiver && m.ClassNumber(innermostModule(m, in.Routine)) > LastBuiltInClass
	for frame.Function != nil && frame.Function.Library && frame.Self() == receiver {
		frame.Outward()
	}
	if heard && (frame.Function == nil || !frame.Function.Library || frame.Function.Name == forwarderName || frame.Function.Code[frame.Index].Name == "__send__") {
		return own
	}
	return originalMethod(m, m.ClassOf(receiver), symEach)
}

// asThePreludeSeesIt gives the library's own method where the program's should not be heard.
func asThePreludeSeesIt(m *Machine, in machine.Site, method, receiver Value) Value {
	if m.Program() == nil || m.Classes().IsBuiltIn(method) {
		return method
	}
	kind := m.KindOf(receiver)
	isCoreValue := kind != machine.KindObject && kind != machine.KindModule
	isTopLevel := methodOwner(m, method) == machine.ClassObject && visibilityOf(m, method) == private
	isCounting := in.Inlined && kind < machine.KindObject // the prelude's own i += 1
	name := m.SymbolName(in.Name)
	if !isTopLevel && !isCounting && !slices.Contains(plumbing, name) && (!isCoreValue || isProtocol(m, in, name, kind)) {
		return method
	}
	libraryClasses := slices.DeleteFunc(slices.Clone(m.Classes().Ancestors(m.ClassOf(receiver))), func(class Class) bool {
		return !m.Classes().IsBuiltIn(m.Module(class))
	})
	if original := m.Classes().Pristine().Search(libraryClasses, in.Name); original != Undefined {
		return original
	}
	return method
}

// unheardHooks are what CRuby calls as definitions change, and Ambler never does.
var unheardHooks = strings.Fields(`append_features prepend_features extend_object const_added
	method_removed method_undefined singleton_method_removed singleton_method_undefined`)

// noteOverride hears of every write to a method table. It gives up a short cut that the program's method would
// make wrong.
func noteOverride(m *Machine, module, name Value) {
	if m.Program() == nil {
		return
	}
	text, class := m.SymbolName(name), m.ClassNumber(module)
	if run := runOf(m); m.Classes().IsBuiltIn(module) && !slices.Contains(run.amended, class) {
		run.amended = append(run.amended, class)
	}
	if slices.Contains(unheardHooks, text) {
		m.Stop(unsupportedHook.With(text))
	}
	if class == machine.ClassInteger && (text == "to_s" || text == "inspect") && overrides(m, machine.Int(0), name) {
		runOf(m).Lacks.Refuse(m, "Redefining Integer#"+text)
	}
	if class == machine.ClassFloat && text == "<=>" && isRedefined(m, class, name) { // which range literals use
		runOf(m).Lacks.Refuse(m, "Redefining Float#<=>")
	}
	if class == machine.ClassRange && text == "initialize" || class == m.ClassOf(m.Module(machine.ClassRange)) && text == "new" { // which literals use
		runOf(m).Lacks.Refuse(m, "Redefining Range."+text)
	}
	runOf(m).replacesOperators = runOf(m).replacesOperators || slices.ContainsFunc(dependencies, func(d dependency) bool {
		return slices.Contains(d.classes, class) && slices.Contains(d.operators, text)
	})
	if text == "!" || text == "nil?" || isCoreClass(class, machine.ClassArray) || shadowsIntrinsic(m, name) {
		giveUpShortcut(m, text)
	}
}

func giveUpShortcut(m *Machine, name string) {
	if m.Classes().StopInlining(name); name == "==" {
		m.Classes().StopInlining("!=")
	}
}

// shadowsIntrinsic reports whether a core class now inherits the program's method in place of one that has a short cut.
func shadowsIntrinsic(m *Machine, name Value) bool {
	if _, inlined := runOf(m).Intrinsics[m.SymbolName(name)]; !inlined || m.Program() == nil {
		return false
	}
	for class := range LastBuiltInClass + 1 {
		if !isCoreClass(class, machine.ClassArray) {
			continue
		}
		original := originalMethod(m, class, name)
		if original != Undefined && m.Classes().Find(class, name) != original {
			return true
		}
	}
	return false
}
