package compile

import "ambler/engine/lang/ruby/syntax"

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
func (b *builder) readGlobal(variable *syntax.GlobalVar, hint Operand) Operand {
	name := globalName(variable)
	switch name {
	case "$@", "$$", "$<":
		return b.send(b.top, hint, b.literal(Literal{}), "__special_global", variable.Span, b.symbol(name))
	}
	return b.produce(b.top, hint, Instruction{Op: GetGlobal, Name: name, Span: variable.Span})
}

// writeGlobal leaves to the prelude the separators, which would change what core methods do.
func (b *builder) writeGlobal(variable *syntax.GlobalVar, value Operand, span syntax.Span) {
	name := globalName(variable)
	switch name {
	case "$,", "$;", "$/", `$\`:
		if !b.unit.library {
			b.send(b.top, fresh, b.literal(Literal{}), "__set_separator", span, b.symbol(name), value)
			return
		}
	}
	b.do(Instruction{Op: SetGlobal, Name: name, Args: []Operand{value}, Span: span})
}
