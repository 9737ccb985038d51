package object

import (
	"slices"
	"unsafe"

	"ambler/engine/machine"
	"ambler/engine/trait"
)

// moduleNatives are the methods by which a class or module is changed and looked into.
func moduleNatives() []Builtin {
	return []Builtin{
		{"Class.__make", 1, 1, trait.Reads | trait.Changes, func(m *Machine, _ Value, args []Value) Value { return newClass(m, args[0]) }},
		{"Module.__make", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			module := newModule(m, False)
			m.Classes().Reclass(module, m.ClassNumber(self))
			return module
		}},
		{"Class#superclass", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, moduleSuper) }},
		{"Class#subclasses", 0, 0, trait.Reads, listSubclasses},
		{"Module#===", 1, 1, trait.Looks | trait.HasInstance, func(m *Machine, self Value, args []Value) Value { return machine.Bool(m.IsA(args[0], self)) }},
		{"Module#to_s", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewString(ModuleName(m, self)) }},
		{"Module#__name", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.Slot(self, machine.ModuleName) }},
		{"Module#singleton_class?", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return machine.Bool(isSingleton(m, self)) }},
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
			return m.NewArray(addAttribute(m, self, nameOf(m, args[0]), nameOf(m, args[1]), true, args[2].Truthy())...)
		}},
		{"Module#__define", 2, 2, trait.Looks | trait.Changes, defineFromProc},
		{"Module#alias_method", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			alias(m, self, nameOf(m, args[0]), nameOf(m, args[1]))
			return announceMethods(m, nameOf(m, args[0]), self, nameOf(m, args[0]))
		}},
		{"Module#undef_method", 0, -1, trait.Reads | trait.Changes, methodRemover(machine.Blocked)},
		{"Module#remove_method", 0, -1, trait.Reads | trait.Changes, methodRemover(Undefined)},
		{"Module#__method_names", 2, 2, trait.Reads, listMethods},
		{"Module#__method_facts", 1, 1, trait.Reads, methodFacts},
		{"Module#__constant", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			found := ownConstant(m, self, nameOf(m, args[0]))
			if args[1].Truthy() {
				found = inheritedConstant(m, self, nameOf(m, args[0]), true)
			}
			if found == Undefined {
				return Nil
			}
			return m.NewArray(found)
		}},
		{"Module#__lacks_constant?", 2, 2, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			return machine.Bool(lackedConstant(m, self, nameOf(m, args[0]), args[1].Truthy()) != "")
		}},
		{"Module#__outdate_caches", 0, 0, trait.Reads | trait.Changes, func(m *Machine, self Value, _ []Value) Value {
			m.Classes().Outdate()
			return self
		}},
		{"BasicObject#__same_body?", 2, 2, trait.Reads, sameBody},
		{"Module#__set_constant", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			setConstant(m, self, nameOf(m, args[0]), args[1])
			return args[1]
		}},
		{"Module#__constants", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value { return m.NewArray(m.Classes().ConstantNames(self)...) }},
		{"Module#__class_variables", 0, 0, trait.Reads, func(m *Machine, self Value, _ []Value) Value {
			return m.NewArray(slices.DeleteFunc(m.IvarNames(self), func(name Value) bool { return !isClassVariable(m, name) })...)
		}},
		{"Module#class_variable_get", 1, 1, trait.Reads, func(m *Machine, self Value, args []Value) Value {
			name := variableName(m, args[0], "@@", "a class variable")
			return readClassVariable(m, classVariableHome(m, self, name), name)
		}},
		{"Module#class_variable_set", 2, 2, trait.Reads | trait.Changes, func(m *Machine, self Value, args []Value) Value {
			name := variableName(m, args[0], "@@", "a class variable")
			writeClassVariable(m, classVariableHome(m, self, name), name, args[1])
			return args[1]
		}},
	}
}

func listAncestors(m *Machine, self Value, _ []Value) Value {
	list := m.NewArray()
	for _, class := range m.Classes().Ancestors(m.ClassNumber(self)) {
		m.Arrays().Push(list, m.Module(class))
	}
	return list
}

func listSubclasses(m *Machine, self Value, _ []Value) Value {
	list := m.NewArray()
	for _, class := range slices.Backward(m.Classes().All()) {
		if m.Slot(class, moduleSuper) == self && !isSingleton(m, class) && m.ClassNumber(class) != machine.ClassUnknown {
			m.Arrays().Push(list, class)
		}
	}
	return list
}

