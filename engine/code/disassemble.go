package code

import (
	"strconv"
	"strings"
)

var opNames = strings.Fields(`nop move load send super call primitive return finish leave rethrow
	jump jump_if jump_unless jump_unless_same array range spread element to_string concat closure
	new_env get_env set_env get_ivar set_ivar get_global set_global get_const`)

// Disassemble lists a function's code, an instruction a line, with a dot for each of its steps.
func (f *Function) Disassemble() string {
	var listing strings.Builder
	for _, instruction := range f.Ready().Code {
		listing.WriteString(strings.Repeat(".", len(instruction.Steps)))
		if instruction.Dst != NoDst {
			listing.WriteString(f.operandName(instruction.Dst) + " = ")
		}
		if instruction.Flags&Tail != 0 {
			listing.WriteString("tail ")
		}
		listing.WriteString(strings.TrimSpace(opNames[instruction.Op] + " " + instruction.Name))
		for _, arg := range instruction.Args {
			listing.WriteString(" " + f.operandName(arg))
		}
		switch op := instruction.Op; {
		case op.IsJump():
			listing.WriteString(" -> " + strconv.Itoa(instruction.Index))
		case op == GetEnv, op == SetEnv, op == Leave:
			listing.WriteString(" " + strconv.Itoa(instruction.Hops) + "/" + strconv.Itoa(instruction.Index))
		}
		listing.WriteString("\n")
	}
	return listing.String()
}

func (f *Function) operandName(operand Operand) string {
	switch {
	case operand >= FirstParam:
		return "r" + strconv.Itoa(int(operand-FirstParam))
	case operand >= 0:
		return [...]string{"link", "zero", "self", "block", "env"}[operand]
	}
	switch literal := f.Literals[^operand]; literal.Kind {
	case NilLiteral, TrueLiteral, FalseLiteral, MissingLiteral:
		return [...]string{"nil", "true", "false", "missing"}[literal.Kind]
	case SmallLiteral:
		return strconv.Itoa(literal.Int)
	case SymbolLiteral:
		return ":" + literal.Text
	case BigLiteral:
		return literal.Big.String()
	case FloatLiteral:
		return strconv.FormatFloat(literal.Float, 'g', -1, 64)
	default:
		return strconv.Quote(literal.Text)
	}
}
