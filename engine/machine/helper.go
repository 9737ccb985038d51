package machine

import "strings"

// The library's helpers are the methods, instance variables and globals that it names __x, @__x and
// $__x. They trust their callers, so they are kept out of a program's reach: such a name is one
// symbol in the library and another in a program, which may use it for something of its own.

// isHelperName is true of __hash, but not of __send__.
func isHelperName(name string) bool {
	if len(name) < len("__x") || name[1] != '_' {
		return false
	}
	return name[0] == '_' && !strings.HasSuffix(name, "__") || name[2] == '_' && (name[0] == '@' || name[0] == '$')
}

// nameIn gives the symbol that a name stands for in the library, or in a program.
func (m *Machine) nameIn(library bool, name string) Value {
	if library && isHelperName(name) {
		return m.symbols.helper(name)
	}
	return m.Intern(name)
}

func (m *Machine) isHelper(symbol Value) bool {
	name := m.SymbolName(symbol)
	return isHelperName(name) && m.nameIn(true, name) == symbol
}

// libraryName is the to_sym of an interpolated symbol in the prelude.
func libraryName(m *Machine, _ *instruction, args []Value) Value {
	return m.nameIn(true, m.Text(args[0]))
}
