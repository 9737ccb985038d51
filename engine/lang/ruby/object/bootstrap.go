package object

import (
	"errors"
	"strings"

	"ambler/engine/code"
	"ambler/engine/lang/ruby/compile"
	"ambler/engine/lang/ruby/syntax"
	"ambler/engine/machine"
	"ambler/engine/minifmt"
)

// setUp names the machine's classes, and runs the prelude.
func (l *library) setUp(m *Machine) error {
	m.SetGlobal(symScopes, m.NewArray())
	m.SetGlobal(symMissing, machine.Int(int(MissingMethod)))
	makeClasses(m)
	for _, source := range l.Prelude {
		if err := runPrelude(m, source); err != nil {
			return err
		}
	}
	for owner := range l.waiting {
		return errors.New("the prelude never opens " + owner)
	}
	for class := range l.originalAncestors {
		l.originalAncestors[class] = m.Classes().Ancestors(Class(class))
	}
	return nil
}

func makeClasses(m *Machine) {
	classes := []struct {
		name         string
		class, super Class
	}{
		{"BasicObject", ClassBasicObject, 0}, {"Object", machine.ClassObject, ClassBasicObject},
		{"Module", ClassModule, machine.ClassObject}, {"Class", machine.ClassClass, ClassModule},
		{"NilClass", machine.ClassNil, machine.ClassObject}, {"TrueClass", machine.ClassTrue, machine.ClassObject}, {"FalseClass", machine.ClassFalse, machine.ClassObject},
		{"Numeric", ClassNumeric, machine.ClassObject}, {"Integer", machine.ClassInteger, ClassNumeric}, {"Float", machine.ClassFloat, ClassNumeric},
		{"Symbol", machine.ClassSymbol, machine.ClassObject}, {"String", machine.ClassString, machine.ClassObject}, {"Array", machine.ClassArray, machine.ClassObject},
		{"Hash", machine.ClassHash, machine.ClassObject}, {"Range", machine.ClassRange, machine.ClassObject}, {"Proc", machine.ClassProc, machine.ClassObject},
		{"Continuation", machine.ClassContinuation, machine.ClassObject}, {"Unknown", machine.ClassUnknown, ClassBasicObject},
	}
	for _, layout := range []machine.Kind{machine.KindObject, machine.KindModule, machine.KindObject} { // BasicObject, Module and Numeric
		m.Classes().Add(layout)
	}
	initModule(m, m.Module(ClassBasicObject), Nil)
	for _, c := range classes[1:] {
		initModule(m, m.Module(c.class), m.Module(c.super))
	}
	for _, c := range classes {
		module, super := m.Module(c.class), m.Module(machine.ClassClass)
		if c.class != ClassBasicObject {
			super = m.Module(m.ClassOf(m.Module(c.super)))
		}
		attachSingleton(m, module, super)
		if c.class == machine.ClassUnknown { // which no program can name
			m.SetSlot(module, machine.ModuleName, m.Intern(c.name))
		} else {
			setConstant(m, m.Module(machine.ClassObject), m.Intern(c.name), module)
		}
	}
}

func runPrelude(m *Machine, source Source) error {
	failure := func(span code.Span, cause string) error {
		return errors.New(minifmt.Sprintf("%s:%d: %s", source.Name, code.NewPositions(source.Text).Line(span.Start), cause))
	}
	file, err := syntax.Skim(source.Text)
	if err != nil {
		return failure(err.Span, err.Error())
	}
	if m.Calls().RunLibrary(compile.Library(file)); m.Status() != machine.Failed {
		return nil
	}
	body := m.Running()
	for body.Function.Kind > code.ClassKind {
		body.Outward()
	}
	return failure(body.Span(), m.Fault().Message)
}

// installNatives gives a newly named module the natives that wait for it.
func installNatives(m *Machine, module Value, owner string) {
	ids, waiting := runOf(m).waiting[owner]
	if !waiting {
		return
	}
	delete(runOf(m).waiting, owner)
	for _, id := range ids {
		name, onModule := strings.CutPrefix(runOf(m).Natives[id].Name[len(owner):], ".")
		name, onInstances := strings.CutPrefix(name, "#")
		symbol, visibility := nameIn(m, true, name), public
		if onModule {
			addMethod(m, singletonOf(m, module), symbol, machine.NativeMethod, machine.Int(id), public)
			visibility = private
		}
		if onInstances {
			addMethod(m, module, symbol, machine.NativeMethod, machine.Int(id), visibility)
		}
	}
}
