package object

import (
	"strconv"
	"strings"

	"ambler/engine/machine"
)

var (
	symMessage      = machine.Symbol("message")
	symMessageIvar  = machine.Hidden("@__message")
	symWhere        = machine.Hidden("@__where")
	symCause        = machine.Hidden("@__cause")
	symStatus       = machine.Hidden("@__status")
	symNative       = machine.Hidden("@__native")
	symRaiseFrozen  = machine.Hidden("__raise_frozen")
	symCurrentError = machine.Symbol("$!")
)

func newException(m *Machine, className, text string) Value {
	class := Constant(m, className)
	if !IsClass(m, class) { // the program has replaced it, or the prelude has not got that far
		m.Stop(raisedWithoutClass.With(text, className))
	}
	exception := m.New(machine.KindObject, m.ClassNumber(class), 0)
	m.SetIvar(exception, symMessageIvar, m.NewString(text))
	if id := m.Calls().Native(); id >= 0 {
		m.SetIvar(exception, symNative, machine.Int(id))
	}
	return exception
}

// RaisingNative gives the name of the native that raised an exception, or "".
func RaisingNative(m *Machine, exception Value) string {
	if id := m.Ivar(exception, symNative); id != Undefined {
		return runOf(m).Natives[id.Int()].Name
	}
	return ""
}

// misused raises what Ruby does where the machine could not go on.
func misused(m *Machine, misuse machine.Misuse) Value {
	switch misuse.Kind {
	case machine.Frozen:
		noun := Nil // which stands for the object's class
		if misuse.Name != "" {
			noun = m.Intern(misuse.Name)
		}
		return m.TailCall(Nil, symRaiseFrozen, Nil, misuse.Subject, noun)
	case machine.WrongCount:
		m.Raise("ArgumentError", wrongCount(misuse))
	case machine.TooDeep:
		m.Raise("SystemStackError", "stack level too deep")
	case machine.OrphanReturn:
		m.Raise("LocalJumpError", "unexpected return")
	case machine.OrphanBreak:
		m.Raise("LocalJumpError", "break from proc-closure")
	case machine.ResumeAcrossFibers:
		m.Raise("RuntimeError", "continuation called across fiber")
	case machine.SuspendOutsideFiber:
		m.Raise("RuntimeError", "can't yield from root fiber")
	case machine.NoMethod, machine.NotCallable: // which only the machine's default Dispatch reports
	}
	return Nil
}

func wrongCount(misuse machine.Misuse) string {
	expected := strconv.Itoa(misuse.Least)
	if misuse.Most < 0 {
		expected += "+"
	} else if misuse.Most > misuse.Least {
		expected += ".." + strconv.Itoa(misuse.Most)
	}
	if misuse.Function != nil {
		if keywords := misuse.Function.Params.RequiredKeywords; strings.Contains(keywords, ",") {
			expected += "; required keywords: " + keywords
		} else if keywords != "" {
			expected += "; required keyword: " + keywords
		}
	}
	return "wrong number of arguments (given " + strconv.Itoa(misuse.Given) + ", expected " + expected + ")"
}

func refuseFrozen(m *Machine, object Value, noun string) {
	m.Control().Refuse(machine.Misuse{Kind: machine.Frozen, Subject: object, Name: noun})
}

func isExit(m *Machine, exception Value) bool {
	exit := Constant(m, "SystemExit")
	return IsClass(m, exit) && m.IsA(exception, exit) && m.Ivar(exception, symStatus) == machine.Int(0)
}

// isDeliberate tells a program's own call of raise from the prelude's.
func isDeliberate(m *Machine, exception Value) bool {
	frame := m.Raised(exception)
	if frame.Function == nil || !frame.Function.Library || frame.Function.Name != "raise" {
		return false
	}
	frame.Outward()
	return frame.Function != nil && !frame.Function.Library
}
