package main

import "slices"

// tidy shortens the sequences that Go's backend leaves for an optimising compiler, which makes
// less to download and to compile.
func (f *function) tidy() {
	for _, s := range f.segments {
		var code []instruction
		for _, in := range s.code {
			code = shorten(append(code, in))
		}
		s.code = code
	}
}

// shorten rewrites the end of the code.
func shorten(code []instruction) []instruction {
	last := len(code) - 1
	switch end := code[last]; {
	case end.op.accessesMemory():
		return foldOffset(code)
	case endsWith(code, opI64ExtendU, opI32WrapI64), endsWith(code, opI64Load8U, opI64Const, opI64And) && code[last-1].value == 0xff:
		return code[:last-1]
	case endsWith(code, opLocalGet, opI64ExtendU, opI64Const, opI64Add, opI32WrapI64) && code[last-4].value == localSP:
		return append(code[:last-3], build(opI32Const, int64(int32(code[last-2].value))), build(opI32Add))
	case endsWith(code, opI64Load32S, opI64Extend32S):
		return code[:last]
	case endsWith(code, opLocalSet, opLocalGet) && code[last-1].value == end.value:
		return append(code[:last-1], build(opLocalTee, end.value))
	case end.op == opI32Eqz && last > 0 && opposites[code[last-1].op] != 0:
		return append(code[:last-1], build(opposites[code[last-1].op]))
	}
	return code
}

var opposites = map[opcode]opcode{
	opI64Eq: opI64Ne, opI64LtS: opI64GeS, opI64LtU: opI64GeU, opI64GtS: opI64LeS, opI64GtU: opI64LeU,
	opI64Ne: opI64Eq, opI64GeS: opI64LtS, opI64GeU: opI64LtU, opI64LeS: opI64GtS, opI64LeU: opI64GtU,
}

// foldOffset moves a constant that is added to SP into the load or store that ends the code. It also
// drops the hint of alignment, which browsers ignore, and whose variety compresses badly.
func foldOffset(code []instruction) []instruction {
	last := len(code) - 1
	op, offset, address := code[last].op, code[last].value, code[:last]
	if op >= opI32Store {
		address = withoutOperand(address)
	}
	if end := len(address); endsWith(address, opLocalGet, opI32Const, opI32Add) && address[end-3].value == localSP && address[end-2].value >= 0 {
		offset += address[end-2].value
		code = slices.Delete(code, end-2, end)
	}
	code[len(code)-1] = build(op, 0, offset)
	return code
}

// withoutOperand gives the code before that of the value on top of the stack, or nil if that is not plain to see.
func withoutOperand(code []instruction) []instruction {
	wanted := 1
	for i, in := range slices.Backward(code) {
		taken, plain := in.op.takes()
		if !plain {
			break
		}
		if wanted += taken - 1; wanted == 0 {
			return code[:i]
		}
	}
	return nil
}
