package machine

import "strings"

// bootstrap lays out the start of the heap and makes the machine's own classes.
func (m *Machine) bootstrap() {
	m.top = copy(m.heap, []Value{
		makeHeader(KindConstant, ClassFalse, 0), makeHeader(KindConstant, ClassNil, 0),
		makeHeader(KindConstant, ClassTrue, 0), makeHeader(KindConstant, ClassNil, 0),
	})
	for tag := Value(1); tag <= tagMask; tag++ {
		switch {
		case tag.IsInt():
			m.allocate(KindInt, ClassInteger, 0)
		case tag.IsSymbol():
			m.allocate(KindSymbol, ClassSymbol, 0)
		default:
			m.allocate(KindUnknown, ClassUnknown, 0)
		}
	}
	m.NewStore(1, Int(0)) // noIvars
	m.NewStore(rootCount) // roots
	m.SetSlots(roots, rootClasses, []Value{
		m.NewArray(), m.NewArray(), m.New(KindObject, ClassObject, 0), m.New(KindObject, ClassObject, 0), Int(1), Nil, Nil,
	})
	for _, function := range stubs() {
		m.addRoutine(function, noScope)
	}
	m.makeClasses()
}

func (m *Machine) makeClasses() {
	classes := []struct {
		name   string
		super  Class
		layout Kind
	}{
		{"BasicObject", 0, KindObject}, {"Object", ClassBasicObject, KindObject},
		{"Module", ClassObject, KindModule}, {"Class", ClassModule, KindModule},
		{"NilClass", ClassObject, KindConstant}, {"TrueClass", ClassObject, KindConstant}, {"FalseClass", ClassObject, KindConstant},
		{"Numeric", ClassObject, KindObject}, {"Integer", ClassNumeric, KindInt}, {"Float", ClassNumeric, KindFloat},
		{"Symbol", ClassObject, KindSymbol}, {"String", ClassObject, KindString}, {"Array", ClassObject, KindArray},
		{"Hash", ClassObject, KindHash}, {"Range", ClassObject, KindRange}, {"Proc", ClassObject, KindProc},
		{"Continuation", ClassObject, KindContinuation}, {"Unknown", ClassBasicObject, KindUnknown},
	}
	for number, class := range classes {
		super := Nil
		if number > 0 {
			super = m.Module(class.super)
		}
		m.SetSlot(m.newModule(super), moduleLayout, Int(int(class.layout)))
	}
	for number, class := range classes {
		module, super := m.Module(Class(number)), m.Module(ClassClass)
		if number > 0 {
			super = m.Module(m.ClassOf(m.Module(class.super)))
		}
		m.attachSingleton(module, super)
		if Class(number) == ClassUnknown { // which no program can name
			m.SetSlot(module, moduleName, m.Intern(class.name))
		} else {
			m.setConstant(m.Module(ClassObject), m.Intern(class.name), module)
		}
	}
}

// installNatives gives a newly named module the natives that wait for it.
func (m *Machine) installNatives(module Value, owner string) {
	ids, waiting := m.library.waiting[owner]
	if !waiting {
		return
	}
	delete(m.library.waiting, owner)
	for _, id := range ids {
		name, onModule := strings.CutPrefix(m.library.natives[id].Name[len(owner):], ".")
		name, onInstances := strings.CutPrefix(name, "#")
		symbol, visibility := m.nameIn(true, name), public
		if onModule {
			m.addMethod(m.singletonOf(module), symbol, nativeMethod, Int(id), public)
			visibility = private
		}
		if onInstances {
			m.addMethod(module, symbol, nativeMethod, Int(id), visibility)
		}
	}
}
