package strategy

import (
	"ambler/engine/lang"
	"ambler/engine/machine"
)

const (
	// inspectWork is what a program's own inspect may do for one value.
	inspectWork = 1 << 20
	// A value is cut with "…" past inspectedLength characters, and past briefLength once all
	// values together have passed inspectedTotal.
	inspectedLength = 1 << 20
	inspectedTotal  = 1 << 24
	briefLength     = 200
)

// An inspection words the top-level variables of a machine that rests at a solution.
type inspection struct {
	language lang.Language
	machine  *machine.Machine
	// variables are those still to do.
	variables []machine.Binding
	written   int
}

func newInspection(language lang.Language, m *machine.Machine) *inspection {
	return &inspection{language: language, machine: m, variables: m.TopLevel().Variables()}
}

// inspect prints a value as the program would, and gives what is left of work.
func (i *inspection) inspect(value machine.Value, work int) (text string, left int) {
	if i.written > inspectedTotal {
		return i.language.Describe(i.machine, value, briefLength), work - briefLength
	}
	text, lost := i.language.Inspect(i.machine, value, inspectedLength, inspectWork)
	i.written += len(text)
	return text, work - lost - len(text)
}
