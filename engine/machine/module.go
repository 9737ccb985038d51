package machine

import (
	"slices"
	"unsafe"

	"ambler/engine/trait"
)

// moduleNatives are the methods by which a class or module is changed and looked into.
func moduleNatives() []Builtin {
	return []Builtin{
		{"Class.__make", 1, 1, trait.Reads | trait.Changes, func(m *Machine, _ Value, args []Value) Value { return m.newClass(args[0]) }},
		{"Module.__make", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			module := m.newModule(False)
			m.setClass(module, m.ClassNumber(self))
			return module
		}},
		{"Class#superclass", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, moduleSuper) }},
		{"Class#subclasses", 0, 0, trait.Reads, listSubclasses},
		{"Module#===", 1, 1, trait.Looks | trait.HasInstance, func(m *Machine, self Value, args []Value) Value { return Bool(m.IsA(args[0], self)) }},
		{"Module#to_s", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewString(m.ModuleName(self)) }},
		{"Module#__name", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, moduleName) }},
		{"Module#singleton_class?", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return Bool(m.isSingleton(self)) }},
		{"Module#ancestors", 0, 0, trait.Reads, listAncestors},
		{"Module#__include", 1, 1, trait.Reads | trait.Changes, mixer(false)},
		{"Module#__prepend", 1, 1, trait.Reads | trait.Changes, mixer(true)},
		{"Module#public", 0, -1, trait.Reads | trait.Changes, visibilitySetter(public)},
		{"Module#protected", 0, -1, trait.Reads | trait.Changes, visibilitySetter(protected)},
		{"Module#private", 0, -1, trait.Reads | trait.Changes, visibilitySetter(private)},
		{"Module#module_function", 0, -1, trait.Reads | trait.Changes, visibilitySetter(moduleFunction)},
		{"Module#attr_reader", 0, -1, trait.Reads | trait.Changes, attributeMaker(true, false)},
		{"Module#attr_writer", 0, -1, trait.Reads | trait.Changes, attributeMaker(false, true)},
		{"Module#attr_accessor", 0, -1, trait.Reads | trait.Changes, attributeMaker(true, true)},
		{"Module#__attr", 3, 3, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			return m.NewArray(m.addAttribute(self, m.nameOf(args[0]), m.nameOf(args[1]), true, args[2].Truthy())...)
		}},
		{"Module#__define", 2, 2, trait.Looks | trait.Changes, defineFromProc},
		{"Module#alias_method", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			m.alias(self, m.nameOf(args[0]), m.nameOf(args[1]))
			return m.announceMethods(m.nameOf(args[0]), self, m.nameOf(args[0]))
		}},
		{"Module#undef_method", 0, -1, trait.Reads | trait.Changes, methodRemover(undefinedMethod)},
		{"Module#remove_method", 0, -1, trait.Reads | trait.Changes, methodRemover(Undefined)},
		{"Module#__method_names", 2, 2, trait.Reads, listMethods},
		{"Module#__method_facts", 1, 1, trait.Reads, methodFacts},
		{"Module#__constant", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			found := m.ownConstant(self, m.nameOf(args[0]))
			if args[1].Truthy() {
				found = m.inheritedConstant(self, m.nameOf(args[0]), true)
			}
			if found == Undefined {
				return Nil
			}
			return m.NewArray(found)
		}},
		{"Module#__lacks_constant?", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			return Bool(m.lackedConstant(self, m.nameOf(args[0]), args[1].Truthy()) != "")
		}},
		{"Module#__outdate_caches", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			m.redefine()
			return self
		}},
		{"BasicObject#__same_body?", 2, 2, trait.Reads, sameBody},
		{"Module#__set_constant", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			m.setConstant(self, m.nameOf(args[0]), args[1])
			return args[1]
		}},
		{"Module#__constants", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewArray(m.ConstantNames(self)...) }},
		{"Module#__class_variables", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
			return m.NewArray(slices.DeleteFunc(m.allIvarNames(self), func(name Value) bool { return m.SymbolName(name)[1] != '@' })...)
		}},
		{"Module#class_variable_get", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			name := m.variableName(args[0], "@@", "a class variable")
			return m.readClassVariable(m.classVariableHome(self, name), name)
		}},
		{"Module#class_variable_set", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			name := m.variableName(args[0], "@@", "a class variable")
			m.writeClassVariable(m.classVariableHome(self, name), name, args[1])
			return args[1]
		}},
	}
}

func listAncestors(m *Machine, self Value, _ []Value) Value {
	list := m.NewArray()
	for _, class := range m.ancestors(m.ClassNumber(self)) {
		m.Push(list, m.Module(class))
	}
	return list
}

func listSubclasses(m *Machine, self Value, _ []Value) Value {
	list := m.NewArray()
	for _, class := range slices.Backward(m.Elements(m.Slot(roots, rootClasses))) {
		if m.Slot(class, moduleSuper) == self && !m.isSingleton(class) && m.ClassNumber(class) != ClassUnknown {
			m.Push(list, class)
		}
	}
	return list
}

