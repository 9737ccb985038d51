package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// A specialGlobal says what sets one of Ruby's own variables apart from a program's.
type specialGlobal uint8

const (
	checked     specialGlobal = 1 + iota // the prelude looks at what is assigned
	computed                             // the prelude gives its value too
	unsupported                          // any use stops the run
)

var specialGlobals = map[string]specialGlobal{
	"$!": checked, "$:": checked, "$*": checked, "$?": checked, "$0": checked, "$stdout": checked, "$stderr": checked,
	"$,": checked, "$;": checked, "$/": checked, `$\`: checked, "$VERBOSE": checked,
	"$@": computed,
	"$_": unsupported, "$.": unsupported, "$$": unsupported, "$<": unsupported, `$"`: unsupported, "$=": unsupported,
	"$FILENAME": unsupported, "$LOADED_FEATURES": unsupported,
	"$-a": unsupported, "$-i": unsupported, "$-l": unsupported, "$-p": unsupported, "$-W": unsupported,
}

var globalAliases = map[string]string{
	"$>": "$stdout", "$PROGRAM_NAME": "$0", "$LOAD_PATH": "$:", "$-I": "$:", "$-0": "$/", "$-F": "$;",
	"$-v": "$VERBOSE", "$-w": "$VERBOSE", "$-d": "$DEBUG",
}

// globalName gives one name to a variable that Ruby knows by several.
func globalName(variable *syntax.GlobalVar) string {
	if name, aliased := globalAliases[variable.Name]; aliased {
		return name
	}
	return variable.Name
}

func (u *unit) special(global string) specialGlobal {
	if u.library {
		return 0
	}
	return specialGlobals[global]
}

// readsLines reports whether the program may set $_, which a bare print prints.
func (u *unit) readsLines() bool {
	return u.file.FirstCall("gets") != nil || u.file.FirstCall("readline") != nil
}

func (b *builder) readGlobal(variable *syntax.GlobalVar, hint code.Operand) code.Operand {
	name := globalName(variable)
	switch b.unit.special(name) {
	case unsupported:
		return b.refuse(name, variable.Span)
	case computed:
		return b.helper(b.top, hint, "__current_backtrace", variable.Span)
	}
	return b.produce(b.top, hint, code.Instruction{Op: code.GetGlobal, Name: name, Span: variable.Span})
}

func (b *builder) writeGlobal(variable *syntax.GlobalVar, value code.Operand, span code.Span) {
	name := globalName(variable)
	switch b.unit.special(name) {
	case unsupported:
		b.refuse(name, span)
	case checked, computed:
		value = b.helper(b.top, fresh, "__checked_global", span, b.symbol(name), b.symbol(variable.Name), value)
	}
	b.do(code.Instruction{Op: code.SetGlobal, Name: name, Args: []code.Operand{value}, Span: span})
}
