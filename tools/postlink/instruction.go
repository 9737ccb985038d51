package main

import (
	"log"
	"slices"
)

type opcode int

// The opcodes that postlink looks at.
const (
	opUnreachable    opcode = 0x00
	opNop            opcode = 0x01
	opBlock          opcode = 0x02
	opLoop           opcode = 0x03
	opIf             opcode = 0x04
	opElse           opcode = 0x05
	opEnd            opcode = 0x0b
	opBr             opcode = 0x0c
	opBrIf           opcode = 0x0d
	opBrTable        opcode = 0x0e
	opReturn         opcode = 0x0f
	opCall           opcode = 0x10
	opCallIndirect   opcode = 0x11
	opDrop           opcode = 0x1a
	opSelect         opcode = 0x1b
	opLocalGet       opcode = 0x20
	opLocalSet       opcode = 0x21
	opLocalTee       opcode = 0x22
	opGlobalGet      opcode = 0x23
	opGlobalSet      opcode = 0x24
	opI32Load        opcode = 0x28
	opI64Load8U      opcode = 0x31
	opI64Load32S     opcode = 0x34
	opI32Store       opcode = 0x36
	opI64Store       opcode = 0x37
	opLastStore      opcode = 0x3e
	opMemorySize     opcode = 0x3f
	opMemoryGrow     opcode = 0x40
	opI32Const       opcode = 0x41
	opI64Const       opcode = 0x42
	opF32Const       opcode = 0x43
	opF64Const       opcode = 0x44
	opI32Eqz         opcode = 0x45
	opI32Eq          opcode = 0x46
	opI32LtU         opcode = 0x49
	opI64Eqz         opcode = 0x50
	opI64Eq          opcode = 0x51
	opI64Ne          opcode = 0x52
	opI64LtS         opcode = 0x53
	opI64LtU         opcode = 0x54
	opI64GtS         opcode = 0x55
	opI64GtU         opcode = 0x56
	opI64LeS         opcode = 0x57
	opI64LeU         opcode = 0x58
	opI64GeS         opcode = 0x59
	opI64GeU         opcode = 0x5a
	opI32Add         opcode = 0x6a
	opI32Sub         opcode = 0x6b
	opI32Mul         opcode = 0x6c
	opI64Add         opcode = 0x7c
	opI64And         opcode = 0x83
	opI64RotateRight opcode = 0x8a
	opI32WrapI64     opcode = 0xa7
	opI64ExtendU     opcode = 0xad
	opI64Extend32S   opcode = 0xc4
	opPrefix         opcode = 0xfc
)

// Instructions of our own stand for what cannot be encoded until the function has been laid out.
const (
	opJump opcode = 0x100 + iota
	opJumpIf
	opJumpTable     // to targets[index], or to the last target if the index is past them
	opReturnAddress // push the address in this function whose low bits are value
	opUnwindIf      // return 1 if the goroutine is being suspended; it will resume where value says
)

const (
	emptyBlockType = 0x40
	typeI32        = 0x7f
	typeI64        = 0x7e
	memoryCopy     = 10 // after opPrefix
	memoryFill     = 11
)

type instruction struct {
	op      opcode
	value   int64  // the immediate; of a load or a store, the offset
	labels  []int  // of a br_table, the default last
	encoded []byte // nil for ours
	targets []*segment
}

func (op opcode) opens() bool { return op == opBlock || op == opLoop || op == opIf }

func (op opcode) leaves() bool {
	return op == opJump || op == opJumpTable || op == opReturn || op == opUnreachable
}

func (op opcode) accessesMemory() bool { return op >= opI32Load && op <= opLastStore }

// takes says how many operands an instruction has, if it is of the common kinds that only make one value.
func (op opcode) takes() (count int, ok bool) {
	switch {
	case op == opLocalGet, op == opGlobalGet, op >= opI32Const && op <= opF64Const:
		return 0, true
	case op == opLocalTee, op >= opI32Load && op < opI32Store, op == opI32Eqz, op == opI64Eqz, op >= opI32WrapI64 && op <= opI64Extend32S:
		return 1, true
	case op >= opI64Eq && op <= opI64GeU, op >= opI64Add && op <= opI64RotateRight, op == opI32Add:
		return 2, true
	}
	return 0, false
}

func build(op opcode, immediate ...int64) instruction {
	made := instruction{op: op, encoded: []byte{byte(op)}}
	for _, made.value = range immediate {
		if op == opI32Const || op == opI64Const {
			made.encoded = appendSigned(made.encoded, made.value)
		} else {
			made.encoded = appendUnsigned(made.encoded, int(made.value))
		}
	}
	return made
}

func jump(op opcode, targets ...*segment) instruction { return instruction{op: op, targets: targets} }

// locals reads the declarations that open a body, and gives the type of each.
func (r *reader) locals() (types []byte) {
	for range r.unsigned() {
		count := r.unsigned()
		types = append(types, slices.Repeat(r.take(1), count)...)
	}
	return types
}

func (r *reader) instruction() instruction {
	start := *r
	read := instruction{op: opcode(r.take(1)[0])}
	switch op := read.op; {
	case op.opens(), op == opMemorySize, op == opMemoryGrow:
		r.take(1)
	case op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet:
		read.value = int64(r.unsigned())
	case op == opBrTable:
		for range r.unsigned() + 1 {
			read.labels = append(read.labels, r.unsigned())
		}
	case op == opCallIndirect, op.accessesMemory():
		r.unsigned()
		read.value = int64(r.unsigned())
	case op == opI32Const, op == opI64Const:
		read.value = r.signed()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		switch r.unsigned() {
		case memoryCopy:
			r.take(2)
		case memoryFill:
			r.take(1)
		}
	case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect:
	case op < opI32Eqz || op > opI64Extend32S:
		log.Fatalf("unknown opcode %#x", int(op))
	}
	read.encoded = start[:len(start)-len(*r)]
	return read
}

// endsWith says whether the last instructions have these opcodes.
func endsWith(code []instruction, ops ...opcode) bool {
	if len(code) < len(ops) {
		return false
	}
	for i, op := range ops {
		if code[len(code)-len(ops)+i].op != op {
			return false
		}
	}
	return true
}
