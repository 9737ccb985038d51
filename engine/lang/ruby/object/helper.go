package object

import (
	"strings"

	"ambler/engine/machine"
)

// The library's helpers are the methods, instance variables and globals that it names __x, @__x and
// $__x. They trust their callers, so they are kept out of a program's reach: in the library such
// a name is a machine.Hidden symbol, and a program may use it for something of its own.

// isHelperName is true of __hash, but not of __send__.
func isHelperName(name string) bool {
	if len(name) < len("__x") || name[1] != '_' {
		return false
	}
	return name[0] == '_' && !strings.HasSuffix(name, "__") || name[2] == '_' && (name[0] == '@' || name[0] == '$')
}

// nameIn gives the symbol that a name stands for in the library, or in a program.
func nameIn(m *Machine, library bool, name string) Value {
	if library && isHelperName(name) {
		return m.InternHidden(name)
	}
	return m.Intern(name)
}

// libraryName is the to_sym of an interpolated symbol in the prelude.
func libraryName(m *Machine, _ machine.Site, args []Value) Value {
	return nameIn(m, true, m.Text(args[0]))
}