func visibilitySetter(access visibility) Native {
	return func(m *Machine, self Value, args []Value) Value {
		if len(args) == 0 {
			m.SetSlot(self, moduleDefault, Int(int(access)))
			return Nil
		}
		names := args
		if len(args) == 1 && m.KindOf(args[0]) == KindArray {
			names = m.Elements(args[0])
		}
		for _, name := range names {
			name = m.nameOf(name)
			method := m.lookUp(m.Slot(self, moduleMethods), name) // its own, even under a prepended one
			if !method.IsObject() {
				method = m.mustFindMethod(self, name)
			}
			m.copyMethod(method, self, name, min(access, private))
			if access == moduleFunction {
				m.copyMethod(method, m.singletonOf(self), name, public)
			}
		}
		if len(args) == 1 {
			return args[0]
		}
		return m.NewArray(args...)
	}
}

func attributeMaker(reads, writes bool) Native {
	return func(m *Machine, self Value, args []Value) Value {
		var made []Value
		for _, name := range args {
			name = m.variableName(name, "", "an attribute")
			made = append(made, m.addAttribute(self, name, m.Intern("@"+m.SymbolName(name)), reads, writes)...)
		}
		return m.announceMethods(m.NewArray(made...), self, made...)
	}
}

func (m *Machine) addAttribute(module, name, ivar Value, reads, writes bool) (made []Value) {
	access := min(m.defaultVisibility(module), private)
	if reads {
		made = append(made, name)
		m.addMethod(module, name, readerMethod, ivar, access)
	}
	if writes {
		made = append(made, m.Intern(m.SymbolName(name)+"="))
		m.addMethod(module, made[len(made)-1], writerMethod, ivar, access)
	}
	return made
}

func defineFromProc(m *Machine, self Value, args []Value) Value {
	if m.KindOf(args[1]) != KindProc {
		m.Raise("TypeError", "wrong argument type "+m.ClassName(args[1])+" (expected Proc/Method/UnboundMethod)")
	}
	body := args[1]
	switch block := m.ProcFunction(body); {
	case block.HasTwin:
		body = m.newProc(int32(m.Slot(body, procRoutine).Int())+1, m.Slot(body, procSelf), m.Slot(body, procBlock), m.Slot(body, procEnv))
	case block.Leaves:
		m.Stop(unsupportedMethodBody.With())
	}
	m.addMethod(self, m.nameOf(args[0]), procMethod, body, m.defaultVisibility(self))
	return m.announceMethods(m.nameOf(args[0]), self, m.nameOf(args[0]))
}

// methodRemover leaves undefinedMethod, which hides inherited methods too, or Undefined, which does not.
// A core class may inherit here what it owns in CRuby, so it is not held to owning the method.
func methodRemover(leaves Value) Native {
	return func(m *Machine, self Value, args []Value) Value {
		for _, name := range args {
			name = m.nameOf(name)
			if leaves == Undefined && !m.lookUp(m.Slot(self, moduleMethods), name).IsObject() && self.word() >= m.base {
				m.Raise("NameError", "method '"+m.SymbolName(name)+"' not defined in "+m.ModuleName(self))
			}
			m.mustFindMethod(self, name)
			m.setMethod(self, name, leaves)
		}
		return self
	}
}

// listMethods takes whether to include inherited methods, and a set of visibilities as bits.
func listMethods(m *Machine, self Value, args []Value) Value {
	classes := []Class{m.ClassNumber(self)}
	if args[0].Truthy() {
		classes = m.ancestors(classes[0])
	}
	return m.NewArray(m.methodNames(classes, func(method Value) bool { return args[1].Int()>>m.visibility(method)&1 != 0 })...)
}

// methodFacts gives an instance method's owner, arity and visibility, or nil.
func methodFacts(m *Machine, self Value, args []Value) Value {
	method := m.findMethod(m.ClassNumber(self), m.nameOf(args[0]))
	if method == Undefined {
		return Nil
	}
	count := 0
	switch m.methodKind(method) {
	case nativeMethod:
		native := m.library.natives[m.Slot(method, methodBody).Int()]
		if count = native.Min; native.Max != count {
			count = -1
		}
	case writerMethod:
		count = 1
	case compiledMethod, procMethod:
		count = arity(m.functionOf(method))
	}
	return m.NewArray(m.Module(m.methodOwner(method)), Int(count), m.Slot(method, methodVisibility))
}

// sameBody reports whether two MethodHandles are one method, perhaps under two names.
func sameBody(m *Machine, _ Value, args []Value) Value {
	a, b := m.Slot(args[0], methodBody), m.Slot(args[1], methodBody)
	kind := m.methodKind(args[0])
	if kind != m.methodKind(args[1]) || kind != nativeMethod {
		return Bool(kind == m.methodKind(args[1]) && a == b)
	}
	// Go has no == for functions, so their closures are compared.
	closure := func(native Value) unsafe.Pointer {
		return *(*unsafe.Pointer)(unsafe.Pointer(&m.library.natives[native.Int()].Run))
	}
	return Bool(closure(a) == closure(b))
}
