package compile

import (
	"ambler/engine/code"
	"ambler/engine/lang/ruby/syntax"
)

// globalName gives one name to a variable that Ruby knows by two.
func globalName(variable *syntax.GlobalVar) string {
	switch variable.Name {
	case "$>":
		return "$stdout"
	case "$PROGRAM_NAME":
		return "$0"
	case "$LOAD_PATH":
		return "$:"
	}
	return variable.Name
}

// readGlobal leaves to the prelude those variables whose value is not simply stored.
func (b *builder) readGlobal(variable *syntax.GlobalVar, hint code.Operand) code.Operand {
	name := globalName(variable)
	switch name {
	case "$@", "$$", "$<":
		return b.send(b.top, hint, b.literal(code.Literal{}), "__special_global", variable.Span, b.symbol(name))
	}
	return b.produce(b.top, hint, code.Instruction{Op: code.GetGlobal, Name: name, Span: variable.Span})
}

// writeGlobal leaves to the prelude the separators, which would change what core methods do.
func (b *builder) writeGlobal(variable *syntax.GlobalVar, value code.Operand, span code.Span) {
	name := globalName(variable)
	switch name {
	case "$,", "$;", "$/", `$\`:
		if !b.unit.library {
			b.send(b.top, fresh, b.literal(code.Literal{}), "__set_separator", span, b.symbol(name), value)
			return
		}
	}
	b.do(code.Instruction{Op: code.SetGlobal, Name: name, Args: []code.Operand{value}, Span: span})
}
