package engine

import (
	"strings"

	"ambler/engine/lang/ruby/core"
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

var symInspect = machine.Symbol("inspect")

// An inspection words the top-level variables of a machine that rests at a solution.
type inspection struct {
	machine *machine.Machine
	// variables are those still to do.
	variables []machine.Binding
	// custom says that the program may have an inspect of its own.
	custom  bool
	written int
}

func newInspection(m *machine.Machine) *inspection {
	return &inspection{machine: m, variables: m.TopLevel().Variables(), custom: strings.Contains(m.Program().File.Source, "inspect")}
}

// inspect gives a value's inspect, and what is left of work. Ruby runs only where it must.
func (i *inspection) inspect(value machine.Value, work int) (text string, left int) {
	if i.written > inspectedTotal {
		return core.Describe(i.machine, value, briefLength), work - briefLength
	}
	text = core.Describe(i.machine, value, inspectedLength)
	if i.custom || strings.Contains(text, "#<") {
		if exact, ok := i.machine.Evaluate(value, symInspect, inspectWork); ok {
			text = exact
		} else {
			work -= inspectWork
		}
	}
	i.written += len(text)
	return text, work - len(text)
}