func visibilitySetter(access visibility) machine.Native {
	return func(m *Machine, self Value, args []Value) Value {
		if len(args) == 0 {
			m.SetSlot(self, moduleDefault, machine.Int(int(access)))
			return Nil
		}
		names := args
		if len(args) == 1 && m.KindOf(args[0]) == machine.KindArray {
			names = m.Elements(args[0])
		}
		for _, name := range names {
			name = nameOf(m, name)
			method := m.Classes().Lookup(m.Slot(self, machine.ModuleMethods), name) // its own, even under a prepended one
			if !method.IsObject() {
				method = mustFindMethod(m, self, name)
			}
			copyMethod(m, method, self, name, min(access, private))
			if access == moduleFunction {
				copyMethod(m, method, singletonOf(m, self), name, public)
			}
		}
		if len(args) == 1 {
			return args[0]
		}
		return m.NewArray(args...)
	}
}

func attributeMaker(reads, writes bool) machine.Native {
	return func(m *Machine, self Value, args []Value) Value {
		var made []Value
		for _, name := range args {
			name = variableName(m, name, "", "an attribute")
			made = append(made, addAttribute(m, self, name, m.Intern("@"+m.SymbolName(name)), reads, writes)...)
		}
		return announceMethods(m, m.NewArray(made...), self, made...)
	}
}

func addAttribute(m *Machine, module, name, ivar Value, reads, writes bool) (made []Value) {
	access := min(defaultVisibility(m, module), private)
	if reads {
		made = append(made, name)
		addMethod(m, module, name, machine.ReaderMethod, ivar, access)
	}
	if writes {
		made = append(made, m.Intern(m.SymbolName(name)+"="))
		addMethod(m, module, made[len(made)-1], machine.WriterMethod, ivar, access)
	}
	return made
}

func defineFromProc(m *Machine, self Value, args []Value) Value {
	if m.KindOf(args[1]) != machine.KindProc {
		m.Raise("TypeError", "wrong argument type "+m.ClassName(args[1])+" (expected Proc/Method/UnboundMethod)")
	}
	body := args[1]
	switch block := m.ProcFunction(body); {
	case block.HasTwin:
		twin := m.Calls().Closure(body)
		twin.Routine++
		body = m.Calls().NewClosure(twin)
	case block.Leaves:
		m.Stop(unsupportedMethodBody.With())
	}
	addMethod(m, self, nameOf(m, args[0]), machine.ClosureMethod, body, defaultVisibility(m, self))
	return announceMethods(m, nameOf(m, args[0]), self, nameOf(m, args[0]))
}

// methodRemover leaves machine.Blocked, which hides inherited methods too, or Undefined, which does not.
// A core class may inherit here what it owns in CRuby, so it is not held to owning the method.
func methodRemover(leaves Value) machine.Native {
	return func(m *Machine, self Value, args []Value) Value {
		for _, name := range args {
			name = nameOf(m, name)
			if leaves == Undefined && !m.Classes().Lookup(m.Slot(self, machine.ModuleMethods), name).IsObject() && !m.Classes().IsBuiltIn(self) {
				m.Raise("NameError", "method '"+m.SymbolName(name)+"' not defined in "+ModuleName(m, self))
			}
			mustFindMethod(m, self, name)
			setMethod(m, self, name, leaves)
		}
		return self
	}
}

// listMethods takes whether to include inherited methods, and a set of visibilities as bits.
func listMethods(m *Machine, self Value, args []Value) Value {
	classes := []Class{m.ClassNumber(self)}
	if args[0].Truthy() {
		classes = m.Classes().Ancestors(classes[0])
	}
	return m.NewArray(methodNames(m, classes, func(method Value) bool { return args[1].Int()>>visibilityOf(m, method)&1 != 0 })...)
}

// methodFacts gives an instance method's owner, arity and visibility, or nil.
func methodFacts(m *Machine, self Value, args []Value) Value {
	method := m.Classes().Find(m.ClassNumber(self), nameOf(m, args[0]))
	if method == Undefined {
		return Nil
	}
	count := 0
	switch kindOfMethod(m, method) {
	case machine.NativeMethod:
		native := runOf(m).Natives[bodyOf(m, method).Int()]
		if count = native.Min; native.Max != count {
			count = -1
		}
	case machine.WriterMethod:
		count = 1
	case machine.CompiledMethod, machine.ClosureMethod:
		count = arity(functionOf(m, method))
	}
	return m.NewArray(m.Module(methodOwner(m, method)), machine.Int(count), machine.Int(int(visibilityOf(m, method))))
}

// sameBody reports whether two MethodHandles are one method, perhaps under two names.
func sameBody(m *Machine, _ Value, args []Value) Value {
	a, b := bodyOf(m, args[0]), bodyOf(m, args[1])
	kind := kindOfMethod(m, args[0])
	if kind != kindOfMethod(m, args[1]) || kind != machine.NativeMethod {
		return machine.Bool(kind == kindOfMethod(m, args[1]) && a == b)
	}
	// Go has no == for functions, so their closures are compared.
	closure := func(native Value) unsafe.Pointer {
		return *(*unsafe.Pointer)(unsafe.Pointer(&runOf(m).Natives[native.Int()].Run))
	}
	return machine.Bool(closure(a) == closure(b))
}
