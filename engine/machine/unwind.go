package machine

import (
	"ambler/engine/code"
	"ambler/engine/message"
)

// What Raise and Stop panic with. guarded recovers them, and a Misuse too.
type (
	raised  struct{ class, text string }
	stopped struct{ text message.Text }
)

// A Misuse is something that the machine cannot do for a program. The language words it: see Errors.Misused.
type Misuse struct {
	Kind    MisuseKind
	Subject Value
	Name    string
	// These are for WrongCount. Function is nil for a native, and Most is -1 if there is no limit.
	Function           *code.Function
	Given, Least, Most int
}

// A MisuseKind says what went wrong.
type MisuseKind uint8

// The kinds of Misuse.
const (
	TooDeep      MisuseKind = iota // the calls would pass DepthLimit
	WrongCount                     // of arguments, for the function Name
	NoMethod                       // Subject has none called Name
	NotCallable                    // Subject is no closure or continuation
	Frozen                         // Subject was to be changed
	OrphanReturn                   // a Leave's function has ended already
	OrphanBreak                    // likewise, for the call that it breaks out of
	ResumeAcrossFibers
	SuspendOutsideFiber
)

// Refuse abandons the running native, and has Errors.Misused run in its place. It does not return.
func (Control) Refuse(misuse Misuse) { panic(misuse) }

// A fault is why a run failed: an exception, or else a text.
type fault struct {
	exception Value
	text      message.Text
}

// A Fault is why a run failed. The machine's frames are those of the place where it happened.
type Fault struct {
	// Exception is what nothing caught, with its Class; or nil, if the machine was stopped with Text.
	Exception Value
	Class     string
	Text      message.Text
	// Message is the exception's message, or Text in English.
	Message string
}

// Raise ends a native with an exception that Errors.New makes. It does not return.
func (m *Machine) Raise(class, text string) { panic(raised{class, text}) }

// Stop ends the run with an error that the program cannot catch. It does not return.
func (m *Machine) Stop(text message.Text) { panic(stopped{text}) }

// Fault describes a run that has Failed.
func (m *Machine) Fault() Fault {
	exception := m.fault.exception
	if !exception.IsObject() {
		return Fault{Exception: Nil, Text: m.fault.text, Message: m.fault.text.String()}
	}
	text, ok := m.Evaluate(exception, m.language.Names.Message, nurseryWords)
	if !ok {
		text = m.ClassName(exception)
	}
	return Fault{Exception: exception, Class: m.ClassName(exception), Message: text}
}

func (m *Machine) halt(reason fault) {
	m.status, m.fault, m.pending = Failed, reason, pending{}
	m.step(FaultEvent, Nil)
}

// raise throws an exception. It keeps the frames where it was first raised.
func (m *Machine) raise(exception Value) {
	if m.Ivar(exception, m.language.Names.Origin) == Undefined {
		m.SetIvar(exception, m.language.Names.Origin, m.capture())
		if cause := orNil(m.Global(m.language.Names.Handling)); cause != exception && m.Ivar(exception, m.language.Names.Cause) == Undefined {
			m.SetIvar(exception, m.language.Names.Cause, cause)
		}
	}
	m.throw(exception)
}

func (m *Machine) throw(exception Value) {
	if m.symbolic.strict {
		m.halt(fault{exception: exception})
		return
	}
	m.SetGlobal(m.language.Names.Handling, exception)
	for {
		if handler := m.handler(false); handler != nil {
			m.land(handler.Target, handler.Register, exception)
			return
		}
		if !m.pop() && !m.leaveFiber() {
			break
		}
	}
	m.reinstate(m.Ivar(exception, m.language.Names.Origin))
	if isExit := m.language.Errors.IsExit; isExit != nil && isExit(m, exception) {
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

// Throw raises an exception that the program has made, which must be of KindObject or later.
func (m Control) Throw(exception Value) Value {
	if m.failing && m.counts.Captures > 0 && m.counts.Solutions > 0 && m.symbolic.pins == 0 {
		m.end(Exhausted) // the program's own amb has run out
	} else {
		m.raise(exception)
	}
	return transferred
}
