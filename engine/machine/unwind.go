package machine

import (
	"ambler/engine/code"
	"ambler/engine/message"
)

// What Raise and Stop panic with. guarded recovers them.
type (
	raised  struct{ class, text string }
	frozen  struct{ object, noun Value } // noun is a symbol, or nil for the object's class
	stopped struct{ text message.Text }
)

// A fault is why a run failed: an exception, or else a text.
type fault struct {
	exception Value
	text      message.Text
}

// A Fault is why a run failed. The machine's frames are those of the place where it happened.
type Fault struct {
	// Exception is what nothing rescued, with its Class; or nil, if the machine was stopped with Text.
	Exception Value
	Class     string
	Text      message.Text
	// Message is the exception's message, or Text in English.
	Message string
}

var (
	symMessage      = Symbol("message")
	symMessageIvar  = Symbol("@__message")
	symWhere        = Symbol("@__where")
	symCause        = Symbol("@__cause")
	symStatus       = Symbol("@__status")
	symNative       = Symbol("@__native")
	symRaiseFrozen  = Symbol("__raise_frozen")
	symCurrentError = Symbol("$!")
)

// Raise ends a native with an exception of a top-level class. It does not return.
func (m *Machine) Raise(class, text string) { panic(raised{class, text}) }

// Stop ends the run with an error that the program cannot rescue. It does not return.
func (m *Machine) Stop(text message.Text) { panic(stopped{text}) }

// Fault describes a run that has Failed.
func (m *Machine) Fault() Fault {
	exception := m.fault.exception
	if !exception.IsObject() {
		return Fault{Exception: Nil, Text: m.fault.text, Message: m.fault.text.String()}
	}
	text, ok := m.Evaluate(exception, symMessage, nurseryWords)
	if !ok {
		text = m.ClassName(exception)
	}
	return Fault{Exception: exception, Class: m.ClassName(exception), Message: text}
}

func (m *Machine) halt(reason fault) {
	m.status, m.fault, m.pending = Failed, reason, pending{}
	m.step(FaultEvent, Nil)
}

func (m *Machine) newException(className, text string) Value {
	class := m.Constant(className)
	if !m.IsClass(class) { // the program has replaced it, or the prelude has not got that far
		m.Stop(raisedWithoutClass.With(text, className))
	}
	exception := m.New(KindObject, m.ClassNumber(class), 0)
	m.SetIvar(exception, symMessageIvar, m.NewString(text))
	if in := &m.code[m.pc-1]; in.kind == code.Send && in.key&^classMask == m.Slot(roots, rootEpoch) && m.methodKind(in.cached) == nativeMethod {
		m.SetIvar(exception, symNative, m.Slot(in.cached, methodBody))
	}
	return exception
}

// RaisingNative gives the name of the native that raised an exception, or "".
func (m *Machine) RaisingNative(exception Value) string {
	if id := m.Ivar(exception, symNative); id != Undefined {
		return m.library.natives[id.Int()].Name
	}
	return ""
}

// raise throws an exception. It keeps the frames where it was first raised.
func (m *Machine) raise(exception Value) {
	if m.Ivar(exception, symWhere) == Undefined {
		m.SetIvar(exception, symWhere, m.capture())
		if cause := orNil(m.Global(symCurrentError)); cause != exception && m.Ivar(exception, symCause) == Undefined {
			m.SetIvar(exception, symCause, cause)
		}
	}
	m.throw(exception)
}

func (m *Machine) throw(exception Value) {
	if m.symbolic.strict {
		m.halt(fault{exception: exception})
		return
	}
	m.SetGlobal(symCurrentError, exception)
	for {
		if handler := m.handler(false); handler != nil {
			m.land(handler.Target, handler.Register, exception)
			return
		}
		if !m.pop() && !m.leaveFiber() {
			break
		}
	}
	m.reinstate(m.Ivar(exception, symWhere))
	if exit := m.Constant("SystemExit"); m.IsClass(exit) && m.IsA(exception, exit) && m.Ivar(exception, symStatus) == Int(0) {
		m.exited = true
		m.solved(Nil)
		return
	}
	m.halt(fault{exception: exception})
}

// handler gives the running frame's innermost handler, or its innermost ensure.
func (m *Machine) handler(onlyEnsure bool) *code.Handler {
	in := &m.code[m.pc-1]
	handlers := m.sources[in.routine].Handlers
	for i := range handlers {
		if h := &handlers[i]; h.Start <= int(in.index) && int(in.index) < h.End && (h.Ensure || !onlyEnsure) {
			return h
		}
	}
	return nil
}

// land goes on at an instruction of the running function, with a value in a register.
func (m *Machine) land(index int, register code.Operand, v Value) {
	m.pc += index - int(m.code[m.pc-1].index) - 1
	m.stack[m.fp+int(register)] = v
	if m.noting {
		m.noteUnwinding()
	}
}

func (m *Machine) rethrow(thrown Value) {
	if m.KindOf(thrown) == KindStore {
		m.jump(m.Slot(thrown, jumpEnv), m.Slot(thrown, jumpValue), m.Slot(thrown, jumpCallSite).Int())
	} else {
		m.raise(thrown)
	}
}

// raiseNative ends Kernel#raise, which has made the exception.
func raiseNative(m *Machine, _ Value, args []Value) Value {
	if m.failing && m.counts.Captures > 0 && m.counts.Solutions > 0 && m.symbolic.pins == 0 {
		m.end(Exhausted) // the program's own amb has run out
	} else {
		m.raise(args[0])
	}
	return transferred
}

// findCatcher gives the proc that ends the innermost catch of a tag, or nil.
func findCatcher(m *Machine, _ Value, args []Value) Value {
	for frame := range m.Frames {
		if frame.Function.Library && frame.Function.Name == "__catching" && frame.register(code.FirstParam) == args[0] {
			return frame.register(code.FirstParam + 1)
		}
	}
	return Nil
}
