package object

import (
	"slices"
	"strings"

	"ambler/engine/code"
	"ambler/engine/machine"
)

// givenTo gives the name of the method that a block was written for, or "".
func givenTo(block *code.Function) string {
	if block.CallSite < 0 {
		return ""
	}
	return block.Parent.Code[block.CallSite].Name
}

var symPublicByDefault = machine.Hidden("@__public_by_default")

var moduleEvaluators = strings.Fields("new define class_eval class_exec module_eval module_exec instance_eval instance_exec")

// bodyAround gives the nearest function that may be a body of its own: not a block for each or the like.
func bodyAround(function *code.Function) *code.Function {
	for function.Kind >= code.BlockKind && !slices.Contains(moduleEvaluators, givenTo(function)) {
		function = function.Parent
	}
	return function
}

// definee gives the module that a def or alias here changes, and the visibility it gives.
func definee(m *Machine, in machine.Site) (Value, visibility) {
	function, self, lexical := in.Function, in.Self, innermostModule(m, in.Routine)
	body := bodyAround(function)
	if body.Kind == code.MethodKind && (body == function || m.KindOf(self) != machine.KindModule && isRunningOn(m, body, self)) {
		if home := homeOfMethod(m, body, self, lexical); home != Undefined {
			return home, public
		}
	}
	switch {
	case function.Kind == code.MethodKind:
		return lexical, public
	case strings.HasPrefix(givenTo(body), "instance_e"): // _eval or _exec
		return singletonOf(m, self), public
	case m.KindOf(self) == machine.KindModule: // a class body, or a block run as one
		return self, visibility(m.Slot(self, moduleDefault).Int())
	case self == m.Main() && m.Ivar(self, symPublicByDefault) == True:
		return lexical, public
	case self == m.Main():
		return lexical, private
	case lexical != m.Module(machine.ClassObject) && m.IsA(self, lexical):
		return lexical, public
	}
	if home := holderOf(m, function, self); home != Undefined && body != function { // a block of define_method's
		return home, public
	}
	return singletonOf(m, self), public // a block that was passed on to instance_eval
}

// isRunningOn tells a method's own self from one that instance_eval has given to its block.
func isRunningOn(m *Machine, method *code.Function, self Value) bool {
	for frame := range m.Frames {
		if m.Spend(1); frame.Function == method {
			return frame.Self() == self
		}
	}
	return false
}

// holderOf gives the highest of self's ancestors that has a function as a method, or Undefined.
func holderOf(m *Machine, function *code.Function, self Value) Value {
	for _, class := range slices.Backward(m.Classes().Ancestors(m.ClassOf(self))) {
		if slices.ContainsFunc(methodTable(m, class), func(method Value) bool { return method.IsObject() && functionOf(m, method) == function }) {
			return m.Module(class)
		}
	}
	return Undefined
}

// homeOfMethod gives the module that was being defined where a method of self's was written.
// That is the lexical one, unless the place was a block such as that of Class.new.
func homeOfMethod(m *Machine, method *code.Function, self, lexical Value) Value {
	holder := holderOf(m, method, self)
	if holder == Undefined {
		return Undefined
	}
	around := bodyAround(method.Parent)
	switch {
	case !method.Singleton && around.Kind > code.ClassKind:
		return holder
	case around.Kind >= code.BlockKind && m.KindOf(m.Slot(holder, moduleAttached)) == machine.KindModule:
		return m.Slot(holder, moduleAttached)
	}
	return lexical
}

// defaultVisibility gives what a bare private or the like has set, if the caller is the module's own body.
func defaultVisibility(m *Machine, module Value) visibility {
	caller := m.Running()
	if caller.OutOfLibrary(); m.Program() != nil && (caller.Function == nil || caller.Self() != module || bodyAround(caller.Function).Kind == code.MethodKind) {
		return public
	}
	return visibility(m.Slot(module, moduleDefault).Int())
}

// mostBodyCopies bounds how many modules with different constants one class body may be run for.
const mostBodyCopies = 256

// bodyFor gives the routine that runs a class body for a module. Constants are found by way of the
// routine, so a body that is run for several modules gets a copy, with its methods, for each.
func bodyFor(m *Machine, id machine.Routine, module Value) machine.Routine {
	for range mostBodyCopies {
		if earlier := moduleOf(m, id); earlier == Undefined || earlier == module || seeSameConstants(m, earlier, module) {
			return id
		}
		r := runOf(m)
		if r.copies == nil {
			r.copies = map[machine.Routine]machine.Routine{}
		}
		if r.copies[id] == 0 {
			r.copies[id] = m.Calls().AddRoutine(m.Calls().Function(id), m.Calls().Scope(id))
		}
		id = r.copies[id]
	}
	m.Stop(tooManyBodies.With(mostBodyCopies))
	return id
}

// seeSameConstants is true of the singleton classes of two like objects, if neither has any of its own.
func seeSameConstants(m *Machine, a, b Value) bool {
	for _, module := range [...]Value{a, b} {
		if !isSingleton(m, module) || m.Len(m.Slot(module, machine.ModuleConstants)) > 0 || len(chainOf(m, module)) > 1 {
			return false
		}
		if attached := m.Slot(module, moduleAttached); m.KindOf(attached) == machine.KindModule && m.Len(m.Slot(attached, machine.ModuleConstants)) > 0 {
			return false
		}
	}
	return m.Slot(a, moduleSuper) == m.Slot(b, moduleSuper)
}
