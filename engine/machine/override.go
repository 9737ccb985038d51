package machine

import (
	"slices"
	"strings"
)

// CRuby's core methods are C, and mostly call one another directly. So a program that redefines
// Array#size, or defines loop at its top level, does not change how Array#map works. The prelude
// must be as deaf, except to these methods, which CRuby does call by name.
var protocols = strings.Fields(`each call == eql? hash <=> === + - * < > succ coerce dig default initialize initialize_copy
	to_s inspect pretty_inspect to_a to_ary to_h to_str to_i to_int to_f to_proc respond_to? method_missing write`)

// plumbing is what the prelude calls on any object where CRuby calls nothing. A program is free to
// give these names to other things, as with a pupil's class or a poker player's raise.
var plumbing = strings.Fields(`class members freeze frozen? raise loop proc catch throw format nil? equal? is_a?
	instance_variables instance_variable_get instance_variable_set singleton_class then __send__`)

// isProtocol reports whether CRuby, too, would make a call on a core value by name. A core class
// walks its own elements, and reads its own text, directly.
func (m *Machine) isProtocol(in *instruction, name string, receiver Kind) bool {
	switch caller := m.ClassNumber(m.innermostModule(in.routine)); {
	case name == "each" && caller <= ClassUnknown:
		return false
	case receiver == KindString && (name == "+" || name == "*"):
		return false
	case receiver == KindString && name == "==": // only as an element of a collection
		return m.sources[in.routine].Name == "__same?" || ClassArray <= caller && caller <= ClassRange
	case (receiver == KindString || receiver == KindSymbol) && (caller == ClassString || caller == ClassSymbol):
		return false
	}
	return slices.Contains(protocols, name)
}

var symEach = Symbol("each")

// eachForPrelude chooses between a program's own each for Array, Hash or Range and the library's. The
// program's is for Enumerable's methods that it called itself, not for collections that the library made.
func (m *Machine) eachForPrelude(own, receiver Value) Value {
	frame := m.Running()
	heard := frame.Self() == receiver && m.ClassNumber(m.innermostModule(m.code[m.pc-1].routine)) > ClassUnknown
	for frame.Function != nil && frame.Function.Library && frame.Self() == receiver {
		frame.Outward()
	}
	if heard && (frame.Function == nil || !frame.Function.Library || frame.Function.Name == "__to_proc" || frame.Function.Code[frame.Index].Name == "__send__") {
		return own
	}
	return m.library.pristine.searchMethod(m.library.ancestry[m.ClassOf(receiver)].ancestors, symEach)
}

// asThePreludeSeesIt gives the library's own method where the program's should not be heard.
func (m *Machine) asThePreludeSeesIt(in *instruction, method, receiver Value) Value {
	if m.program == nil || method.word() < m.base {
		return method
	}
	kind := m.KindOf(receiver)
	isCoreValue := kind != KindObject && kind != KindModule
	isTopLevel := m.methodOwner(method) == ClassObject && m.visibility(method) == private
	isCounting := in.inlined && kind < KindObject // the prelude's own i += 1
	name := m.SymbolName(in.name)
	if !isTopLevel && !isCounting && !slices.Contains(plumbing, name) && (!isCoreValue || m.isProtocol(in, name, kind)) {
		return method
	}
	pristine := m.library.pristine
	libraryClasses := slices.DeleteFunc(slices.Clone(m.ancestors(m.ClassOf(receiver))), func(class Class) bool {
		return m.Module(class).word() >= m.base
	})
	if original := pristine.searchMethod(libraryClasses, in.name); original != Undefined {
		return original
	}
	return method
}

// unheardHooks are what CRuby calls as definitions change, and the machine never does.
var unheardHooks = strings.Fields(`append_features prepend_features extend_object const_added
	method_removed method_undefined singleton_method_removed singleton_method_undefined`)

// noteOverride gives up a short cut that the program's method would make wrong.
func (m *Machine) noteOverride(module, name Value) {
	if m.program == nil {
		return
	}
	text, class := m.SymbolName(name), m.ClassNumber(module)
	if slices.Contains(unheardHooks, text) {
		m.Stop(unsupportedHook.With(text))
	}
	if class == ClassInteger && (text == "to_s" || text == "inspect") && m.overrides(Int(0), name) {
		m.library.lacks.Refuse(m, "Redefining Integer#"+text)
	}
	if class == ClassRange && text == "initialize" || class == m.ClassOf(m.Module(ClassRange)) && text == "new" { // which literals use
		m.library.lacks.Refuse(m, "Redefining Range."+text)
	}
	m.replacesOperators = m.replacesOperators || slices.ContainsFunc(dependencies, func(d dependency) bool {
		return slices.Contains(d.classes, class) && slices.Contains(d.operators, text)
	})
	if text == "!" || text == "nil?" || ClassNil <= class && class <= ClassArray || m.shadowsIntrinsic(name) {
		m.giveUpShortcut(text)
	}
}

func (m *Machine) giveUpShortcut(name string) {
	if m.stopInlining(name); name == "==" {
		m.stopInlining("!=")
	}
}

// shadowsIntrinsic reports whether a core class now inherits the program's method in place of one that has a short cut.
func (m *Machine) shadowsIntrinsic(name Value) bool {
	if _, inlined := m.library.intrinsics[m.SymbolName(name)]; !inlined || m.program == nil {
		return false
	}
	for class := ClassNil; class <= ClassArray; class++ {
		original := m.library.pristine.searchMethod(m.library.ancestry[class].ancestors, name)
		if original != Undefined && m.findMethod(class, name) != original {
			return true
		}
	}
	return false
}
